format: 1
faction: Soviet Union
note: >-
  From Jelle-Kuipers' transcription of the Soviet list, with two slips put right: the jeep is 3 pts
  cheaper, and Assault Engineers have the Engineers rule. The truck is a sample.
links: [{target: common, import_root: true}]

units:
  - &officer
    name: Platoon Commander
    note: The sources do not say how these men are armed; the pistol and rifle are samples.
    category: officer
    categories: [infantry, man]
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 21, regular: 30, veteran: 39}
    stats: {Morale: 9, Damage value: 4+}
    profiles: [pistol, rifle]
    models: {use: extra-man, max: 4, cost: {inexperienced: 7, regular: 10, veteran: 13}}
  - <<: *officer
    name: Company Commander
    category: company-officer
    cost: {inexperienced: 42, regular: 60, veteran: 78}
  - name: Commissar
    note: The sources do not say how these men are armed; the pistol and rifle are samples.
    category: commissars
    categories: [infantry, man]
    ratings: inexperienced
    cost: 15
    stats: {Morale: 8, Damage value: 3+}
    profiles: [pistol, rifle]
    rules: [ba3.fanatics, ba3.fanatics.no-rout, ba3.fanatics.close-quarters]
    models: {use: extra-man, max: 4, cost: 7}

  - name: Rifle Squad
    category: squad
    categories: [infantry, green]
    ratings: inexperienced
    stats: {Morale: 8, Damage value: 3+}
    rules: [ba3.green, ba3.green.test]
    models: {use: rifleman, min: 5, max: 12, cost: 7}
    options: anti-tank-grenades
  - name: LMG Squad
    category: squad
    categories: infantry
    ratings: [inexperienced, regular]
    stats: {Morale: 9, Damage value: 4+}
    models: {use: rifleman, min: 5, max: 11, cost: {inexperienced: 7, regular: 10}}
    options: [{use: smg, max: 1, note: For the NCO.}, {use: lmg, max: 2}, anti-tank-grenades]
  - name: Veteran Squad
    category: squad
    categories: infantry
    ratings: veteran
    stats: {Morale: 10, Damage value: 5+}
    models: {use: rifleman, min: 5, max: 11, cost: 13}
    options:
      - smg
      - {use: lmg, max: 2}
      - {use: panzerfaust, max: 2}
      - anti-tank-grenades
      - tough-fighters
  - name: NKVD Squad
    category: squad
    categories: infantry
    ratings: [inexperienced, regular]
    stats: {Morale: 9, Damage value: 4+}
    rules: [ba3.fanatics, ba3.fanatics.no-rout, ba3.fanatics.close-quarters]
    models: {use: rifleman, min: 5, max: 11, cost: {inexperienced: 9, regular: 12}}
    options: [smg, {use: lmg, max: 1}]
  - name: Shtrafbat Squad
    category: squad
    categories: infantry
    ratings: inexperienced
    stats: {Morale: 8, Damage value: 3+}
    rules: [ba3.shirkers, ba3.shirkers.always-test]
    models: {use: rifleman, min: 5, max: 12, cost: 5}
    options: anti-tank-grenades
  - name: Motorcycle Squad
    category: squad
    categories: infantry
    ratings: regular
    stats: {Morale: 9, Damage value: 4+}
    models: {use: rifleman, min: 5, max: 11, cost: 10}
    options: [smg, {use: lmg, max: 1}, {use: motorcycles, default_amount: 1}]
  - name: Assault Engineer Squad
    category: engineers
    categories: infantry
    ratings: veteran
    stats: {Morale: 10, Damage value: 5+}
    rules: [ba3.engineers, ba3.engineers.obstacles]
    models: {use: rifleman, min: 5, max: 11, cost: 14}
    options:
      - smg
      - {use: lmg, max: 1}
      - {use: flamethrower, max: 1}
      - {use: panzerfaust, max: 2}
      - demolition-charge
      - anti-tank-grenades

  - name: Anti-tank Rifle Team
    category: anti-tank
    categories: infantry
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 18, regular: 25, veteran: 33}
    stats: {Morale: 9, Damage value: 4+}
    profiles: anti-tank-rifle
    models: {use: crewman, min: 2, max: 2}
  - name: Light Mortar Team
    note: The size of the crew is a sample.
    category: light-mortars
    categories: [infantry, heavy-weapon, mortar]
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 21, regular: 30, veteran: 39}
    stats: {Morale: 9, Damage value: 4+}
    profiles: light-mortar
    models: {use: crewman, min: 2, max: 2}
  - name: Medium Mortar Team
    category: heavy-weapon
    categories: [infantry, mortar]
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 32, regular: 45, veteran: 59}
    stats: {Morale: 9, Damage value: 4+}
    profiles: medium-mortar
    models: [{use: crewman, min: 3, max: 3}, spotter]
  - name: Light Howitzer
    category: gun
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 35, regular: 50, veteran: 65}
    stats: {Morale: 9, Damage value: 4+}
    profiles: howitzer
    models: {use: crewman, min: 3, max: 3}
  - name: 45 mm AT Gun
    note: The size of the crew is a sample.
    category: gun
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 35, regular: 50, veteran: 65}
    stats: {Morale: 9, Damage value: 4+}
    profiles: light-at
    models: {use: crewman, min: 3, max: 3}
  - name: ZiS-3
    note: The size of the crew is a sample.
    category: gun
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 60, regular: 85, veteran: 110}
    stats: {Morale: 9, Damage value: 4+}
    profiles: medium-at
    models: {use: crewman, min: 3, max: 3}

  - name: T-34/76
    category: fighting-vehicle
    categories: vehicle
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 156, regular: 195, veteran: 234}
    stats: {Morale: 9, Damage value: 9+, Weapons: Medium AT gun and 2 MMG}
    profiles: [medium-at, vehicle-mmg]
    rules: ba3.machine-guns
    options: command-vehicle
  - name: T-34/85
    category: fighting-vehicle
    categories: vehicle
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 180, regular: 225, veteran: 270}
    stats: {Morale: 9, Damage value: 9+, Weapons: Heavy AT gun and 2 MMG}
    profiles: [heavy-at, vehicle-mmg]
    rules: ba3.machine-guns
    options: command-vehicle
  - name: BA-64
    category: fighting-vehicle
    categories: vehicle
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 48, regular: 60, veteran: 72}
    stats: {Morale: 9, Damage value: 7+, Weapons: LMG}
    profiles: vehicle-lmg
    rules: [ba3.machine-guns, ba3.recce]
    options: command-vehicle

  - name: GAZ Jeep
    category: transport
    categories: vehicle
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 14, regular: 18, veteran: 22}
    stats: {Morale: 9, Damage value: 6+, Seats: 3}
    rules: ba3.transports
    carries: {seats: 3, accepts: [infantry, gun], counts: man, rule: ba3.transports}
    changes: {increment: {platoon-seats: 3}, scope: force}
  - name: Truck
    note: No source gives this vehicle. Its figures are samples, modelled on the German truck.
    sample: true
    category: transport
    categories: vehicle
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 22, regular: 27, veteran: 32}
    stats: {Morale: 9, Damage value: 6+, Seats: 12}
    rules: ba3.transports
    carries: {seats: 12, accepts: [infantry, gun], counts: man, rule: ba3.transports}
    changes: {increment: {platoon-seats: 12}, scope: force}

examples:
  - name: Rifle company with a T-34
    limits: {pts: 1000}
    forces:
      - entry: Rifle Platoon
        selections:
          - entry: Platoon Commander
            selections: [{entry: Regular}, {entry: Extra Man}]
          - entry: Rifle Squad
            selections:
              - {entry: Inexperienced}
              - {entry: Rifleman, count: 12}
              - {entry: Anti-tank Grenades}
          - entry: LMG Squad
            selections:
              - {entry: Regular}
              - {entry: Rifleman, count: 10}
              - {entry: SMG}
              - {entry: LMG}
          - entry: LMG Squad
            selections:
              - {entry: Regular}
              - {entry: Rifleman, count: 10}
              - {entry: SMG}
              - {entry: LMG}
          - entry: Veteran Squad
            selections: [{entry: Veteran}, {entry: Rifleman, count: 7}, {entry: SMG, count: 7}]
          - entry: Commissar
            selections: [{entry: Inexperienced}]
          - entry: Anti-tank Rifle Team
            selections: [{entry: Regular}, {entry: Crewman, count: 2}]
          - entry: Sniper Team
            selections: [{entry: Regular}, {entry: Crewman, count: 2}]
      - entry: Artillery Platoon
        selections:
          - entry: Platoon Commander
            selections: [{entry: Inexperienced}]
          - entry: ZiS-3
            selections: [{entry: Regular}, {entry: Crewman, count: 3}]
      - entry: Armoured Platoon
        selections:
          - entry: T-34/85
            selections: [{entry: Regular}, {entry: Command Vehicle}]
          - entry: BA-64
            selections: [{entry: Regular}]
