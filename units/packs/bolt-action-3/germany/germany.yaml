format: 1
faction: Germany
note: >-
  From Jasseji's transcription, corrected from ARMYMAKER's. Only some squads and about a quarter of
  the fighting vehicles were compared, so errata may be missing, and most vehicles' movement is
  inferred from their kind.
links: [{target: common, import_root: true}]
references:  # The national rules, which every platoon shows.
  - target: ba3.hitlers-buzz-saw
  - target: ba3.blitzkrieg
  - target: ba3.initiative-training
  - target: ba3.panzer-ace
  - target: ba3.defend-the-fatherland

templates:
  national: {book: germany-book}
  carries-riders: {carries: {seats: 1, accepts: stug-riders, rule: ba3.stug-riders}}

upgrades:
  - {name: Panzer Ace, like: [once, veterans], unique: true, rules: ba3.panzer-ace,
     cite: ba3.panzer-ace}
  - {name: Waffen-SS, like: [for-every-man, fanatics], cost: 2, rules: ba3.mixed-quality-waffen-ss}
  - {name: Fallschirmjäger, like: [for-every-man, veterans], cost: 1, rules: ba3.stubborn}
  - {name: Gebirgsjäger, like: [for-every-man, veterans], cost: 1,
     rules: [ba3.fieldcraft, ba3.winter-equipment]}
  - {name: Schürzen, like: once, cost: 10, rules: ba3.schurzen}
  - {name: Assault rifle (Waffen-SS), like: [weapon, follow-up], cost: 6, after: waffen-ss,
     why: For the Waffen-SS only., max: 1, profiles: assault-rifle}
  - {name: Extra man (Fallschirmjäger), like: [added-man, follow-up], cost: 13,
     after: fallschirmjager, why: For Fallschirmjäger only., max: 1}
  - {name: Armoured cab (damage value 7+), like: once, cost: 20, sets: {Damage value: 7+},
     rules: ba3.open-topped}
  - {name: Replace Heavy automatic cannon (360) with 4 Light automatic cannon (360), like: once,
     cost: 80, profiles: quad-light-autocannon (360°)}
  - {name: Defend the Fatherland!, max: 1, choose: [fallschirmjager, waffen-ss, gebirgsjager]}
  - name: Mounts
    max: 1
    choose:
      - {use: bicycles, like: mounted-with-platoon, riders: cyclists}
      - {use: motorcycles, like: mounted-with-platoon, riders: motorcyclists}
      - {use: horses, like: mounted-with-platoon, riders: horsemen}
  - {name: Defend the Fatherland!, key: paras-or-ss, max: 1, choose: [fallschirmjager, waffen-ss]}
  - {name: Defend the Fatherland!, key: paras-or-mountain, max: 1,
     choose: [fallschirmjager, gebirgsjager]}
