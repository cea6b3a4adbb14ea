format: 1
faction: Soviet Union
part: Squads

units:
  - {name: Rifle Squad, like: [squad, green], page: 33,
     models: {use: rifleman, min: 5, max: 12, cost: 7/-/-}, options: anti-tank-grenades}
  - {name: Light Machine Gun Squad, key: lmg-squad, like: squad, aliases: LMG Squad, page: 34,
     note: Another transcription stops at 11 men.,
     models: {use: rifleman, min: 5, max: 12, cost: 7/10/-},
     options: [{like: nco-smg}, {use: lmg, max: 2}, anti-tank-grenades]}
  - {name: Submachine Gun Squad, like: squad, aliases: SMG Squad, page: 34,
     note: Its LMG takes the place of an SMG. Another transcription prices that at 15 pts.,
     models: {use: submachine-gunner, min: 5, max: 12, cost: 11/14/-},
     options: [{use: lmg, cost: 11, max: 1}, anti-tank-grenades]}
  - {name: Tank Riders Squad, like: squad, page: 35,
     note: Its LMG takes the place of an SMG. Another transcription prices that at 15 pts.,
     rules: ba3.tank-riders, models: {use: submachine-gunner, min: 5, max: 11, cost: -/14/17},
     options: [{use: lmg, cost: 11, max: 1}, anti-tank-grenades, sn-42-body-armour]}
  - name: Guards Squad
    like: squad
    page: 36
    note: Another transcription allows only one LMG.
    models: {use: rifleman, min: 5, max: 11, cost: -/10/-}
    options:
      - smg
      - {use: lmg, max: 2}
      - {use: panzerfaust, like: mid-late, max: 1}
      - anti-tank-grenades
  - name: Veteran Squad
    like: [squad, mid-late]
    page: 37
    models: {use: rifleman, min: 5, max: 11, cost: -/-/13}
    options: [smg, {use: lmg, max: 2}, {use: panzerfaust, max: 2}, anti-tank-grenades,
      tough-fighters]
  - name: NKVD Squad
    like: [squad, fanatics]
    page: 37
    models: {use: rifleman, min: 5, max: 11, cost: 9/12/-}
    options:
      - smg
      - {use: lmg, max: 1}
      - {name: Guard dog, like: equipment, cost: 2, max: 2, rules: ba3.guard-dog}
      - {name: SMG (dog handler), like: weapon, cost: 3, max: 2, profiles: smg,
         limits: {max: 1, per: guard-dog}}
  - name: Shtrafbat Squad
    like: [squad, shirkers, mid-late]
    page: 38
    note: An older transcription lets it buy anti-tank grenades.
    models: {use: rifleman, min: 5, max: 12, cost: 5/-/-}
    options:
      - {name: Guard dog (NCO), like: once, cost: 2, rules: ba3.guard-dog}
      - {use: anti-tank-grenades, refused: The army book does not offer this to the squad.}
  - {name: Cavalry Squad, like: squad, page: 38,
     models: {use: trooper, min: 5, max: 10, cost: -/10/13},
     options: [smg, {use: lmg, max: 1}, horses]}
  - name: Cossack Squad
    like: squad
    page: 39
    note: Errata of September 2026 raised its horses from 3 pts a man.
    rules: [ba3.skilled-riders, ba3.behind-enemy-lines]
    models: {use: trooper, min: 5, max: 10, cost: -/11/14}
    options:
      - {use: smg, max: 3}
      - {use: lmg, max: 1}
      - {use: panzerfaust, like: mid-late, max: 1}
      - {use: horses, cost: 4}
  - name: People's Militia Squad
    like: [squad, green]
    page: 40
    cost: 35/-/-
    note: Extra men have no weapon unless you buy one.
    models: [{use: rifleman, min: 5, max: 5}, {use: extra-man, max: 7, cost: 5/-/-}]
    options:
      - {name: Pistol (extra man), like: weapon, cost: 1, max: 7, replaces: extra-man,
         profiles: pistol}
      - {name: Rifle (extra man), like: weapon, cost: 2, max: 7, replaces: extra-man,
         profiles: rifle}
      - anti-tank-grenades
      - the-victory-banner
  - {name: Siberian Squad, like: [squad, mid-late], page: 41,
     models: {use: rifleman, min: 5, max: 12, cost: -/10/13},
     options: [smg, {use: lmg, max: 1}, anti-tank-grenades, tough-fighters, skis]}
  - {name: Ski Troops Squad, like: squad, categories: skiers, page: 41, rules: ba3.skis,
     models: {use: rifleman, min: 5, max: 12, cost: -/10/13},
     options: [smg, {use: lmg, max: 1}, anti-tank-grenades]}
  - {name: Airborne Squad, like: squad, page: 42, rules: ba3.stubborn,
     models: {use: rifleman, min: 5, max: 12, cost: -/-/14},
     options: [smg, {use: lmg, max: 1}, anti-tank-grenades, tough-fighters]}
  - {name: Naval Squad, like: squad, page: 42, rules: ba3.tough-fighters,
     models: {use: rifleman, min: 5, max: 12, cost: -/11/14},
     options: [{use: smg, cost: 3}, {use: lmg, max: 1}, anti-tank-grenades]}
  - {name: Partisan Squad, like: [squad, green], page: 43,
     note: Another transcription lets any man have an SMG., rules: ba3.vengeance,
     models: {use: rifleman, min: 5, max: 20, cost: 7/-/-},
     options: [{like: nco-smg}, {use: lmg, max: 1}, anti-tank-grenades]}
  - name: Scout Squad
    like: [squad, mid-late]
    page: 43
    rules: [ba3.scouts-lead-the-way, ba3.behind-enemy-lines]
    models: {use: rifleman, min: 4, max: 7, cost: -/-/15}
    options:
      - smg
      - anti-tank-grenades
      - {name: Infiltrators, like: [once, infiltrators, four-men, one-in-platoon],
         removes: ba3.scouts-lead-the-way}
  - {name: Motorcycle Squad, like: [squad, early-mid], page: 44,
     models: {use: rifleman, min: 5, max: 11, cost: -/10/-},
     options: [smg, {use: lmg, max: 1}, motorcycles]}
  - name: Assault Engineer Squad
    like: engineer-squad
    page: 45
    models: {use: rifleman, min: 5, max: 11, cost: -/-/14}
    options:
      - smg
      - {use: lmg, max: 1}
      - {use: flamethrower, max: 1}
      - {use: panzerfaust, like: mid-late, max: 2}
      - demolition-charge
      - sn-42-body-armour
      - anti-tank-grenades
