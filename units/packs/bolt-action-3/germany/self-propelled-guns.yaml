format: 1
faction: Germany
part: Self-propelled guns

units:
  - {name: Panzer I sIG 33, like: [afv, tracked, early], page: 73, cost: 140/175/210, damage: 7+,
     profiles: heavy-howitzer (front), rules: ba3.open-topped}
  - name: Lorraine Schlepper
    like: [afv, tracked, mid-late]
    page: 74
    cost: 100/125/150
    damage: 7+
    profiles: medium-howitzer (front)
    rules: ba3.open-topped
    options:
      name: Replace Medium howitzer (front) with Heavy howitzer (front)
      like: once
      cost: 50
      profiles: heavy-howitzer (front)
      removes: medium-howitzer (front)
  - {name: Grille, like: [afv, tracked, mid-late], page: 74, cost: 144/180/216, damage: 7+,
     profiles: [heavy-howitzer (front), vehicle-mmg (360°)],
     rules: [ba3.open-topped, ba3.crew-carried-small-arms]}
  - {name: Sd.Kfz 250/8 Stummel, like: [afv, half-track, mid-late], page: 74, cost: 68/85/102,
     damage: 7+, note: Errata of June 2025 give it the co-axial MMG in place of a front pintle MMG.,
     profiles: howitzer (front), rules: ba3.open-topped,
     options: [add-pintle-mmg-rear, add-co-axial-mmg]}
  - {name: Sd.Kfz 251/9 Stummel, like: [afv, troop-carrier, half-track, tows-heavy, mid-late],
     aliases: Stummel, page: 74, cost: 74/93/112, damage: 7+, seats: 8,
     note: The errata to the Sd.Kfz 250/8 may also change this entry., profiles: howitzer (front),
     rules: ba3.open-topped, options: [add-pintle-mmg-rear, add-pintle-mmg-front]}
  - {name: Sd.Kfz 124 Wespe, like: [afv, tracked, mid-late], aliases: Wespe, page: 75,
     cost: 120/150/180, damage: 8+, profiles: [medium-howitzer (front), vehicle-mmg (360°)],
     rules: [ba3.open-topped, ba3.crew-carried-small-arms]}
  - {name: Sd.Kfz 165 Hummel, like: [afv, tracked, mid-late], aliases: Hummel, page: 75,
     cost: 160/200/240, damage: 8+, profiles: [heavy-howitzer (front), vehicle-mmg (360°)],
     rules: [ba3.open-topped, ba3.crew-carried-small-arms]}
  - {name: Sd.Kfz 250/7 or Sd.Kfz 251/2 Mortar Carrier, like: [afv, half-track], page: 75,
     cost: 64/80/96, damage: 7+, profiles: medium-mortar (front), rules: ba3.open-topped,
     options: [add-pintle-mmg-rear, spotter]}
  - name: Sd.Kfz 251 Stuka Zu Fuss
    like: [afv, half-track, mid-late]
    aliases: Stuka zu Fuss
    page: 76
    cost: 84/105/126
    damage: 7+
    profiles: [rocket-launcher (front), vehicle-mmg (pintle front)]
    rules: [ba3.open-topped, ba3.multiple-launcher, ba3.stationary-firing-platform]
    options: add-pintle-mmg-rear
  - {name: Panzerwerfer 42, like: [afv, half-track, mid-late], page: 76, cost: 84/105/126,
     damage: 7+, profiles: rocket-launcher (turret),
     rules: [ba3.multiple-launcher, ba3.stationary-firing-platform], options: add-pintle-mmg-360}
  - {name: sIG 33 Panzerkampfwagen II, like: [afv, tracked, mid], page: 76, cost: -/200/240,
     damage: 8+, profiles: [heavy-howitzer (front), vehicle-mmg (360°)],
     rules: [ba3.crew-carried-small-arms, ba3.open-topped]}
  - name: Opel Blitz with light autocannon
    like: [afv, wheeled]
    page: 76
    cost: 36/45/54
    damage: 6+
    profiles: light-autocannon (360°)
    rules: [ba3.flak, ba3.stationary-firing-platform]
    options:
      - {name: Replace Light automatic cannon (360) with 4 Light automatic cannon (360), like: once,
         cost: 90, profiles: quad-light-autocannon (360°), removes: light-autocannon (360°)}
      - armoured-cab-damage-value-7
  - {name: Ostwind, like: [afv, tracked, late], page: 77, cost: 124/155/186, damage: 9+,
     profiles: [heavy-autocannon (360°), vehicle-mmg (hull front)],
     rules: [ba3.open-topped, ba3.flak]}
  - {name: Wirbelwind, like: [afv, tracked, late], page: 77, cost: 188/235/282, damage: 9+,
     profiles: [quad-light-autocannon (turret), vehicle-mmg (hull front)],
     rules: [ba3.open-topped, ba3.flak]}
  - {name: Kugelblitz, like: [afv, tracked, late], page: 77, cost: 164/205/246, damage: 9+,
     profiles: [twin-heavy-autocannon (turret), vehicle-mmg (hull front)], rules: ba3.flak}
  - {name: Möbelwagen, like: [afv, tracked, late], page: 77, cost: 116/145/174, damage: 9+,
     profiles: heavy-autocannon (360°), rules: [ba3.open-topped, ba3.flak]}
  - {name: Flakpanzer 38(t), like: [afv, tracked, late], page: 78, cost: 76/95/114, damage: 8+,
     profiles: light-autocannon (360°), rules: [ba3.open-topped, ba3.flak]}
  - name: Sd.Kfz 7/1 or 7/2 with armoured cab
    like: [afv, half-track, mid-late]
    page: 78
    cost: 60/75/90
    damage: 7+
    profiles: heavy-autocannon (360°)
    rules: [ba3.open-topped, ba3.flak, ba3.stationary-firing-platform]
    options:
      use: replace-heavy-automatic-cannon-360-with-4-light-automatic-cannon-360
      removes: heavy-autocannon (360°)
  - {name: Sd.Kfz 251/17, like: [afv, half-track, late], page: 78, cost: 60/75/90, damage: 7+,
     profiles: light-autocannon (360°), rules: [ba3.open-topped, ba3.flak]}
  - {name: Sd.Kfz 251/21 Drilling, like: [afv, half-track, late], page: 79, cost: 108/135/162,
     damage: 7+, profiles: triple-light-autocannon (turret), rules: [ba3.open-topped, ba3.flak]}
  - {name: Sd.Kfz 10/4 and Sd.Kfz 10/5 with 2cm Flak, like: [afv, half-track], page: 79,
     cost: 36/45/54, damage: 6+, profiles: light-autocannon (360°),
     rules: [ba3.flak, ba3.stationary-firing-platform]}
  - name: Sd.Kfz 7/1 or Sd.Kfz 7/2
    like: [afv, half-track, mid-late]
    page: 79
    cost: 44/55/66
    damage: 6+
    profiles: heavy-autocannon (360°)
    rules: [ba3.flak, ba3.stationary-firing-platform]
    options:
      use: replace-heavy-automatic-cannon-360-with-4-light-automatic-cannon-360
      removes: heavy-autocannon (360°)
  - {name: Horch 1a Field Car with 2cm Flak 38, like: [afv, wheeled], page: 79, cost: 36/45/54,
     damage: 6+, profiles: light-autocannon (360°),
     rules: [ba3.flak, ba3.stationary-firing-platform]}
