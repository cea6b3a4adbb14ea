format: 1
faction: United States
part: Squads

units:
  - name: US Army Rifle Squad
    key: infantry-squad
    like: squad
    aliases: [Infantry Squad, Rifle Squad]
    page: 32
    models: {use: rifleman, min: 6, max: 12, cost: 7/10/13}
    options:
      - {like: nco-smg}
      - {use: bar, max: 1}
      - anti-tank-grenades
      - {use: tough-fighters, refused: The army book does not offer this to the squad.}
  - {name: Armoured Infantry Rifle Squad, like: [squad, mid-late], categories: mechanised, page: 33,
     rules: ba3.mechanised-infantry, models: {use: rifleman, min: 6, max: 12, cost: 8/11/14},
     options: [{like: nco-smg}, {use: bar, max: 1}, anti-tank-grenades]}
  - name: Armoured Infantry Mortar Squad
    like: [squad, one-in-platoon, mid-late]
    categories: mechanised
    page: 33
    cost: 45/64/83
    profiles: light-mortar
    rules: ba3.mechanised-infantry
    models:
      - {use: rifleman, min: 4, max: 4}
      - {use: extra-man, max: 3, cost: 8/11/14, profiles: rifle}
    options: [{like: nco-smg}, anti-tank-grenades]
  - {name: Armoured Infantry Machine Gun Squad, like: [squad, one-in-platoon, mid-late],
     categories: mechanised, page: 34, rules: ba3.mechanised-infantry,
     models: {use: rifleman, min: 6, max: 12, cost: 8/11/14},
     options: [{like: nco-smg}, {use: lmg, max: 2}, anti-tank-grenades]}
  - name: US Paratrooper Squad
    key: airborne-squad
    like: [squad, mid-late]
    aliases: [Airborne Squad, Paratrooper Squad]
    page: 36
    rules: ba3.stubborn
    models: {use: rifleman, min: 6, max: 12, cost: -/11/14}
    options:
      - smg-nco
      - {use: smg, max: 2}
      - {use: bar, max: 1}
      - {use: lmg, max: 1}
      - anti-tank-grenades
      - {use: stubborn, like: included, included: stubborn}
  - {name: Pathfinders Squad, like: [squad, mid-late], page: 36,
     rules: [ba3.stubborn, ba3.lz-signals], models: {use: rifleman, min: 6, max: 12, cost: -/-/15},
     options: [smg-nco, {use: smg, max: 5}]}
  - name: Glider Squad
    like: [squad, mid-late]
    page: 36
    models: {use: rifleman, min: 6, max: 12, cost: -/10/13}
    options: [smg-nco, {use: smg, max: 2}, {use: bar, max: 1}, anti-tank-grenades,
      {use: stubborn, like: veterans}]
  - name: Glider Machine Gun Squad
    like: [squad, mid-late]
    page: 37
    cost: -/55/67
    profiles: lmg
    models:
      - {use: rifleman, min: 4, max: 4}
      - {use: extra-man, max: 2, cost: -/10/13, profiles: rifle}
    options: [{like: nco-smg}, anti-tank-grenades, {use: stubborn, like: veterans}]
  - {name: Ranger Squad (Mid War), like: [squad, mid], page: 37, rules: ba3.rangers-lead-the-way,
     models: {use: rifleman, min: 5, max: 11, cost: -/-/14},
     options: [smg-nco, {use: smg, max: 2}, {use: bar, max: 1}, anti-tank-grenades]}
  - name: Ranger Squad (Late War)
    like: [squad, late]
    aliases: Rangers
    page: 37
    rules: ba3.rangers-lead-the-way
    models: {use: rifleman, min: 5, max: 11, cost: -/-/14}
    options: [smg-nco, {use: smg, max: 2}, {use: bar, max: 1}, {use: lmg, max: 1},
      anti-tank-grenades]
  - {name: I&R Squad, like: squad, page: 38, rules: [ba3.recon-troops, ba3.regimental-units],
     models: {use: rifleman, min: 4, max: 9, cost: 7/10/13},
     limits: {max: 2, in: roster, rule: ba3.regimental-units},
     options: [smg-nco, {use: smg, max: 2}, {use: bar, max: 1}]}
  - name: US Marine Squad (Early War)
    like: [squad, early]
    categories: marine-unit
    page: 39
    models: {use: rifleman, min: 7, max: 13, cost: 7/10/13}
    options: [smg-nco, {use: smg, max: 2}, {use: bar, max: 1}, {use: shotgun, max: 3},
      anti-tank-grenades, {use: stubborn, like: veterans}]
  - name: US Marine Squad (Mid/Late War)
    like: [squad, mid-late]
    aliases: [Marine Squad, USMC Squad]
    categories: marine-unit
    page: 39
    models: {use: rifleman, min: 7, max: 13, cost: 7/10/13}
    options: [smg-nco, {use: smg, max: 2}, {use: bar, max: 3}, {use: shotgun, max: 3},
      anti-tank-grenades, {use: stubborn, like: veterans}]
  - name: USMC Raiders Squad
    like: [squad, mid-late]
    categories: marine-unit
    page: 40
    rules: [ba3.stubborn, ba3.tough-fighters]
    models: {use: rifleman, min: 4, max: 10, cost: -/-/15}
    options: [{use: smg-nco, cost: 3}, {use: smg, cost: 3, max: 3}, {use: bar, max: 3},
      {use: shotgun, max: 3}, anti-tank-grenades]
  - name: Merrill's Marauders Squad
    like: [squad, late]
    page: 41
    rules: [ba3.stubborn, ba3.tough-fighters, ba3.fieldcraft, ba3.long-range-penetration]
    models: {use: rifleman, min: 5, max: 12, cost: -/-/17}
    options: [{use: smg-nco, cost: 3}, {use: smg, cost: 3, max: 3}, {use: bar, max: 2},
      anti-tank-grenades]
  - {name: Philippine Scouts Squad, like: squad, page: 41,
     models: {use: rifleman, min: 6, max: 12, cost: -/10/-},
     options: [{like: nco-smg}, {use: bar, max: 1}, horses]}
  - {name: US Army Military Police Corps Squad, like: squad, page: 42,
     rules: [ba3.traffic-direction, ba3.get-back-in-the-fight],
     models: {use: rifleman, min: 4, max: 10, cost: 9/-/-},
     options: [pistol, {use: motorcycles, like: four-men}]}
  - {name: Rear Detachment Squad, like: squad, page: 42,
     rules: [ba3.we-aint-footsloggers, ba3.minimal-training],
     models: {use: rifleman, min: 5, max: 10, cost: 6/-/-}, options: pistol}
  - name: USMC War Dog Team
    like: [infantry, mid-late]
    category: war-dogs
    page: 48
    rules: [ba3.tough-fighters, ba3.stubborn, ba3.spotting, ba3.extra-selection-war-dogs]
    models: {use: rifleman, min: 2, max: 4, cost: -/-/15}
    requires:
      has: marine-unit
      in: force
      message: The platoon needs a Marine unit first.
      rule: ba3.extra-selection-war-dogs
    options: {use: smg, cost: 3}
  - name: Engineer Squad
    like: engineer-squad
    page: 34
    models: {use: rifleman, min: 5, max: 8, cost: -/11/14}
    options: [smg-nco, {use: smg, max: 1}, {use: bar, max: 2}, {use: flamethrower, max: 1},
      demolition-charge, anti-tank-grenades, either-marines]
  - name: Airborne Engineer Squad
    like: [engineer-squad, mid-late]
    page: 35
    rules: ba3.stubborn
    models: {use: rifleman, min: 5, max: 10, cost: -/-/15}
    options: [smg-nco, {use: smg, max: 2}, {use: lmg, max: 1}, {use: flamethrower, max: 1},
      demolition-charge, anti-tank-grenades]
