format: 1
faction: Japan
part: Transports and tows

units:
  - {name: General-purpose Truck, like: [towing-transport, wheeled, tows-medium], aliases: Truck,
     page: 67, cost: 22/28/34, damage: 6+, seats: 13, options: add-pintle-mmg-front}
  - {name: Light Truck, like: [towing-transport, wheeled, tows-medium], page: 70, cost: 18/23/28,
     damage: 6+, seats: 8, options: add-pintle-mmg-front}
  - name: Type 1 Ho-Ha Half-track
    like: [towing-transport, half-track, tows-all-medium, late]
    page: 70
    cost: 38/48/58
    damage: 7+
    seats: 13
    rules: ba3.open-topped
    options:
      - add-hull-mmg-front
      - {name: Add hull MMG (left), like: once, cost: 10, profiles: vehicle-mmg (hull left)}
      - {name: Add hull MMG (right), like: once, cost: 10, profiles: vehicle-mmg (hull right)}
      - {use: add-pintle-mmg-rear, cost: 15}
  - {name: Type 1 Ho-Ki Carrier, key: ho-ki,
     like: [towing-transport, tracked, tows-all-medium, late], aliases: Ho-Ki, page: 71,
     cost: 48/60/72, damage: 7+, seats: 24, rules: ba3.open-topped,
     options: [add-pintle-mmg-front, {use: add-pintle-mmg-rear, cost: 15}]}
  - {name: Type 98 So-Da Carrier, like: [towing-transport, tracked, tows-all-medium], page: 72,
     cost: 33/41/49, damage: 7+, seats: 6, rules: ba3.open-topped}
  - {name: Type 98 Shi-Ke Prime Mover, like: [towing-transport, tracked, tows-any], page: 72,
     cost: 8/10/12, damage: 6+, seats: 4, rules: ba3.slow}
  - {name: Type 98 Ro-Ke Prime Mover, like: [towing-transport, tracked, tows-any], page: 73,
     cost: 10/12/14, damage: 6+, seats: 6, rules: ba3.slow}
  - {name: Daihatsu-class Landing Craft, like: [towing-transport, tracked, tows-any], page: errata,
     cost: 36/45/54, damage: 6+, seats: 70,
     note: "Not checked: it may instead carry 36 men and a vehicle with a damage value up to 8+.",
     profiles: vehicle-hmg (pintle 360°), rules: [ba3.waterborne, ba3.slow, ba3.landing-craft]}
  - name: Toku Daihatsu-class Landing Craft
    like: [towing-transport, tracked, tows-any]
    page: errata
    cost: 64/80/96
    damage: 7+
    seats: 100
    note: >-
      Not checked: it may instead carry two vehicles with a damage value up to 8+, or one with 50
      men.
    profiles: vehicle-hmg (pintle 360°)
    rules: [ba3.waterborne, ba3.slow, ba3.open-topped, ba3.landing-craft]
    options:
      name: Replace pintle HMG (360) with pintle Light automatic cannon (360)
      like: once
      cost: 10
      profiles: light-autocannon (pintle 360°)
      removes: vehicle-hmg (pintle 360°)
  - {name: Su-Ki 2-ton Amphibious Truck, like: [transport, wheeled, mid-late], page: 70,
     cost: 22/28/34, damage: 6+, seats: 13, rules: ba3.amphibious}
  - {name: Type 95 Kurogane, like: [transport, wheeled], aliases: Kurogane, page: 71,
     cost: 15/19/23, damage: 6+, seats: 4}
  - {name: Horse-drawn Limber, like: [tow, wheeled, tows-any], page: 73, cost: 8/10/12, damage: 3+,
     carries: {seats: 3, accepts: machine-gun},
     rules: [ba3.slow-when-towing, ba3.machine-gun-transport]}
  - {name: Mule Team, like: [tow, walking, tows-light], page: 73, cost: 6/8/10, damage: 3+,
     rules: [ba3.stubborn-mule, ba3.gun-assembly]}
  - {name: Wheeled Artillery Tractor, like: [tow, wheeled, tows-super-heavy], book: rulebook,
     page: 279, cost: 12/15/18, damage: 6+, options: tracked-armoured-7}
