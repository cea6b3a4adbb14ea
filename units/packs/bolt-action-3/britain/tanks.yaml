format: 1
faction: Britain
part: Tanks

units:
  - {name: Light Tank Mk II-VI B & India Pattern, like: [afv, tracked, early-mid], page: 52,
     cost: 62/78/94, damage: 7+, note: Its two guns must fire at the same unit.,
     profiles: [vehicle-hmg (turret), vehicle-mmg (turret)]}
  - {name: Light Tank Mk VI C, like: [afv, tracked, early-mid], page: 52, cost: 68/85/-, damage: 7+,
     profiles: [light-autocannon (turret), vehicle-mmg (co-axial)]}
  - name: Vickers 6-ton Light Tank
    like: [afv, tracked, early]
    page: 52
    cost: 56/70/-
    damage: 7+
    profiles: [vehicle-mmg (turret front+left+rear), vehicle-mmg (turret front+right+rear)]
    options:
      name: >-
        Replace turret MMG (front+left+rear) and turret MMG (front+right+rear) with turret Light
        anti-tank gun and co-axial MMG
      like: once
      cost: 35
      profiles: [light-at (turret), vehicle-mmg (co-axial)]
      removes: [vehicle-mmg (turret front+left+rear), vehicle-mmg (turret front+right+rear)]
  - name: Light Tank Mk VII Tetrarch
    like: [afv, tracked, mid-late]
    aliases: Tetrarch
    page: 53
    cost: -/105/-
    damage: 7+
    profiles: [light-at (turret), vehicle-mmg (co-axial)]
    options:
      name: Main gun
      max: 1
      choose:
        - {use: replace-turret-light-anti-tank-gun-with-turret-light-howitzer,
           removes: light-at (turret)}
        - littlejohn-adaptor
  - name: A9 Cruiser Mk I
    like: [afv, tracked, early]
    page: 53
    cost: 100/125/-
    damage: 7+
    profiles: [light-at (turret), vehicle-mmg (co-axial), vehicle-mmg (turret front+left),
      vehicle-mmg (turret front+right)]
  - name: A9 Cruiser Mk I CS
    like: [afv, tracked, early]
    page: 53
    cost: 100/125/-
    damage: 7+
    profiles: [howitzer (turret), vehicle-mmg (co-axial), vehicle-mmg (turret front+left),
      vehicle-mmg (turret front+right)]
  - name: A10 Cruiser Mk II, IIA & IICS
    like: [afv, tracked, early]
    page: 54
    cost: 100/125/-
    damage: 8+
    profiles: [light-at (turret), vehicle-mmg (co-axial)]
    options:
      name: Mark
      max: 1
      choose:
        - add-hull-mmg-front
        - {name: Replace turret Light anti-tank gun with turret Light howitzer and hull MMG (front),
           like: once, cost: 10, profiles: [howitzer (turret), vehicle-mmg (hull front)],
           removes: light-at (turret)}
  - name: A13 Cruiser Mk III
    like: [afv, tracked, early]
    page: 54
    cost: 84/105/-
    damage: 7+
    profiles: [light-at (turret), vehicle-mmg (co-axial)]
    options:
      use: replace-turret-light-anti-tank-gun-with-turret-light-howitzer
      removes: light-at (turret)
  - name: A13 Mk II, Cruiser Mk IV & IVA
    like: [afv, tracked, early]
    page: 55
    cost: 100/125/-
    damage: 8+
    profiles: [light-at (turret), vehicle-mmg (co-axial)]
    options:
      use: replace-turret-light-anti-tank-gun-with-turret-light-howitzer
      removes: light-at (turret)
  - name: Cruiser Mk V Covenanter
    like: [afv, tracked, early-mid]
    page: 55
    cost: 100/-/-
    damage: 8+
    profiles: [light-at (turret), vehicle-mmg (co-axial)]
    options:
      use: replace-turret-light-anti-tank-gun-with-turret-light-howitzer
      removes: light-at (turret)
  - name: Crusader I & ICS
    like: [afv, tracked, early-mid]
    page: 55
    cost: 108/135/162
    damage: 8+
    profiles: [light-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    options:
      use: replace-turret-light-anti-tank-gun-with-turret-light-howitzer
      removes: light-at (turret)
  - name: Crusader II & IICS
    like: [afv, tracked, early-mid]
    page: 56
    cost: 100/125/150
    damage: 8+
    profiles: [light-at (turret), vehicle-mmg (co-axial)]
    options:
      use: replace-turret-light-anti-tank-gun-with-turret-light-howitzer
      removes: light-at (turret)
  - {name: Crusader III, like: [afv, tracked, mid], page: 56, cost: 116/145/174, damage: 8+,
     profiles: [medium-at (turret), vehicle-mmg (co-axial)]}
  - name: Cromwell
    like: [afv, tracked, late]
    page: 57
    cost: 176/220/264
    damage: 9+
    profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    rules: [ba3.improved-he, ba3.fast-tracked]
    options:
      name: Mark
      max: 1
      choose:
        - {name: Mk I (no Improved HE), like: once, cost: -15, removes: ba3.improved-he}
        - {use: replace-turret-medium-anti-tank-gun-with-turret-medium-howitzer,
           removes: medium-at (turret)}
  - {name: Centaur CS, like: [afv, tracked, late], page: 57, cost: 172/215/258, damage: 9+,
     profiles: [medium-howitzer (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]}
  - {name: Challenger, like: [afv, tracked, late], page: 58, cost: 172/215/258, damage: 9+,
     profiles: [super-heavy-at (turret), vehicle-mmg (co-axial)], rules: ba3.light-he}
  - {name: Comet, like: [afv, tracked, late], page: 58, cost: -/258/310, damage: 9+,
     profiles: [super-heavy-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)],
     rules: [ba3.reinforced-front-armour, ba3.light-he]}
  - {name: Matilda I, like: [afv, tracked, early], page: 59, cost: 96/120/-, damage: 9+,
     profiles: vehicle-hmg (turret), rules: ba3.slow}
  - name: Matilda II & IIC
    like: [afv, tracked]
    aliases: [Matilda II, Matilda]
    page: 60
    cost: 124/155/186
    damage: 9+
    profiles: [light-at (turret), vehicle-mmg (co-axial)]
    rules: ba3.slow
    options:
      use: replace-turret-light-anti-tank-gun-with-turret-light-howitzer
      removes: light-at (turret)
  - {name: Valentine I-VIIA, like: [afv, tracked, early-mid], aliases: Valentine, page: 60,
     cost: 124/155/186, damage: 9+, profiles: [light-at (turret), vehicle-mmg (co-axial)],
     rules: ba3.slow}
  - {name: Valentine VIII-X, like: [afv, tracked, mid-late], page: 61, cost: 136/170/204,
     damage: 9+, profiles: medium-at (turret), rules: ba3.slow, options: add-co-axial-mmg}
  - {name: Valentine XI, like: [afv, tracked, mid-late], page: 61, cost: 152/190/228, damage: 9+,
     profiles: [medium-at (turret), vehicle-mmg (co-axial)], rules: [ba3.slow, ba3.improved-he]}
  - name: Churchill I-VI & IICS
    like: [afv, tracked]
    aliases: Churchill
    page: 61
    cost: 200/250/300
    damage: 10+
    profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    rules: ba3.slow
    options:
      name: Mark
      max: 1
      choose:
        - name: >-
            Replace turret Medium anti-tank gun and hull MMG (front) with turret Light anti-tank gun
            and hull Light howitzer (front)
          like: once
          cost: 20
          profiles: [light-at (turret), howitzer (hull front)]
          removes: [medium-at (turret), vehicle-mmg (hull front)]
        - {name: Replace turret Medium anti-tank gun with turret Light anti-tank gun, like: once,
           cost: -20, profiles: light-at (turret), removes: medium-at (turret)}
        - name: >-
            Replace turret Medium anti-tank gun and hull MMG (front) with turret Light howitzer and
            hull Light anti-tank gun (front)
          like: once
          cost: 20
          profiles: [howitzer (turret), light-at (hull front)]
          removes: [medium-at (turret), vehicle-mmg (hull front)]
        - {use: replace-turret-medium-anti-tank-gun-with-turret-medium-howitzer, cost: 20,
           removes: medium-at (turret)}
        - {name: Mk VI (75mm gun), like: once, cost: 15, rules: ba3.improved-he}
  - name: Churchill VII-VIII
    like: [afv, tracked, late]
    aliases: Churchill VII
    page: 62
    cost: 300/375/450
    damage: 11+
    profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    rules: [ba3.slow, ba3.improved-he]
    options:
      use: replace-turret-medium-anti-tank-gun-with-turret-medium-howitzer
      removes: [medium-at (turret), ba3.improved-he]
  - {name: Churchill AVRE, like: [afv, tracked, late], aliases: AVRE, page: 63, cost: -/310/372,
     damage: 10+,
     profiles: [heavy-howitzer (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)],
     rules: [ba3.slow, ba3.petard-mortar]}
  - {name: Churchill Crocodile, like: [afv, tracked, late], aliases: Crocodile, page: 63,
     cost: -/425/510, damage: 11+,
     profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-flamethrower (hull front)],
     rules: [ba3.slow, ba3.jettison-fuel-trailer, ba3.improved-he]}
  - name: M3 Stuart I & II
    like: [afv, tracked, early-mid]
    aliases: Honey
    page: 64
    cost: 100/125/150
    damage: 8+
    profiles: [light-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    rules: ba3.vulnerable
    options:
      - {use: replace-turret-light-anti-tank-gun-and-co-axial-mmg-with-pintle-hmg-360,
         removes: [light-at (turret), vehicle-mmg (co-axial)]}
      - {name: Add 2 hull LMG (front), like: once, cost: 15,
         profiles: twin-vehicle-lmg (hull front)}
  - name: M3A1 Stuart III & IV
    like: [afv, tracked, mid-late]
    page: 65
    cost: 100/125/150
    damage: 8+
    profiles: [light-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    rules: ba3.vulnerable
    options:
      use: replace-turret-light-anti-tank-gun-and-co-axial-mmg-with-pintle-hmg-360
      removes: [light-at (turret), vehicle-mmg (co-axial)]
  - name: M3A3 Stuart V
    like: [afv, tracked, mid-late]
    page: 65
    cost: 108/135/162
    damage: 8+
    profiles: [light-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    options:
      use: replace-turret-light-anti-tank-gun-and-co-axial-mmg-with-pintle-hmg-360
      removes: [light-at (turret), vehicle-mmg (co-axial)]
  - name: M5A1 Stuart VI
    key: stuart-m5
    like: [afv, tracked, mid-late]
    aliases: Stuart M5
    page: 65
    cost: 124/155/186
    damage: 8+
    profiles: [light-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    rules: ba3.reinforced-front-armour
    options:
      use: replace-turret-light-anti-tank-gun-and-co-axial-mmg-with-pintle-hmg-360
      removes: [light-at (turret), vehicle-mmg (co-axial)]
  - name: M3 Grant I & Lee I
    like: [afv, tracked, early-mid]
    aliases: Grant
    page: 66
    cost: 180/225/-
    damage: 9+
    profiles: [medium-at (hull front+right), light-at (turret), vehicle-mmg (co-axial)]
    rules: [ba3.improved-he, ba3.easily-catches-fire, ba3.vulnerable]
    options: {name: Add MMG (360), like: once, cost: 10, profiles: vehicle-mmg (360°)}
  - name: M3A1 Lee II
    like: [afv, tracked, mid]
    page: 66
    cost: 200/250/-
    damage: 9+
    profiles: [medium-at (hull front+right), light-at (turret), vehicle-mmg (co-axial),
      vehicle-mmg (360°)]
    rules: [ba3.improved-he, ba3.easily-catches-fire]
  - name: M3A3 Lee IV
    like: [afv, tracked, mid]
    page: 67
    cost: 204/255/-
    damage: 9+
    profiles: [medium-at (hull front+right), light-at (turret), vehicle-mmg (co-axial),
      vehicle-mmg (360°)]
    rules: ba3.improved-he
  - name: M3A5 Grant II
    like: [afv, tracked, mid]
    page: 67
    cost: 192/240/288
    damage: 9+
    profiles: [medium-at (hull front+right), light-at (turret), vehicle-mmg (co-axial),
      vehicle-mmg (360°)]
    rules: [ba3.improved-he, ba3.vulnerable]
  - {name: Sherman I (75mm), like: [afv, tracked, mid-late], page: 68, cost: 156/195/234,
     damage: 9+, profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)],
     rules: [ba3.easily-catches-fire, ba3.improved-he, ba3.weak-sides]}
  - name: Sherman II, III & V (75mm)
    like: [afv, tracked, mid-late]
    aliases: [Sherman, Sherman V, Sherman 75]
    page: 69
    cost: 164/205/246
    damage: 9+
    profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    rules: [ba3.easily-catches-fire, ba3.improved-he]
    options: {use: remove-easily-catches-fire, removes: ba3.easily-catches-fire}
  - {name: Sherman IIA & IIIA (76mm), like: [afv, tracked, late], page: 69, cost: 180/225/270,
     damage: 9+, profiles: [heavy-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]}
  - {name: Sherman IB (105mm), like: [afv, tracked, mid-late], page: 69, cost: 160/200/240,
     damage: 9+,
     profiles: [medium-howitzer (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)],
     rules: [ba3.easily-catches-fire, ba3.weak-sides]}
  - {name: Sherman VB (105mm), like: [afv, tracked, late], page: 70, cost: 172/215/258, damage: 9+,
     profiles: [medium-howitzer (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]}
  - name: Sherman IC, IC Hybrid & VC Firefly
    like: [afv, tracked, late]
    aliases: [Firefly, Sherman Firefly]
    page: 70
    cost: 168/210/252
    damage: 9+
    profiles: [super-heavy-at (turret), vehicle-mmg (co-axial)]
    rules: [ba3.easily-catches-fire, ba3.light-he]
    options: {use: remove-easily-catches-fire, removes: ba3.easily-catches-fire}
  - {name: DD Sherman, like: [afv, tracked, late], page: 71, cost: 168/210/252, damage: 9+,
     profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)],
     rules: [ba3.improved-he, ba3.amphibious, ba3.floatation-screen]}
  - {name: M22 Locust, like: [afv, tracked, late], page: 72, cost: 84/105/126, damage: 7+,
     profiles: [light-at (turret), vehicle-mmg (co-axial)], options: recce}
  - {name: M24 Chaffee, like: [afv, tracked, late], page: 72, cost: 136/170/204, damage: 8+,
     profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)],
     rules: [ba3.fast-tracked, ba3.improved-he, ba3.vulnerable], options: recce}
