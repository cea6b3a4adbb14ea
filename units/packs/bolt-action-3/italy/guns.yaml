format: 1
faction: Italy
part: Guns

units:
  - name: Light Artillery
    like: [gun, early-mid]
    aliases: Light Howitzer
    categories: as-light-howitzer
    page: 45
    cost: -/50/65
    crew: 3
    note: The 75/13 mountain gun has an indirect range of 24" to 60".
    profiles: howitzer
    rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield]
    options:
      - {name: Cannone da 75/13 mountain gun, like: once, cost: 5, rules: ba3.fieldcraft}
      - avanti
      - anti-tank-grenades-paracadutisti
      - {use: winter-conversion, removes: ba3.gun-shield}
  - name: Medium Artillery
    like: [gun, early-mid]
    aliases: Medium Howitzer
    categories: as-medium-howitzer
    page: 46
    cost: -/90/117
    crew: 4
    profiles: medium-howitzer
    rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield]
    options:
      - spotter
      - {name: Avanti!, max: 1, choose: [bersaglieri, alpini, camicie-nere]}
      - {use: winter-conversion, removes: ba3.gun-shield}
  - {name: Heavy Artillery, like: [gun, early-mid], aliases: Heavy Howitzer,
     categories: as-heavy-howitzer, page: 46, cost: -/140/182, crew: 5, profiles: heavy-howitzer,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield], options: [spotter, camicie-nere]}
  - {name: 47/32 Elefantino, like: [gun, early-mid], aliases: Elefantino, categories: as-light-at,
     page: 47, cost: 32/45/59, crew: 3, profiles: light-at, rules: [ba3.team-weapon, ba3.fixed],
     options: [gun-shield, avanti, anti-tank-grenades-paracadutisti, winter-conversion]}
  - name: 75/39 Anti-tank Gun
    like: [artillery, mid]
    categories: as-medium-at
    page: 47
    cost: 49/70/91
    crew: 3
    profiles: medium-at
    rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield]
    models:
      like: growing-crew
      crew: 3
      changes: {increment: {least: 1, most: 1}, when: {has: cannone-da-75-32}}
    options:
      - {name: Cannone da 75/32, like: once, cost: 10, rules: ba3.versatile-light-howitzer,
         changes: {floor: {seats: 4}, scope: carrier}}
      - avanti
      - anti-tank-grenades-paracadutisti
      - {use: winter-conversion, removes: ba3.gun-shield}
  - {name: Breda 20mm, like: [gun, early-mid], categories: as-light-aa, page: 48, cost: 25/35/46,
     crew: 3, profiles: light-autocannon, rules: [ba3.team-weapon, ba3.rotating-platform, ba3.flak],
     options: [avanti, anti-tank-grenades-paracadutisti, winter-conversion]}
  - {name: 75/46 Dual-purpose AA Gun, like: [gun, early-mid], categories: as-heavy-at, page: 48,
     cost: 67/95/124, crew: 4, profiles: heavy-at,
     rules: [ba3.team-weapon, ba3.rotating-platform, ba3.flak], options: camicie-nere}
  - name: 90/53 Dual-purpose AA Gun
    like: [gun, mid]
    categories: as-super-heavy-at
    page: 50
    cost: 130/185/241
    crew: 7
    profiles: super-heavy-at
    rules: [ba3.team-weapon, ba3.fixed, ba3.rotating-platform, ba3.flak,
      ba3.versatile-medium-howitzer]
    options: [spotter, camicie-nere]
