format: 1
faction: Japan
part: Headquarters

units:
  - name: Platoon Commander
    like: [platoon-commander, officer-with-men, fanatics]
    page: 26
    cost: 21/30/39
    profiles: [pistol, shin-gunto]
    models: {use: extra-man, max: 4, cost: 7/10/13, profiles: rifle}
    options:
      - officers-weapon
      - {use: pistol, max: 4}
      - {use: smg, max: 1}
      - battle-flag-and-pistol
      - signaling-bugle
      - intelligence-training
      - mounts
      - {name: Yamato Damashii, max: 1,
         choose: [snlf-commander, paratroopers, veteran-jungle-fighters, home-defence]}
      - snlf-iron-discipline
      - paratrooper-bicycles
      - smg-paratroopers
  - name: Company Commander
    like: [company-commander, officer-with-men, fanatics]
    page: 26
    cost: 42/60/78
    profiles: [pistol, shin-gunto]
    models: {use: extra-man, max: 4, cost: 7/10/13, profiles: rifle}
    options:
      - officers-weapon
      - {use: pistol, max: 4}
      - {use: smg, max: 1}
      - battle-flag-and-pistol
      - signaling-bugle
      - intelligence-training
      - mounts
      - name: Yamato Damashii
        max: 1
        choose: [{use: snlf-commander, cost: -10}, paratroopers, veteran-jungle-fighters,
          home-defence]
      - snlf-iron-discipline
      - paratrooper-bicycles
      - smg-paratroopers
  - name: Kempeitai Officer
    like: [headquarters, fanatics]
    category: political-officers
    page: 27
    cost: 21/30/39
    profiles: [pistol, shin-gunto]
    rules: [ba3.hq-choice, ba3.strict-discipline]
    models: {use: extra-man, max: 2, cost: 7/10/13, profiles: rifle}
    options:
      name: Yamato Damashii
      max: 1
      choose: [snlf, snlf-veteran, veteran-jungle-fighters, home-defence]
  - {name: Medic, use: medic, like: fanatics, book: japan-book, page: 27,
     options: [mounts, yamato-damashii, paratrooper-bicycles]}
  - {name: Field Ambulance, like: [ambulance, wheeled], page: 76, cost: -/38/46, damage: 6+}
  - name: Artillery Forward Observer
    use: forward-observer
    like: fanatics
    book: japan-book
    page: 27
    profiles: [pistol, shin-gunto, rifle]
    limits: {counts: pistol, max: 1, per: extra-man, rule: ba3.options}
    options: [observers-weapon, {use: pistol, max: 2}, mounts, yamato-damashii,
      paratrooper-bicycles]
  - name: Air Force Forward Observer
    like: [headquarters, infiltrators, fanatics]
    aliases: Forward Air Observer
    category: observers
    page: 27
    cost: -/50/60
    profiles: [pistol, shin-gunto]
    rules: ba3.no-ground-attack-aircraft
    models: {use: extra-man, max: 2, cost: -/11/14, profiles: rifle}
    limits: {counts: pistol, max: 1, per: extra-man, rule: ba3.options}
    options: [observers-weapon, {use: pistol, max: 2}, mounts, yamato-damashii,
      paratrooper-bicycles]
