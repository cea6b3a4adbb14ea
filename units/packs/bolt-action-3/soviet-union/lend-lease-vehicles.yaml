format: 1
faction: Soviet Union
part: Lend-lease vehicles

units:
  - {name: Valentine I-VIIA, like: [afv, tracked, mid], page: 88, cost: 124/155/186, damage: 9+,
     profiles: [light-at (turret), vehicle-mmg (co-axial)], rules: ba3.slow}
  - name: M3 Stuart
    like: [afv, tracked, mid-late]
    page: 88
    cost: 100/125/150
    damage: 8+
    profiles: [light-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    rules: ba3.vulnerable
    options:
      name: Add 2 hull LMG (front)
      like: once
      cost: 15
      profiles: twin-vehicle-lmg (hull front)
  - {name: M5A1 Stuart, like: [afv, tracked, mid-late], page: 89, cost: 124/155/186, damage: 8+,
     profiles: [light-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)],
     rules: ba3.reinforced-front-armour,
     options: {name: Pintle mount, max: 1, choose: [add-pintle-mmg-360, add-pintle-hmg-360]}}
  - {name: Tetrarch, like: [afv, tracked, mid], page: 89, cost: -/105/-, damage: 7+,
     profiles: [light-at (turret), vehicle-mmg (co-axial)]}
  - {name: M10 Wolverine, like: [afv, tracked, mid-late], page: 89, cost: 128/160/192, damage: 8+,
     profiles: heavy-at (turret), rules: ba3.open-topped, options: add-pintle-hmg-360}
  - {name: M3 Lee, like: [afv, tracked, mid], page: 89, cost: 180/225/-, damage: 9+,
     profiles: [medium-at (hull front+right), light-at (turret), vehicle-mmg (co-axial)],
     rules: [ba3.improved-he, ba3.easily-catches-fire, ba3.vulnerable]}
  - name: M4 Sherman
    like: [afv, tracked, mid-late]
    page: 90
    cost: 164/205/246
    damage: 9+
    profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    rules: [ba3.easily-catches-fire, ba3.improved-he]
    options:
      - {name: M4A4, like: once, cost: 5, removes: ba3.easily-catches-fire}
      - add-pintle-hmg-360
  - {name: M4 Sherman 76mm, like: [afv, tracked, mid-late], page: 90, cost: 180/225/270, damage: 9+,
     profiles: [heavy-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)],
     options: add-pintle-hmg-360}
  - {name: Matilda II, like: [afv, tracked, mid], page: 90, cost: 124/155/186, damage: 9+,
     profiles: [light-at (turret), vehicle-mmg (co-axial)], rules: ba3.slow}
  - name: Churchill III or IV
    like: [afv, tracked, mid-late]
    page: 90
    cost: 200/250/300
    damage: 10+
    profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    rules: ba3.slow
    options:
      name: Replace turret Medium anti-tank gun with turret Light anti-tank gun
      like: once
      cost: -20
      profiles: light-at (turret)
      removes: medium-at (turret)
  - {name: SU-57 (T48), like: [afv, half-track, mid-late], page: 91, cost: 84/105/126, damage: 7+,
     profiles: medium-at (hull front), rules: ba3.open-topped,
     options: {use: add-pintle-mmg-rear, cost: 15}}
  - {name: M16/M17 Multiple Gun Motor Carriage, like: [afv, half-track, mid-late], page: 91,
     cost: 100/125/150, damage: 7+, profiles: quad-vehicle-hmg (turret),
     rules: [ba3.open-topped, ba3.flak]}
  - {name: M3 White Scout Car (no transport), like: [afv, wheeled, mid-late], page: 91,
     cost: 54/68/82, damage: 7+, profiles: vehicle-hmg (pintle front),
     rules: [ba3.open-topped, ba3.recce], options: [add-pintle-mmg-left, add-pintle-mmg-right]}
  - name: Universal Carrier (no transport)
    like: [afv, tracked, mid-late]
    page: 92
    cost: 45/55/65
    damage: 7+
    profiles: vehicle-lmg (hull front)
    rules: [ba3.open-topped, ba3.recce]
    options:
      - {name: Add pintle LMG (360), key: own-pintle-lmg-360, like: once, cost: 15,
         profiles: vehicle-lmg (pintle 360°)}
      - {name: Replace pintle LMG (360) with pintle HMG (360), like: [once, follow-up], cost: 15,
         after: own-pintle-lmg-360, why: It needs the pintle LMG.,
         profiles: vehicle-hmg (pintle 360°), removes: vehicle-lmg (pintle 360°)}
      - {use: replace-hull-lmg-front-with-hull-anti-tank-rifle-front,
         removes: vehicle-lmg (hull front)}
