format: 1
faction: Germany
note: >-
  From Jasseji's transcription of Armies of Germany. Only the Company Commander's price has no
  German source.
links: [{target: common, import_root: true}]

# These hide the common profiles, to give German machine guns their extra shot.
profiles:
  - {name: LMG, type: Weapon, stats: {Range: 36", Shots: 5, Pen: "-"}}
  - {name: MMG, type: Weapon, stats: {Range: 36", Shots: 7, Pen: "-"}}
  - {name: Vehicle MMG, type: Weapon, stats: {Range: 36", Shots: 4, Pen: "-"}}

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
    note: >-
      No German price was found, so this one is carried over from the other nations. The pistol and
      rifle are samples too.
    sample: true
    category: company-officer
    cost: {inexperienced: 42, regular: 60, veteran: 78}

  - name: Heer Infantry Squad
    book: germany-book
    page: 28
    category: squad
    categories: infantry
    ratings: [regular, veteran]
    stats: {Morale: 9, Damage value: 4+}
    models: {use: rifleman, min: 5, max: 10, cost: {regular: 10, veteran: 13}}
    options: [{use: smg, max: 1, note: For the NCO.}, {use: lmg, max: 1}, anti-tank-grenades]
  - name: Heer Grenadier Squad
    book: germany-book
    page: 29
    category: squad
    categories: infantry
    ratings: regular
    stats: {Morale: 9, Damage value: 4+}
    models: {use: rifleman, min: 5, max: 10, cost: 10}
    options:
      - {use: smg, max: 2}
      - {use: assault-rifle, max: 3}
      - {use: lmg, max: 1}
      - {use: panzerfaust, max: 4}
      - anti-tank-grenades
  - name: Veteran Grenadier Squad
    book: germany-book
    page: 29
    category: squad
    categories: infantry
    ratings: veteran
    stats: {Morale: 10, Damage value: 5+}
    models: {use: rifleman, min: 5, max: 10, cost: 13}
    options:
      - {use: smg, max: 7}
      - assault-rifle
      - {use: lmg, max: 2}
      - {use: panzerfaust, max: 4}
      - anti-tank-grenades
  - name: Kradschützen Squad
    note: The price of each man includes his motorcycle.
    book: germany-book
    page: 31
    category: squad
    categories: infantry
    ratings: [regular, veteran]
    stats: {Morale: 9, Damage value: 4+}
    profiles: riding
    rules:
      - ba3.motorcycles
      - ba3.motorcycles.no-transport
      - ba3.motorcycles.down
      - ba3.motorcycles.escape
      - ba3.motorcycles.dismount
      - ba3.motorcycles.shooting
      - ba3.motorcycles.close-quarters
    models: {use: rifleman, min: 4, max: 8, cost: {regular: 15, veteran: 18}, categories: mounted}
    options: [{use: smg, max: 2}, {use: lmg, max: 2}, anti-tank-grenades]
    checks:
      when: {is: transport, in: carrier}
      message: Men on motorcycles cannot ride in a transport.
      rule: ba3.motorcycles.no-transport
  - name: Green Grenadier Squad
    book: germany-book
    page: 36
    category: squad
    categories: [infantry, green]
    ratings: inexperienced
    stats: {Morale: 8, Damage value: 3+}
    rules: [ba3.green, ba3.green.test]
    models: {use: rifleman, min: 5, max: 10, cost: 7}
    options:
      - {use: smg, max: 3}
      - {use: lmg, max: 1}
      - {use: panzerfaust, max: 1}
      - anti-tank-grenades
  - name: Waffen-SS Squad
    note: Late war.
    book: germany-book
    page: 38
    category: squad
    categories: infantry
    ratings: [inexperienced, regular, veteran]
    stats: {Morale: 9, Damage value: 4+}
    rules: [ba3.fanatics, ba3.fanatics.no-rout, ba3.fanatics.close-quarters]
    models: {use: rifleman, min: 5, max: 12, cost: {inexperienced: 9, regular: 12, veteran: 15}}
    options:
      - smg
      - assault-rifle
      - {use: lmg, max: 2}
      - {use: panzerfaust, max: 4}
      - anti-tank-grenades
  - name: Osttruppen Squad
    book: germany-book
    page: 41
    category: squad
    categories: infantry
    ratings: inexperienced
    stats: {Morale: 8, Damage value: 3+}
    rules: [ba3.shirkers, ba3.shirkers.always-test]
    models: {use: rifleman, min: 5, max: 10, cost: 5}
    options:
      - {use: smg, max: 1, note: For the NCO.}
      - {use: lmg, max: 1}
      - {use: panzerfaust, max: 1}
  - name: Pioneer Squad
    note: Early war.
    book: germany-book
    page: 46
    category: engineers
    categories: infantry
    ratings: [inexperienced, regular, veteran]
    stats: {Morale: 9, Damage value: 4+}
    rules: [ba3.engineers, ba3.engineers.obstacles]
    models: {use: rifleman, min: 5, max: 10, cost: {inexperienced: 8, regular: 11, veteran: 14}}
    options:
      - {use: smg, max: 3}
      - {use: lmg, max: 1}
      - {use: flamethrower, max: 1}
      - demolition-charge
      - anti-tank-grenades
      - use: fieldcraft
        note: Makes them Gebirgsjäger.
        requires:
          has: veteran
          message: Only Veteran Pioneers can be Gebirgsjäger, who have Fieldcraft.
          rule: ba3.options

  - name: Anti-tank Rifle Team
    category: anti-tank
    categories: infantry
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 18, regular: 25, veteran: 33}
    stats: {Morale: 9, Damage value: 4+}
    profiles: anti-tank-rifle
    models: {use: crewman, min: 2, max: 2}
  - name: Panzerschreck Team
    note: The size of the crew is a sample.
    category: anti-tank
    categories: infantry
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 56, regular: 80, veteran: 104}
    stats: {Morale: 9, Damage value: 4+}
    profiles: panzerschreck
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
  - name: PaK 40
    note: The size of the crew is a sample.
    category: gun
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 70, regular: 100, veteran: 130}
    stats: {Morale: 9, Damage value: 4+}
    profiles: heavy-at
    models: {use: crewman, min: 3, max: 3}

  - name: Panzer IV
    note: Ausf. G to J.
    category: fighting-vehicle
    categories: vehicle
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 180, regular: 225, veteran: 270}
    stats: {Morale: 9, Damage value: 9+, Weapons: Heavy AT gun and 2 MMG}
    profiles: [heavy-at, vehicle-mmg]
    rules: ba3.machine-guns
    options: command-vehicle
  - name: Tiger I
    category: fighting-vehicle
    categories: vehicle
    ratings: [regular, veteran]
    cost: {regular: 330, veteran: 396}
    stats: {Morale: 9, Damage value: 10+, Weapons: Super-heavy AT gun and 2 MMG}
    profiles: [super-heavy-at, vehicle-mmg]
    rules: ba3.machine-guns
    options: command-vehicle
  - name: Sd.Kfz 222
    category: fighting-vehicle
    categories: vehicle
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 72, regular: 90, veteran: 108}
    stats: {Morale: 9, Damage value: 7+, Weapons: Light autocannon and MMG}
    profiles: [light-autocannon, vehicle-mmg]
    rules: [ba3.machine-guns, ba3.recce]
    options: command-vehicle

  - name: Truck
    category: transport
    categories: vehicle
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 22, regular: 27, veteran: 32}
    stats: {Morale: 9, Damage value: 6+, Seats: 12}
    rules: ba3.transports
    carries: {seats: 12, accepts: [infantry, gun], counts: man, rule: ba3.transports}
    changes: {increment: {platoon-seats: 12}, scope: force}
  - name: Kübelwagen
    category: transport
    categories: vehicle
    ratings: [inexperienced, regular, veteran]
    cost: {inexperienced: 14, regular: 18, veteran: 22}
    stats: {Morale: 9, Damage value: 6+, Seats: 3}
    rules: ba3.transports
    carries: {seats: 3, accepts: [infantry, gun], counts: man, rule: ba3.transports}
    changes: {increment: {platoon-seats: 3}, scope: force}
  - name: Sd.Kfz 251/1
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
  - name: Grenadiers with armour
    limits: {pts: 1000}
    forces:
      - entry: Rifle Platoon
        selections:
          - entry: Platoon Commander
            selections: [{entry: Regular}, {entry: Extra Man}]
          - entry: Heer Grenadier Squad
            assigned_to: half-track
            selections:
              - {entry: Regular}
              - {entry: Rifleman, count: 8}
              - {entry: SMG}
              - {entry: LMG}
              - {entry: Panzerfaust}
          - entry: Heer Grenadier Squad
            selections:
              - {entry: Regular}
              - {entry: Rifleman, count: 8}
              - {entry: SMG}
              - {entry: LMG}
              - {entry: Panzerfaust}
          - entry: Veteran Grenadier Squad
            selections:
              - {entry: Veteran}
              - {entry: Rifleman, count: 6}
              - {entry: Assault Rifle, count: 4}
              - {entry: LMG}
          - entry: Sniper Team
            selections: [{entry: Regular}, {entry: Crewman, count: 2}]
          - entry: Sd.Kfz 251/1
            id: half-track
            selections: [{entry: Regular}]
      - entry: Heavy Weapons Platoon
        selections:
          - entry: Platoon Commander
            selections: [{entry: Regular}]
          - entry: MMG Team
            selections: [{entry: Regular}, {entry: Crewman, count: 3}]
          - entry: Medium Mortar Team
            selections: [{entry: Regular}, {entry: Crewman, count: 3}, {entry: Spotter}]
      - entry: Armoured Platoon
        selections:
          - entry: Panzer IV
            selections: [{entry: Regular}, {entry: Command Vehicle}]
          - entry: Sd.Kfz 222
            selections: [{entry: Regular}]
