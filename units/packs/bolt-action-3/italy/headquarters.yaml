format: 1
faction: Italy
part: Headquarters

units:
  - name: Platoon Commander
    like: [platoon-commander, early-mid]
    page: 27
    cost: 21/30/39
    profiles: rifle
    models: {use: extra-man, max: 4, cost: 7/10/13}
    options: [smg, pistol, intelligence-training, mounts, avanti, anti-tank-grenades-paracadutisti]
  - name: Company Commander
    like: [company-commander, early-mid]
    page: 27
    cost: 42/60/78
    profiles: rifle
    models: {use: extra-man, max: 4, cost: 7/10/13}
    options: [smg, pistol, intelligence-training, mounts, avanti, anti-tank-grenades-paracadutisti]
  - {name: Medic, use: medic, like: early-mid, book: italy-book, page: 27,
     options: [mounts, avanti, anti-tank-grenades-paracadutisti]}
  - {name: Field Ambulance, like: [ambulance, wheeled], book: rulebook, page: 279, cost: -/38/46,
     damage: 6+}
  - {name: Chaplain, like: [headquarters, early-mid], category: chaplains, page: 28, cost: 17/25/33,
     rules: [ba3.hq-choice, ba3.self-defence, ba3.inspiring-presence],
     options: [mounts, avanti, anti-tank-grenades-paracadutisti]}
  - {name: Artillery Forward Observer, use: forward-observer, like: early-mid, book: italy-book,
     page: 28, profiles: rifle,
     options: [smg, pistol, mounts, avanti, anti-tank-grenades-paracadutisti]}
  - {name: Air Force Forward Observer, like: [headquarters, infiltrators, early-mid],
     aliases: Forward Air Observer, category: observers, page: 28, cost: -/75/90, profiles: rifle,
     models: {use: extra-man, max: 2, cost: -/11/14},
     options: [smg, pistol, mounts, avanti, anti-tank-grenades-paracadutisti]}
