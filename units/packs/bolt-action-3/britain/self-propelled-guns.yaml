format: 1
faction: Britain
part: Self-propelled guns

units:
  - {name: 2-pdr Portee, like: [afv, wheeled, early-mid], page: 72, cost: 56/70/84, damage: 6+,
     profiles: light-at (360°), options: {use: add-pintle-mmg-rear, cost: 15}}
  - {name: 6-pdr Portee, like: [afv, wheeled, mid], page: 73, cost: 68/85/102, damage: 6+,
     note: Its gun may be mounted to fire forwards or backwards., profiles: medium-at (front),
     options: {use: add-pintle-mmg-rear, cost: 15}}
  - {name: Deacon, like: [afv, wheeled, mid], page: 74, cost: 88/110/132, damage: 7+,
     profiles: medium-at (turret), rules: ba3.open-topped}
  - {name: Archer SP 17-pdr, like: [afv, tracked, late], aliases: Archer, page: 74,
     cost: 126/158/190, damage: 9+, profiles: [super-heavy-at (rear), vehicle-lmg (360°)],
     rules: [ba3.open-topped, ba3.crew-carried-small-arms, ba3.light-he]}
  - {name: 57mm SP Autocar, like: [afv, wheeled, mid-late], page: 74, cost: 84/105/126, damage: 7+,
     profiles: medium-at (hull front), rules: ba3.open-topped,
     options: {use: add-pintle-mmg-rear, cost: 15}}
  - {name: 75mm SP Autocar, like: [afv, wheeled, mid-late], page: 75, cost: 96/120/144, damage: 7+,
     profiles: medium-at (hull front), rules: [ba3.open-topped, ba3.improved-he],
     options: {use: add-pintle-mmg-rear, cost: 15}}
  - {name: M10 Wolverine, like: [afv, tracked, mid-late], page: 75, cost: 128/160/192, damage: 8+,
     profiles: heavy-at (turret), rules: ba3.open-topped, options: add-pintle-hmg-360}
  - {name: M10 17-pdr Achilles, like: [afv, tracked, mid-late], aliases: Achilles, page: 75,
     cost: 128/160/192, damage: 8+, profiles: super-heavy-at (turret),
     rules: [ba3.open-topped, ba3.light-he], options: add-pintle-hmg-360}
  - {name: Machine Gun Carrier, like: [afv, tracked], page: 76, cost: 40/50/60, damage: 7+,
     profiles: vehicle-mmg (front), rules: [ba3.open-topped, ba3.turn-on-the-spot]}
  - {name: 3-inch Mortar Carrier, like: [afv, tracked], page: 76, cost: 72/90/108, damage: 7+,
     profiles: medium-mortar (360°), rules: [ba3.open-topped, ba3.turn-on-the-spot]}
  - {name: Bishop SP 25-pdr, like: [afv, tracked, mid], aliases: Bishop, page: 76, cost: 128/160/-,
     damage: 9+, profiles: howitzer (front), rules: [ba3.slow, ba3.25-pdr-at-shell]}
  - {name: M7 Priest, like: [afv, tracked, mid-late], page: 77, cost: 136/170/204, damage: 8+,
     profiles: [medium-howitzer (hull front), vehicle-hmg (pintle 360°)], rules: ba3.open-topped}
  - {name: Sexton, like: [afv, tracked, mid-late], page: 77, cost: 100/125/150, damage: 8+,
     profiles: [howitzer (hull front), vehicle-lmg (360°)],
     rules: [ba3.open-topped, ba3.crew-carried-small-arms, ba3.25-pdr-at-shell],
     options: {name: Add LMG (360), like: once, cost: 5, profiles: vehicle-lmg (360°)}}
  - {name: Bofors AA Truck, like: [afv, wheeled, mid-late], page: 78, cost: 44/55/66, damage: 6+,
     profiles: heavy-autocannon (360°), rules: [ba3.flak, ba3.stationary-firing-platform]}
  - name: Polsten AA Truck
    like: [afv, wheeled, late]
    page: 78
    cost: 36/45/54
    damage: 6+
    profiles: light-autocannon (360°)
    rules: [ba3.flak, ba3.stationary-firing-platform]
    options:
      name: Add Light automatic cannon (360)
      like: equipment
      cost: 30
      max: 3
      profiles: light-autocannon (360°)
  - name: Crusader III AA Mk I & II
    like: [afv, tracked, late]
    page: 78
    cost: 84/105/126
    damage: 8+
    profiles: heavy-autocannon (turret)
    rules: [ba3.flak, ba3.open-topped]
    options:
      name: Replace turret Heavy automatic cannon with 2 turret Light automatic cannon
      like: once
      cost: 30
      profiles: twin-light-autocannon (turret)
      removes: [heavy-autocannon (turret), ba3.open-topped]
  - {name: Staghound AA, like: [afv, wheeled, late], page: 79, cost: 100/125/150, damage: 8+,
     profiles: [twin-vehicle-hmg (turret), vehicle-mmg (hull front)],
     rules: [ba3.recce, ba3.open-topped, ba3.flak]}
