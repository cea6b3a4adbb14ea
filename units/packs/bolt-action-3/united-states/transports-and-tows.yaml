format: 1
faction: United States
part: Transports and tows

units:
  - {name: M3 White Scout Car, like: [towing-transport, wheeled, tows-medium], page: 80,
     cost: 54/68/82, damage: 7+, seats: 8, profiles: vehicle-hmg (pintle front),
     rules: ba3.open-topped, options: [add-pintle-mmg-right-rear, add-pintle-mmg-left-rear]}
  - {name: M2 Half-track, like: [towing-transport, half-track, tows-heavy], page: 80,
     cost: 56/70/84, damage: 7+, seats: 10, profiles: vehicle-hmg (pintle front),
     rules: ba3.open-topped, options: {use: add-pintle-mmg-360, cost: 20}}
  - {name: M2A1 Half-track, like: [towing-transport, half-track, tows-heavy, mid-late], page: 81,
     cost: 60/75/90, damage: 7+, seats: 10, profiles: vehicle-hmg (pintle 360°),
     rules: ba3.open-topped,
     options: [add-pintle-mmg-right, add-pintle-mmg-left, {use: add-pintle-mmg-rear, cost: 15}]}
  - {name: M3 Half-track, like: [towing-transport, half-track, tows-heavy], page: 81,
     cost: 62/77/92, damage: 7+, seats: 12, profiles: vehicle-hmg (pintle 360°),
     rules: ba3.open-topped,
     options: [add-pintle-mmg-right, add-pintle-mmg-left, {use: add-pintle-mmg-rear, cost: 15}]}
  - name: M29 Weasel
    like: [towing-transport, tracked, tows-light, mid-late]
    page: 82
    cost: 36/45/54
    damage: 7+
    seats: 5
    rules: [ba3.open-topped, ba3.turn-on-the-spot]
    options:
      name: Amphibious
      like: once
      rules: ba3.amphibious
      changes: {add: {category: cannot-tow}, remove: {category: towing}, scope: unit}
  - {name: Jeep, like: [towing-transport, wheeled, tows-light], page: 83, cost: 14/18/22,
     damage: 6+, seats: 3, options: {name: Amphibious, like: once, rules: ba3.amphibious}}
  - name: Dodge ¾ Ton Truck
    like: [towing-transport, wheeled, tows-heavy-at]
    aliases: Dodge
    page: 83
    cost: 18/23/28
    damage: 6+
    seats: 8
    options:
      - {name: Add pintle MMG (360), key: own-pintle-mmg-360, like: once, cost: 20,
         profiles: vehicle-mmg (pintle 360°)}
      - {name: Upgrade to HMG, like: [once, follow-up], cost: 10, after: own-pintle-mmg-360,
         why: It needs the pintle MMG., profiles: vehicle-hmg (pintle 360°),
         removes: vehicle-mmg (pintle 360°)}
  - name: 1½ Ton Truck
    like: [towing-transport, wheeled, tows-heavy-at]
    page: 83
    cost: 22/27/32
    damage: 6+
    seats: 12
    options:
      - {name: Add pintle MMG (360), key: own-pintle-mmg-360, like: once, cost: 20,
         profiles: vehicle-mmg (pintle 360°)}
      - {name: Upgrade to HMG, like: [once, follow-up], cost: 10, after: own-pintle-mmg-360,
         why: It needs the pintle MMG., profiles: vehicle-hmg (pintle 360°),
         removes: vehicle-mmg (pintle 360°)}
  - name: 2½ Ton Truck
    like: [towing-transport, wheeled, tows-heavy-at]
    aliases: Deuce and a Half
    page: 84
    cost: 26/33/40
    damage: 6+
    seats: 18
    options:
      - {name: Add pintle MMG (360), key: own-pintle-mmg-360, like: once, cost: 20,
         profiles: vehicle-mmg (pintle 360°)}
      - {name: Upgrade to HMG, like: [once, follow-up], cost: 10, after: own-pintle-mmg-360,
         why: It needs the pintle MMG., profiles: vehicle-hmg (pintle 360°),
         removes: vehicle-mmg (pintle 360°)}
  - name: Mack Heavy Truck
    like: [towing-transport, wheeled, tows-any]
    page: 84
    cost: 31/39/47
    damage: 6+
    seats: 24
    options:
      - {name: Add pintle MMG (360), key: own-pintle-mmg-360, like: once, cost: 20,
         profiles: vehicle-mmg (pintle 360°)}
      - {name: Upgrade to HMG, like: [once, follow-up], cost: 10, after: own-pintle-mmg-360,
         why: It needs the pintle MMG., profiles: vehicle-hmg (pintle 360°),
         removes: vehicle-mmg (pintle 360°)}
  - name: DUKW Amphibious Truck
    like: [towing-transport, wheeled, tows-all-medium, mid-late]
    aliases: DUKW
    page: 85
    cost: 22/27/32
    damage: 6+
    seats: 12
    rules: ba3.amphibious
    options:
      - {name: Add pintle MMG (360), key: own-pintle-mmg-360, like: once, cost: 20,
         profiles: vehicle-mmg (pintle 360°)}
      - {name: Upgrade to HMG, like: [once, follow-up], cost: 10, after: own-pintle-mmg-360,
         why: It needs the pintle MMG., profiles: vehicle-hmg (pintle 360°),
         removes: vehicle-mmg (pintle 360°)}
  - {name: Truck, like: [towing-transport, wheeled, tows-medium], book: rulebook, page: 279,
     cost: 22/27/32, damage: 6+, seats: 12, options: add-pintle-mmg-front}
  - {name: Light Truck, like: [towing-transport, wheeled, tows-medium], book: rulebook, page: 280,
     cost: 18/23/28, damage: 6+, seats: 8, options: add-pintle-mmg-front}
  - name: LVT Amphibious Troop Transport
    like: [transport, tracked, mid-late]
    page: 85
    cost: 55/69/83
    damage: 6+
    seats: 24
    profiles: [vehicle-mmg (pintle front+left), vehicle-mmg (pintle front+right)]
    rules: ba3.amphibious
    options:
      - {name: Upgrade both MMGs to HMGs, like: once, cost: 20,
         profiles: [vehicle-hmg (pintle front+left), vehicle-hmg (pintle front+right)],
         removes: [vehicle-mmg (pintle front+left), vehicle-mmg (pintle front+right)]}
      - {name: Add pintle MMG (left+rear) and pintle MMG (right+rear), like: once, cost: 30,
         profiles: [vehicle-mmg (pintle left+rear), vehicle-mmg (pintle right+rear)]}
  - name: LVT4 'Water Buffalo'
    like: [transport, tracked, late]
    page: 85
    cost: 80/100/120
    damage: 7+
    seats: 30
    note: "Not checked: in place of its passengers it may carry a jeep, or a light or medium gun."
    profiles: twin-vehicle-mmg (pintle 360°)
    rules: [ba3.open-topped, ba3.amphibious]
    options:
      - {name: Replace 2 pintle MMG (360) with 2 pintle HMG (360), like: once, cost: 20,
         profiles: twin-vehicle-hmg (pintle 360°), removes: twin-vehicle-mmg (pintle 360°)}
      - add-hull-mmg-front
  - {name: LVT(A)2 Armoured Amphibious Troop Transport, like: [transport, tracked, late], page: 88,
     cost: 70/88/106, damage: 7+, seats: 18, profiles: twin-vehicle-mmg (pintle 360°),
     rules: [ba3.open-topped, ba3.amphibious]}
  - name: Landing Craft, Personnel
    like: [transport, tracked, mid-late]
    aliases: Higgins Boat
    page: 88
    cost: 29/36/43
    damage: 6+
    seats: 36
    note: "Not checked: it may instead carry a jeep with 16 men."
    profiles: [vehicle-mmg (pintle front+left), vehicle-mmg (pintle front+right)]
    rules: [ba3.waterborne, ba3.slow, ba3.landing-craft]
  - name: Landing Craft, Mechanised
    like: [transport, tracked, mid-late]
    page: 88
    cost: 62/78/94
    damage: 7+
    seats: 100
    note: >-
      Not checked: in place of its passengers it may carry two soft-skinned vehicles, or an armoured
      one with a damage value up to 9+.
    profiles: [vehicle-mmg (front+left), vehicle-mmg (front+right)]
    rules: [ba3.waterborne, ba3.slow, ba3.open-topped, ba3.landing-craft]
    options:
      name: Upgrade both MMGs to HMGs
      like: once
      cost: 20
      profiles: [vehicle-hmg (front+left), vehicle-hmg (front+right)]
      removes: [vehicle-mmg (front+left), vehicle-mmg (front+right)]
  - {name: M4/M5 Artillery Tractor, like: [tow, tracked, tows-any], page: 84, cost: 12/15/18,
     damage: 6+, options: {use: add-pintle-hmg-360, cost: 30}}
  - {name: Wheeled Artillery Tractor, like: [tow, wheeled, tows-super-heavy], book: rulebook,
     page: 279, cost: 12/15/18, damage: 6+, options: tracked-armoured-7}
  - {name: Horse-drawn Limber, like: [tow, wheeled, tows-any], book: rulebook, page: 279,
     cost: 8/10/12, damage: 3+, rules: ba3.slow-when-towing}
