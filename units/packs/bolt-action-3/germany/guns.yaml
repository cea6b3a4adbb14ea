format: 1
faction: Germany
part: Guns

units:
  - {name: Light Artillery, key: light-howitzer, like: gun, aliases: Light Howitzer,
     categories: as-light-howitzer, page: 50, cost: 35/50/65, crew: 3, profiles: howitzer,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield],
     options: [defend-the-fatherland, {use: winter-conversion, removes: ba3.gun-shield}]}
  - {name: Medium Artillery, like: gun, aliases: Medium Howitzer, categories: as-medium-howitzer,
     page: 50, cost: 63/90/117, crew: 4, profiles: medium-howitzer,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield],
     options: [spotter, defend-the-fatherland, {use: winter-conversion, removes: ba3.gun-shield}]}
  - {name: Heavy Artillery, like: gun, aliases: Heavy Howitzer, categories: as-heavy-howitzer,
     page: 50, cost: 98/140/182, crew: 5, profiles: heavy-howitzer,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield],
     options: [spotter, defend-the-fatherland, {use: winter-conversion, removes: ba3.gun-shield}]}
  - {name: 75mm LG40 Recoilless Artillery, like: gun, categories: [as-light-howitzer, recoilless],
     page: 51, cost: -/45/59, crew: 3, profiles: howitzer, rules: [ba3.team-weapon, ba3.fixed],
     options: [paras-or-mountain, winter-conversion]}
  - {name: 105mm LG40/1 Recoilless Artillery, like: [gun, mid-late],
     categories: [as-medium-howitzer, recoilless], page: 51, cost: -/80/104, crew: 3,
     profiles: medium-howitzer, rules: [ba3.team-weapon, ba3.fixed],
     options: [paras-or-mountain, winter-conversion]}
  - {name: 150mm Nebelwerfer 41, like: gun, aliases: Nebelwerfer, categories: as-light-howitzer,
     page: 51, cost: 46/65/85, crew: 4, profiles: rocket-launcher,
     rules: [ba3.team-weapon, ba3.fixed, ba3.multiple-launcher], options: waffen-ss}
  - {name: Howling Cow Rocket Launcher, like: gun, categories: as-light-howitzer, page: 51,
     cost: 36/55/75, crew: 2, profiles: rocket-launcher,
     rules: [ba3.team-weapon, ba3.fixed, ba3.multiple-launcher], options: waffen-ss}
  - {name: 20mm Flak 38, like: gun, aliases: Flak 38, categories: as-light-aa, page: 52,
     cost: 28/40/52, crew: 3, profiles: light-autocannon,
     rules: [ba3.team-weapon, ba3.fixed, ba3.flak, ba3.gun-shield, ba3.rotating-platform],
     options: [defend-the-fatherland, {use: winter-conversion, removes: ba3.gun-shield}]}
  - {name: 20mm Flakvierling 38, like: gun, aliases: Flakvierling, categories: as-light-aa,
     page: 52, cost: 88/125/163, crew: 3, profiles: quad-light-autocannon,
     rules: [ba3.team-weapon, ba3.fixed, ba3.flak, ba3.rotating-platform],
     options: [gun-shield, defend-the-fatherland, winter-conversion]}
  - {name: 37mm Flak 36, like: gun, categories: as-heavy-aa, page: 52, cost: 35/50/65, crew: 4,
     profiles: heavy-autocannon,
     rules: [ba3.team-weapon, ba3.fixed, ba3.flak, ba3.rotating-platform],
     options: [gun-shield, paras-or-ss]}
  - {name: 37mm Flakzwilling 43, like: [gun, mid-late], categories: as-heavy-aa, page: 52,
     cost: 63/90/107, crew: 4, profiles: twin-heavy-autocannon,
     rules: [ba3.team-weapon, ba3.fixed, ba3.flak, ba3.rotating-platform], options: gun-shield}
  - name: 88mm Flak 36 Dual-purpose AA/AT Gun
    like: gun
    aliases: [88, Flak 88]
    categories: as-super-heavy-at
    page: 53
    cost: 133/190/247
    crew: 7
    profiles: super-heavy-at
    rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield, ba3.flak, ba3.versatile-medium-howitzer,
      ba3.rotating-platform]
    options: [spotter, paras-or-ss]
  - {name: Panzerbüchse 41, like: gun, categories: as-light-at, page: 53, cost: 32/45/59, crew: 3,
     profiles: light-at, rules: [ba3.team-weapon, ba3.fixed, ba3.squeeze-bore],
     options: paras-or-ss}
  - name: 37mm Pak 36
    like: gun
    aliases: Pak 36
    categories: as-light-at
    page: 54
    cost: 35/50/65
    crew: 3
    profiles: light-at
    rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield]
    options:
      - paras-or-ss
      - {name: Stielgranate 41, like: [once, mid-late], cost: 15, rules: ba3.stielgranate-41}
  - {name: 50mm Pak 38, like: gun, aliases: Pak 38, categories: as-medium-at, page: 54,
     cost: 49/70/91, crew: 3, profiles: medium-at,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield],
     options: [defend-the-fatherland, {use: winter-conversion, removes: ba3.gun-shield}]}
  - {name: 75mm Pak 40, key: pak-40, like: [gun, mid-late], aliases: PaK 40,
     categories: as-heavy-at, page: 54, cost: 70/100/130, crew: 4, profiles: heavy-at,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield],
     options: [defend-the-fatherland, {use: winter-conversion, removes: ba3.gun-shield}]}
  - {name: 88mm Pak 43, like: [gun, mid-late], aliases: Pak 43, categories: as-super-heavy-at,
     page: 55, cost: 98/140/182, crew: 5, profiles: super-heavy-at,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield]}
  - {name: 128mm Pak 44, like: [gun, late], categories: as-super-heavy-at, page: 55,
     cost: 102/145/189, crew: 5, profiles: super-heavy-at,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield, ba3.massive-shells]}
  - {name: 88mm Raketenwerfer 43 Puppchen, like: [gun, mid-late], aliases: Puppchen,
     categories: as-light-at, page: 55, cost: -/90/107, crew: 2, profiles: puppchen,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield, ba3.shaped-charge]}
