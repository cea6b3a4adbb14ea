format: 1
faction: Germany
part: Teams

units:
  - {name: Goliath Demolition Team, like: [team, mid-late], aliases: Goliath,
     category: engineer-vehicles, page: 48, cost: -/50/65, crew: 3, profiles: [rifle, goliath],
     rules: [ba3.tank-hunters, ba3.remote-operated-mine, ba3.engineering-selection],
     options: [waffen-ss, {like: nco-smg}]}
  - name: Flamethrower Team
    use: flamethrower-team
    book: germany-book
    page: 47
    profiles: [flamethrower, pistol]
    rules: ba3.team-weapon
    options:
      - defend-the-fatherland
      - {name: Replace Flamethrower with 2 One-shot flamethrower, like: once,
         profiles: twin-one-shot-flamethrower, removes: [flamethrower, ba3.team-weapon]}
  - {name: Sniper Team, use: sniper-team, book: germany-book, page: 49,
     options: defend-the-fatherland}
  - {name: Panzerschreck Anti-tank Team, key: panzerschreck-team, like: [anti-tank-team, mid-late],
     aliases: Panzerschreck Team, page: 47, cost: 56/80/104, crew: 2, profiles: panzerschreck,
     rules: [ba3.team-weapon, ba3.shaped-charge], options: defend-the-fatherland}
  - {name: Anti-tank Rifle Team, like: [anti-tank-team, early-mid], page: 47, cost: 18/25/33,
     crew: 2, profiles: anti-tank-rifle, rules: ba3.team-weapon, options: defend-the-fatherland}
  - name: Medium Machine Gun Team
    use: mmg-team
    book: germany-book
    page: 46
    options:
      - {name: Anti-aircraft mount, like: once, aliases: AA mount, cost: 5, rules: ba3.flak}
      - defend-the-fatherland
  - {name: Light Mortar Team, aliases: [50mm Mortar, 5cm Mortar],
     like: [light-mortar-team, early-mid], page: 48, cost: 21/30/39,
     crew: 2, profiles: light-mortar, rules: [ba3.team-weapon, ba3.no-smoke-rounds],
     options: defend-the-fatherland}
  - {name: Medium Mortar Team, aliases: [81mm Mortar, 8cm Mortar],
     like: mortar-team, page: 48, cost: 32/45/59, crew: 3,
     profiles: medium-mortar, rules: [ba3.team-weapon, ba3.fixed],
     options: [spotter, defend-the-fatherland]}
  - {name: Heavy Mortar Team, aliases: [120mm Mortar, 12cm Mortar],
     like: [mortar-team, mid-late], page: 49, cost: 42/60/78, crew: 4,
     profiles: heavy-mortar, rules: [ba3.team-weapon, ba3.fixed],
     options: [spotter, defend-the-fatherland]}
