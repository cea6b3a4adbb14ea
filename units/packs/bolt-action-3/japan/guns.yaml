format: 1
faction: Japan
part: Guns

units:
  - name: Type 92 70mm Battalion Gun
    like: [gun, fanatics]
    aliases: Battalion Gun
    categories: as-light-howitzer
    page: 45
    cost: 28/40/52
    crew: 3
    profiles: howitzer
    rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield, ba3.light-shell]
    models: {use: extra-man, max: 2, cost: 5/5/5}
    options: [armour-piercing-shells, yamato-damashii]
  - name: Type 41/Type 94 75mm Mountain Gun
    key: light-howitzer
    like: [gun, fanatics]
    aliases: Light Howitzer
    categories: as-light-howitzer
    page: 45
    cost: 35/50/65
    crew: 3
    note: The source lists a gun shield both as standard and as an option.
    profiles: howitzer
    rules: [ba3.team-weapon, ba3.fixed, ba3.fieldcraft]
    models: {use: extra-man, max: 2, cost: 5/5/5}
    options:
      - gun-shield
      - armour-piercing-shells
      - {name: Yamato Damashii, max: 1, choose: [veteran-jungle-fighters, home-defence]}
  - name: Light Artillery
    like: [gun, fanatics]
    categories: as-light-howitzer
    page: 46
    cost: 39/55/72
    crew: 4
    profiles: howitzer
    rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield]
    models: {use: extra-man, max: 2, cost: 5/5/5}
    options: [armour-piercing-shells, snlf-or-jungle]
  - {name: Medium Artillery, like: [gun, fanatics], aliases: Medium Howitzer,
     categories: as-medium-howitzer, page: 46, cost: 67/95/124, crew: 5, profiles: medium-howitzer,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield],
     models: {use: extra-man, max: 2, cost: 5/5/5}, options: [spotter, snlf-or-jungle]}
  - {name: Heavy Artillery, like: [gun, fanatics], aliases: Heavy Howitzer,
     categories: as-heavy-howitzer, page: 46, cost: 102/145/189, crew: 6, profiles: heavy-howitzer,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield],
     models: {use: extra-man, max: 2, cost: 5/5/5}, options: [spotter, snlf-or-jungle]}
  - {name: 320mm Type 98 Spigot Mortar, like: [gun, immobile, fanatics], page: 47, cost: 39/55/72,
     crew: 5, profiles: heavy-mortar, rules: [ba3.team-weapon, ba3.fixed, ba3.he-special],
     models: {use: extra-man, max: 2, cost: 5/5/5}, options: spotter}
  - name: Type 98 20mm AA Gun
    like: [gun, fanatics]
    categories: as-light-aa
    page: 47
    cost: 25/35/46
    crew: 3
    profiles: light-autocannon
    rules: [ba3.team-weapon, ba3.flak, ba3.rotating-platform]
    models: {use: extra-man, max: 2, cost: 5/5/5}
    options:
      - name: Extra barrels
        max: 1
        choose:
          - {name: Add Light automatic cannon, like: once, cost: 30, profiles: light-autocannon}
          - {name: Add 2 Light automatic cannon, like: once, cost: 60,
             profiles: twin-light-autocannon,
             requires: {has: [snlf, snlf-veteran], message: For the SNLF only.}}
      - yamato-damashii
  - {name: Type 10 120mm AA Gun, like: [gun, immobile, fanatics], page: 48, cost: 70/100/130,
     crew: 7, profiles: medium-howitzer, rules: [ba3.team-weapon, ba3.flak, ba3.rotating-platform],
     models: {use: extra-man, max: 2, cost: 5/5/5},
     options: {name: Yamato Damashii, max: 1, choose: [snlf, snlf-veteran]}}
  - name: Type 93 13.2mm AA Machine Gun
    like: [gun, fanatics]
    categories: as-light-aa
    page: 48
    cost: 52/75/98
    crew: 4
    profiles: hmg
    rules: [ba3.team-weapon, ba3.flak, ba3.rotating-platform, ba3.light-aa]
    models: {use: extra-man, max: 2, cost: 5/5/5}
    options: [{name: Add HMG, like: once, cost: 20, profiles: hmg}, yamato-damashii]
  - {name: Type 88 75mm Dual-purpose AA Gun, like: [gun, fanatics], categories: as-heavy-at,
     page: 48, cost: 88/125/163, crew: 5, profiles: heavy-at,
     rules: [ba3.team-weapon, ba3.flak, ba3.rotating-platform, ba3.versatile],
     models: {use: extra-man, max: 2, cost: 5/5/5}, options: [spotter, yamato-damashii]}
  - {name: Type 94 and Type 1 37mm Anti-tank Gun, key: light-at-gun, like: [gun, fanatics],
     aliases: Light AT Gun, categories: as-light-at, page: 49, cost: 35/50/65, crew: 3,
     profiles: light-at, rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield],
     models: {use: extra-man, max: 2, cost: 5/5/5}, options: yamato-damashii}
  - {name: Type 1 47mm Anti-tank Gun, like: [gun, fanatics, mid-late], categories: as-medium-at,
     page: 49, cost: 49/70/91, crew: 3, profiles: medium-at,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield],
     models: {use: extra-man, max: 2, cost: 5/5/5}, options: yamato-damashii}
