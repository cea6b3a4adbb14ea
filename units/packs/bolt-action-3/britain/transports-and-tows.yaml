format: 1
faction: Britain
part: Transports and tows

units:
  - {name: Jeep, like: [towing-transport, wheeled, tows-light-at], page: 88, cost: 14/18/22,
     damage: 6+, seats: 3}
  - name: Bren Carrier
    like: [towing-transport, tracked, tows-medium-at]
    aliases: Universal Carrier
    page: 88
    cost: 40/50/60
    damage: 7+
    seats: 5
    profiles: vehicle-lmg (hull front)
    rules: [ba3.open-topped, ba3.turn-on-the-spot]
    options:
      - add-pintle-lmg-360
      - {use: replace-hull-lmg-front-with-hull-anti-tank-rifle-front,
         removes: vehicle-lmg (hull front)}
  - name: 3-ton Truck
    like: [towing-transport, wheeled, tows-medium-and-aa]
    page: 89
    cost: 22/27/32
    damage: 6+
    seats: 12
    options:
      - add-pintle-lmg-360
      - {name: Bedford QLT (29 seats), like: [once, more-seats], cost: 17, more: 17}
  - name: 30cwt Truck
    like: [towing-transport, wheeled, tows-medium-and-aa]
    page: 90
    cost: 20/25/30
    damage: 6+
    seats: 10
    options:
      - {name: Add pintle LMG (front), key: own-pintle-lmg-front, like: once, cost: 10,
         profiles: vehicle-lmg (pintle front)}
      - {name: Upgrade to MMG, like: [once, follow-up], cost: 5, after: own-pintle-lmg-front,
         why: It needs the pintle LMG., profiles: vehicle-mmg (pintle front),
         removes: vehicle-lmg (pintle front)}
  - {name: 15cwt Truck, like: [towing-transport, wheeled, tows-medium-and-aa], page: 90,
     cost: 18/23/28, damage: 6+, seats: 8}
  - name: M5 Half-track
    key: m3-half-track
    like: [towing-transport, half-track, tows-heavy, mid-late]
    aliases: M3 Half-track
    page: 91
    cost: 62/77/92
    damage: 7+
    seats: 12
    note: The source also calls it wheeled.
    profiles: vehicle-hmg (pintle 360°)
    rules: ba3.open-topped
    options: [add-pintle-mmg-left, add-pintle-mmg-right]
  - {name: M3 White Scout Car, like: [towing-transport, wheeled, tows-medium], page: 91,
     cost: 54/68/82, damage: 7+, seats: 8, profiles: vehicle-hmg (pintle front),
     rules: ba3.open-topped, options: [add-pintle-mmg-right-rear, add-pintle-mmg-left-rear]}
  - name: Stuart Kangaroo
    like: [towing-transport, tracked, tows-medium, late]
    page: 92
    cost: 31/39/47
    damage: 7+
    seats: 4
    rules: ba3.open-topped
    options:
      - add-hull-lmg-front
      - {use: add-pintle-hmg-360, cost: 30}
      - {name: Damage value 8+, like: once, cost: 20, sets: {Damage value: 8+}}
  - {name: Priest Kangaroo, like: [towing-transport, tracked, tows-heavy, late], page: 92,
     cost: 53/66/79, damage: 8+, seats: 11, rules: ba3.open-topped,
     options: [add-hull-lmg-front, {use: add-pintle-hmg-360, cost: 30}]}
  - {name: Sherman and Ram Kangaroo, like: [towing-transport, tracked, tows-heavy, late], page: 93,
     cost: 85/106/127, damage: 9+, seats: 11, rules: ba3.open-topped,
     options: [add-hull-lmg-front, {use: add-pintle-hmg-360, cost: 30}]}
  - {name: Terrapin Amphibious Truck, like: [towing-transport, wheeled, tows-all-medium, late],
     page: 94, cost: 22/27/32, damage: 6+, seats: 12, rules: ba3.amphibious}
  - {name: Truck, like: [towing-transport, wheeled, tows-medium], book: rulebook, page: 279,
     cost: 22/27/32, damage: 6+, seats: 12, options: add-pintle-mmg-front}
  - {name: Light Truck, like: [towing-transport, wheeled, tows-medium], book: rulebook, page: 280,
     cost: 18/23/28, damage: 6+, seats: 8, options: add-pintle-mmg-front}
  - {name: Dorchester Command Truck (Guy Lizard),
     like: [command-transport, wheeled, tows-medium, early-mid], page: 95, cost: 52/65/78,
     damage: 7+, seats: 10}
  - {name: Utility Car, like: [transport, wheeled], page: 90, cost: 14/18/22, damage: 6+, seats: 3}
  - name: LVT 4 Buffalo
    like: [transport, tracked, late]
    page: 93
    cost: 75/94/113
    damage: 7+
    seats: 24
    profiles: twin-vehicle-mmg (pintle 360°)
    rules: [ba3.open-topped, ba3.amphibious]
    options:
      - {name: Replace 2 pintle MMG (360) with 2 pintle HMG (360), like: once, cost: 20,
         profiles: twin-vehicle-hmg (pintle 360°), removes: twin-vehicle-mmg (pintle 360°)}
      - add-hull-mmg-front
      - {name: Add pintle Light automatic cannon (360), like: once, cost: 35,
         profiles: light-autocannon (pintle 360°)}
  - name: Landing Craft, Assault
    like: [transport, tracked]
    page: 95
    cost: 18/23/28
    damage: 6+
    seats: 36
    note: "Not checked: it may instead carry a jeep with 16 men."
    profiles: vehicle-lmg (front)
    rules: [ba3.waterborne, ba3.slow, ba3.landing-craft]
    options:
      - {name: Add LMG (front), like: equipment, cost: 5, max: 2, profiles: vehicle-lmg (front)}
      - {name: Pintle mount for an LMG, like: equipment, cost: 5, max: 2}
      - {name: Add Light mortar, like: equipment, cost: 40, max: 2, profiles: light-mortar}
  - name: Landing Craft, Mechanized
    like: [transport, tracked]
    page: 95
    cost: 58/73/88
    damage: 7+
    seats: 100
    note: >-
      Not checked: in place of its passengers it may carry two soft-skinned vehicles, or an armoured
      one with a damage value up to 9+.
    profiles: [vehicle-lmg (front+left), vehicle-lmg (front+right)]
    rules: [ba3.waterborne, ba3.slow, ba3.open-topped, ba3.landing-craft]
  - name: Carden-Loyd Tow
    like: [tow, tracked, tows-medium-at]
    page: 88
    cost: 35/45/55
    damage: 7+
    profiles: vehicle-lmg (hull front)
    rules: ba3.open-topped
    options:
      - add-pintle-lmg-360
      - {use: replace-hull-lmg-front-with-hull-anti-tank-rifle-front,
         removes: vehicle-lmg (hull front)}
  - {name: Quad Tractor, like: [tow, wheeled, tows-super-heavy], page: 91, cost: -/15/18,
     damage: 6+}
  - {name: Matador Artillery Tractor, like: [tow, wheeled, tows-super-heavy], page: 93,
     cost: -/15/18, damage: 6+}
  - {name: Scammell Pioneer Artillery Tractor, like: [tow, wheeled, tows-any], page: 93,
     cost: -/15/18, damage: 6+}
  - {name: Mule Team, like: [tow, walking, tows-light], page: 94, cost: 6/8/10, damage: 3+,
     rules: [ba3.stubborn-mule, ba3.gun-assembly]}
  - {name: Wheeled Artillery Tractor, like: [tow, wheeled, tows-super-heavy], book: rulebook,
     page: 279, cost: 12/15/18, damage: 6+, options: tracked-armoured-7}
  - {name: Horse-drawn Limber, like: [tow, wheeled, tows-any], book: rulebook, page: 279,
     cost: 8/10/12, damage: 3+, rules: ba3.slow-when-towing}
