format: 1
faction: Soviet Union
part: Teams

units:
  - {name: Flamethrower Team, use: flamethrower-team, book: soviet-book, page: 51,
     profiles: flamethrower, rules: ba3.team-weapon,
     options: [sn-42-body-armour, hammer-and-sickle]}
  - {name: Sniper Team, use: sniper-team, book: soviet-book, page: 49, options: hammer-and-sickle}
  - {name: Anti-tank Rifle Team, like: anti-tank-team, aliases: PTRD Team, categories: paired-team,
     page: 47, cost: 18/25/33, crew: 2, profiles: anti-tank-rifle,
     rules: [ba3.team-weapon, ba3.regimental-support],
     models: {use: extra-man, max: 1, cost: 5/5/5}, options: hammer-and-sickle}
  - {name: Ampulomet Anti-tank Team, like: [anti-tank-team, early-mid], aliases: Ampulomet,
     page: 48, cost: 28/40/52, crew: 3, profiles: ampulomet,
     rules: [ba3.team-weapon, ba3.fixed, ba3.ampulomet]}
  - name: Tank Hunters Anti-tank Team
    like: [anti-tank-team, infiltrators]
    aliases: Tank Hunters
    page: 48
    cost: 22/28/34
    crew: 2
    profiles: rifle
    rules: [ba3.tank-hunters, ba3.tough-tank-hunters]
    models: {use: extra-man, max: 2, cost: 11/14/17, profiles: rifle}
    options: [smg, {use: panzerfaust, like: mid-late, max: 1}, naval-brigade, smg-naval-brigade]
  - {name: Dog Mines Anti-tank Team, like: [anti-tank-team, early-mid], aliases: Dog Mines,
     page: 49, cost: 26/36/46, crew: 2, note: Each man has one dog mine.,
     profiles: [rifle, dog-mine], rules: [ba3.tank-hunters, ba3.dog-mines],
     models: {use: extra-man, max: 2, cost: 13/18/23, profiles: rifle}, options: smg}
  - {name: Medium Machine Gun Team, use: mmg-team, book: soviet-book, page: 46,
     options: [gun-shield, sn-42-body-armour, hammer-and-sickle]}
  - name: DShK Heavy Machine Gun Team
    like: machine-gun-team
    aliases: [DShK, HMG Team]
    page: 47
    cost: 49/70/91
    crew: 4
    profiles: hmg
    rules: [ba3.team-weapon, ba3.fixed]
    options:
      - gun-shield
      - {name: Anti-aircraft tripod, like: once, cost: 5, rules: ba3.flak}
      - airborne
  - {name: Light Mortar Team, aliases: 50mm Mortar,
     like: light-mortar-team, page: 51, cost: 21/30/39, crew: 2,
     profiles: light-mortar, rules: ba3.team-weapon, options: hammer-and-sickle}
  - {name: Medium Mortar Team, aliases: 82mm Mortar,
     like: mortar-team, page: 52, cost: 32/45/59, crew: 3,
     profiles: medium-mortar, rules: [ba3.team-weapon, ba3.fixed],
     options: [spotter, {name: Hammer and Sickle, max: 1, choose: [airborne, naval-brigade]}]}
  - {name: Heavy Mortar Team, aliases: 120mm Mortar,
     like: mortar-team, page: 52, cost: 42/60/78, crew: 4,
     note: Another transcription gives it three men., profiles: heavy-mortar,
     rules: [ba3.team-weapon, ba3.fixed], options: spotter}
