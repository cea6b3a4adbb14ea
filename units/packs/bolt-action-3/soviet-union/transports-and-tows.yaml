format: 1
faction: Soviet Union
part: Transports and tows

units:
  - {name: Truck, like: [towing-transport, wheeled, tows-medium], page: 84, cost: 22/27/32,
     damage: 6+, seats: 12,
     options: [add-pintle-lmg-360, {name: DUKW, like: [once, mid-late], rules: ba3.amphibious}]}
  - {name: Half-tracked Truck, like: [towing-transport, half-track, tows-medium], page: 84,
     cost: 22/27/32, damage: 6+, seats: 12, options: add-pintle-lmg-front}
  - {name: Gaz Jeep, like: [towing-transport, wheeled, tows-light-at-aa, mid-late], page: 85,
     cost: 14/18/22, damage: 6+, seats: 3, options: ford-gpa}
  - {name: T-20 Komsomolets, like: [towing-transport, tracked, tows-any, early-mid],
     aliases: Komsomolets, page: 85, cost: 37/46/55, damage: 7+, seats: 6,
     profiles: vehicle-lmg (hull front), rules: ba3.open-topped}
  - {name: Light Truck, like: [towing-transport, wheeled, tows-medium], book: rulebook, page: 280,
     cost: 18/23/28, damage: 6+, seats: 8, options: add-pintle-mmg-front}
  - {name: Aerosan, like: [platoon-transport, wheeled], page: 86, cost: 40/50/60, damage: 7+,
     seats: 5, note: Another transcription gives it four seats., carries: {accepts: skiers},
     profiles: vehicle-lmg (pintle front+left+right), rules: [ba3.winter-vehicle, ba3.open-topped]}
  - {name: M3 White Scout Car, like: [transport, wheeled, mid-late], page: 91, cost: 54/68/82,
     damage: 7+, seats: 8, profiles: vehicle-hmg (pintle front), rules: ba3.open-topped,
     options: [add-pintle-mmg-left, add-pintle-mmg-right]}
  - {name: M2 Half-track, like: [transport, half-track, mid-late], page: 91, cost: 56/70/84,
     damage: 7+, seats: 10, profiles: vehicle-hmg (pintle front), rules: ba3.open-topped,
     options: {use: add-pintle-mmg-360, cost: 20}}
  - name: Universal Carrier
    like: [transport, tracked, mid-late]
    page: 92
    cost: 40/50/60
    damage: 7+
    seats: 5
    profiles: vehicle-lmg (hull front)
    rules: [ba3.open-topped, ba3.turn-on-the-spot]
    options:
      - {name: Add pintle LMG (360), key: own-pintle-lmg-360, like: once, cost: 15,
         profiles: vehicle-lmg (pintle 360°)}
      - {name: Replace pintle LMG (360) with pintle HMG (360), like: [once, follow-up], cost: 15,
         after: own-pintle-lmg-360, why: It needs the pintle LMG.,
         profiles: vehicle-hmg (pintle 360°), removes: vehicle-lmg (pintle 360°)}
      - {use: replace-hull-lmg-front-with-hull-anti-tank-rifle-front,
         removes: vehicle-lmg (hull front)}
  - {name: Civilian Car, like: [transport, wheeled], book: rulebook, page: 280, cost: 14/18/22,
     damage: 6+, seats: 3}
  - name: Tracked Artillery Tractor
    like: [tow, tracked, tows-any]
    page: 84
    cost: 12/15/18
    damage: 6+
    options:
      name: Armoured 7+
      like: once
      cost: 20
      sets: {Damage value: 7+}
      rules: ba3.open-topped
  - {name: Horse-drawn Limber, like: [tow, wheeled, tows-any], page: 86, cost: 8/10/12, damage: 3+,
     rules: ba3.slow-when-towing}
  - {name: Wheeled Artillery Tractor, like: [tow, wheeled, tows-super-heavy], book: rulebook,
     page: 279, cost: 12/15/18, damage: 6+, options: tracked-armoured-7}
