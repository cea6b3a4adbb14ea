format: 1
faction: Space Marines
note: >-
  Prices and stat lines are samples, but for the infantry's Speed and the Transport of the Rhino,
  Razorback and Land Raider. Units that name no book are sample entries.

units:
  - name: Space Marine HQ
    category: hq
    categories: [infantry, stand]
    cost: 35
    stats: {Speed: 10 cm, Range: 30 cm, Firepower: 1, Assault: 5, Armour: 5+}
    sample: true
    options: {use: engineer-infantry, max: 1}
    rules: e40.strategy-rating

  - name: Librarian
    category: psyker
    categories: [infantry, stand]
    cost: 35
    stats: {Speed: 10 cm, Range: 30 cm, Firepower: 1, Assault: 5, Armour: 5+}
    sample: true
    options: {use: engineer-infantry, max: 1}

  - name: Tactical Squad
    note: The squad's size is a sample.
    category: infantry-main-force
    categories: [infantry]
    models:
      - name: Tactical Stand
        categories: stand
        min: 1
        max: 2
        default_amount: 2
        cite: e40.sections
        cost: 15
        stats: {Speed: 10 cm, Range: 30 cm, Firepower: 1, Assault: 3, Armour: 5+}
        sample: true
    options: &engineers {use: engineer-infantry, limits: {max: 1, per: stand}}

  - name: Devastator Squad
    note: The squad's size is a sample.
    category: infantry-main-force
    categories: [infantry]
    models:
      - name: Devastator Stand
        categories: stand
        min: 1
        max: 2
        default_amount: 2
        cite: e40.sections
        cost: 20
        stats: {Speed: 10 cm, Range: 45 cm, Firepower: 2, Assault: 3, Armour: 5+}
        sample: true
    options: *engineers

  - name: Scout Squad
    note: The squad's size is a sample.
    category: infantry-main-force
    categories: [infantry]
    models:
      - name: Scout Stand
        categories: stand
        min: 1
        max: 2
        default_amount: 2
        cite: e40.sections
        cost: 12
        stats: {Speed: 10 cm, Range: 15 cm, Firepower: 1, Assault: 3, Armour: 4+}
        sample: true
    options: *engineers

  - name: Terminators
    note: The squad's size and the cap of 2 squads in a detachment are samples.
    category: infantry-support
    categories: [armoured-support, infantry]
    book: magazine
    limits: {max: 2, in: force, rule: e40.sections}
    models:
      - name: Terminator Stand
        categories: stand
        min: 1
        max: 2
        default_amount: 2
        cite: e40.sections
        cost: 22
        stats: {Speed: 10 cm, Range: 30 cm, Firepower: 2, Assault: 4, Armour: 6+}
        sample: true
    options: *engineers

  - name: Rhino
    book: engineering
    category: infantry-support
    categories: [armoured-support, vehicle, transport]
    cost: 8
    stats: {Speed: 30 cm, Range: 15 cm, Firepower: 0, Assault: 1, Armour: 5+}
    sample: true
    profiles: {name: Rhino hold, type: Transport, stats: {Transport: 2}}
    costs: {seats: 2}
    carries: {seats: 2, accepts: infantry, counts: stand, rule: e40.transport}
    rules: e40.transport
    options: {use: engineer-vehicle, costs: {engineer-points: 2}}

  - name: Razorback
    book: engineering
    category: infantry-support
    categories: [armoured-support, vehicle, transport]
    cost: 14
    stats: {Speed: 30 cm, Range: 45 cm, Firepower: 1, Assault: 1, Armour: 5+}
    sample: true
    profiles: {name: Razorback hold, type: Transport, stats: {Transport: 1}}
    costs: {seats: 1}
    carries: {seats: 1, accepts: infantry, counts: stand, rule: e40.transport}
    rules: e40.transport
    options: {use: engineer-vehicle, costs: {engineer-points: 1}}

  - name: Land Raider
    book: engineering
    category: armoured-main-force
    categories: [infantry-support, vehicle, transport]
    cost: 40
    stats: {Speed: 25 cm, Range: 45 cm, Firepower: 3, Assault: 3, Armour: 6+}
    sample: true
    profiles: {name: Land Raider hold, type: Transport, stats: {Transport: 2}}
    costs: {seats: 2}
    carries: {seats: 2, accepts: infantry, counts: stand, rule: e40.transport}
    rules: e40.transport
    options: {use: engineer-vehicle, costs: {engineer-points: 2}}

  - name: Predator
    category: armoured-main-force
    categories: [vehicle]
    cost: 25
    stats: {Speed: 30 cm, Range: 45 cm, Firepower: 2, Assault: 1, Armour: 5+}
    sample: true
    options: engineer-vehicle

  - name: Whirlwind
    book: magazine
    category: armoured-support
    categories: [infantry-support, vehicle]
    cost: 28
    stats: {Speed: 30 cm, Range: 90 cm, Firepower: 2, Assault: 1, Armour: 5+}
    sample: true
    options: engineer-vehicle

  - name: Thunderhawk Gunship
    note: Its Transport, its Engineer points and the cap of 1 in a detachment are samples.
    limits: {max: 1, in: force, rule: e40.sections}
    category: infantry-support
    categories: [war-engine, transport]
    cost: 90
    stats: {Speed: 60 cm, Range: 30 cm, Firepower: 6, Assault: 4, Armour: 5+}
    sample: true
    profiles: {name: Thunderhawk hold, type: Transport, stats: {Transport: 8}, sample: true}
    costs: {seats: 8}
    carries: {seats: 8, accepts: infantry, counts: stand, rule: e40.transport}
    rules: e40.transport
    options: {use: engineer-vehicle, costs: {engineer-points: 8}}

examples:
  - name: Siege strike force
    limits: {pts: 1000}
    forces:
      - entry: Infantry Detachment
        name: Breaching company
        selections:
          - {entry: Space Marine HQ}
          - entry: Tactical Squad
            selections: [{entry: Tactical Stand, count: 2}, {entry: Engineer, count: 2}]
          - entry: Tactical Squad
            selections: [{entry: Tactical Stand, count: 2}, {entry: Engineer, count: 2}]
          - {entry: Terminators, selections: [{entry: Terminator Stand, count: 2}]}
          - {entry: Rhino, count: 4}
          - {entry: Rhino, count: 2, selections: [{entry: Engineer}]}
      - entry: Infantry Detachment
        name: Battle company
        selections:
          - {entry: Space Marine HQ}
          - {entry: Librarian}
          - {entry: Tactical Squad, selections: [{entry: Tactical Stand, count: 2}]}
          - {entry: Tactical Squad, selections: [{entry: Tactical Stand, count: 2}]}
          - {entry: Devastator Squad, selections: [{entry: Devastator Stand, count: 2}]}
          - {entry: Scout Squad, selections: [{entry: Scout Stand, count: 2}]}
          - {entry: Rhino, count: 4}
          - {entry: Razorback, count: 2}
      - entry: Armoured Detachment
        name: Spearhead
        selections:
          - {entry: Space Marine HQ}
          - {entry: Land Raider, count: 4}
          - {entry: Land Raider, selections: [{entry: Engineer}]}
          - {entry: Predator, count: 5}
          - {entry: Whirlwind, count: 5}
