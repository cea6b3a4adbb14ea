format: 1
faction: Germany
part: Tanks

units:
  - {name: "Panzer I Ausf. A, B", like: [afv, tracked, early], page: 56, cost: 56/70/-, damage: 7+,
     profiles: twin-vehicle-mmg (turret)}
  - {name: Flakpanzer I, like: [afv, tracked, early], page: 56, cost: 61/75/-, damage: 7+,
     profiles: light-autocannon (turret), rules: [ba3.flak, ba3.open-topped]}
  - {name: Panzerbefehlswagen (Sd.Kfz 265), like: [command-afv, tracked, early-mid], page: 56,
     cost: 52/65/78, damage: 7+, profiles: vehicle-mmg (front)}
  - {name: Panzer I Ausf. C, like: [afv, tracked, late], page: 56, cost: 80/100/-, damage: 8+,
     profiles: [ew-141 (turret), vehicle-mmg (co-axial)]}
  - {name: Panzer I Ausf. F, like: [afv, tracked, mid-late], page: 57, cost: 96/120/-, damage: 9+,
     profiles: twin-vehicle-mmg (turret), rules: ba3.slow}
  - {name: "Panzer II Ausf. A, B, C, F", like: [afv, tracked], aliases: Panzer II, page: 57,
     cost: 84/105/126, damage: 8+, profiles: [light-autocannon (turret), vehicle-mmg (co-axial)]}
  - {name: Panzer II Ausf. L (Luchs), like: [afv, tracked, mid-late], aliases: Luchs, page: 57,
     cost: -/125/150, damage: 8+, profiles: [light-autocannon (turret), vehicle-mmg (co-axial)],
     rules: [ba3.recce, ba3.fast-tracked]}
  - name: Flammpanzer II Flamingo
    like: [afv, tracked, early]
    page: 57
    cost: 120/150/-
    damage: 8+
    profiles: [vehicle-flamethrower (front+left), vehicle-flamethrower (front+right),
      vehicle-mmg (turret)]
    rules: [ba3.multiple-flamethrowers, ba3.internal-volatile-fuel-tanks]
  - {name: "Panzer III Ausf. C, D", like: [afv, tracked, early], page: 58, cost: 108/135/-,
     damage: 8+, profiles: [light-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]}
  - {name: "Panzer III Ausf. E, F", like: [afv, tracked, early-mid], page: 58, cost: 108/135/-,
     damage: 8+, profiles: [light-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]}
  - {name: Panzer III Ausf. G, like: [afv, tracked, early-mid], page: 58, cost: 124/155/186,
     damage: 8+, profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]}
  - {name: "Panzer III Ausf. H, J", like: [afv, tracked, early-mid], aliases: Panzer III J,
     page: 58, cost: 160/200/240, damage: 9+,
     profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)],
     rules: ba3.reinforced-rear-armour}
  - {name: "Panzer III Ausf. L, M", like: [afv, tracked, mid], aliases: Panzer III L, page: 59,
     cost: -/195/234, damage: 9+,
     profiles: [medium-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)],
     options: schurzen}
  - {name: Panzer III Ausf. N, like: [afv, tracked, mid-late], aliases: Panzer III N, page: 59,
     cost: -/175/210, damage: 9+,
     profiles: [howitzer (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]}
  - {name: Flammpanzer III, like: [afv, tracked, mid-late], page: 59, cost: 140/175/-, damage: 9+,
     profiles: [vehicle-flamethrower (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)],
     rules: ba3.internal-volatile-fuel-tanks}
  - {name: Panzer IV Ausf. A, like: [afv, tracked, early], page: 60, cost: 108/135/-, damage: 8+,
     profiles: [howitzer (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]}
  - {name: "Panzer IV Ausf. B, C, D, E, F", like: [afv, tracked, early-mid], aliases: Panzer IV D,
     page: 60, cost: 140/175/210, damage: 9+,
     profiles: [howitzer (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]}
  - {name: "Panzer IV Ausf. G, H, J", key: panzer-iv, like: [afv, tracked, mid-late],
     aliases: [Panzer IV, Panzer IV H, Panzer 4], page: 60, cost: 180/225/270, damage: 9+,
     profiles: [heavy-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)],
     options: [schurzen, panzer-ace]}
  - name: Panzer 38(t) and 35(t)
    like: [afv, tracked, early-mid]
    aliases: [Panzer 38(t), Panzer 35(t)]
    page: 60
    cost: 108/135/162
    damage: 8+
    profiles: [light-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
    options:
      name: >-
        Replace turret Light anti-tank gun and co-axial MMG and hull MMG (front) with turret Light
        automatic cannon and co-axial MMG
      like: once
      cost: -20
      profiles: [light-autocannon (turret), vehicle-mmg (co-axial)]
      rules: ba3.recce
      removes: [light-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)]
  - name: Neubaufahrzeug PzKpw V
    like: [afv, tracked, early]
    page: 61
    cost: 124/-/-
    damage: 8+
    profiles: [howitzer (turret), light-at (co-axial), vehicle-mmg (turret front+right),
      vehicle-mmg (turret left+rear)]
    rules: ba3.slow
    options:
      name: Replace turret Light howitzer with turret Medium howitzer
      like: once
      cost: 40
      profiles: medium-howitzer (turret)
      removes: howitzer (turret)
  - {name: Panzer V Panther, like: [afv, tracked, mid-late], aliases: Panther, page: 61,
     cost: 238/298/358, damage: 9+,
     profiles: [super-heavy-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)],
     rules: ba3.reinforced-front-armour, options: [add-pintle-mmg-360, panzer-ace]}
  - {name: Panzer VI Tiger I, key: tiger-i, like: [afv, tracked, mid-late],
     aliases: [Tiger I, Tiger], page: 62, cost: -/330/396, damage: 10+,
     profiles: [super-heavy-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)],
     options: [add-pintle-mmg-360, panzer-ace]}
  - {name: Panzer VI Tiger II, like: [afv, tracked, late],
     aliases: [Tiger II, King Tiger, Königstiger], page: 62, cost: -/440/528, damage: 11+,
     profiles: [super-heavy-at (turret), vehicle-mmg (co-axial), vehicle-mmg (hull front)],
     options: [add-pintle-mmg-360, panzer-ace]}
  - {name: Panzer VIII Maus, like: [afv, tracked, late], aliases: Maus, page: 63, cost: 400/500/-,
     damage: 11+,
     profiles: [super-heavy-at (turret), howitzer (co-axial), vehicle-mmg (pintle 360°)],
     rules: [ba3.slow, ba3.mobile-fortress, ba3.massive-shells, ba3.gotterdammerung]}
  - {name: Pantherturm, like: [afv, tracked, late], categories: engineer-vehicles, page: 64,
     cost: 240/-/-, damage: 10+, profiles: [super-heavy-at (turret), vehicle-mmg (co-axial)],
     rules: [ba3.fortification-gun, ba3.engineering-selection]}
