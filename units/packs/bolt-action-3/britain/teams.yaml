format: 1
faction: Britain
part: Teams

units:
  - {name: Flamethrower Team, use: flamethrower-team, book: britain-book, page: 40,
     profiles: flamethrower, rules: ba3.team-weapon,
     options: [for-king-and-country, welbikes, sas, smg-added]}
  - {name: Sniper Team, use: sniper-team, book: britain-book, page: 39,
     options: [for-king-and-country, welbikes, sas, smg-added]}
  - {name: Boys Anti-tank Rifle Team, key: anti-tank-rifle-team, like: [anti-tank-team, early-mid],
     aliases: Anti-tank Rifle Team, page: 38, cost: 18/25/33, crew: 2, profiles: anti-tank-rifle,
     rules: ba3.team-weapon, options: [for-king-and-country, welbikes, sas, smg-added]}
  - {name: Blacker Bombard Team, like: [anti-tank-team, mid], page: 38, cost: 28/40/52, crew: 3,
     profiles: blacker-bombard, rules: [ba3.team-weapon, ba3.fixed]}
  - {name: PIAT Team, like: [anti-tank-team, mid-late], page: 39, cost: 28/40/52, crew: 2,
     profiles: piat, rules: [ba3.team-weapon, ba3.shaped-charge],
     options: [for-king-and-country, welbikes, sas, smg-added]}
  - {name: Medium Machine Gun Team, use: mmg-team, book: britain-book, page: 37,
     options: [for-king-and-country, welbikes, sas, smg-added]}
  - {name: Light Mortar Team, aliases: 2-inch Mortar,
     like: light-mortar-team, page: 41, cost: 21/30/39, crew: 2,
     profiles: light-mortar, rules: ba3.team-weapon, models: {use: extra-man, max: 1, cost: 3/5/7},
     options: [for-king-and-country, welbikes, sas, smg-added]}
  - {name: Medium Mortar Team, aliases: 3-inch Mortar,
     like: mortar-team, page: 41, cost: 32/45/59, crew: 3,
     profiles: medium-mortar, rules: [ba3.team-weapon, ba3.fixed],
     options: [spotter, for-king-and-country, welbikes, sas, smg-added]}
  - {name: Heavy Mortar Team, aliases: 4.2-inch Mortar,
     like: [mortar-team, mid-late], page: 42, cost: 42/60/78, crew: 4,
     profiles: heavy-mortar, rules: [ba3.team-weapon, ba3.fixed],
     options: [spotter, guards-or-chindits]}
