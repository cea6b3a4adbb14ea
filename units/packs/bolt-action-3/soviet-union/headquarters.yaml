format: 1
faction: Soviet Union
part: Headquarters

units:
  - {name: Platoon Commander, like: platoon-commander, page: 31, cost: 21/30/39, profiles: rifle,
     models: {use: extra-man, max: 4, cost: 7/10/13},
     options: [smg, pistol, the-victory-banner, mounts, hammer-and-sickle, smg-naval-brigade]}
  - {name: Company Commander, like: company-commander, page: 31, cost: 42/60/78, profiles: rifle,
     models: {use: extra-man, max: 4, cost: 7/10/13},
     options: [smg, pistol, the-victory-banner, mounts, hammer-and-sickle, smg-naval-brigade]}
  - name: Commissar
    like: [headquarters, fanatics, early-mid]
    category: commissars
    page: 32
    cost: 15/-/-
    note: Another transcription prices his extra men at 7 pts.
    profiles: rifle
    rules: [ba3.hq-choice, ba3.not-one-step-back]
    models: {use: extra-man, max: 4, cost: 9/-/-}
    options:
      - smg
      - pistol
      - the-victory-banner
      - {name: Guard dog, like: once, cost: 2, rules: ba3.guard-dog, limits: {max: 1, per: soldier}}
      - smg-dog-handler
      - mounts
  - {name: Medic, use: medic, book: soviet-book, page: 32, options: [mounts, hammer-and-sickle]}
  - {name: Artillery Forward Observer, use: forward-observer, book: soviet-book, page: 32,
     profiles: rifle, rules: ba3.massed-batteries,
     options: [smg, pistol, mounts, hammer-and-sickle, smg-naval-brigade]}
  - {name: Air Force Forward Observer, like: [headquarters, infiltrators],
     aliases: Forward Air Observer, category: observers, page: 32, cost: -/75/90, profiles: rifle,
     rules: ba3.flying-tank, models: {use: extra-man, max: 2, cost: -/11/14},
     options: [smg, pistol, mounts, hammer-and-sickle, smg-naval-brigade]}
  - {name: Field Ambulance, like: [ambulance, wheeled], page: 87, cost: -/38/46, damage: 6+}
