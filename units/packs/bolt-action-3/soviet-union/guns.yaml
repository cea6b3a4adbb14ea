format: 1
faction: Soviet Union
part: Guns

units:
  - {name: Light Artillery, key: light-howitzer, like: gun, aliases: Light Howitzer,
     categories: as-light-howitzer, page: 53, cost: 35/50/65, crew: 3, profiles: howitzer,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield], options: hammer-and-sickle}
  - {name: Medium Artillery, like: gun, aliases: Medium Howitzer, categories: as-medium-howitzer,
     page: 53, cost: 63/90/117, crew: 4, profiles: medium-howitzer,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield], options: spotter}
  - name: Heavy Artillery
    like: gun
    aliases: Heavy Howitzer
    categories: as-heavy-howitzer
    page: 54
    cost: 98/140/182
    crew: 5
    profiles: heavy-howitzer
    rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield]
    options:
      - spotter
      - {name: Integrated tractor, like: once, cost: 10, rules: ba3.integrated-tractor}
  - {name: MT-13 Mortar, like: [gun, mid-late], categories: as-heavy-howitzer, page: 54,
     cost: 70/100/130, crew: 5, profiles: super-heavy-mortar,
     rules: [ba3.team-weapon, ba3.fixed, ba3.super-heavy-mortar], options: spotter}
  - {name: M-30 Heavy Rocket Launcher, like: [gun, mid-late], categories: as-light-howitzer,
     page: 54, cost: 46/65/85, crew: 5, profiles: heavy-rocket-launcher,
     rules: [ba3.team-weapon, ba3.fixed, ba3.multiple-launcher, ba3.heavy-rocket-launcher]}
  - {name: 37mm 61-K Model 1939, like: gun, categories: as-heavy-aa, page: 55, cost: 35/50/65,
     crew: 4, profiles: heavy-autocannon, rules: [ba3.team-weapon, ba3.flak, ba3.rotating-platform]}
  - {name: 25mm 72-K Model 1940, like: gun, categories: as-light-aa, page: 55, cost: 28/40/52,
     crew: 3, profiles: light-autocannon,
     rules: [ba3.team-weapon, ba3.flak, ba3.rotating-platform, ba3.gun-shield]}
  - {name: 85mm Model 1939, like: gun, categories: as-heavy-at, page: 55, cost: 70/100/130, crew: 5,
     profiles: heavy-at, rules: [ba3.team-weapon, ba3.flak, ba3.rotating-platform],
     options: gun-shield}
  - {name: 45mm Model 1937 Anti-tank Gun, key: 45-mm-at-gun, like: gun, aliases: 45 mm AT Gun,
     categories: as-light-at, page: 57, cost: 35/50/65, crew: 3, profiles: light-at,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield], options: airborne}
  - {name: M-42 Anti-tank Gun, like: [gun, mid-late], categories: as-light-at, page: 58,
     cost: 42/60/78, crew: 3, profiles: light-at,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield, ba3.improved-ballistics]}
  - {name: ZiS-2 Anti-tank Gun, like: [gun, mid-late], aliases: ZiS-2, categories: as-medium-at,
     page: 58, cost: 60/85/110, crew: 3, profiles: medium-at,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield, ba3.improved-ballistics]}
  - {name: ZiS-3 Divisional Gun, key: zis-3, like: [gun, mid-late], aliases: ZiS-3,
     categories: as-medium-at, page: 59, cost: 60/85/110, crew: 4, profiles: medium-at,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield, ba3.versatile-light-howitzer],
     options: airborne}
  - {name: A-19 Field Gun, like: gun, categories: as-heavy-at, page: 59, cost: 95/135/175, crew: 4,
     profiles: heavy-at,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield, ba3.versatile-medium-howitzer]}
  - {name: BS-3 Anti-tank Gun, like: [gun, late], categories: as-super-heavy-at, page: 59,
     cost: 98/140/182, crew: 5, profiles: super-heavy-at,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield]}
