format: 1
faction: France
part: Headquarters

units:
  - {name: Platoon Commander, like: platoon-commander, page: 1, cost: 21/30/39, profiles: rifle,
     models: {use: extra-man, max: 2, cost: 7/10/13}, options: [smg, pistol-officer]}
  - {name: Company Commander, like: company-commander, page: 1, cost: 42/60/78, profiles: rifle,
     models: {use: extra-man, max: 2, cost: 7/10/13}, options: [smg, pistol-officer]}
  - {name: Artillery Forward Observer, use: forward-observer, book: france-list, page: 1,
     note: "He may carry a pistol instead of his rifle, for nothing.", profiles: rifle,
     rules: ba3.forward-artillery-doctrine, options: smg-observer}
  - {name: Air Force Forward Observer, like: [headquarters, infiltrators],
     aliases: Forward Air Observer, category: observers, page: 1, cost: -/75/90, profiles: pistol,
     models: {use: extra-man, max: 2, cost: -/11/14}, options: smg-observer}
  - {name: Medic, use: medic, book: france-list, page: 1}
  - {name: Field Ambulance, like: [ambulance, wheeled], book: rulebook, page: 279, cost: -/38/46,
     damage: 6+}
