format: 1
faction: France
part: Fighting vehicles

units:
  - name: Renault FT
    like: [afv, tracked]
    aliases: FT-17
    page: 4
    cost: 24/30/36
    damage: 7+
    profiles: vehicle-mmg (turret)
    rules: [ba3.one-man-turret, ba3.pitifully-slow]
    options:
      use: replace-turret-mmg-with-turret-low-velocity-light-anti-tank-gun
      removes: vehicle-mmg (turret)
  - name: Renault R35, R39, R40, Char D1, D2
    like: [afv, tracked]
    aliases: [Renault R35, R35]
    page: 4
    cost: 84/105/126
    damage: 8+
    profiles: [low-velocity-at (turret), vehicle-mmg (co-axial)]
    rules: [ba3.one-man-turret, ba3.slow, ba3.armoured-all-round]
    options:
      name: Version
      max: 1
      choose:
        - name: >-
            R39, R40: replace turret Low-velocity light anti-tank gun with turret Light anti-tank
            gun
          key: r39-r40
          like: once
          aliases:
            - R39
            - R40
            - Replace turret Low-velocity light anti-tank gun with turret Light anti-tank gun
          cost: 10
          profiles: light-at (turret)
          removes: low-velocity-at (turret)
        - name: >-
            Char D1: replace turret Low-velocity light anti-tank gun with turret Light anti-tank gun
            and hull MMG (front)
          key: char-d1
          like: once
          aliases: Char D1
          cost: 15
          profiles: [light-at (turret), vehicle-mmg (hull front)]
          removes: [low-velocity-at (turret), ba3.armoured-all-round]
        - name: >-
            Char D2: replace turret Low-velocity light anti-tank gun with turret Light anti-tank gun
            and hull MMG (front)
          key: char-d2
          like: once
          aliases: Char D2
          cost: -15
          profiles: [light-at (turret), vehicle-mmg (hull front)]
          rules: ba3.unreliable
          removes: [low-velocity-at (turret), ba3.armoured-all-round]
  - name: Hotchkiss H35, H38, H39, FCM36, AMC35, Somua S35
    like: [afv, tracked]
    aliases: [Hotchkiss H35, H35]
    page: 4
    cost: 84/105/126
    damage: 8+
    profiles: [low-velocity-at (turret), vehicle-mmg (co-axial)]
    rules: ba3.one-man-turret
    options:
      name: Version
      max: 1
      choose:
        - name: >-
            H38, H39: replace turret Low-velocity light anti-tank gun with turret Light anti-tank
            gun
          key: h38-h39
          like: once
          aliases: [H38, H39]
          cost: 10
          profiles: light-at (turret)
          removes: low-velocity-at (turret)
        - name: >-
            AMC35: replace turret Low-velocity light anti-tank gun with turret Light anti-tank gun
          key: amc35
          like: once
          aliases: AMC35
          cost: 20
          profiles: light-at (turret)
          removes: [low-velocity-at (turret), ba3.one-man-turret]
        - name: >-
            Somua S35: replace turret Low-velocity light anti-tank gun with turret Light anti-tank
            gun
          key: somua-s35
          like: once
          aliases: Somua S35
          cost: 30
          profiles: light-at (turret)
          rules: ba3.reinforced-front-armour
          removes: low-velocity-at (turret)
  - name: Char B1 and B1 bis
    like: [afv, tracked]
    aliases: [Char B1, Char B1 bis]
    page: 4
    cost: 176/220/264
    damage: 9+
    profiles: [light-at (turret), vehicle-mmg (co-axial), howitzer (hull front),
      vehicle-mmg (hull front)]
    rules: [ba3.one-man-turret, ba3.armoured-all-round, ba3.slow]
  - name: Char 2C
    like: [afv, tracked]
    page: 4
    cost: 148/185/222
    damage: 9+
    profiles: [howitzer (turret front+left+right), vehicle-mmg (front),
      vehicle-mmg (left+right+rear), vehicle-mmg (front+left), vehicle-mmg (front+right)]
    rules: ba3.slow
    options: {name: Up-armoured 10+, like: [once, commands], cost: 75, sets: {Damage value: 10+}}
  - name: Portee
    like: [afv, wheeled]
    page: 5
    cost: 52/65/78
    damage: 6+
    profiles: light-at (front)
    options:
      name: Main gun
      max: 1
      choose:
        - {name: Replace Light anti-tank gun (front) with Light anti-tank gun (rear), like: once,
           profiles: light-at (rear), removes: light-at (front)}
        - name: >-
            Laffly W15 TCC: replace Light anti-tank gun (front) with Medium anti-tank gun (rear)
          key: laffly-w15-tcc
          like: once
          aliases: [Laffly W15 TCC,
            Replace Light anti-tank gun (front) with Medium anti-tank gun (rear)]
          cost: 20
          profiles: medium-at (rear)
          removes: light-at (front)
  - name: Armoured Car (Laffly S15TOE, AMR33/35, 50AM, 80AM, Panhard)
    like: [afv, wheeled]
    aliases: [Panhard 178]
    page: 5
    cost: 56/70/84
    damage: 7+
    profiles: vehicle-mmg (turret)
    rules: ba3.recce
    options:
      name: Version
      max: 1
      choose:
        - {name: "AMR33, AMR35", like: once, cost: -10, removes: ba3.recce}
        - {name: "Laffly 80AM: replace turret MMG with turret HMG and MMG (rear)", key: laffly-80am,
           like: once, aliases: [Laffly 80AM, Replace turret MMG with turret HMG and MMG (rear)],
           cost: 15, profiles: [vehicle-hmg (turret), vehicle-mmg (rear)],
           removes: vehicle-mmg (turret)}
        - name: >-
            Laffly 50AM, Panhard 165/175: replace turret MMG with turret Low-velocity light
            anti-tank gun and co-axial MMG
          key: laffly-50am-panhard-165-175
          like: once
          aliases:
            - Laffly 50AM
            - Panhard 165/175
            - Replace turret MMG with turret Low-velocity light anti-tank gun and co-axial MMG
          cost: 35
          profiles: [low-velocity-at (turret), vehicle-mmg (co-axial)]
          removes: vehicle-mmg (turret)
        - name: "Panhard 178: replace turret MMG with turret Light anti-tank gun and co-axial MMG"
          key: panhard-178
          like: once
          aliases: [Panhard 178,
            Replace turret MMG with turret Light anti-tank gun and co-axial MMG]
          cost: 45
          profiles: [light-at (turret), vehicle-mmg (co-axial)]
          removes: vehicle-mmg (turret)
  - {name: AMC Schneider P16, like: [afv, half-track], page: 5, cost: 84/105/126, damage: 7+,
     profiles: [low-velocity-at (turret), vehicle-mmg (co-axial)],
     rules: ba3.recce-dual-direction-steering}
