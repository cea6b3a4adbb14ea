format: 1
faction: United States
part: Guns

units:
  - {name: Light Artillery (M1A1), key: light-howitzer, like: gun,
     aliases: [Light Howitzer, Pack Howitzer], categories: as-light-howitzer, page: 50,
     cost: 36/45/54, crew: 3, profiles: howitzer, rules: [ba3.team-weapon, ba3.fixed],
     options: [gun-shield, airborne-or-marines]}
  - {name: Medium Artillery (M2A1), like: gun, aliases: [Medium Howitzer, 105mm Howitzer],
     categories: as-medium-howitzer, page: 50, cost: 60/85/111, crew: 4, profiles: medium-howitzer,
     rules: [ba3.team-weapon, ba3.fixed], options: [spotter, gun-shield, either-marines]}
  - {name: Heavy Artillery (M2), like: gun, aliases: Heavy Howitzer, categories: as-heavy-howitzer,
     page: 50, cost: 95/135/178, crew: 5, profiles: heavy-howitzer,
     rules: [ba3.team-weapon, ba3.fixed], options: [spotter, either-marines]}
  - {name: Recoilless Artillery, like: [gun, late], categories: [as-light-howitzer, recoilless],
     page: 51, cost: -/45/54, crew: 3, profiles: howitzer, rules: [ba3.team-weapon, ba3.fixed],
     options: airborne-or-marines}
  - {name: Rocket Launcher, like: [gun, late], categories: as-light-howitzer, page: 51,
     cost: 46/65/85, crew: 4, profiles: rocket-launcher,
     rules: [ba3.team-weapon, ba3.fixed, ba3.multiple-launcher], options: either-marines}
  - {name: 37mm M1A2 Medium Anti-aircraft Gun, like: gun, categories: as-heavy-aa, page: 52,
     cost: 35/50/65, crew: 4, profiles: heavy-autocannon,
     rules: [ba3.team-weapon, ba3.fixed, ba3.flak, ba3.rotating-platform], options: either-marines}
  - {name: Twin 20mm AA Gun Mk 4, like: gun, categories: as-light-aa, page: 52, cost: 46/65/85,
     crew: 3, profiles: twin-light-autocannon,
     rules: [ba3.team-weapon, ba3.fixed, ba3.flak, ba3.rotating-platform], options: either-marines}
  - {name: 90mm M2 Dual-purpose AA/AT Gun, like: [gun, mid-late], categories: as-super-heavy-at,
     page: 52, cost: 102/145/189, crew: 5, profiles: super-heavy-at,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield, ba3.flak, ba3.rotating-platform],
     options: either-marines}
  - {name: M51 Multiple Machine Gun Carriage, like: [gun, mid-late], categories: as-heavy-aa,
     page: 52, cost: 77/110/143, crew: 4, profiles: quad-vehicle-hmg,
     rules: [ba3.team-weapon, ba3.fixed, ba3.flak, ba3.cumbersome, ba3.rotating-platform]}
  - {name: 37mm Anti-tank Gun M3, like: gun, categories: as-light-at, page: 53, cost: 35/50/65,
     crew: 3, profiles: light-at, rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield],
     options: airborne-or-marines}
  - name: 57mm Anti-tank Gun M1
    like: [gun, mid-late]
    categories: as-medium-at
    page: 53
    cost: 49/70/91
    crew: 3
    profiles: medium-at
    rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield]
    options:
      name: By Air, Land, and Sea
      max: 1
      choose:
        - {name: Airborne, key: airborne-gun, like: [for-every-man, trained], aliases: airborne,
           cost: 1, rules: [ba3.stubborn, ba3.airborne-carriage],
           changes: {add: {category: as-light-at}, scope: unit}}
        - marines
        - marines-veteran
  - {name: 3-inch Anti-tank Gun M5, like: [gun, mid-late], categories: as-heavy-at, page: 53,
     cost: 70/100/130, crew: 4, profiles: heavy-at,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield]}
