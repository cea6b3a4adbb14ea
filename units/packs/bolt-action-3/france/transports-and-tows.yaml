format: 1
faction: France
part: Transports and tows

units:
  - name: Laffly S15, V15, S20TL
    like: [towing-transport, wheeled, tows-medium-and-aa]
    page: 5
    cost: 16/20/24
    damage: 6+
    seats: 5
    options:
      - add-pintle-mmg-360
      - {name: Command car, like: [once, commands, more-seats], cost: 5, more: -5,
         changes: {add: {category: cannot-tow}, remove: {category: towing}, scope: unit}}
      - {name: "S20TL: add 2 pintle MMG (360)", key: s20tl, like: [once, more-seats],
         aliases: [S20TL, Add 2 pintle MMG (360)], cost: 30, more: 5,
         profiles: twin-vehicle-mmg (pintle 360°)}
  - name: Unic or Citroen-Kegresse Half-track, Lorraine 38
    like: [towing-transport, half-track, tows-medium-and-aa]
    page: 5
    cost: 32/40/48
    damage: 7+
    seats: 5
    rules: ba3.open-topped
    options:
      - {name: Lorraine 38, like: [once, more-seats], cost: 7, more: 7, sets: {Movement: Tracked}}
      - add-pintle-mmg-360
  - {name: Truck, like: [towing-transport, wheeled, tows-medium], book: rulebook, page: 279,
     cost: 22/27/32, damage: 6+, seats: 12, options: add-pintle-mmg-front}
  - {name: Light Truck, like: [towing-transport, wheeled, tows-medium], book: rulebook, page: 280,
     cost: 18/23/28, damage: 6+, seats: 8, options: add-pintle-mmg-front}
  - {name: Berliet VUDB, like: [transport, wheeled], page: 5, cost: 46/57/68, damage: 7+, seats: 7,
     profiles: vehicle-lmg (front)}
  - {name: Civilian Car, like: [transport, wheeled], book: rulebook, page: 280, cost: 14/18/22,
     damage: 6+, seats: 3}
  - name: Armoured Tractor (Chenillette UE, Lorraine 37, Somua MCG)
    key: armoured-tractor
    like: [tow, tracked, tows-any]
    page: 5
    cost: 36/45/54
    damage: 7+
    stats: {Tows: "Light AT or howitzer, medium AT"}
    options:
      name: Version
      max: 1
      choose:
        - {name: "Chenillette: add MMG (front)", key: chenillette, like: once,
           aliases: [Chenillette, Add MMG (front)], cost: 10, profiles: vehicle-mmg (front)}
        - {name: "Lorraine 37: add pintle MMG (360)", key: lorraine-37, like: once,
           aliases: [Lorraine 37, Add pintle MMG (360)], cost: 15,
           profiles: vehicle-mmg (pintle 360°)}
        - {name: Somua MCG, like: once, sets: {Movement: Half-track, Tows: Any gun}}
