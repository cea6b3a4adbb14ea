format: 1
faction: United States
part: Tanks

units:
  - name: M3 Stuart Light Tank
    like: [afv, tracked, early-mid]
    aliases: M3 Stuart
    page: 54
    cost: 100/125/-
    damage: 8+
    profiles: [light-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    rules: ba3.vulnerable
    options:
      - recce
      - add-pintle-mmg-360
      - {name: Add 2 hull LMG (front), like: once, cost: 15,
         profiles: twin-vehicle-lmg (hull front), rules: ba3.hull-mounted-lmgs}
  - name: M3A1 Stuart Light Tank
    like: [afv, tracked, stabilised, mid-late]
    page: 55
    cost: 100/125/150
    damage: 8+
    profiles: [light-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    rules: ba3.vulnerable
    options:
      - recce
      - {name: Replace hull MMG (front) with hull Vehicle flamethrower (front), like: once,
         cost: 40, profiles: vehicle-flamethrower (hull front),
         rules: ba3.internal-volatile-fuel-tanks, removes: vehicle-mmg (hull front),
         requires: {lacks: recce, message: A Recce tank cannot have a flamethrower.}}
  - {name: M3A3 Stuart Light Tank, like: [afv, tracked, stabilised, mid-late], page: 55,
     cost: -/135/162, damage: 8+,
     profiles: [light-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)],
     options: recce}
  - {name: M3A1 with Satan Flamethrower, like: [afv, tracked, mid-late], page: 55, cost: 108/135/-,
     damage: 8+,
     profiles: [vehicle-flamethrower (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)],
     rules: ba3.internal-volatile-fuel-tanks}
  - name: M5/M5A1 Stuart
    key: stuart-m5
    like: [afv, tracked, stabilised, mid-late]
    aliases: [Stuart M5, M5 Stuart, M5A1 Stuart]
    page: 56
    cost: 124/155/186
    damage: 8+
    profiles: [light-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    rules: ba3.reinforced-front-armour
    options:
      - name: >-
          Replace turret Light anti-tank gun and hull MMG (front) with turret Vehicle flamethrower
        like: once
        cost: -10
        profiles: vehicle-flamethrower (turret)
        rules: ba3.internal-volatile-fuel-tanks
        removes: [light-at (turret), vehicle-mmg (hull front)]
      - {name: Pintle mount, max: 1, choose: [add-pintle-mmg-360, add-pintle-hmg-360]}
      - culin-hedgerow-cutter
      - use: recce
        requires:
          lacks: >-
            replace-turret-light-anti-tank-gun-and-hull-mmg-front-with-turret-vehicle-flamethrower
          message: A flamethrower tank cannot be Recce.
  - {name: M7-7 Mechanised Flamethrower, like: [afv, tracked, late], page: 56, cost: 116/145/174,
     damage: 8+, profiles: [vehicle-flamethrower (turret), vehicle-mmg (co-axial)],
     rules: [ba3.reinforced-front-armour, ba3.internal-volatile-fuel-tanks]}
  - name: M24 Chaffee Light Tank
    like: [afv, tracked, stabilised, late]
    aliases: [Chaffee, M24 Chaffee]
    page: 57
    cost: 136/170/204
    damage: 8+
    profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    rules: [ba3.fast-tracked, ba3.improved-he, ba3.vulnerable]
    options: [add-pintle-hmg-360, recce]
  - name: M3 Lee/Grant Medium Tank
    like: [afv, tracked, early-mid]
    aliases: M3 Lee
    page: 57
    cost: 188/235/-
    damage: 9+
    profiles: [medium-at (hull front+right), light-at (turret), vehicle-mmg (co-axial),
      vehicle-mmg (360°)]
    rules: [ba3.improved-he, ba3.easily-catches-fire, ba3.vulnerable]
  - name: M3A1 Lee
    like: [afv, tracked, mid]
    page: 58
    cost: 200/250/-
    damage: 9+
    profiles: [medium-at (hull front+right), light-at (turret), vehicle-mmg (co-axial),
      vehicle-mmg (360°)]
    rules: [ba3.improved-he, ba3.easily-catches-fire]
  - name: M3A3 Lee
    like: [afv, tracked, mid]
    page: 58
    cost: 204/255/-
    damage: 9+
    profiles: [medium-at (hull front+right), light-at (turret), vehicle-mmg (co-axial),
      vehicle-mmg (360°)]
    rules: ba3.improved-he
  - name: M3A5 Lee
    like: [afv, tracked, stabilised, mid]
    page: 58
    cost: 192/240/288
    damage: 9+
    profiles: [medium-at (hull front+right), light-at (turret), vehicle-mmg (co-axial),
      vehicle-mmg (360°)]
    rules: [ba3.improved-he, ba3.vulnerable]
  - name: M4 Sherman 75mm
    like: [afv, tracked, mid]
    page: 59
    cost: 156/195/234
    damage: 9+
    profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    rules: [ba3.easily-catches-fire, ba3.improved-he, ba3.weak-sides]
    options:
      - {name: Add pintle MMG (360), key: own-pintle-mmg-360, like: once, cost: 15,
         profiles: vehicle-mmg (pintle 360°)}
      - {name: Upgrade to HMG, like: [once, follow-up], cost: 10, after: own-pintle-mmg-360,
         why: It needs the pintle MMG., profiles: vehicle-hmg (pintle 360°),
         removes: vehicle-mmg (pintle 360°)}
  - name: M4A1/A2/A3/A4 Sherman 75mm
    key: sherman
    like: [afv, tracked, stabilised, mid-late]
    aliases: [Sherman, Sherman 75]
    page: 60
    cost: 164/205/246
    damage: 9+
    profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    rules: [ba3.easily-catches-fire, ba3.improved-he]
    options:
      - {name: Add pintle MMG (360), key: own-pintle-mmg-360, like: once, cost: 15,
         profiles: vehicle-mmg (pintle 360°)}
      - {name: Upgrade to HMG, like: [once, follow-up], cost: 10, after: own-pintle-mmg-360,
         why: It needs the pintle MMG., profiles: vehicle-hmg (pintle 360°),
         removes: vehicle-mmg (pintle 360°)}
      - {use: remove-easily-catches-fire, removes: ba3.easily-catches-fire}
  - name: M4A1/A2/A3 Sherman 76mm
    like: [afv, tracked, stabilised, late]
    aliases: [Sherman 76, Easy Eight]
    page: 60
    cost: 180/225/270
    damage: 9+
    profiles: [heavy-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    options:
      - {name: Add pintle MMG (360), key: own-pintle-mmg-360, like: once, cost: 15,
         profiles: vehicle-mmg (pintle 360°)}
      - {name: Upgrade to HMG, like: [once, follow-up], cost: 10, after: own-pintle-mmg-360,
         why: It needs the pintle MMG., profiles: vehicle-hmg (pintle 360°),
         removes: vehicle-mmg (pintle 360°)}
      - culin-hedgerow-cutter
  - name: M4A3E2 Sherman 'Jumbo'
    like: [afv, tracked, stabilised, late]
    aliases: Jumbo
    page: 61
    cost: 208/260/312
    damage: 10+
    profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    rules: [ba3.slow, ba3.improved-he, ba3.easily-catches-fire]
    options:
      - add-pintle-hmg-360
      - {name: Replace turret Medium anti-tank gun with turret Heavy anti-tank gun, like: once,
         cost: 15, profiles: heavy-at (turret), removes: [medium-at (turret), ba3.improved-he]}
  - name: M4 Sherman 105mm Howitzer
    like: [afv, tracked, late]
    aliases: Sherman 105
    page: 62
    cost: 160/200/240
    damage: 9+
    profiles: [medium-howitzer (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    rules: [ba3.easily-catches-fire, ba3.weak-sides]
    options:
      - {name: Add pintle MMG (360), key: own-pintle-mmg-360, like: once, cost: 15,
         profiles: vehicle-mmg (pintle 360°)}
      - {name: Upgrade to HMG, like: [once, follow-up], cost: 10, after: own-pintle-mmg-360,
         why: It needs the pintle MMG., profiles: vehicle-hmg (pintle 360°),
         removes: vehicle-mmg (pintle 360°)}
      - {name: Remove Weak Sides, like: once, cost: 10, removes: ba3.weak-sides}
  - name: M4A3/A4 Sherman 105mm Howitzer
    like: [afv, tracked, late]
    page: 62
    cost: 172/215/258
    damage: 9+
    profiles: [medium-howitzer (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    options:
      - {name: Add pintle MMG (360), key: own-pintle-mmg-360, like: once, cost: 15,
         profiles: vehicle-mmg (pintle 360°)}
      - {name: Upgrade to HMG, like: [once, follow-up], cost: 10, after: own-pintle-mmg-360,
         why: It needs the pintle MMG., profiles: vehicle-hmg (pintle 360°),
         removes: vehicle-mmg (pintle 360°)}
  - name: M4 Sherman T34 Calliope
    like: [afv, tracked, stabilised, late]
    aliases: Calliope
    page: 63
    cost: 190/238/286
    damage: 9+
    profiles: [medium-at (turret), rocket-launcher (turret), vehicle-mmg (co-axial),
      vehicle-mmg (hull front)]
    rules: [ba3.improved-he, ba3.busy-turret, ba3.stationary-firing-platform]
  - {name: Sherman Zippo (Early Version), like: [afv, tracked, stabilised, late], page: 63,
     cost: 200/250/300, damage: 9+,
     profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-flamethrower (hull front)],
     rules: [ba3.improved-he, ba3.internal-volatile-fuel-tanks], options: add-pintle-hmg-360}
  - {name: Sherman Zippo (Late Version), like: [afv, tracked, late], page: 63, cost: 140/175/210,
     damage: 9+,
     profiles: [vehicle-flamethrower (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)],
     rules: ba3.internal-volatile-fuel-tanks}
  - name: Sherman Crocodile
    like: [afv, tracked, stabilised, late]
    page: 64
    cost: 208/260/312
    damage: 9+
    profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front),
      vehicle-flamethrower (hull front)]
    rules: [ba3.improved-he, ba3.jettison-fuel-trailer, ba3.slow]
    options: add-pintle-hmg-360
  - name: DD Sherman
    like: [afv, tracked, stabilised, late]
    page: 64
    cost: 168/210/252
    damage: 9+
    profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    rules: [ba3.improved-he, ba3.amphibious, ba3.floatation-screen]
    options:
      - {name: Add pintle MMG (360), key: own-pintle-mmg-360, like: once, cost: 15,
         profiles: vehicle-mmg (pintle 360°)}
      - {name: Upgrade to HMG, like: [once, follow-up], cost: 10, after: own-pintle-mmg-360,
         why: It needs the pintle MMG., profiles: vehicle-hmg (pintle 360°),
         removes: vehicle-mmg (pintle 360°)}
  - name: Sherman Dozer
    like: [afv, tracked, stabilised, mid-late]
    page: 65
    cost: -/205/246
    damage: 9+
    profiles: [medium-at (turret), vehicle-mmg (co-axial)]
    rules: [ba3.easily-catches-fire, ba3.improved-he, ba3.bulldozer-blades]
    options:
      - {name: Add pintle MMG (360), key: own-pintle-mmg-360, like: once, cost: 15,
         profiles: vehicle-mmg (pintle 360°)}
      - {name: Upgrade to HMG, like: [once, follow-up], cost: 10, after: own-pintle-mmg-360,
         why: It needs the pintle MMG., profiles: vehicle-hmg (pintle 360°),
         removes: vehicle-mmg (pintle 360°)}
  - {name: M26 Pershing Heavy Tank, like: [afv, tracked, stabilised, late], aliases: Pershing,
     page: 65, cost: 260/325/390, damage: 10+,
     profiles: [super-heavy-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)],
     options: add-pintle-hmg-360}
  - name: LVT(A)1 Alligator
    like: [afv, tracked, late]
    page: 68
    cost: 108/135/162
    damage: 7+
    profiles: [light-at (turret), vehicle-mmg (co-axial), vehicle-mmg (pintle left+rear),
      vehicle-mmg (pintle right+rear)]
    rules: ba3.amphibious
    options:
      name: Turret
      max: 1
      choose:
        - name: Replace turret Light anti-tank gun and co-axial MMG with turret Vehicle flamethrower
          like: once
          cost: -5
          profiles: vehicle-flamethrower (turret)
          removes: [light-at (turret), vehicle-mmg (co-axial)]
        - {name: Replace co-axial MMG with co-axial HMG, like: once, cost: 10,
           profiles: vehicle-hmg (co-axial), removes: vehicle-mmg (co-axial)}
  - name: LVT-4 Ronson Mk 1 Flamethrower
    like: [afv, tracked, late]
    page: 68
    cost: 84/105/126
    damage: 7+
    profiles: [vehicle-flamethrower (360°), vehicle-mmg (pintle front+left+right)]
    rules: [ba3.open-topped, ba3.amphibious]
    options:
      name: >-
        Replace pintle MMG (front+left+right) with pintle MMG (front+left) and pintle MMG
        (front+right)
      like: once
      cost: 15
      profiles: [vehicle-mmg (pintle front+left), vehicle-mmg (pintle front+right)]
      removes: vehicle-mmg (pintle front+left+right)
