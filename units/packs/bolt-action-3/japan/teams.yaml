format: 1
faction: Japan
part: Teams

units:
  - {name: Flamethrower Team, use: flamethrower-team, like: fanatics, book: japan-book, page: 42,
     profiles: flamethrower, rules: ba3.team-weapon, models: {use: extra-man, max: 2, cost: -/5/5},
     options: [anti-tank-grenades, yamato-damashii, paratrooper-bicycles]}
  - {name: Sniper Team, like: [team, infiltrators, fanatics], aliases: Sniper, category: snipers,
     page: 43, cost: -/54/70, crew: 2, profiles: [sniper-rifle, rifle, pistol],
     rules: [ba3.team-weapon, ba3.sniper, ba3.fieldcraft],
     options: [yamato-damashii, paratrooper-bicycles]}
  - name: Lone Sniper
    like: [team, infiltrators, fanatics]
    category: snipers
    page: 43
    cost: 28/40/52
    crew: 1
    profiles: [sniper-rifle, rifle]
    rules: [ba3.lone-sniper, ba3.sniper, ba3.fieldcraft]
    options:
      - {name: LMG, key: sniper-lmg, like: once, unique: true, profiles: lmg}
      - snlf-or-paras-or-jungle-or-home
      - paratrooper-bicycles
  - {name: Anti-tank Rifle Team, like: [anti-tank-team, fanatics], page: 40, cost: 21/30/39,
     crew: 2, profiles: anti-tank-rifle, rules: [ba3.team-weapon, ba3.fixed, ba3.high-rate-of-fire],
     models: {use: extra-man, max: 3, cost: 5/5/5},
     options: [snlf-or-paras-or-jungle-or-home, paratrooper-bicycles]}
  - {name: Suicide Anti-tank Team (Nikuhaku),
     like: [anti-tank-team, infiltrators, fanatics, mid-late],
     aliases: [Suicide Anti-tank Team, Lunge Mine], categories: paired-team, page: 40,
     cost: 14/20/26, crew: 1, rules: [ba3.tank-hunters, ba3.kamikaze-nikuhaku, ba3.extra-selection]}
  - {name: Suicide Anti-infantry Team (Kirikomi Tai),
     like: [anti-tank-team, infiltrators, fanatics, mid-late], categories: paired-team, page: 41,
     cost: 14/20/26, crew: 1, rules: [ba3.kamikaze-kirikomi-tai, ba3.extra-selection]}
  - {name: Improvised Anti-tank Team, like: [anti-tank-team, infiltrators, fanatics, mid-late],
     page: 42, cost: 20/26/32, crew: 2, profiles: rifle, rules: ba3.improvised-tank-hunters,
     models: {use: extra-man, max: 3, cost: 10/13/16, profiles: rifle},
     options: [snlf-or-paras-or-jungle-or-home, paratrooper-bicycles]}
  - {name: Medium Machine Gun Team, use: mmg-team, like: fanatics, book: japan-book, page: 39,
     models: {use: extra-man, max: 2, cost: 5/5/5}, options: snlf-or-paras-or-jungle-or-home}
  - {name: Light Mortar Team, like: [light-mortar-team, fanatics], aliases: Knee Mortar Team,
     page: 44, cost: 23/33/43, crew: 2, profiles: type-89,
     rules: [ba3.team-weapon, ba3.low-angle-fire], models: {use: extra-man, max: 1, cost: 5/5/5},
     options: [snlf-or-paras-or-jungle-or-home, paratrooper-bicycles]}
  - name: Medium Mortar Team
    like: [mortar-team, fanatics]
    page: 44
    cost: 32/45/59
    crew: 3
    profiles: medium-mortar
    rules: [ba3.team-weapon, ba3.fixed, ba3.no-smoke-rounds]
    models: {use: extra-man, max: 2, cost: 5/5/5}
    options:
      - spotter
      - {name: AA mines, like: once, cost: 5, rules: ba3.aa-mine-discharger}
      - yamato-damashii
  - {name: Heavy Mortar Team, like: [mortar-team, fanatics], page: 44, cost: 42/60/78, crew: 4,
     profiles: heavy-mortar, rules: [ba3.team-weapon, ba3.fixed],
     models: {use: extra-man, max: 2, cost: 5/5/5}, options: spotter}
