format: 1
faction: France
part: Guns

units:
  - name: Howitzer
    like: [artillery, behind-tractor]
    categories: as-light-howitzer
    page: 3
    cost: 32/45/59
    crew: 3
    profiles: howitzer
    rules: [ba3.team-weapon, ba3.fixed]
    models:
      like: growing-crew
      crew: 3
      changes:
        - {increment: {least: 1, most: 1}, when: {has: replace-light-howitzer-with-medium-howitzer}}
        - {increment: {least: 2, most: 2}, when: {has: replace-light-howitzer-with-heavy-howitzer}}
    options:
      - name: Main gun
        max: 1
        choose:
          - name: Replace Light howitzer with Medium howitzer
            like: once
            cost: 40
            profiles: medium-howitzer
            removes: howitzer
            changes:
              - {add: {category: as-medium-howitzer}, remove: {category: as-light-howitzer},
                 scope: unit}
              - {floor: {seats: 4}, scope: carrier}
          - name: Replace Light howitzer with Heavy howitzer
            like: once
            cost: 90
            profiles: heavy-howitzer
            removes: howitzer
            changes:
              - {add: {category: as-heavy-howitzer}, remove: {category: as-light-howitzer},
                 scope: unit}
              - {floor: {seats: 5}, scope: carrier}
      - gun-shield
      - {use: spotter, like: follow-up, after: main-gun, why: For a medium or heavy howitzer only.}
  - name: Anti-tank Gun
    like: [gun, behind-tractor]
    categories: as-light-at
    page: 3
    cost: 35/50/65
    crew: 3
    profiles: light-at
    rules: [ba3.team-weapon, ba3.fixed, ba3.gun-shield]
    options:
      name: Main gun
      max: 1
      choose:
        - {name: Replace Light anti-tank gun with Low-velocity light anti-tank gun, like: once,
           cost: -10, profiles: low-velocity-at, removes: light-at}
        - {name: Replace Light anti-tank gun with Medium anti-tank gun, like: once, cost: 20,
           profiles: medium-at, removes: light-at,
           changes: {add: {category: as-medium-at}, remove: {category: as-light-at}, scope: unit}}
  - {name: AA Automatic Cannon, like: [gun, behind-tractor], categories: as-light-aa, page: 3,
     cost: 25/35/46, crew: 3, profiles: light-autocannon,
     rules: [ba3.team-weapon, ba3.fixed, ba3.rotating-platform, ba3.flak],
     options: {name: Add Light automatic cannon, like: once, cost: 30, profiles: light-autocannon}}
