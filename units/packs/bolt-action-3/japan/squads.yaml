format: 1
faction: Japan
part: Squads

units:
  - name: IJA Infantry Squad
    key: infantry-squad
    like: [squad, fanatics]
    aliases: Infantry Squad
    page: 29
    rules: ba3.type-b
    models: {use: rifleman, min: 7, max: 15, cost: -/10/13}
    options:
      - {like: nco-smg}
      - ncos-sword
      - {use: lmg, max: 1}
      - bicycles
      - anti-tank-grenades
      - {name: Type 89 grenade launcher, like: [weapon, late],
         aliases: [Light Mortar, light-mortar], cost: 25, max: 1, profiles: type-89}
      - veteran-jungle-fighters
  - name: IJA Grenadier Squad
    like: [squad, one-in-platoon, fanatics, early-mid]
    page: 30
    rules: ba3.type-b
    models: {use: rifleman, min: 6, max: 18, cost: -/10/13}
    options: [{like: nco-smg}, ncos-sword, type-89-grenade-launcher, bicycles, anti-tank-grenades,
      veteran-jungle-fighters]
  - name: SNLF Squad
    like: [squad, disciplined, fanatics]
    page: 31
    models: {use: rifleman, min: 5, max: 12, cost: 7/10/14}
    options:
      - {like: nco-smg}
      - ncos-sword
      - {use: lmg, max: 1}
      - anti-tank-grenades
      - {name: Type 89 grenade launcher, like: [weapon, late], cost: 25, max: 1, profiles: type-89}
  - {name: SNLF Grenadier Squad, like: [squad, one-in-platoon, disciplined, fanatics, early-mid],
     page: 31, models: {use: rifleman, min: 6, max: 13, cost: 7/10/14},
     options: [{like: nco-smg}, ncos-sword, type-89-grenade-launcher, anti-tank-grenades]}
  - name: IJA Paratrooper Squad
    like: [squad, fanatics, mid-late]
    page: 32
    rules: ba3.tough-fighters
    models: {use: rifleman, min: 5, max: 10, cost: -/-/14}
    options:
      - {use: smg-nco, cost: 3}
      - {use: smg, cost: 3, max: 2}
      - pistol
      - ncos-sword
      - {use: lmg, max: 1}
      - {name: Type 89 grenade launcher, like: weapon, cost: 25, max: 1, profiles: type-89}
      - anti-tank-grenades
      - giretsu
      - bicycles
  - name: SNLF Paratrooper Squad
    like: [squad, fanatics, mid-late]
    page: 32
    rules: [ba3.tough-fighters, ba3.iron-discipline]
    models: {use: rifleman, min: 5, max: 10, cost: -/-/15}
    options:
      - {use: smg-nco, cost: 3}
      - {use: smg, cost: 3, max: 2}
      - pistol
      - ncos-sword
      - {use: lmg, max: 1}
      - {name: Type 89 grenade launcher, like: weapon, cost: 25, max: 1, profiles: type-89}
      - anti-tank-grenades
      - giretsu
      - bicycles
  - {name: Japanese/Manchukuoan Cavalry Squad, like: [squad, cavalry, fanatics], page: 33,
     models: {use: trooper, min: 5, max: 7, cost: -/13/16},
     options: [ncos-sword, {use: lmg, max: 1}, anti-tank-grenades]}
  - {name: Volunteer Fighting Corps Militia Squad, key: militia-squad,
     like: [squad, green, fanatics, late], aliases: Militia Squad, page: 34,
     rules: ba3.unpredictable, models: {use: rifleman, min: 5, max: 15, cost: 7/-/-},
     options: anti-tank-grenades}
  - name: Bamboo Spear Fighters (Boeitai)
    like: [squad, green, late]
    aliases: Bamboo Spear Squad
    page: 35
    note: >-
      Not checked: up to three men may have a pistol or a rifle, for which the source gives no
      price.
    rules: [ba3.unpredictable, ba3.poor-morale]
    models: {use: fighter, min: 5, max: 15, cost: 5/-/-}
  - name: Sennyuu Infiltration Team
    like: [squad, one-in-platoon, infiltrators, fanatics, mid-late]
    page: 35
    models: {use: rifleman, min: 3, max: 5, cost: -/11/14}
    options:
      - ncos-sword
      - pistol
      - anti-tank-grenades
      - {name: Throwing weapons (as pistols) for all rifles, like: once, profiles: pistol,
         rules: ba3.tough-fighters}
  - {name: Indian National Army Squad, like: [squad, green, mid-late], page: 35,
     rules: ba3.indian-national-army, models: {use: rifleman, min: 5, max: 10, cost: 7/-/-},
     options: {use: lmg, max: 1}}
  - {name: War Dog Handlers, like: [squad, infiltrators, fanatics], categories: optional-squad,
     page: 34, rules: [ba3.spotting, ba3.tough-fighters, ba3.japanese-war-dogs],
     models: {use: rifleman, min: 1, max: 4, cost: -/-/15}, options: pistol}
  - name: IJA Engineer Squad
    like: [engineer-squad, fanatics]
    page: 38
    models: {use: rifleman, min: 5, max: 12, cost: 8/11/14}
    options:
      - {like: nco-smg}
      - ncos-sword
      - {use: lmg, max: 1}
      - anti-tank-grenades
      - demolition-charge
      - snlf-or-paras-or-jungle-or-home
      - paratrooper-bicycles
      - {name: "SMG (NCO, Paratroopers)", like: [weapon, follow-up], cost: 3, after: paratroopers,
         why: For Paratroopers only., max: 1, profiles: smg}
  - name: Pioneers
    key: engineer-squad
    like: [engineer-squad, fanatics]
    aliases: Engineer Squad
    page: 39
    models: {use: rifleman, min: 5, max: 12, cost: -/11/14}
    options: [{like: nco-smg}, ncos-sword, {use: lmg, max: 1}, {use: flamethrower, max: 1},
      anti-tank-grenades]
