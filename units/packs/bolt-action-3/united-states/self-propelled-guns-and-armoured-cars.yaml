format: 1
faction: United States
part: Self-propelled guns and armoured cars

units:
  - {name: M6 Gun Motor Carriage, like: [afv, wheeled, early-mid], page: 68, cost: 52/65/78,
     damage: 6+, note: Its gun may be mounted to fire forwards or backwards.,
     profiles: light-at (front), options: add-pintle-hmg-360}
  - {name: M3 75mm (T12) Gun Motor Carriage, like: [afv, half-track, mid-late], page: 69,
     cost: 96/120/144, damage: 7+, profiles: medium-at (hull front),
     rules: [ba3.open-topped, ba3.improved-he], options: {use: add-pintle-mmg-rear, cost: 15}}
  - {name: M10 Tank Destroyer, like: [afv, tracked, mid-late], aliases: [M10, Wolverine], page: 69,
     cost: 128/160/192, damage: 8+, profiles: heavy-at (turret), rules: ba3.open-topped,
     options: add-pintle-hmg-360}
  - {name: M18 Hellcat, like: [afv, tracked, late], aliases: Hellcat, page: 70, cost: 120/150/180,
     damage: 7+, profiles: heavy-at (turret), rules: [ba3.fast-tracked, ba3.open-topped],
     options: [add-pintle-hmg-360, recce]}
  - {name: M36 Jackson, like: [afv, tracked, late], aliases: Jackson, page: 70, cost: 160/200/240,
     damage: 8+, profiles: super-heavy-at (turret), rules: ba3.open-topped,
     options: add-pintle-hmg-360}
  - {name: M36B1 Jackson, like: [afv, tracked, late], page: 70, cost: 200/250/300, damage: 9+,
     profiles: [super-heavy-at (turret), vehicle-mmg (hull front)], rules: ba3.open-topped,
     options: add-pintle-hmg-360}
  - {name: M8 Scott, like: [afv, tracked, mid-late], page: 71, cost: 108/135/-, damage: 8+,
     profiles: [howitzer (turret), vehicle-hmg (pintle 360°)], rules: ba3.open-topped}
  - {name: M7 Priest, like: [afv, tracked, mid-late], aliases: Priest, page: 72, cost: 136/170/204,
     damage: 8+, profiles: [medium-howitzer (hull front), vehicle-hmg (pintle 360°)],
     rules: ba3.open-topped}
  - name: M12 Gun Motor Carriage
    like: [afv, tracked, mid-late]
    page: 72
    cost: 156/195/234
    damage: 8+
    profiles: heavy-howitzer (hull front)
    rules: ba3.open-topped
    options:
      name: Replace hull Heavy howitzer (front) with pintle HMG (360)
      like: once
      cost: -110
      profiles: vehicle-hmg (pintle 360°)
      removes: heavy-howitzer (hull front)
  - {name: M40 Gun Motor Carriage, like: [afv, tracked, late], page: 72, cost: 144/180/216,
     damage: 8+, profiles: heavy-howitzer (hull front), rules: [ba3.open-topped, ba3.vulnerable]}
  - {name: M3 75mm (T30) Howitzer Motor Carriage, like: [afv, half-track, mid-late], page: 73,
     cost: 68/85/102, damage: 7+, profiles: howitzer (hull front), rules: ba3.open-topped,
     options: {use: add-pintle-mmg-rear, cost: 15}}
  - {name: M3 105mm Howitzer Motor Carriage, like: [afv, half-track, mid-late], page: 73,
     cost: 100/125/150, damage: 7+, profiles: medium-howitzer (hull front), rules: ba3.open-topped,
     options: {use: add-pintle-mmg-rear, cost: 15}}
  - {name: M4 Mortar Carrier, like: [afv, half-track, mid-late], page: 73, cost: 84/105/126,
     damage: 7+, profiles: [vehicle-hmg (pintle 360°), medium-mortar (hull rear)],
     rules: ba3.open-topped}
  - {name: M21 Mortar Carrier, like: [afv, half-track, mid-late], page: 74, cost: 84/105/126,
     damage: 7+, profiles: [vehicle-hmg (pintle 360°), medium-mortar (hull front)],
     rules: ba3.open-topped}
  - {name: Mortar Jeep, like: [afv, wheeled], page: 74, cost: 36/45/54, damage: 6+,
     profiles: light-mortar (hull rear)}
  - {name: LVT(A)4 Landing Vehicle, like: [afv, tracked, late], page: 74, cost: 92/115/138,
     damage: 7+, profiles: [howitzer (turret), vehicle-hmg (pintle 360°)],
     rules: [ba3.open-topped, ba3.amphibious]}
  - {name: USMC International M2-4 Rocket Truck, like: [afv, wheeled, late], page: 75,
     cost: 56/70/84, damage: 6+, profiles: rocket-launcher (front),
     rules: [ba3.multiple-launcher, ba3.stationary-firing-platform]}
  - {name: M13 Multiple Gun Motor Carriage, like: [afv, half-track, mid-late], page: 75,
     cost: 68/85/102, damage: 7+, profiles: twin-vehicle-hmg (turret),
     rules: [ba3.open-topped, ba3.flak]}
  - {name: M15 Multiple Gun Motor Carriage, like: [afv, half-track, mid-late], page: 75,
     cost: 100/125/150, damage: 7+,
     profiles: [heavy-autocannon (turret), twin-vehicle-hmg (turret)],
     rules: [ba3.open-topped, ba3.flak]}
  - {name: M16 Multiple Gun Motor Carriage, like: [afv, half-track, mid-late],
     aliases: [M16, Meat Chopper], page: 76, cost: 100/125/150, damage: 7+,
     profiles: quad-vehicle-hmg (turret), rules: [ba3.open-topped, ba3.flak]}
  - {name: Quad 50 Gun Truck, like: [afv, wheeled, mid-late], page: 76, cost: 84/105/126,
     damage: 6+, profiles: quad-vehicle-hmg (turret), rules: ba3.flak}
  - {name: M8 Greyhound, like: [afv, wheeled, mid-late], aliases: Greyhound, page: 77,
     cost: 84/105/126, damage: 7+, profiles: [light-at (turret), vehicle-mmg (co-axial)],
     rules: [ba3.recce, ba3.open-topped], options: add-pintle-hmg-360}
  - {name: M20 Scout Car, like: [afv, wheeled, mid-late], page: 78, cost: 60/75/90, damage: 7+,
     profiles: vehicle-hmg (pintle 360°), rules: [ba3.recce, ba3.open-topped]}
  - name: Reconnaissance Jeep
    like: [afv, wheeled, late]
    page: 78
    cost: 36/45/54
    damage: 6+
    profiles: vehicle-mmg (pintle 360°)
    rules: ba3.recce
    options:
      name: Replace pintle MMG (360) with pintle HMG (360)
      like: once
      cost: 10
      profiles: vehicle-hmg (pintle 360°)
      removes: vehicle-mmg (pintle 360°)
  - {name: US Airborne Armoured Jeep, like: [afv, wheeled, late], page: 78, cost: -/-/84,
     damage: 6+, profiles: vehicle-hmg (pintle 360°), rules: [ba3.recce, ba3.frontal-armour]}
  - {name: Armoured Jeep with Twin Bazookas, like: [afv, wheeled, late], page: 79,
     cost: 116/145/174, damage: 6+, profiles: twin-bazooka (360°),
     rules: [ba3.recce, ba3.frontal-armour]}
  - {name: M3 White Scout Car (Recce), like: [afv, carrier, wheeled, tows-medium], page: 80,
     cost: 54/68/82, damage: 7+, profiles: vehicle-hmg (pintle front),
     rules: [ba3.recce, ba3.open-topped],
     options: [add-pintle-mmg-right-rear, add-pintle-mmg-left-rear]}
