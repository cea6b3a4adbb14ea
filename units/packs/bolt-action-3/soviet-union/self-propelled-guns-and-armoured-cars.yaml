format: 1
faction: Soviet Union
part: Self-propelled guns and armoured cars

units:
  - {name: ZiS-30, like: [afv, tracked, early], page: 72, cost: 88/110/-, damage: 7+,
     profiles: [medium-at (front), vehicle-lmg (front)], rules: ba3.open-topped,
     options: {name: Improved Ballistics, like: once, cost: 15, rules: ba3.improved-ballistics}}
  - {name: SU-85, like: [afv, tracked, mid-late], page: 72, cost: 164/205/246, damage: 9+,
     profiles: heavy-at (front), options: reinforced-front-armour}
  - {name: SU-100, like: [afv, tracked, late], page: 72, cost: 196/245/294, damage: 9+,
     profiles: super-heavy-at (front), options: reinforced-front-armour}
  - {name: ISU-122, like: [afv, tracked, late], page: 73, cost: 236/295/354, damage: 10+,
     profiles: heavy-at (front), rules: ba3.improved-he, options: add-pintle-hmg-360}
  - {name: SU-76, like: [afv, tracked, mid-late], page: 74, cost: 84/105/126, damage: 8+,
     profiles: howitzer (front), rules: ba3.open-topped, options: armour-piercing-ammunition}
  - {name: SU-76i, like: [afv, tracked, mid-late], page: 74, cost: 92/115/138, damage: 8+,
     profiles: howitzer (front), options: armour-piercing-ammunition}
  - {name: SU-122, like: [afv, tracked, mid-late], page: 75, cost: 156/195/234, damage: 9+,
     profiles: medium-howitzer (front)}
  - name: KV-2
    like: [afv, tracked, early-mid]
    page: 75
    cost: 240/300/360
    damage: 10+
    profiles: [heavy-howitzer (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front),
      vehicle-mmg (turret rear)]
    rules: [ba3.slow, ba3.slow-load]
    options:
      name: Replace co-axial MMG with co-axial Vehicle flamethrower
      like: once
      cost: 20
      profiles: vehicle-flamethrower (co-axial)
      rules: ba3.internal-volatile-fuel-tanks
      removes: vehicle-mmg (co-axial)
  - {name: SU-152 and ISU-152, like: [afv, tracked, mid-late], aliases: [SU-152, ISU-152], page: 76,
     cost: 240/300/360, damage: 10+, profiles: heavy-howitzer (front),
     rules: [ba3.slow-load, ba3.big-shell], options: add-pintle-hmg-360}
  - {name: Katyusha, like: [afv, wheeled], page: 77, cost: 60/75/90, damage: 6+,
     profiles: rocket-launcher (front),
     rules: [ba3.multiple-launcher, ba3.stationary-firing-platform]}
  - {name: Tachanka, like: [fighting-vehicle, wheeled], page: 77, cost: 16/20/24, damage: 3+,
     profiles: vehicle-mmg (hull rear), rules: [ba3.just-a-cart, ba3.ancillary]}
  - name: Bronekater
    like: [afv, troop-carrier, tracked]
    page: 78
    cost: 180/225/270
    damage: 9+
    seats: 12
    note: Its profile shows all three MMG turrets. Leave out those that you change.
    profiles: [medium-at (turret), vehicle-mmg (co-axial), triple-vehicle-mmg (turret)]
    rules: [ba3.armoured-all-round, ba3.armoured-gun-boat, ba3.waterborne]
    limits:
      counts: [replace-turret-mmg-with-turret-medium-anti-tank-gun-and-co-axial-mmg,
        replace-turret-mmg-with-2-turret-mmg, replace-turret-mmg-with-turret-hmg,
        replace-turret-mmg-with-2-turret-hmg]
      max: 3
      message: Each of its three MMG turrets may be changed once.
      rule: ba3.options
    options:
      - {name: Replace turret MMG with turret Medium anti-tank gun and co-axial MMG, like: once,
         cost: 65, profiles: [medium-at (turret), vehicle-mmg (co-axial)]}
      - name: >-
          Replace turret Medium anti-tank gun and co-axial MMG with turret Multiple rocket launcher
        like: once
        profiles: rocket-launcher (turret)
        rules: ba3.multiple-launcher
        removes: [medium-at (turret), vehicle-mmg (co-axial)]
      - {name: Replace turret MMG with 2 turret MMG, like: equipment, cost: 10, max: 3,
         profiles: twin-vehicle-mmg (turret)}
      - {name: Replace turret MMG with turret HMG, like: equipment, cost: 10, max: 3,
         profiles: vehicle-hmg (turret)}
      - {name: Replace turret MMG with 2 turret HMG, like: equipment, cost: 30, max: 3,
         profiles: twin-vehicle-hmg (turret)}
  - {name: Tokarev 4M Quad Maxim on GAZ-AA Truck, like: [afv, wheeled], aliases: Quad Maxim,
     page: 79, cost: 44/55/66, damage: 6+, profiles: quad-vehicle-mmg (turret),
     rules: [ba3.flak, ba3.stationary-firing-platform]}
  - name: BA-64
    like: [afv, wheeled, mid-late]
    page: 79
    cost: 48/60/72
    damage: 7+
    profiles: vehicle-lmg (turret)
    rules: [ba3.recce, ba3.open-topped, ba3.flak]
    options:
      name: Version
      max: 1
      choose:
        - {name: BA-64B, like: once, cost: 10, removes: ba3.open-topped}
        - {name: "BA-64DShK: replace turret LMG with turret HMG", key: ba-64dshk, like: once,
           aliases: [BA-64DShK, Replace turret LMG with turret HMG], cost: 25,
           profiles: vehicle-hmg (turret), removes: [vehicle-lmg (turret), ba3.open-topped]}
  - {name: BA-20, like: [afv, wheeled], page: 81, cost: 52/65/78, damage: 7+,
     profiles: vehicle-lmg (turret), rules: ba3.recce}
  - {name: BA-10, like: [afv, wheeled], page: 81, cost: 96/120/144, damage: 7+,
     profiles: [light-at (turret), vehicle-lmg (co-axial), vehicle-lmg (hull front)],
     rules: ba3.recce}
  - {name: BA-3/6 Heavy Armoured Car, like: [afv, wheeled, early], page: 82, cost: 96/120/144,
     damage: 7+, profiles: [light-at (turret), vehicle-lmg (co-axial), vehicle-lmg (hull front)],
     rules: ba3.recce}
  - name: D-8 Light Armoured Car
    like: [afv, wheeled, early-mid]
    page: 82
    cost: 52/65/78
    damage: 7+
    profiles: [vehicle-lmg (hull front), vehicle-lmg (hull rear)]
    rules: ba3.recce
    options:
      name: "D-12: replace hull LMG (rear) with turret LMG"
      key: d-12
      like: once
      aliases: [D-12, Replace hull LMG (rear) with turret LMG]
      cost: -5
      profiles: vehicle-lmg (turret)
      rules: ba3.open-topped
      removes: vehicle-lmg (hull rear)
  - {name: FAI Light Armoured Car, like: [afv, wheeled, early-mid], page: 83, cost: 52/65/78,
     damage: 7+, profiles: vehicle-lmg (turret), rules: ba3.recce}
  - name: Gaz Jeep (no transport)
    like: [afv, wheeled, mid-late]
    page: 85
    cost: 29/33/37
    damage: 6+
    profiles: vehicle-lmg (pintle 360°)
    rules: ba3.recce
    options:
      - {name: Replace pintle LMG (360) with pintle HMG (360), like: once, cost: 15,
         profiles: vehicle-hmg (pintle 360°), removes: vehicle-lmg (pintle 360°)}
      - ford-gpa
