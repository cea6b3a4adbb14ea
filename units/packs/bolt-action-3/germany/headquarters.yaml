format: 1
faction: Germany
part: Headquarters

units:
  - name: Platoon Commander
    like: platoon-commander
    page: 26
    cost: 21/30/39
    profiles: rifle
    models: {use: extra-man, max: 4, cost: 7/10/13}
    options: [smg, pistol, intelligence-training, extra-man-fallschirmjager,
      assault-rifle-waffen-ss, mounts, {use: assault-rifle, max: 1}, defend-the-fatherland]
  - name: Company Commander
    like: company-commander
    page: 26
    cost: 42/60/78
    profiles: rifle
    models: {use: extra-man, max: 4, cost: 7/10/13}
    options: [smg, pistol, intelligence-training, extra-man-fallschirmjager,
      assault-rifle-waffen-ss, mounts, {use: assault-rifle, max: 1}, defend-the-fatherland]
  - {name: Medic, use: medic, book: germany-book, page: 27,
     options: [defend-the-fatherland, mounts]}
  - {name: Field Ambulance, like: [ambulance, wheeled], page: 92, cost: -/38/46, damage: 6+}
  - {name: Sd.Kfz 251/8 Ambulance, like: [ambulance, half-track], page: 93, cost: -/58/70,
     damage: 7+, rules: ba3.open-topped}
  - {name: Chaplain, like: headquarters, category: chaplains, page: 27, cost: 17/25/33,
     rules: [ba3.hq-choice, ba3.self-defence, ba3.inspiring-presence], options: mounts}
  - {name: Artillery Forward Observer, use: forward-observer, book: germany-book, page: 27,
     profiles: rifle,
     options: [smg, pistol, mounts, {use: assault-rifle, max: 1}, defend-the-fatherland]}
  - {name: Air Force Forward Observer, like: [headquarters, infiltrators],
     aliases: Forward Air Observer, category: observers, page: 27, cost: -/75/90, profiles: rifle,
     models: {use: extra-man, max: 2, cost: -/11/14},
     options: [smg, pistol, mounts, {use: assault-rifle, max: 1}, defend-the-fatherland]}
