format: 1
faction: Italy
part: Fighting vehicles

units:
  - name: FIAT 3000 (L5)
    like: [afv, tracked, early-mid]
    page: 50
    cost: 40/50/60
    damage: 7+
    profiles: twin-vehicle-mmg (turret)
    rules: [ba3.one-man-turret, ba3.slow]
    options:
      name: Replace 2 turret MMG with turret Light anti-tank gun
      like: once
      cost: 30
      profiles: light-at (turret)
      rules: ba3.ferrea-mole
      removes: twin-vehicle-mmg (turret)
  - name: L3/33 and L3/35 Tankette
    like: [afv, tracked, early-mid]
    aliases: [L3/33, L3/35, CV-33]
    page: 52
    cost: 44/55/66
    damage: 7+
    profiles: vehicle-mmg (hull front)
    options:
      - name: Main gun
        max: 1
        choose:
          - {name: Replace hull MMG (front) with 2 hull MMG (front), like: once, cost: 10,
             profiles: twin-vehicle-mmg (hull front), removes: vehicle-mmg (hull front)}
          - {name: Replace hull MMG (front) with hull HMG (front), like: once, cost: 10,
             profiles: vehicle-hmg (hull front), removes: vehicle-mmg (hull front)}
          - {name: Replace hull MMG (front) with hull Anti-tank rifle (front), like: once, cost: 10,
             profiles: anti-tank-rifle (hull front),
             rules: [ba3.high-rate-of-fire, ba3.ferrea-mole], removes: vehicle-mmg (hull front)}
          - {name: Replace hull MMG (front) with 2 hull HMG (front), like: once, cost: 30,
             profiles: twin-vehicle-hmg (hull front), removes: vehicle-mmg (hull front)}
      - recce
  - {name: L3 Lanciafiamme, like: [afv, tracked, early-mid], page: 53, cost: 72/90/108, damage: 7+,
     profiles: [vehicle-flamethrower (hull front), vehicle-mmg (co-axial)], rules: ba3.slow,
     options: {name: Fuel trailer, like: once, cost: 10, rules: ba3.jettison-fuel-trailer}}
  - {name: L6/40, like: [afv, tracked, mid], page: 53, cost: 76/95/114, damage: 8+,
     profiles: [light-autocannon (turret), vehicle-mmg (co-axial)],
     rules: [ba3.one-man-turret, ba3.recce, ba3.vulnerable, ba3.ferrea-mole],
     options: {name: Command tank, like: [once, commands], rules: ba3.open-topped}}
  - {name: L6 Lanciafiamme, like: [afv, tracked, mid], page: 54, cost: 84/105/126, damage: 8+,
     profiles: [vehicle-flamethrower (turret), vehicle-mmg (co-axial)],
     rules: [ba3.one-man-turret, ba3.vulnerable]}
  - {name: M11/39, like: [afv, tracked, early], page: 54, cost: 100/125/150, damage: 8+,
     profiles: [light-at (hull front), twin-vehicle-mmg (turret)],
     rules: [ba3.ferrea-mole, ba3.vulnerable]}
  - {name: M13/40, like: [afv, tracked, early-mid], page: 55, cost: 100/125/150, damage: 8+,
     profiles: [light-at (turret), vehicle-mmg (co-axial), twin-vehicle-mmg (hull front)],
     rules: [ba3.slow, ba3.ferrea-mole, ba3.vulnerable]}
  - {name: M14/41, like: [afv, tracked, early-mid], page: 55, cost: 108/135/162, damage: 8+,
     profiles: [light-at (turret), vehicle-mmg (co-axial), twin-vehicle-mmg (hull front)],
     rules: [ba3.ferrea-mole, ba3.vulnerable], options: add-pintle-mmg-360}
  - {name: M15/42, like: [afv, tracked, mid], page: 56, cost: 116/145/174, damage: 8+,
     profiles: [light-at (turret), vehicle-mmg (co-axial), twin-vehicle-mmg (hull front)],
     rules: [ba3.ferrea-mole, ba3.improved-ballistics, ba3.vulnerable], options: add-pintle-mmg-360}
  - name: Captured Renault R35
    like: [afv, tracked, mid]
    page: 56
    cost: 84/105/126
    damage: 8+
    profiles: [low-velocity-at (turret), vehicle-mmg (co-axial)]
    rules: [ba3.slow, ba3.one-man-turret, ba3.armoured-all-round]
    options:
      use: replace-turret-low-velocity-light-anti-tank-gun-with-turret-light-anti-tank-gun
      removes: low-velocity-at (turret)
  - name: Semovente 47/32
    like: [afv, tracked, mid]
    page: 57
    cost: 76/95/114
    damage: 8+
    profiles: light-at (hull front)
    rules: [ba3.open-topped, ba3.vulnerable]
    options:
      - add-pintle-mmg-front
      - {name: Replace hull Light anti-tank gun (front) with hull MMG (front),
         like: [once, commands], cost: -30, profiles: vehicle-mmg (hull front),
         removes: light-at (hull front)}
  - {name: Semovente 75/18, like: [afv, tracked, mid], page: 59, cost: 140/175/210, damage: 9+,
     profiles: howitzer (hull front), rules: [ba3.anti-tank-ammunition, ba3.vulnerable],
     options: add-pintle-mmg-front}
  - {name: Semovente 105/25, like: [afv, tracked, mid], page: 59, cost: 196/245/-, damage: 9+,
     profiles: medium-howitzer (hull front), rules: ba3.heavy-anti-tank-ammunition,
     options: add-pintle-mmg-front}
  - {name: Semovente 90/53, like: [afv, tracked, mid], page: 60, cost: 148/185/-, damage: 8+,
     profiles: super-heavy-at (hull front), rules: [ba3.open-topped, ba3.vulnerable]}
  - name: Semovente Carro Comando
    like: [command-afv, tracked, mid]
    page: 60
    cost: 76/95/114
    damage: 8+
    note: The source also gives its damage value as 9+.
    profiles: vehicle-hmg (hull front)
    rules: ba3.vulnerable
    options:
      - add-pintle-mmg-front
      - {name: Replace hull HMG (front) with 2 hull MMG (front), like: once,
         profiles: twin-vehicle-mmg (hull front), removes: vehicle-hmg (hull front)}
  - name: Trucked Light Howitzer
    like: [afv, wheeled, early-mid]
    page: 61
    cost: 52/65/78
    damage: 6+
    profiles: howitzer (front)
    options:
      - add-pintle-mmg-front
      - {name: Replace Light howitzer (front) with Light howitzer (rear), like: once,
         profiles: howitzer (rear), removes: howitzer (front)}
  - name: 100/17 on Lancia 3Ro
    like: [afv, wheeled, early-mid]
    page: 61
    cost: 84/105/126
    damage: 6+
    profiles: medium-howitzer (front)
    options:
      - add-pintle-mmg-front
      - {name: Replace Medium howitzer (front) with Medium howitzer (rear), like: once,
         profiles: medium-howitzer (rear), removes: medium-howitzer (front)}
  - {name: S.37 Lanciafiamme, like: [afv, wheeled, mid], page: 61, cost: 56/70/84, damage: 7+,
     profiles: small-vehicle-flamethrower (front), rules: ba3.open-topped}
  - {name: Autocannone da 20/65, like: [afv, wheeled, early-mid], page: 64, cost: 36/45/54,
     damage: 6+, profiles: light-autocannon (360°),
     rules: [ba3.flak, ba3.stationary-firing-platform]}
  - {name: Autocannone da 90/53, like: [afv, wheeled, mid], page: 64, cost: 144/180/216, damage: 6+,
     profiles: super-heavy-at (360°),
     rules: [ba3.flak, ba3.stationary-firing-platform, ba3.slow, ba3.versatile-medium-howitzer]}
  - {name: Autoblinda AB 40, like: [afv, wheeled, early-mid], page: 65, cost: 72/90/108, damage: 7+,
     profiles: [twin-vehicle-mmg (turret), vehicle-mmg (hull rear)],
     rules: ba3.recce-dual-direction-steering, options: add-pintle-mmg-360}
  - {name: Autoblinda AB 41 and AB 43, like: [afv, wheeled, mid], aliases: [AB 41, Autoblinda 41],
     page: 65, cost: 84/105/126, damage: 7+,
     profiles: [light-autocannon (turret), vehicle-mmg (co-axial), vehicle-mmg (hull rear)],
     rules: ba3.recce-dual-direction-steering, options: add-pintle-mmg-360}
  - name: AS.42 Sahariana
    like: [afv, troop-carrier, wheeled, mid]
    aliases: Sahariana
    page: 66
    cost: -/65/78
    damage: 7+
    seats: 5
    note: That a main gun takes up its seats is inferred.
    profiles: vehicle-mmg (pintle front)
    rules: [ba3.open-topped, ba3.recce-dual-direction-steering]
    options:
      - {use: add-pintle-mmg-rear, cost: 15}
      - name: Main gun
        max: 1
        choose:
          - {name: Add pintle MMG (360), key: own-pintle-mmg-360, like: [once, more-seats],
             cost: 15, more: -5, profiles: vehicle-mmg (pintle 360°)}
          - {name: Add Anti-tank rifle (360), like: [once, more-seats], cost: 20, more: -5,
             profiles: anti-tank-rifle (360°), rules: ba3.high-rate-of-fire}
          - {name: Add Light automatic cannon (360), like: [once, more-seats], cost: 35, more: -5,
             profiles: light-autocannon (360°), rules: ba3.flak}
          - {name: Add Light anti-tank gun (360), like: [once, more-seats], cost: 50, more: -5,
             profiles: light-at (360°)}
  - name: AS.37 Modificato Gun Truck
    like: [afv, wheeled, early-mid]
    page: 66
    cost: -/80/96
    damage: 6+
    profiles: [vehicle-mmg (pintle front), light-autocannon (360°)]
    rules: [ba3.flak, ba3.recce]
    options:
      - {name: Replace pintle MMG (front) with pintle HMG (front), like: once, cost: 10,
         profiles: vehicle-hmg (pintle front), removes: vehicle-mmg (pintle front)}
      - {name: Replace Light automatic cannon (360) with Light anti-tank gun (360), like: once,
         cost: 15, profiles: light-at (360°), removes: [light-autocannon (360°), ba3.flak]}
      - {name: Armoured 7+, like: once, cost: 10, sets: {Damage value: 7+}, rules: ba3.open-topped,
         removes: ba3.recce}
  - name: Lancia Ansaldo IZ and IZM
    like: [afv, wheeled, early-mid]
    page: 67
    cost: 64/80/96
    damage: 7+
    profiles: twin-vehicle-mmg (turret)
    rules: ba3.recce
    options:
      name: Version
      max: 1
      choose:
        - {name: Add hull MMG (rear), like: once, cost: 10, profiles: vehicle-mmg (hull rear)}
        - {name: Add turret MMG, like: once, cost: 5, profiles: vehicle-mmg (turret),
           rules: ba3.too-many-turrets}
  - name: Moto Guzzi Alce
    like: [afv, wheeled, early-mid]
    page: 68
    cost: 32/40/48
    damage: 6+
    profiles: vehicle-lmg (pintle front)
    rules: [ba3.recce, ba3.turn-on-the-spot]
    options:
      name: Replace pintle LMG (front) with hull MMG (rear)
      like: once
      profiles: vehicle-mmg (hull rear)
      removes: vehicle-lmg (pintle front)
