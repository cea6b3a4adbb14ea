format: 1
faction: Soviet Union
part: Tanks

units:
  - {name: T-26A Light Tank, like: [afv, tracked, early-mid], page: 60, cost: 52/65/78, damage: 7+,
     profiles: [vehicle-mmg (turret front+left+rear), vehicle-mmg (turret front+right+rear)]}
  - {name: T-26B Light Tank, like: [afv, tracked, early-mid], aliases: T-26, page: 61,
     cost: 84/105/126, damage: 7+, profiles: [light-at (turret), vehicle-mmg (co-axial)],
     options: add-turret-mmg-rear}
  - {name: OT-26 and OT-133 Light Flamethrower Tank, like: [afv, tracked, early-mid], page: 61,
     cost: 84/105/126, damage: 7+,
     profiles: [vehicle-flamethrower (turret), vehicle-mmg (co-axial)],
     rules: ba3.internal-volatile-fuel-tanks}
  - name: BT-5 and BT-7 Light Tank
    like: [afv, tracked, early-mid]
    aliases: [BT-5, BT-7]
    page: 61
    cost: 108/135/162
    damage: 8+
    profiles: [light-at (turret), vehicle-mmg (co-axial)]
    rules: ba3.fast-tracked
    options:
      - {use: replace-turret-light-anti-tank-gun-with-turret-light-howitzer,
         removes: light-at (turret)}
      - add-turret-mmg-rear
  - {name: T-37 Light Tank, like: [afv, tracked], page: 62, cost: 48/60/72, damage: 7+,
     profiles: vehicle-mmg (turret), rules: ba3.amphibious}
  - {name: T-40 Light Tank, like: [afv, tracked, early-mid], page: 63, cost: 62/78/94, damage: 7+,
     note: Its two guns must fire at the same unit.,
     profiles: [vehicle-hmg (turret), vehicle-mmg (turret)], rules: ba3.amphibious}
  - name: T-50 Light Infantry Tank
    like: [afv, tracked, early-mid]
    page: 63
    cost: 96/120/144
    damage: 8+
    profiles: light-at (turret)
    options:
      - add-co-axial-mmg
      - {name: Second co-axial MMG, like: [once, follow-up], cost: 10, after: add-co-axial-mmg,
         why: It needs the first co-axial MMG., profiles: vehicle-mmg (second co-axial)}
  - {name: T-60 Light Tank, like: [afv, tracked], aliases: T-60, page: 64, cost: 84/105/126,
     damage: 8+, profiles: [light-autocannon (turret), vehicle-mmg (co-axial)]}
  - {name: T-70 Light Tank, like: [afv, tracked, mid-late], aliases: T-70, page: 64,
     cost: 100/125/150, damage: 8+, profiles: [light-at (turret), vehicle-mmg (co-axial)]}
  - name: T-28 Medium Tank
    like: [afv, tracked, early]
    aliases: T-28
    page: 65
    cost: 120/150/180
    damage: 8+
    profiles: [howitzer (turret), vehicle-mmg (co-axial), vehicle-mmg (turret front+left),
      vehicle-mmg (turret front+right), vehicle-mmg (turret rear)]
    options:
      - {name: Replace turret Light howitzer with turret Light anti-tank gun, like: once,
         profiles: light-at (turret), removes: howitzer (turret)}
      - add-pintle-mmg-360
      - {name: T-28C, like: once, cost: 10, rules: [ba3.reinforced-front-armour, ba3.slow]}
  - name: T-34/76 Medium Tank
    key: t-34-76
    like: [afv, tracked]
    aliases: [T-34/76, T-34]
    page: 66
    cost: 156/195/234
    damage: 9+
    profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    options:
      use: replace-hull-mmg-front-with-hull-vehicle-flamethrower-front
      removes: vehicle-mmg (hull front)
  - name: T-34/85 Medium Tank
    key: t-34-85
    like: [afv, tracked, mid-late]
    aliases: T-34/85
    page: 66
    cost: 180/225/270
    damage: 9+
    profiles: [heavy-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    options:
      use: replace-hull-mmg-front-with-hull-vehicle-flamethrower-front
      removes: vehicle-mmg (hull front)
  - name: Tractor Factory T-34
    like: [afv, tracked, mid-late]
    page: 68
    cost: 140/-/-
    damage: 9+
    profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    options:
      name: Defect
      min: 1
      default: no-optics
      max: 1
      choose:
        - {name: No Optics, like: once, rules: ba3.no-optics}
        - {name: Hastily Repaired, like: once, rules: ba3.hastily-repaired}
        - {name: Factory Worker Crew, like: once, rules: ba3.factory-worker-crew}
  - name: T-35 Heavy Tank
    like: [afv, tracked, early]
    aliases: T-35
    page: 68
    cost: 219/274/329
    damage: 9+
    profiles: [howitzer (turret), vehicle-mmg (co-axial), vehicle-mmg (turret front+left),
      vehicle-mmg (turret right+rear), light-at (turret front+right),
      vehicle-mmg (co-axial front+right), light-at (turret left+rear),
      vehicle-mmg (co-axial left+rear)]
    rules: ba3.unreliable
  - name: KV-1 Heavy Tank
    like: [afv, tracked]
    aliases: KV-1
    page: 69
    cost: 224/280/336
    damage: 10+
    profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front),
      vehicle-mmg (turret rear)]
    rules: [ba3.slow, ba3.armoured-all-round]
    options:
      name: Version
      max: 1
      choose:
        - {name: KV-1S, like: once, cost: -20, removes: [ba3.slow, ba3.armoured-all-round]}
        - name: >-
            KV-8: replace turret Medium anti-tank gun and co-axial MMG with turret Light anti-tank
            gun and co-axial Vehicle flamethrower
          key: kv-8
          like: once
          aliases:
            - KV-8
            - >-
              Replace turret Medium anti-tank gun and co-axial MMG with turret Light anti-tank gun
              and co-axial Vehicle flamethrower
          profiles: [light-at (turret), vehicle-flamethrower (co-axial)]
          rules: ba3.internal-volatile-fuel-tanks
          removes: [medium-at (turret), vehicle-mmg (co-axial)]
  - name: KV-85 and IS-1 Heavy Tank
    like: [afv, tracked, mid-late]
    aliases: [KV-85, IS-1]
    page: 69
    cost: 236/295/354
    damage: 10+
    profiles: [heavy-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front),
      vehicle-mmg (turret rear)]
    options:
      name: Remove hull MMG (front)
      like: once
      cost: -10
      removes: vehicle-mmg (hull front)
  - name: IS-2 Heavy Tank
    like: [afv, tracked, late]
    aliases: [IS-2, JS-2]
    page: 70
    cost: 228/285/342
    damage: 10+
    note: Another transcription adds a hull MMG, and prices it at 236, 295 and 354 pts.
    profiles: [heavy-at (turret), vehicle-mmg (co-axial), vehicle-mmg (turret rear)]
    rules: [ba3.improved-he, ba3.slow-load]
    options: add-pintle-hmg-360
  - {name: IS-3 Heavy Tank, like: [afv, tracked, late], aliases: IS-3, page: 71, cost: 360/450/540,
     damage: 11+, profiles: [heavy-at (turret), vehicle-mmg (co-axial), vehicle-hmg (pintle 360°)],
     rules: [ba3.improved-he, ba3.reinforced-front-armour]}
