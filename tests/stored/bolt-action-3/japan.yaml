format: 1
faction: Japan
note: >-
  From seandevenish's transcription of the Japanese list. The engineers are a sample.
links: [{target: common, import_root: true}]

units:
  - &officer
    name: Platoon Commander
    note: The sources do not say how these men are armed; the pistol and rifle are samples.
    category: officer
    categories: [infantry, man]
    ratings: [regular, veteran]
    cost: {regular: 30, veteran: 39}
    stats: {Morale: 9, Damage value: 4+}
    profiles: [pistol, rifle]
    models: {use: extra-man, max: 2, cost: {regular: 10, veteran: 13}}
  - <<: *officer
    name: Company Commander
    category: company-officer
    cost: {regular: 60, veteran: 78}

  - name: Infantry Squad
    category: squad
    categories: infantry
    ratings: [regular, veteran]
    stats: {Morale: 9, Damage value: 4+}
    models: {use: rifleman, min: 5, max: 15, cost: {regular: 10, veteran: 13}}
    options:
      - {use: smg, max: 1, note: For the NCO.}
      - {use: lmg, max: 1}
      - anti-tank-grenades
      - name: Light Mortar
        kind: equipment
        note: The sources do not say who serves it. Taking up one man is a sample.
        cost: 20
        max: 1
        replaces: rifleman
        profiles: light-mortar
        cite: ba3.options
  - name: Militia Squad
    category: squad
    categories: [infantry, green]
    ratings: inexperienced
    stats: {Morale: 8, Damage value: 3+}
    rules: [ba3.green, ba3.green.test]
    models: {use: rifleman, min: 5, max: 15, cost: 7}
    options: anti-tank-grenades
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
      - {use: smg, max: 1, note: For the NCO.}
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

  - name: Chi-Ha
    category: fighting-vehicle
    categories: vehicle
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 112, regular: 134, veteran: 158}
    stats: {Morale: 9, Damage value: 8+, Weapons: Light howitzer and 2 MMG}
    profiles: [howitzer, vehicle-mmg]
    rules: ba3.machine-guns
    options: command-vehicle

  - name: Ho-Ki
    category: transport
    categories: vehicle
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 40, regular: 48, veteran: 56}
    stats: {Morale: 9, Damage value: 7+, Seats: 13}
    rules: ba3.transports
    carries: {seats: 13, accepts: [infantry, gun], counts: man, rule: ba3.transports}
    changes: {increment: {platoon-seats: 13}, scope: force}

examples:
  - name: Island garrison
    limits: {pts: 1000}
    forces:
      - entry: Rifle Platoon
        selections:
          - entry: Platoon Commander
            selections: [{entry: Regular}, {entry: Extra Man, count: 2}]
          - entry: Infantry Squad
            selections:
              - {entry: Regular}
              - {entry: Rifleman, count: 12}
              - {entry: LMG}
              - {entry: Light Mortar}
          - entry: Infantry Squad
            selections:
              - {entry: Regular}
              - {entry: Rifleman, count: 12}
              - {entry: LMG}
              - {entry: Light Mortar}
          - entry: Militia Squad
            selections:
              - {entry: Inexperienced}
              - {entry: Rifleman, count: 12}
              - {entry: Anti-tank Grenades}
          - entry: Sniper Team
            selections: [{entry: Veteran}, {entry: Crewman, count: 2}]
          - entry: Anti-tank Rifle Team
            selections: [{entry: Regular}, {entry: Crewman, count: 2}]
          - entry: Medic
            selections: [{entry: Regular}]
      - entry: Artillery Platoon
        selections:
          - entry: Platoon Commander
            selections: [{entry: Regular}]
          - entry: Light Howitzer
            selections: [{entry: Regular}, {entry: Crewman, count: 3}, {entry: Gun Shield}]
          - entry: Light AT Gun
            selections: [{entry: Regular}, {entry: Crewman, count: 3}]
      - entry: Armoured Platoon
        selections:
          - entry: Chi-Ha
            selections: [{entry: Regular}, {entry: Command Vehicle}]
          - entry: Chi-Ha
            selections: [{entry: Regular}]
