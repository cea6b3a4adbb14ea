format: 1
faction: Germany
part: Captured vehicles

units:
  - name: Panzer 17R 730(f)
    like: [afv, tracked, mid-late]
    page: 96
    cost: 28/35/-
    damage: 7+
    note: It may be Pitifully Slow, as the French FT is, but no source confirms that.
    profiles: vehicle-mmg (turret)
    rules: ba3.one-man-turret
    options:
      use: replace-turret-mmg-with-turret-low-velocity-light-anti-tank-gun
      removes: vehicle-mmg (turret)
  - name: Flammpanzer B2(f)
    like: [afv, tracked, mid-late]
    page: 96
    cost: 168/210/252
    damage: 9+
    profiles: [light-at (turret), vehicle-mmg (co-axial), vehicle-flamethrower (hull front)]
    rules: [ba3.slow, ba3.one-man-turret, ba3.armoured-all-round, ba3.internal-volatile-fuel-tanks]
  - name: Panzer 35H 734(f) or Panzer 38H 735(f)
    like: [afv, tracked, mid-late]
    page: 96
    cost: 84/105/126
    damage: 8+
    profiles: [low-velocity-at (turret), vehicle-mmg (co-axial)]
    rules: ba3.one-man-turret
    options:
      - {use: replace-turret-low-velocity-light-anti-tank-gun-with-turret-light-anti-tank-gun,
         removes: low-velocity-at (turret)}
      - {name: Add Multiple rocket launcher (front), like: once, cost: 55,
         profiles: rocket-launcher (front),
         rules: [ba3.multiple-launcher, ba3.stationary-firing-platform]}
  - {name: Grosser Funk PzKpfw 38H(f) Command Tank, like: [command-afv, tracked, mid-late],
     page: 98, cost: 72/90/108, damage: 8+, profiles: vehicle-mmg (pintle front)}
  - name: Panzer 35R 731(f)
    like: [afv, tracked]
    page: 98
    cost: 84/105/126
    damage: 8+
    note: Another transcription prices it at 88, 110 and 132 pts.
    profiles: [low-velocity-at (turret), vehicle-mmg (hull front)]
    rules: [ba3.slow, ba3.one-man-turret, ba3.armoured-all-round]
    options:
      use: replace-turret-low-velocity-light-anti-tank-gun-with-turret-light-anti-tank-gun
      removes: low-velocity-at (turret)
  - {name: Panzer 35R 731(f) Mit T-26 Turm, like: [afv, tracked, mid-late], page: 98,
     cost: 100/125/150, damage: 8+, profiles: [light-at (turret), vehicle-mmg (co-axial)],
     rules: [ba3.slow, ba3.armoured-all-round]}
  - {name: Panzer 35S 739(f), like: [afv, tracked, mid-late], page: 99, cost: 108/135/162,
     damage: 8+, profiles: [light-at (turret), vehicle-mmg (co-axial)],
     rules: [ba3.one-man-turret, ba3.reinforced-front-armour]}
  - {name: Panzerturm P40, like: [afv, tracked, late], page: 99, cost: 184/-/-, damage: 10+,
     profiles: [medium-at (turret), vehicle-mmg (co-axial)], rules: ba3.fortification-gun}
  - {name: Turmstellung, like: [afv, tracked, late], categories: engineer-vehicles, page: 99,
     cost: 32/-/-, damage: 7+, profiles: vehicle-mmg (turret),
     rules: [ba3.fortification-gun, ba3.engineering-selection]}
  - {name: U304(f) Armoured half-track with Pak 36, like: [command-afv, half-track, mid-late],
     page: 100, cost: 76/95/114, damage: 7+, profiles: light-at (hull front),
     rules: ba3.open-topped}
  - {name: Panzerjäger 35R, like: [afv, tracked, mid-late], page: 100, cost: 84/105/126, damage: 7+,
     profiles: medium-at (front), rules: ba3.open-topped}
  - name: SF 39H Assault Gun
    like: [afv, tracked, mid-late]
    page: 100
    cost: 144/180/216
    damage: 8+
    profiles: [heavy-at (front), vehicle-mmg (pintle 360°)]
    rules: [ba3.open-topped, ba3.armoured-all-round]
    options:
      name: Replace Heavy anti-tank gun (front) with Medium howitzer (front)
      like: once
      cost: -10
      profiles: medium-howitzer (front)
      removes: heavy-at (front)
  - name: S303(f) or S307(f) half-track
    like: [afv, half-track, mid-late]
    page: 101
    cost: 80/100/120
    damage: 7+
    profiles: rocket-launcher (front)
    rules: [ba3.open-topped, ba3.stationary-firing-platform, ba3.multiple-launcher]
    options:
      name: Replace Multiple rocket launcher (front) with Heavy anti-tank gun (front)
      like: once
      cost: 35
      profiles: heavy-at (front)
      removes: [rocket-launcher (front), ba3.multiple-launcher]
  - name: U304(f) Armoured half-track AA or Mortar Carrier
    like: [afv, half-track, mid-late]
    page: 101
    cost: 60/75/90
    damage: 7+
    profiles: light-autocannon (360°)
    rules: [ba3.open-topped, ba3.flak]
    options:
      - add-pintle-mmg-rear
      - {name: Replace Light automatic cannon (360) with hull Medium mortar (front), like: once,
         cost: 10, profiles: medium-mortar (hull front),
         removes: [light-autocannon (360°), ba3.flak]}
  - {name: 3.7cm Pak 36 Auf Selbstfahrlafette Renault UE(f), like: [afv, tracked, early-mid],
     page: 101, cost: 68/85/102, damage: 7+, profiles: light-at (front), rules: ba3.open-topped}
  - name: Pak 36 Auf Selbstfahrlafette Bren(e)
    like: [afv, tracked, mid-late]
    page: 101
    cost: 72/90/108
    damage: 7+
    profiles: light-at (front)
    rules: [ba3.open-topped, ba3.turn-on-the-spot]
    options:
      name: Replace Light anti-tank gun (front) with Anti-tank rifle (front)
      like: once
      cost: -35
      profiles: anti-tank-rifle (front)
      removes: light-at (front)
  - {name: Renault UE (Wurfrahmen 40), like: [afv, tracked, late], page: 102, cost: 80/100/120,
     damage: 7+, profiles: rocket-launcher (front),
     rules: [ba3.multiple-launcher, ba3.stationary-firing-platform]}
  - {name: Panzerspähwagen P204(f), like: [afv, wheeled, mid-late], page: 102, cost: 84/105/126,
     damage: 7+, profiles: [light-at (turret), vehicle-mmg (co-axial)], rules: ba3.recce}
  - {name: Gep.M.Trsp.Wg.Bedford(e) Armoured Carrier, like: [afv, wheeled, late], page: 102,
     cost: 92/115/138, damage: 7+,
     profiles: [light-at (front), vehicle-mmg (pintle left+rear), vehicle-mmg (pintle right+rear)],
     rules: ba3.open-topped}
  - {name: Sd.Kfz 250/4 prototype, like: [afv, carrier, half-track, tows-medium], page: 87,
     cost: 54/65/76, damage: 7+, profiles: twin-vehicle-mmg (pintle front), rules: ba3.open-topped,
     options: add-pintle-mmg-rear}
