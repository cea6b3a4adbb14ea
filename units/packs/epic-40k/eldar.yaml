format: 1
faction: Eldar
note: >-
  Prices and stat lines are samples, but for the infantry's Speed and the Falcon's Transport.
  Units that name no book are sample entries.

units:
  - name: Eldar HQ
    category: hq
    categories: [infantry, stand]
    cost: 30
    stats: {Speed: 10 cm, Range: 15 cm, Firepower: 1, Assault: 4, Armour: 4+}
    sample: true
    options: {use: engineer-infantry, max: 1}

  - name: Farseer
    category: psyker
    categories: [infantry, stand]
    cost: 40
    stats: {Speed: 10 cm, Range: 15 cm, Firepower: 1, Assault: 4, Armour: 4+}
    sample: true
    options: {use: engineer-infantry, max: 1}

  - name: Guardian Squad
    note: The squad's size is a sample.
    category: infantry-main-force
    categories: [infantry]
    models:
      - name: Guardian Stand
        categories: stand
        min: 1
        max: 2
        default_amount: 2
        cite: e40.sections
        cost: 8
        stats: {Speed: 10 cm, Range: 15 cm, Firepower: 1, Assault: 1, Armour: 3+}
        sample: true
    options: &engineers {use: engineer-infantry, limits: {max: 1, per: stand}}

  - name: Aspect Warrior Squad
    note: The squad's size is a sample.
    category: infantry-main-force
    categories: [infantry]
    models:
      - name: Aspect Warrior Stand
        categories: stand
        min: 1
        max: 2
        default_amount: 2
        cite: e40.sections
        cost: 16
        stats: {Speed: 10 cm, Range: 30 cm, Firepower: 1, Assault: 4, Armour: 4+}
        sample: true
    options: *engineers

  - name: Ranger Squad
    note: The squad's size is a sample.
    category: infantry-support
    categories: [infantry]
    models:
      - name: Ranger Stand
        categories: stand
        min: 1
        max: 2
        default_amount: 2
        cite: e40.sections
        cost: 12
        stats: {Speed: 10 cm, Range: 30 cm, Firepower: 1, Assault: 1, Armour: 3+}
        sample: true
    options: *engineers

  - name: Wraithguard
    note: The squad's size and the cap of 2 squads in a detachment are samples.
    category: infantry-support
    categories: [armoured-support, infantry]
    limits: {max: 2, in: force, rule: e40.sections}
    models:
      - name: Wraithguard Stand
        categories: stand
        min: 1
        max: 2
        default_amount: 2
        cite: e40.sections
        cost: 20
        stats: {Speed: 10 cm, Range: 15 cm, Firepower: 2, Assault: 3, Armour: 6+}
        sample: true
    options: *engineers

  - name: Falcon
    book: engineering
    category: armoured-main-force
    categories: [infantry-support, vehicle, transport]
    cost: 30
    stats: {Speed: 35 cm, Range: 45 cm, Firepower: 2, Assault: 1, Armour: 5+}
    sample: true
    profiles: {name: Falcon hold, type: Transport, stats: {Transport: 1}}
    costs: {seats: 1}
    carries: {seats: 1, accepts: infantry, counts: stand, rule: e40.transport}
    rules: e40.transport
    options: {use: engineer-vehicle, costs: {engineer-points: 1}}

  - name: Fire Prism
    category: armoured-main-force
    categories: [vehicle]
    cost: 35
    stats: {Speed: 35 cm, Range: 60 cm, Firepower: 3, Assault: 1, Armour: 5+}
    sample: true
    options: engineer-vehicle

  - name: War Walker
    category: infantry-support
    categories: [armoured-support, vehicle]
    cost: 18
    stats: {Speed: 20 cm, Range: 45 cm, Firepower: 2, Assault: 1, Armour: 4+}
    sample: true
    options: engineer-vehicle

  - name: Night Spinner
    category: armoured-support
    categories: [vehicle]
    cost: 28
    stats: {Speed: 35 cm, Range: 60 cm, Firepower: 2, Assault: 1, Armour: 5+}
    sample: true
    options: engineer-vehicle

  - name: Vampire Raider
    note: Its Transport, its Engineer points and the cap of 1 in a detachment are samples.
    limits: {max: 1, in: force, rule: e40.sections}
    category: infantry-support
    categories: [war-engine, transport]
    cost: 85
    stats: {Speed: 60 cm, Range: 30 cm, Firepower: 5, Assault: 3, Armour: 5+}
    sample: true
    profiles: {name: Vampire Raider hold, type: Transport, stats: {Transport: 6}, sample: true}
    costs: {seats: 6}
    carries: {seats: 6, accepts: infantry, counts: stand, rule: e40.transport}
    rules: e40.transport
    options: {use: engineer-vehicle, costs: {engineer-points: 6}}

examples:
  - name: Craftworld raiding host
    limits: {pts: 1000}
    forces:
      - entry: Infantry Detachment
        name: Pathfinders
        selections:
          - {entry: Eldar HQ}
          - entry: Guardian Squad
            selections: [{entry: Guardian Stand, count: 2}, {entry: Engineer, count: 2}]
          - entry: Guardian Squad
            selections: [{entry: Guardian Stand, count: 2}, {entry: Engineer, count: 2}]
          - {entry: Wraithguard, selections: [{entry: Wraithguard Stand, count: 2}]}
          - {entry: Vampire Raider}
          - {entry: Falcon}
          - {entry: Falcon, count: 2, selections: [{entry: Engineer}]}
      - entry: Infantry Detachment
        name: Warhost
        selections:
          - {entry: Eldar HQ}
          - {entry: Farseer}
          - {entry: Aspect Warrior Squad, selections: [{entry: Aspect Warrior Stand, count: 2}]}
          - {entry: Aspect Warrior Squad, selections: [{entry: Aspect Warrior Stand, count: 2}]}
          - {entry: Aspect Warrior Squad, selections: [{entry: Aspect Warrior Stand, count: 2}]}
          - {entry: Guardian Squad, selections: [{entry: Guardian Stand, count: 2}]}
          - {entry: Ranger Squad, selections: [{entry: Ranger Stand, count: 2}]}
          - {entry: War Walker, count: 4}
      - entry: Armoured Detachment
        name: Grav host
        selections:
          - {entry: Eldar HQ}
          - {entry: Falcon, count: 5}
          - {entry: Fire Prism, count: 4}
          - {entry: Night Spinner, count: 3}
