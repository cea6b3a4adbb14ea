format: 1
faction: Italy
part: Teams

units:
  - name: Flamethrower Team
    use: flamethrower-team
    like: early-mid
    book: italy-book
    page: 42
    profiles: flamethrower
    rules: ba3.team-weapon
    options:
      - {name: Two one-shot flamethrowers and pistols, like: once,
         profiles: [twin-one-shot-flamethrower, pistol], removes: flamethrower}
      - avanti
      - anti-tank-grenades-paracadutisti
  - {name: Sniper Team, use: sniper-team, like: early-mid, book: italy-book, page: 41,
     options: [avanti, anti-tank-grenades-paracadutisti]}
  - {name: Solothurn Anti-tank Rifle Team, like: [anti-tank-team, early-mid], page: 42,
     cost: 21/30/39, crew: 2, profiles: anti-tank-rifle,
     rules: [ba3.team-weapon, ba3.fixed, ba3.high-rate-of-fire],
     options: [avanti, anti-tank-grenades-paracadutisti]}
  - {name: Medium Machine Gun Team, use: mmg-team, like: early-mid, book: italy-book, page: 41,
     options: [avanti, anti-tank-grenades-paracadutisti]}
  - {name: Light Mortar Team, like: [light-mortar-team, early-mid], page: 43, cost: 21/30/39,
     crew: 2, profiles: light-mortar, rules: ba3.team-weapon,
     options: [avanti, anti-tank-grenades-paracadutisti]}
  - {name: Medium Mortar Team, like: [mortar-team, early-mid], page: 43, cost: 32/45/59, crew: 3,
     profiles: medium-mortar, rules: [ba3.team-weapon, ba3.fixed],
     options: [spotter, avanti, anti-tank-grenades-paracadutisti]}
