format: 1
faction: Britain
part: Armoured cars

units:
  - name: Armadillo
    like: [afv, wheeled, early-mid]
    page: 79
    cost: 32/40/-
    damage: 7+
    profiles: vehicle-lmg (pintle 360°)
    rules: [ba3.flak, ba3.open-topped, ba3.stationary-firing-platform]
    options:
      name: Add Heavy automatic cannon (rear)
      like: once
      cost: 40
      profiles: heavy-autocannon (rear)
  - name: Rolls Royce Armoured Car
    like: [afv, wheeled, early]
    page: 79
    cost: 56/70/84
    damage: 7+
    profiles: vehicle-mmg (turret)
    rules: ba3.recce
    options:
      name: Replace turret MMG with turret Anti-tank rifle and turret LMG
      like: once
      profiles: [anti-tank-rifle (turret), vehicle-lmg (turret)]
      rules: ba3.open-topped
      removes: vehicle-mmg (turret)
  - name: Motorcycle and Sidecar
    like: [afv, wheeled, early]
    categories: sidecars
    page: 80
    cost: 28/35/-
    damage: 6+
    profiles: vehicle-lmg (front)
    rules: [ba3.recce, ba3.turn-on-the-spot, ba3.extra-selection]
    options:
      name: Weapon
      max: 1
      choose:
        - {name: Replace LMG (front) with Anti-tank rifle (front), like: [once, one-in-platoon],
           cost: 10, profiles: anti-tank-rifle (front), removes: vehicle-lmg (front)}
        - {name: Replace LMG (front) with Light mortar, like: [once, one-in-platoon], cost: 10,
           profiles: light-mortar, rules: ba3.questionable-firing-platform,
           removes: vehicle-lmg (front)}
  - name: Lanchester 6x4 Armoured Car
    like: [fighting-vehicle, wheeled, early]
    page: 80
    cost: 78/98/118
    damage: 7+
    profiles: [vehicle-hmg (turret), vehicle-mmg (turret), vehicle-mmg (hull front)]
    rules: ba3.recce
    options:
      - {use: command-vehicle, cost: 0, removes: vehicle-mmg (hull front)}
      - {name: Command Vehicle (keeping the hull MMG), like: [once, commands], cost: 10}
  - name: Marmon Herrington Mk I-IV
    like: [afv, wheeled]
    page: 80
    cost: 64/80/96
    damage: 7+
    profiles: twin-vehicle-mmg (turret)
    rules: ba3.recce
    options:
      name: Replace 2 turret MMG with turret Light anti-tank gun
      like: once
      cost: 30
      profiles: light-at (turret)
      removes: twin-vehicle-mmg (turret)
  - name: Humber Armoured Car Mk II & IV and Fox
    like: [afv, wheeled]
    aliases: Humber Armoured Car
    page: 81
    cost: 76/95/114
    damage: 7+
    profiles: [light-autocannon (turret), vehicle-mmg (co-axial)]
    rules: ba3.recce
    options:
      name: Mark
      max: 1
      choose:
        - {name: Replace turret Light automatic cannon with turret Light anti-tank gun, like: once,
           cost: 20, profiles: light-at (turret), removes: light-autocannon (turret)}
        - {name: Replace turret Light automatic cannon with turret HMG, like: once, cost: -10,
           profiles: vehicle-hmg (turret), removes: light-autocannon (turret)}
  - {name: Daimler Armoured Car, like: [afv, wheeled], page: 81, cost: 92/115/138, damage: 7+,
     profiles: [light-at (turret), vehicle-mmg (co-axial)], rules: ba3.recce,
     options: littlejohn-adaptor}
  - name: Humber Light Reconnaissance Car
    like: [afv, wheeled]
    page: 82
    cost: 48/60/72
    damage: 7+
    profiles: vehicle-lmg (turret)
    rules: [ba3.recce, ba3.open-topped, ba3.flak]
    options:
      - add-hull-lmg-front
      - {name: Add hull Anti-tank rifle (front), like: once, cost: 10,
         profiles: anti-tank-rifle (hull front)}
  - {name: Morris Light Reconnaissance Car, like: [afv, wheeled], page: 82, cost: 52/65/78,
     damage: 7+, profiles: [anti-tank-rifle (front), vehicle-lmg (turret)],
     rules: [ba3.recce, ba3.open-topped]}
  - name: Morris CS9 Armoured Car
    like: [afv, wheeled, early-mid]
    page: 82
    cost: 52/68/82
    damage: 7+
    profiles: [anti-tank-rifle (turret), vehicle-lmg (co-axial)]
    rules: [ba3.recce, ba3.open-topped]
    options:
      name: Replace turret Anti-tank rifle and co-axial LMG with turret MMG
      like: once
      cost: -8
      profiles: vehicle-mmg (turret)
      removes: [anti-tank-rifle (turret), vehicle-lmg (co-axial)]
  - {name: Daimler Dingo, like: [afv, wheeled], aliases: Dingo, page: 83, cost: 56/70/84,
     damage: 8+, profiles: vehicle-lmg (front), rules: [ba3.recce, ba3.open-topped]}
  - {name: Humber Scout Car, like: [afv, wheeled, mid-late], page: 83, cost: 72/90/108, damage: 8+,
     profiles: vehicle-lmg (pintle 360°), rules: ba3.recce}
  - name: AEC Heavy Armoured Car Mk I-III
    like: [afv, wheeled, mid-late]
    aliases: AEC
    page: 83
    cost: 108/135/162
    damage: 8+
    profiles: [light-at (turret), vehicle-mmg (co-axial)]
    rules: ba3.recce
    options:
      name: Mark
      max: 1
      choose:
        - {name: Replace turret Light anti-tank gun with turret Medium anti-tank gun, like: once,
           cost: 20, profiles: medium-at (turret), removes: light-at (turret)}
        - {name: "Improved HE: replace turret Light anti-tank gun with turret Medium anti-tank gun",
           key: improved-he, like: once, cost: 35, profiles: medium-at (turret),
           rules: ba3.improved-he, removes: light-at (turret)}
  - {name: Standard Beaverette Mk I, like: [afv, wheeled, early-mid], page: 84, cost: 32/40/-,
     damage: 7+, profiles: vehicle-lmg (front), rules: ba3.open-topped}
  - {name: Staghound Mk I, like: [afv, wheeled, mid-late], aliases: Staghound, page: 84,
     cost: 116/145/174, damage: 8+,
     profiles: [light-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)],
     rules: ba3.recce}
  - {name: M8 Greyhound, like: [afv, wheeled, mid-late], page: 84, cost: 84/105/126, damage: 7+,
     profiles: [light-at (turret), vehicle-mmg (co-axial)], rules: [ba3.recce, ba3.open-topped],
     options: add-pintle-hmg-360}
  - name: LRDG Armed Truck
    like: [afv, wheeled, early-mid]
    page: 85
    cost: -/45/54
    damage: 6+
    profiles: [vehicle-lmg (pintle front), vehicle-lmg (pintle 360°)]
    rules: ba3.recce
    options:
      - name: Front gun
        max: 1
        choose:
          - {name: Replace pintle LMG (front) with pintle MMG (front), like: once, cost: 5,
             profiles: vehicle-mmg (pintle front), removes: vehicle-lmg (pintle front)}
          - {name: Replace pintle LMG (front) with pintle Vickers K (front), like: once, cost: 5,
             profiles: vehicle-vickers-k (pintle front), removes: vehicle-lmg (pintle front)}
          - {name: Replace pintle LMG (front) with pintle HMG (front), like: once, cost: 15,
             profiles: vehicle-hmg (pintle front), removes: vehicle-lmg (pintle front)}
      - name: Rear gun
        max: 1
        choose:
          - {name: Replace pintle LMG (360) with pintle MMG (360), like: once, cost: 5,
             profiles: vehicle-mmg (pintle 360°), removes: vehicle-lmg (pintle 360°)}
          - {use: replace-pintle-lmg-360-with-pintle-vickers-k-360,
             removes: vehicle-lmg (pintle 360°)}
          - {name: Replace pintle LMG (360) with pintle Anti-tank rifle (360), like: once, cost: 10,
             profiles: anti-tank-rifle (pintle 360°), removes: vehicle-lmg (pintle 360°)}
          - {name: Replace pintle LMG (360) with pintle HMG (360), like: once, cost: 15,
             profiles: vehicle-hmg (pintle 360°), removes: vehicle-lmg (pintle 360°)}
          - {name: Replace pintle LMG (360) with Light automatic cannon (rear), like: once,
             cost: 20, profiles: light-autocannon (rear), removes: vehicle-lmg (pintle 360°)}
          - {name: Replace pintle LMG (360) with Light anti-tank gun (rear), like: once, cost: 40,
             profiles: light-at (rear), removes: vehicle-lmg (pintle 360°)}
  - name: SAS Jeep (North Africa)
    like: [afv, wheeled, mid]
    page: 85
    cost: -/-/72
    damage: 6+
    profiles: [twin-vehicle-lmg (front), vehicle-lmg (front), vehicle-lmg (pintle 360°)]
    rules: [ba3.recce, ba3.deflate-those-tyres]
    options:
      - {name: Replace LMG (front) with Vickers K (front), like: once, cost: 5,
         profiles: vehicle-vickers-k (front), removes: vehicle-lmg (front)}
      - name: Twin guns
        max: 1
        choose:
          - {name: Replace 2 LMG (front) with HMG (front), like: once, cost: 10,
             profiles: vehicle-hmg (front), removes: twin-vehicle-lmg (front)}
          - {name: Replace 2 LMG (front) with 2 Vickers K (front), like: once, cost: 10,
             profiles: twin-vehicle-vickers-k (front), removes: twin-vehicle-lmg (front)}
      - name: Pintle mount
        max: 1
        choose:
          - {use: replace-pintle-lmg-360-with-pintle-vickers-k-360,
             removes: vehicle-lmg (pintle 360°)}
          - {name: Replace pintle LMG (360) with 2 pintle Vickers K (360), like: once, cost: 10,
             profiles: twin-vehicle-vickers-k (pintle 360°), removes: vehicle-lmg (pintle 360°)}
  - name: SAS Jeep (Europe)
    like: [afv, wheeled, mid-late]
    page: 86
    cost: -/-/90
    damage: 6+
    profiles: [twin-vehicle-vickers-k (front), vehicle-vickers-k (front),
      vehicle-vickers-k (pintle 360°)]
    rules: ba3.recce
    options:
      - {name: Replace 2 Vickers K (front) with HMG (front), like: once,
         profiles: vehicle-hmg (front), removes: twin-vehicle-vickers-k (front)}
      - {name: Replace pintle Vickers K (360) with 2 pintle Vickers K (360), like: once, cost: 10,
         profiles: twin-vehicle-vickers-k (pintle 360°), removes: vehicle-vickers-k (pintle 360°)}
      - {name: Frontal armour plating, like: once, cost: 10, rules: ba3.frontal-armour}
  - name: British Airborne Recce Jeep
    like: [afv, wheeled, late]
    page: 86
    cost: -/-/42
    damage: 6+
    profiles: vehicle-vickers-k (pintle front)
    rules: ba3.recce
    options:
      name: Add pintle Vickers K (front)
      like: once
      cost: 10
      profiles: vehicle-vickers-k (pintle front)
  - name: Recce Carrier
    like: [afv, tracked]
    page: 87
    cost: 44/55/66
    damage: 7+
    profiles: vehicle-lmg (hull front)
    rules: [ba3.open-topped, ba3.recce, ba3.turn-on-the-spot]
    options:
      - add-pintle-lmg-front
      - {use: replace-hull-lmg-front-with-hull-anti-tank-rifle-front,
         removes: vehicle-lmg (hull front)}
  - {name: Wasp Flamethrower Carrier, like: [afv, tracked, late], aliases: Wasp, page: 87,
     cost: 60/75/90, damage: 7+, profiles: small-vehicle-flamethrower (front),
     rules: [ba3.open-topped, ba3.turn-on-the-spot], options: add-pintle-lmg-front}
  - name: Jeep (no transport)
    like: [afv, wheeled]
    page: 88
    cost: 31/35/39
    damage: 6+
    profiles: vehicle-mmg (pintle 360°)
    options:
      - recce
      - {name: Replace pintle MMG (360) with pintle HMG (360), like: once, cost: 10,
         profiles: vehicle-hmg (pintle 360°), removes: vehicle-mmg (pintle 360°)}
