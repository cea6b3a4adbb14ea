# The weapons, men, options and units that every nation has.
format: 1
library: Common
links: [{target: special-rules}]

# From the rulebook, p. 92.
profiles:
  - {name: Pistol, type: Weapon, stats: {Range: 6", Shots: 1, Pen: "-"}}
  - {name: Rifle, type: Weapon, stats: {Range: 24", Shots: 1, Pen: "-"}}
  - {name: SMG, type: Weapon, stats: {Range: 12", Shots: 2, Pen: "-"}}
  - {name: Assault rifle, type: Weapon, stats: {Range: 18", Shots: 2, Pen: "-"}}
  - {name: BAR, type: Weapon, stats: {Range: 30", Shots: 2, Pen: "-"}}
  - {name: LMG, type: Weapon, stats: {Range: 36", Shots: 4, Pen: "-"}}
  - {name: MMG, type: Weapon, stats: {Range: 36", Shots: 6, Pen: "-"}}
  - {name: HMG, type: Weapon, stats: {Range: 48", Shots: 6, Pen: "+1"}}
  - {name: Vehicle LMG, type: Weapon, stats: {Range: 36", Shots: 2, Pen: "-"}}
  - {name: Vehicle MMG, type: Weapon, stats: {Range: 36", Shots: 3, Pen: "-"}}
  - {name: Anti-tank rifle, type: Weapon, stats: {Range: 48", Shots: 1, Pen: "+2"}}
  - {name: PIAT, type: Weapon, stats: {Range: 12", Shots: 1, Pen: "+5"}}
  - {name: Bazooka, type: Weapon, stats: {Range: 24", Shots: 1, Pen: "+5"}}
  - {name: Panzerschreck, type: Weapon, stats: {Range: 24", Shots: 1, Pen: "+6"}}
  - {name: Panzerfaust, type: Weapon, stats: {Range: 12", Shots: 1, Pen: "+6"}}
  - {name: Flamethrower, type: Weapon, stats: {Range: 6", Shots: 1, Pen: "+2"}}
  - {name: Light autocannon, type: Weapon, stats: {Range: 48", Shots: 2, Pen: "+2"}}
  - {key: light-at, name: Light AT gun, type: Weapon, stats: {Range: 48", Shots: 1, Pen: "+4"}}
  - {key: medium-at, name: Medium AT gun, type: Weapon, stats: {Range: 60", Shots: 1, Pen: "+5"}}
  - {key: heavy-at, name: Heavy AT gun, type: Weapon, stats: {Range: 72", Shots: 1, Pen: "+6"}}
  - key: super-heavy-at
    name: Super-heavy AT gun
    type: Weapon
    stats: {Range: 84", Shots: 1, Pen: "+7"}
  - {name: Light mortar, type: Weapon, stats: {Range: 12–36", Shots: 1, Pen: HE 1"}}
  - {name: Medium mortar, type: Weapon, stats: {Range: 12–60", Shots: 1, Pen: HE 2"}}
  - key: howitzer
    name: Light howitzer
    type: Weapon
    stats: {Range: 48" (30–60" indirect), Shots: 1, Pen: HE 2"}
  - {key: riding, name: Motorcycles, type: Movement, stats: {Advance: 12", Run: 24"}}

upgrades:
  # Whatever has the category `man` takes one seat. An officer's unit has it for the officer.
  - name: Rifleman
    type: model
    note: Count every man in the squad, the NCO and those with other weapons too.
    categories: man
    cite: ba3.unit-size
    profiles: rifle
    changes: {remove: {category: man}, when: {has: mounted}}
  - {name: Crewman, type: model, categories: man, cite: ba3.unit-size}
  - {name: Extra Man, type: model, categories: man, cite: ba3.unit-size}
  - {name: Spotter, type: model, categories: man, cost: 10, max: 1, cite: ba3.unit-size}

  - {name: SMG, kind: equipment, cost: 4, replaces: rifleman, profiles: smg, cite: ba3.options}
  - name: Assault Rifle
    kind: equipment
    cost: 6
    replaces: rifleman
    profiles: assault-rifle
    cite: ba3.options
  - {name: BAR, kind: equipment, cost: 6, replaces: rifleman, profiles: bar, cite: ba3.options}
  - name: LMG
    kind: equipment
    note: A second man loads it.
    cost: 15
    replaces: rifleman
    takes: 2
    profiles: lmg
    rules: ba3.machine-guns
    cite: ba3.options
  - name: Flamethrower
    kind: equipment
    note: A second man assists.
    cost: 30
    replaces: rifleman
    takes: 2
    profiles: flamethrower
    cite: ba3.options
  - {name: Panzerfaust, kind: equipment, cost: 15, profiles: panzerfaust, cite: ba3.options}
  - {name: Demolition Charge, kind: equipment, cost: 20, max: 1, cite: ba3.options}
  - {name: Gun Shield, kind: equipment, cost: 5, max: 1, cite: ba3.options}
  - name: Command Vehicle
    kind: equipment
    cost: 10
    max: 1
    rules: ba3.armoured-platoon
    cite: ba3.armoured-platoon

  - &for-every-man
    name: Anti-tank Grenades
    kind: equipment
    cost: 2
    per: rifleman
    max: 1
    rules: ba3.tank-hunters
    cite: ba3.options
  - {<<: *for-every-man, name: Fieldcraft, cost: 1, rules: ba3.fieldcraft}
  - {<<: *for-every-man, name: Stubborn, cost: 1, rules: ba3.stubborn}
  - {<<: *for-every-man, name: Tough Fighters, cost: 1, rules: ba3.tough-fighters}
  - <<: *for-every-man
    name: Motorcycles
    cost: 5
    categories: mounted
    profiles: riding
    rules:
      - ba3.motorcycles
      - ba3.motorcycles.no-transport
      - ba3.motorcycles.down
      - ba3.motorcycles.escape
      - ba3.motorcycles.dismount
      - ba3.motorcycles.shooting
      - ba3.motorcycles.close-quarters
    checks:
      when: {is: transport, in: carrier}
      scope: unit
      message: Men on motorcycles cannot ride in a transport.
      rule: ba3.motorcycles.no-transport

units:
  - name: Medic
    category: medics
    categories: [infantry, man]
    ratings: [regular, veteran]
    cost: {regular: 23, veteran: 30}
    stats: &men {Morale: 9, Damage value: 4+}
    models: {use: extra-man, max: 2, cost: {regular: 8, veteran: 11}}
  - name: Forward Observer
    note: Infiltrator is given in the German list, and carried over to the other nations.
    category: observers
    categories: [infantry, man]
    ratings: [regular, veteran]
    cost: {regular: 75, veteran: 90}
    stats: *men
    rules: [ba3.infiltrator, ba3.infiltrator.deployment]
    models: {use: extra-man, max: 2, cost: {regular: 11, veteran: 14}}
  - name: Sniper Team
    note: The sources give no profile for the sniper's weapon.
    category: snipers
    categories: infantry
    ratings: [regular, veteran]
    cost: {regular: 52, veteran: 67}
    stats: *men
    rules: [ba3.infiltrator, ba3.infiltrator.deployment]
    models: {use: crewman, min: 2, max: 2}
  - name: MMG Team
    category: heavy-weapon
    categories: [infantry, machine-gun]
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 35, regular: 50, veteran: 65}
    stats: *men
    profiles: mmg
    rules: ba3.machine-guns
    models: {use: crewman, min: 3, max: 3}
  - name: Flamethrower Team
    category: flamethrowers
    categories: infantry
    ratings: [regular, veteran]
    cost: {regular: 50, veteran: 65}
    stats: *men
    profiles: flamethrower
    models: {use: crewman, min: 2, max: 2}
