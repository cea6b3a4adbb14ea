format: 1
faction: Japan
part: Fighting vehicles

units:
  - name: Renault Otsu-Gata
    like: [afv, tracked, early]
    page: 50
    cost: 32/40/-
    damage: 7+
    profiles: vehicle-mmg (turret)
    rules: [ba3.slow, ba3.one-man-turret]
    options:
      use: replace-turret-mmg-with-turret-low-velocity-light-anti-tank-gun
      removes: vehicle-mmg (turret)
  - {name: Type 95 Ha-Go, like: [afv, tracked], aliases: Ha-Go, page: 51, cost: 76/95/114,
     damage: 7+,
     profiles: [low-velocity-at (turret), vehicle-mmg (turret rear), vehicle-mmg (hull front)],
     rules: ba3.one-man-turret}
  - {name: Type 98 Ke-Ni, like: [afv, tracked, mid-late], page: 51, cost: 76/95/114, damage: 7+,
     profiles: [low-velocity-at (turret), vehicle-mmg (co-axial)]}
  - {name: Type 2 Ke-To, like: [afv, tracked, late], page: 52, cost: 78/97/-, damage: 7+,
     profiles: [light-at (turret), vehicle-mmg (co-axial)], rules: ba3.weak-sides}
  - {name: Type 4 Ke-Nu, like: [afv, tracked, late], page: 52, cost: 92/115/-, damage: 7+,
     profiles: [howitzer (turret), vehicle-mmg (turret rear), vehicle-mmg (hull front)]}
  - {name: Type 89 I-Go, like: [afv, tracked, early-mid], page: 53, cost: 96/120/144, damage: 8+,
     profiles: [howitzer (turret), vehicle-mmg (turret rear), vehicle-mmg (hull front)],
     rules: [ba3.slow, ba3.weak-sides]}
  - {name: Type 97 Chi-Ha, key: chi-ha, like: [afv, tracked], aliases: Chi-Ha, page: 53,
     cost: 108/135/162, damage: 8+,
     profiles: [howitzer (turret), vehicle-mmg (turret rear), vehicle-mmg (hull front)]}
  - {name: Type 97 Chi-Ha (Dug In), like: [afv, tracked, mid-late], page: 54, cost: 116/145/174,
     damage: 9+, profiles: [howitzer (turret), vehicle-mmg (turret rear)], rules: ba3.dug-in}
  - {name: Type 97 Shi-Ki Command Tank, like: [command-afv, tracked], page: 54, cost: 108/135/162,
     damage: 8+, profiles: [light-at (hull front), vehicle-mmg (turret rear)]}
  - {name: Type 97-Kai Shinhoto Chi-Ha, like: [afv, tracked, mid-late], aliases: Shinhoto, page: 54,
     cost: 124/155/186, damage: 8+,
     profiles: [medium-at (turret), vehicle-mmg (turret rear), vehicle-mmg (hull front)]}
  - {name: Type 1 Chi-He, like: [radio-afv, tracked, late], page: 55, cost: 148/185/-, damage: 9+,
     profiles: [medium-at (turret), vehicle-mmg (turret rear), vehicle-mmg (hull front)],
     rules: [ba3.weak-sides, ba3.radio]}
  - {name: Type 2 Ho-I, like: [afv, tracked, late], page: 58, cost: 140/175/-, damage: 9+,
     profiles: [howitzer (turret), vehicle-mmg (turret rear), vehicle-mmg (hull front)]}
  - {name: Type 3 Chi-Nu, like: [afv, tracked, late], aliases: Chi-Nu, page: 58, cost: 152/190/-,
     damage: 9+, profiles: [medium-at (turret), vehicle-mmg (hull front)]}
  - name: Type 2 Ka-Mi
    like: [afv, tracked, mid-late]
    aliases: Ka-Mi
    page: 58
    cost: 76/95/-
    damage: 7+
    profiles: [low-velocity-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    rules: [ba3.amphibious, ba3.one-man-turret]
    options:
      - {use: replace-turret-low-velocity-light-anti-tank-gun-with-turret-light-anti-tank-gun,
         removes: low-velocity-at (turret)}
      - {name: Remove One-man Turret, like: once, cost: 10, removes: ba3.one-man-turret}
  - {name: Type 3 Ka-Chi, like: [afv, tracked, mid-late], page: 58, cost: 156/195/-, damage: 9+,
     profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)],
     rules: ba3.amphibious}
  - name: Type 1 Ho-Ni
    like: [afv, tracked, late]
    page: 59
    cost: 96/120/-
    damage: 7+
    profiles: medium-at (front)
    rules: [ba3.open-topped, ba3.versatile]
    options:
      name: Replace Medium anti-tank gun (front) with Medium howitzer (front)
      like: once
      cost: 20
      profiles: medium-howitzer (front)
      removes: [medium-at (front), ba3.versatile]
  - {name: Type 3 Ho-Ni III, like: [afv, tracked, late], page: 59, cost: 108/135/-, damage: 8+,
     profiles: medium-at (front)}
  - {name: Type 4 Ho-Ro, like: [afv, tracked, late], aliases: Ho-Ro, page: 60, cost: 140/175/-,
     damage: 7+, profiles: heavy-howitzer (front), rules: ba3.open-topped}
  - {name: Type 87 Armoured Car, like: [afv, wheeled], page: 62, cost: 64/80/96, damage: 7+,
     profiles: twin-vehicle-mmg (turret), rules: ba3.recce}
  - {name: Type 92 Heavy Armoured Car, like: [afv, tracked], page: 62, cost: 72/90/108, damage: 7+,
     profiles: [vehicle-mmg (turret), vehicle-hmg (hull front)], rules: ba3.recce}
  - {name: Type 91 So-Mo, like: [afv, troop-carrier, wheeled], page: 62, cost: 48/60/72, damage: 7+,
     seats: 6, profiles: vehicle-lmg (turret), rules: ba3.railroad-wheels}
  - {name: Type 94 Tankette, like: [afv, tracked], page: 63, cost: 56/70/84, damage: 7+,
     profiles: vehicle-mmg (turret), rules: ba3.recce}
  - name: Type 97 Te-Ke Tankette
    like: [afv, tracked]
    aliases: Te-Ke
    page: 63
    cost: 72/90/108
    damage: 7+
    profiles: low-velocity-at (turret)
    rules: [ba3.recce, ba3.one-man-turret]
    options:
      name: Replace turret Low-velocity light anti-tank gun with turret MMG
      like: once
      cost: -30
      profiles: vehicle-mmg (turret)
      removes: low-velocity-at (turret)
  - {name: IJN Type 92 Hokoku-Go Armoured Car, like: [afv, wheeled, early-mid], page: 66,
     cost: 60/75/90, damage: 7+, profiles: [vehicle-mmg (turret), vehicle-lmg (hull front)],
     rules: ba3.recce}
  - name: Type 91 Sumida
    like: [afv, wheeled, early-mid]
    page: 66
    cost: 48/60/72
    damage: 7+
    profiles: vehicle-mmg (turret)
    rules: ba3.railroad-wheels
    options:
      - {name: Add LMG (front), like: once, cost: 5, profiles: vehicle-lmg (front)}
      - {name: Add MMG (left), like: once, cost: 10, profiles: vehicle-mmg (left)}
      - {name: Add MMG (right), like: once, cost: 10, profiles: vehicle-mmg (right)}
  - {name: Type 97 Rikuo Motorcycle and Sidecar, like: [afv, wheeled], page: 66, cost: 32/40/48,
     damage: 6+, note: The source also calls it tracked., profiles: vehicle-lmg (pintle front),
     rules: [ba3.recce, ba3.turn-on-the-spot]}
  - {name: Type 98 AA Truck, like: [afv, wheeled], page: 67, cost: 36/45/54, damage: 6+,
     profiles: light-autocannon (360°), rules: [ba3.flak, ba3.stationary-firing-platform]}
  - {name: Type 95 Kurogane (no transport), like: [afv, wheeled], page: 71, cost: 41/45/49,
     damage: 6+, profiles: vehicle-mmg (pintle 360°), rules: ba3.recce}
  - name: Soko Sagyo SS-KI Armoured Work Vehicle
    like: [afv, tracked]
    categories: engineer-vehicles
    page: 61
    cost: 88/110/132
    damage: 7+
    profiles: [vehicle-mmg (hull front), small-vehicle-flamethrower (hull front),
      small-vehicle-flamethrower (hull left), small-vehicle-flamethrower (hull right)]
    rules: [ba3.multiple-flamethrowers, ba3.mine-rake, ba3.bridging, ba3.engineering-selection]
    checks:
      when: [{is: engineer-platoon, in: force}, {has: engineer-vehicles, in: force, more_than: 1}]
      message: A Japanese Engineer Platoon may have only one.
      rule: ba3.engineering-selection
    options:
      name: Add hull Small vehicle flamethrower (rear)
      like: once
      cost: 5
      profiles: small-vehicle-flamethrower (hull rear)
