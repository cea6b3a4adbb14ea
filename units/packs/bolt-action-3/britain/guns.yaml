format: 1
faction: Britain
part: Guns

units:
  - name: Light Artillery (25-pdr)
    key: light-howitzer
    like: gun
    aliases: [Light Howitzer, 25-pdr, 25 pounder]
    categories: as-light-howitzer
    page: 43
    cost: 46/65/85
    crew: 3
    profiles: howitzer
    rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield, ba3.25-pdr-at-shell]
    options:
      - spotter
      - guards-or-airborne-or-chindits
      - name: 75mm Pack Howitzer (no Gun Shield or AT Shell)
        like: once
        aliases: 75mm Pack Howitzer
        cost: -20
        removes: [ba3.gun-shield, ba3.25-pdr-at-shell]
        limits:
          key: needed
          min: 0
          automatic: true
          message: An Airborne gun is always the pack howitzer.
        changes: {set: {needed: 1}, when: {has: airborne}}
      - {use: gun-shield, like: included, included: gun-shield}
  - {name: Medium Artillery, like: gun, aliases: Medium Howitzer, categories: as-medium-howitzer,
     page: 44, cost: 63/90/117, crew: 4, profiles: medium-howitzer,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield], options: spotter}
  - {name: Heavy Artillery, like: gun, aliases: Heavy Howitzer, categories: as-heavy-howitzer,
     page: 45, cost: 98/140/182, crew: 5, profiles: heavy-howitzer,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield], options: spotter}
  - {name: Land Mattress, like: [gun, late], categories: as-light-howitzer, page: 45,
     cost: 42/60/78, crew: 3, profiles: rocket-launcher,
     rules: [ba3.team-weapon, ba3.fixed, ba3.multiple-launcher]}
  - {name: QF 2-pdr, key: light-at-gun, like: gun, aliases: [Light AT Gun, 2-pdr, 2 pounder],
     categories: as-light-at, page: 46, cost: 39/55/72, crew: 3, profiles: light-at,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield, ba3.rotating-platform],
     options: guards-or-chindits}
  - name: QF 6-pdr
    key: medium-at-gun
    like: [gun, mid-late]
    aliases: [Medium AT Gun, 6-pdr, 6 pounder]
    categories: as-medium-at
    page: 47
    cost: 49/70/91
    crew: 3
    profiles: medium-at
    rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield]
    options:
      - guards-or-airborne-or-chindits
      - {name: Airborne carriage (towed as light), like: [once, follow-up], after: airborne,
         why: For Airborne only., changes: {add: {category: as-light-at}, scope: unit}}
  - {name: QF 17-pdr, like: [gun, mid-late], aliases: [17-pdr, 17 pounder],
     categories: as-super-heavy-at, page: 48, cost: 70/100/130, crew: 5, profiles: super-heavy-at,
     rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield, ba3.light-he],
     options: {name: For King and Country, max: 1, choose: [guards, airborne]}}
  - name: 20mm Oerlikon/Polsten Cannon
    like: gun
    categories: as-light-aa
    page: 49
    cost: 25/35/46
    crew: 3
    profiles: light-autocannon
    rules: [ba3.team-weapon, ba3.fixed, ba3.flak, ba3.rotating-platform]
    options:
      - {name: Add Light automatic cannon, like: equipment, cost: 30, max: 3,
         profiles: light-autocannon}
      - guards-or-airborne-or-chindits
  - {name: 40mm Bofors Gun, like: gun, aliases: Bofors, categories: as-heavy-aa, page: 49,
     cost: 35/50/65, crew: 4, profiles: heavy-autocannon,
     rules: [ba3.team-weapon, ba3.fixed, ba3.flak, ba3.rotating-platform],
     options: guards-or-airborne-or-chindits}
  - {name: 3.7-inch QF Dual-purpose AA/AT Gun, like: gun, categories: as-heavy-at, page: 49,
     cost: 70/100/130, crew: 6, profiles: heavy-at,
     rules: [ba3.team-weapon, ba3.fixed, ba3.flak, ba3.rotating-platform, ba3.improvised-role]}
