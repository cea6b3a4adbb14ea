format: 1
faction: United States
part: Teams

units:
  - {name: Flamethrower Team, use: flamethrower-team, like: mid-late, book: us-book, page: 45,
     profiles: flamethrower, rules: ba3.team-weapon, options: either-marines}
  - name: Sniper Team
    use: sniper-team
    book: us-book
    page: 45
    options:
      - {name: SMG (replaces pistol), like: equipment, cost: 5, max: 2, profiles: smg}
      - by-air-land-and-sea
  - {name: Bazooka Team, like: [anti-tank-team, mid-late], page: 44, cost: 42/60/78, crew: 2,
     profiles: bazooka, rules: [ba3.team-weapon, ba3.shaped-charge], options: by-air-land-and-sea}
  - {name: Medium Machine Gun Team, use: mmg-team, book: us-book, page: 43,
     options: by-air-land-and-sea}
  - {name: Heavy Machine Gun Team, key: hmg-team, like: machine-gun-team,
     aliases: [HMG Team, .50 cal Team], page: 43, cost: 49/70/91, crew: 4, profiles: hmg,
     rules: [ba3.team-weapon, ba3.fixed], options: airborne}
  - {name: Heavy Weapons Rifle Team, like: team, category: heavy-weapon, page: 48, cost: 21/30/39,
     crew: 3, profiles: rifle, rules: ba3.selection-heavy-weapons-rifle-team,
     models: {use: extra-man, max: 2, cost: 7/10/13, profiles: rifle},
     options: [{like: nco-smg}, by-air-land-and-sea]}
  - {name: Light Mortar Team (3 men), key: light-mortar-team, like: light-mortar-team,
     aliases: [Light Mortar Team, 60mm Mortar], page: 48, cost: 25/35/46, crew: 3,
     note: This is the team of the Army and the Marines., profiles: light-mortar,
     rules: ba3.team-weapon, options: either-marines}
  - {name: Light Mortar Team (2 men), like: light-mortar-team, page: 48, cost: -/30/39, crew: 2,
     note: "Not checked: this team is for Airborne or Rangers, so give it one of those.",
     profiles: light-mortar, rules: ba3.team-weapon,
     options: {name: "By Air, Land, and Sea", max: 1, choose: [airborne, rangers]}}
  - {name: Medium Mortar Team, aliases: 81mm Mortar,
     like: mortar-team, page: 49, cost: 32/45/59, crew: 3,
     profiles: medium-mortar, rules: [ba3.team-weapon, ba3.fixed],
     options: [spotter, by-air-land-and-sea]}
  - {name: Heavy Mortar Team, aliases: 4.2-inch Mortar,
     like: [mortar-team, mid-late], page: 49, cost: 42/60/78, crew: 4,
     profiles: heavy-mortar, rules: [ba3.team-weapon, ba3.fixed], options: spotter}
