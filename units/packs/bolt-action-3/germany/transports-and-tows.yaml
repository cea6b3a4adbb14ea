format: 1
faction: Germany
part: Transports and tows

units:
  - {name: Sd.Kfz 251/10, like: [command-transport, half-track, tows-heavy], page: 87,
     cost: 82/103/124, damage: 7+, seats: 8, profiles: light-at (front), rules: ba3.open-topped,
     options: add-pintle-mmg-rear}
  - {name: Sd.Kfz 251/1 Half-track 'Hanomag', key: sd-kfz-251-1,
     like: [towing-transport, half-track, tows-heavy], aliases: [Sd.Kfz 251/1, Hanomag], page: 86,
     cost: 50/62/74, damage: 7+, seats: 12, profiles: vehicle-mmg (pintle front),
     rules: ba3.open-topped, options: add-pintle-mmg-rear}
  - name: Sd.Kfz 251/7C Half-track (Engineers)
    like: [platoon-transport, half-track, tows-heavy]
    page: 86
    cost: 85/97/109
    damage: 7+
    seats: 12
    carries: {accepts: engineers}
    profiles: light-at (front)
    rules: [ba3.open-topped, ba3.squeeze-bore]
    limits:
      max: 1
      per: engineers
      in: force
      message: It is bought only for a squad of Engineers.
      rule: ba3.transports
    options: add-pintle-mmg-rear
  - {name: Sd.Kfz 250/1, like: [towing-transport, half-track, tows-medium], page: 87,
     cost: 44/55/66, damage: 7+, seats: 5, profiles: vehicle-mmg (pintle front),
     rules: ba3.open-topped, options: add-pintle-mmg-rear}
  - {name: "Sd.Kfz 3, 6 and 10 half-track", like: [towing-transport, half-track, tows-heavy],
     page: 87, cost: 17/21/25, damage: 6+, seats: 6}
  - {name: Sd.Kfz 7 half-track, like: [towing-transport, half-track, tows-any], page: 88,
     cost: 22/27/32, damage: 6+, seats: 12}
  - name: Trucks
    key: truck
    like: [towing-transport, wheeled, tows-medium]
    aliases: [Truck, Opel Blitz]
    page: 88
    cost: 22/27/32
    damage: 6+
    seats: 12
    options:
      - {name: Büssing-NAG (14 seats), like: [once, more-seats], cost: 2, more: 2}
      - add-pintle-mmg-front
  - {name: Maultier half-track, like: [towing-transport, half-track, tows-heavy, mid-late],
     aliases: Maultier, page: 88, cost: 22/27/32, damage: 6+, seats: 12,
     options: add-pintle-mmg-front}
  - {name: Sd.Kfz 4 half-track, like: [towing-transport, half-track, tows-heavy], page: 89,
     cost: 50/62/74, damage: 7+, seats: 12, profiles: vehicle-mmg (pintle front),
     rules: ba3.open-topped}
  - {name: Raupenschlepper Ost, like: [towing-transport, tracked, tows-heavy, mid-late],
     aliases: RSO, page: 90, cost: 22/27/32, damage: 6+, seats: 12}
  - {name: Kettenkrad, like: [towing-transport, half-track, tows-medium], page: 90, cost: 14/18/22,
     damage: 6+, seats: 3, note: It can also tow a recoilless gun of any size.,
     carries: {accepts: recoilless}, rules: ba3.tracked-bike}
  - {name: Landwasserschlepper, like: [towing-transport, tracked, tows-any, mid-late], page: 91,
     cost: 28/35/-, damage: 6+, seats: 20, rules: ba3.amphibious}
  - {name: Field cars and Light trucks, like: [towing-transport, wheeled, tows-medium], page: 91,
     cost: 17/21/25, damage: 6+, seats: 6}
  - {name: Horse Wagon, like: [towing-transport, wheeled, tows-light], page: 92, cost: 12/15/-,
     damage: 3+, seats: 6, rules: ba3.slow-when-towing}
  - {name: Artillerie Schlepper VA 601 (B), like: [towing-transport, tracked, tows-heavy],
     page: 103, cost: 33/41/49, damage: 7+, seats: 6, rules: ba3.open-topped}
  - {name: U304 (F) half-track, like: [towing-transport, half-track, tows-heavy, mid-late],
     page: 103, cost: 50/62/74, damage: 7+, seats: 12, profiles: vehicle-mmg (pintle front),
     rules: ba3.open-topped, options: [add-pintle-mmg-left, add-pintle-mmg-right]}
  - {name: Light Truck, like: [towing-transport, wheeled, tows-medium], book: rulebook, page: 280,
     cost: 18/23/28, damage: 6+, seats: 8, options: add-pintle-mmg-front}
  - {name: Kübelwagen, like: [transport, wheeled], page: 89, cost: 14/18/22, damage: 6+, seats: 3}
  - {name: Schwimmwagen, like: [transport, wheeled, mid-late], page: 89, cost: 14/18/22, damage: 6+,
     seats: 3, rules: ba3.amphibious}
  - {name: Trippel SG6 Trippelwagen, like: [transport, wheeled, early-mid], page: 90,
     cost: 14/18/22, damage: 6+, seats: 3, rules: ba3.amphibious}
  - {name: Civilian Car, like: [transport, wheeled], book: rulebook, page: 280, cost: 14/18/22,
     damage: 6+, seats: 3}
  - {name: Trippel SG6 Trippelwagen (extended),
     like: [towing-transport, wheeled, tows-medium, early-mid], page: 90, cost: 26/30/34,
     damage: 6+, seats: 15, rules: ba3.amphibious}
  - {name: Horse-drawn Limber, like: [tow, wheeled, tows-any], page: 91, cost: 8/10/12, damage: 3+,
     rules: ba3.slow-when-towing}
  - {name: Mule Team, like: [tow, walking, tows-light], page: 92, cost: 6/8/10, damage: 3+,
     rules: [ba3.stubborn-mule, ba3.gun-assembly]}
  - {name: Laffly Heavy Tractors, like: [tow, wheeled, tows-any, mid-late], page: 103,
     cost: 12/15/18, damage: 6+}
  - {name: Wheeled Artillery Tractor, like: [tow, wheeled, tows-super-heavy], book: rulebook,
     page: 279, cost: 12/15/18, damage: 6+, options: tracked-armoured-7}
