format: 1
faction: Britain
part: Squads

units:
  - {name: Rifle Section, key: infantry-squad, like: squad,
     aliases: [Infantry Squad, Infantry Section], page: 27,
     models: {use: rifleman, min: 5, max: 10, cost: 7/10/13},
     options: [{like: nco-smg}, {use: lmg, max: 1}, anti-tank-grenades, guards]}
  - name: Home Guard Section
    like: [squad, green, early-mid]
    page: 29
    cost: 35/-/-
    note: Extra men have no weapon unless you buy one.
    models: [{use: rifleman, min: 5, max: 5}, {use: extra-man, max: 5, cost: 5/-/-}]
    options:
      - {name: Rifle (extra man), like: weapon, cost: 2, max: 5, replaces: extra-man,
         profiles: rifle}
      - {name: Shotgun (extra man), like: weapon, cost: 4, max: 5, replaces: extra-man,
         profiles: shotgun}
      - {name: Pistol (extra man), like: weapon, cost: 1, max: 5, replaces: extra-man,
         profiles: pistol}
      - {like: nco-smg}
      - {name: Support weapon, max: 1, choose: [{use: lmg, max: 1}, {use: bar, max: 1}]}
      - anti-tank-grenades
  - name: Airborne Section
    key: paratroop-squad
    like: [squad, mid-late]
    aliases: [Paratroop Squad, Paratroop Section]
    page: 30
    rules: ba3.stubborn
    models: {use: rifleman, min: 5, max: 10, cost: -/-/14}
    options:
      - smg-nco
      - {use: smg, max: 4}
      - {use: lmg, max: 1}
      - {name: Light mortar, like: weapon, cost: 20, max: 1, profiles: light-mortar}
      - {name: Pathfinders, like: [for-every-man, one-in-platoon], cost: 1, rules: ba3.lz-signals}
      - anti-tank-grenades
      - {name: Welbikes, like: for-every-man, cost: 1, rules: ba3.bicycles}
  - {name: Airlanding Rifle Section, like: [squad, mid-late], page: 30,
     models: {use: rifleman, min: 4, max: 8, cost: -/10/13},
     options: [smg-nco, {use: smg, max: 1}, {use: lmg, max: 1}, anti-tank-grenades, stubborn]}
  - {name: Chindit Section, like: [squad, mid-late], page: 31,
     rules: [ba3.behind-enemy-lines, ba3.ambush-tactics, ba3.fieldcraft],
     models: {use: rifleman, min: 5, max: 10, cost: -/-/16},
     options: [smg-nco, {use: smg, max: 1}, {use: lmg, max: 1}]}
  - name: Commando Subsection
    like: squad
    aliases: [Commando Section, Commandos]
    page: 32
    rules: [ba3.tough-fighters, ba3.behind-enemy-lines, ba3.independent]
    models: {use: rifleman, min: 4, max: 12, cost: -/-/16}
    options: [commando-lieutenant-one-added-model, {use: smg, cost: 3}, {use: lmg, max: 2},
      vickers-k, anti-tank-grenades, bicycles]
  - name: Royal Navy Commando Subsection
    like: [squad, mid-late]
    page: 34
    profiles: pistol
    rules: [ba3.tough-fighters, ba3.behind-enemy-lines, ba3.independent, ba3.securing-the-beaches]
    models: {use: rifleman, min: 5, max: 14, cost: -/-/16}
    options: [commando-lieutenant-one-added-model, {use: smg-nco, cost: 3},
      {use: smg, cost: 3, max: 2}, {use: lmg, max: 1}, anti-tank-grenades]
  - {name: Commando Motorcycle Detachment, like: [squad, motorcyclists], page: 35,
     rules: [ba3.tough-fighters, ba3.behind-enemy-lines],
     models: {use: rifleman, min: 3, max: 9, cost: -/-/21}, options: {use: smg, cost: 3}}
  - name: SAS Infantry Section
    like: [squad, mid-late]
    page: 35
    profiles: pistol
    rules: [ba3.who-dares-wins, ba3.tough-fighters, ba3.behind-enemy-lines]
    models: {use: rifleman, min: 4, max: 8, cost: -/-/17}
    options: [{use: smg, cost: 3}, {use: lmg, max: 2}, vickers-k, anti-tank-grenades,
      demolition-charge]
  - {name: Corps of Military Police, like: squad, page: 36,
     rules: [ba3.traffic-direction, ba3.get-back-in-the-fight],
     models: {use: rifleman, min: 4, max: 10, cost: 9/-/-},
     options: [{like: nco-smg}, pistol, {use: motorcycles, like: four-men}]}
  - name: Engineer Section
    key: engineer-squad
    like: engineer-squad
    aliases: Engineer Squad
    page: 36
    models: {use: rifleman, min: 5, max: 10, cost: 8/11/14}
    options:
      - {like: nco-smg}
      - {use: lmg, max: 1}
      - {use: flamethrower, max: 1}
      - anti-tank-grenades
      - demolition-charge
      - for-king-and-country
      - welbikes
      - sas
      - smg-commando
      - {name: SMG (Airborne), like: [weapon, follow-up], cost: 4, after: airborne,
         why: For Airborne only., max: 9, profiles: smg}
