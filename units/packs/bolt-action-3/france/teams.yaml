format: 1
faction: France
part: Teams

units:
  - {name: Machine Gun Team, like: machine-gun-team, aliases: MMG Team, page: 3, cost: 35/50/65,
     crew: 3, profiles: mmg, rules: [ba3.team-weapon, ba3.fixed]}
  - {name: Boys Anti-tank Rifle Team, like: anti-tank-team, page: 3, cost: 18/25/33, crew: 2,
     profiles: anti-tank-rifle, rules: ba3.team-weapon}
  - name: Light Mortar Team
    like: infantry
    category: light-mortars
    categories: [heavy-weapon, mortar]
    page: 3
    cost: 21/30/39
    note: The source also lists a medium mortar by itself, at 36, 45 and 54 pts.
    profiles: light-mortar
    rules: ba3.team-weapon
    models:
      like: growing-crew
      crew: 2
      changes:
        increment: {least: 1, most: 1}
        when: {has: replace-light-mortar-with-medium-mortar}
    options:
      - name: Replace Light mortar with Medium mortar
        like: once
        aliases: Medium Mortar
        cost: 15
        profiles: medium-mortar
        rules: ba3.fixed
        removes: light-mortar
        requires: {is: heavy-weapons-platoon, in: force, message: For a Heavy Weapons Platoon only.}
      - {use: spotter, like: follow-up, after: replace-light-mortar-with-medium-mortar,
         why: For the medium mortar only.}
  - {name: Sniper Team, use: sniper-team, book: france-list, page: 3}
