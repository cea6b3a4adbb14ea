format: 1
faction: Britain
note: >-
  From seandevenish's transcription of the British list. The engineers, the Cromwell and the
  transports are samples.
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
    models: {use: extra-man, max: 2, cost: {inexperienced: 7, regular: 10, veteran: 13}}
  - <<: *officer
    name: Company Commander
    category: company-officer
    cost: {inexperienced: 42, regular: 60, veteran: 78}

  - name: Infantry Squad
    category: squad
    categories: infantry
    ratings: [inexperienced, regular, veteran]
    stats: {Morale: 9, Damage value: 4+}
    models: {use: rifleman, min: 5, max: 10, cost: {inexperienced: 7, regular: 10, veteran: 13}}
    options: [{use: smg, max: 3}, {use: lmg, max: 2}, anti-tank-grenades]
  - name: Paratroop Squad
    category: squad
    categories: infantry
    ratings: veteran
    stats: {Morale: 10, Damage value: 5+}
    rules: ba3.stubborn
    models: {use: rifleman, min: 5, max: 10, cost: 14}
    options: [{use: smg, max: 5}, {use: lmg, max: 1}, anti-tank-grenades]
  - name: Engineer Squad
    note: No source gives this squad. Its price, size and options are samples.
    category: engineers
    categories: infantry
    ratings: [regular, veteran]
    stats: {Morale: 9, Damage value: 4+}
    rules: [ba3.engineers, ba3.engineers.obstacles]
    models:
      use: rifleman
      min: 5
      max: 10
      cost: {regular: 11, veteran: 14}
      sample: true
    options:
      - {use: smg, max: 2}
      - {use: lmg, max: 1}
      - {use: flamethrower, max: 1}
      - anti-tank-grenades

  - name: Anti-tank Rifle Team
    category: anti-tank
    categories: infantry
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 18, regular: 25, veteran: 33}
    stats: {Morale: 9, Damage value: 4+}
    profiles: anti-tank-rifle
    models: {use: crewman, min: 2, max: 2}
  - name: PIAT Team
    note: The size of the crew is a sample.
    category: anti-tank
    categories: infantry
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 33, regular: 40, veteran: 48}
    stats: {Morale: 9, Damage value: 4+}
    profiles: piat
    models: {use: crewman, min: 2, max: 2}
  - name: Light Mortar Team
    note: The size of the crew is a sample.
    category: light-mortars
    categories: [infantry, heavy-weapon, mortar]
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 25, regular: 35, veteran: 46}
    stats: {Morale: 9, Damage value: 4+}
    profiles: light-mortar
    models: {use: crewman, min: 2, max: 2}
  - name: Medium Mortar Team
    category: heavy-weapon
    categories: [infantry, mortar]
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 35, regular: 45, veteran: 56}
    stats: {Morale: 9, Damage value: 4+}
    profiles: medium-mortar
    models: [{use: crewman, min: 3, max: 3}, spotter]
  - name: Light Howitzer
    category: gun
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 32, regular: 45, veteran: 59}
    stats: {Morale: 9, Damage value: 4+}
    profiles: howitzer
    models: {use: crewman, min: 3, max: 3}
    options: gun-shield
  - name: Light AT Gun
    note: The size of the crew is a sample.
    category: gun
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 35, regular: 50, veteran: 65}
    stats: {Morale: 9, Damage value: 4+}
    profiles: light-at
    models: {use: crewman, min: 3, max: 3}
  - name: Medium AT Gun
    note: The size of the crew is a sample.
    category: gun
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 55, regular: 70, veteran: 85}
    stats: {Morale: 9, Damage value: 4+}
    profiles: medium-at
    models: {use: crewman, min: 3, max: 3}

  - name: Stuart M5
    category: fighting-vehicle
    categories: vehicle
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 123, regular: 150, veteran: 187}
    stats: {Morale: 9, Damage value: 8+, Weapons: Light AT gun and 2 MMG}
    profiles: [light-at, vehicle-mmg]
    rules: ba3.machine-guns
    options: command-vehicle
  - name: Cromwell
    note: No source gives this vehicle. Its figures are samples, modelled on the T-34/76.
    sample: true
    category: fighting-vehicle
    categories: vehicle
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 156, regular: 195, veteran: 234}
    stats: {Morale: 9, Damage value: 9+, Weapons: Medium AT gun and 2 MMG}
    profiles: [medium-at, vehicle-mmg]
    rules: ba3.machine-guns
    options: command-vehicle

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
  - name: Jeep
    note: No source gives this vehicle. Its figures are samples, modelled on the GAZ jeep.
    sample: true
    category: transport
    categories: vehicle
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 14, regular: 18, veteran: 22}
    stats: {Morale: 9, Damage value: 6+, Seats: 3}
    rules: ba3.transports
    carries: {seats: 3, accepts: [infantry, gun], counts: man, rule: ba3.transports}
    changes: {increment: {platoon-seats: 3}, scope: force}
  - name: M3 Half-track
    note: No source gives this vehicle. Its figures are samples, modelled on the Sd.Kfz 251/1.
    sample: true
    category: transport
    categories: vehicle
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 50, regular: 62, veteran: 74}
    stats: {Morale: 9, Damage value: 7+, Weapons: MMG, Seats: 12}
    profiles: vehicle-mmg
    rules: [ba3.transports, ba3.machine-guns]
    carries: {seats: 12, accepts: [infantry, gun], counts: man, rule: ba3.transports}
    changes: {increment: {platoon-seats: 12}, scope: force}

examples:
  - name: Infantry with Stuarts
    limits: {pts: 1000}
    forces:
      - entry: Rifle Platoon
        selections:
          - entry: Platoon Commander
            selections: [{entry: Regular}, {entry: Extra Man}]
          - entry: Infantry Squad
            selections:
              - {entry: Regular}
              - {entry: Rifleman, count: 10}
              - {entry: SMG}
              - {entry: LMG}
          - entry: Infantry Squad
            selections:
              - {entry: Regular}
              - {entry: Rifleman, count: 10}
              - {entry: SMG}
              - {entry: LMG}
          - entry: Paratroop Squad
            selections:
              - {entry: Veteran}
              - {entry: Rifleman, count: 8}
              - {entry: SMG, count: 4}
              - {entry: LMG}
          - entry: PIAT Team
            selections: [{entry: Regular}, {entry: Crewman, count: 2}]
          - entry: Light Mortar Team
            selections: [{entry: Regular}, {entry: Crewman, count: 2}]
          - entry: Sniper Team
            selections: [{entry: Regular}, {entry: Crewman, count: 2}]
      - entry: Artillery Platoon
        selections:
          - entry: Platoon Commander
            selections: [{entry: Regular}]
          - entry: Medium AT Gun
            selections: [{entry: Regular}, {entry: Crewman, count: 3}]
      - entry: Armoured Platoon
        selections:
          - entry: Stuart M5
            selections: [{entry: Regular}, {entry: Command Vehicle}]
          - entry: Stuart M5
            selections: [{entry: Regular}]
