format: 1
faction: Italy
part: Transports and tows

units:
  - {name: FIAT 665NM Scudato, like: [towing-transport, wheeled, tows-any, mid], page: 68,
     cost: 48/60/72, damage: 7+, seats: 20, profiles: vehicle-mmg (pintle front),
     rules: [ba3.open-topped, ba3.passenger-operated-mmg]}
  - name: Autoprotetto S.37
    like: [towing-transport, wheeled, tows-medium, mid]
    page: 69
    cost: 34/43/52
    damage: 7+
    seats: 8
    rules: ba3.open-topped
    options:
      name: Machine gun mount
      max: 1
      choose: [add-pintle-mmg-front, {use: add-pintle-mmg-rear, cost: 15}, add-pintle-mmg-right]
  - {name: Truck, like: [towing-transport, wheeled, tows-medium], book: rulebook, page: 279,
     cost: 22/27/32, damage: 6+, seats: 12, options: add-pintle-mmg-front}
  - {name: Light Truck, like: [towing-transport, wheeled, tows-medium], book: rulebook, page: 280,
     cost: 18/23/28, damage: 6+, seats: 8, options: add-pintle-mmg-front}
  - {name: FIAT 508CM, like: [transport, wheeled, early-mid], page: 68, cost: 15/19/23, damage: 6+,
     seats: 4}
  - {name: Civilian Car, like: [transport, wheeled], book: rulebook, page: 280, cost: 14/18/22,
     damage: 6+, seats: 3}
  - {name: Mule Team, like: [tow, walking, tows-light, early-mid], page: 69, cost: 6/8/10,
     damage: 3+, rules: [ba3.stubborn-mule, ba3.gun-assembly]}
  - {name: Horse-drawn Limber, like: [tow, wheeled, tows-any], book: rulebook, page: 279,
     cost: 8/10/12, damage: 3+, rules: ba3.slow-when-towing}
  - {name: Wheeled Artillery Tractor, like: [tow, wheeled, tows-super-heavy], book: rulebook,
     page: 279, cost: 12/15/18, damage: 6+, options: tracked-armoured-7}
