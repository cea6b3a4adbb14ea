format: 1
faction: British
links: [{target: shooting}]

forces:
  - name: Army
    min: 1
    max: 1
    cite: whc.army
    limits: {counts: unit, min: 1, message: An empty list is not an army.}
    slots: [regulars, irregulars, artillery]

units:
  - name: Officer
    category: regulars
    sample: true
    cost: 30
    stats: {WS: 4, BS: 4, S: 3, T: 3, W: 2, I: 4, A: 2, Ld: 9, Save: "-"}
    profiles: regular
    rules: [whc.regulars, whc.change-formation, whc.volley-morale]
    options:
      - {use: regular-formation, default: open-order}
      - {use: sword, default_amount: 1}
      - {use: pistol, default_amount: 1}

  - name: Infantry
    category: regulars
    note: The usual size, 5 to 30, is a sample.
    profiles: regular
    rules:
      - whc.regulars
      - whc.change-formation
      - whc.volley-morale
      - {use: whc.shaken, when: &ten-or-more {has: model, at_least: 10}}
    models:
      - &soldier
        name: Soldier
        sample: true
        cost: 8
        stats: {WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8, Save: "-"}
        min: 1
        default_amount: 10
        cite: whc.units
        limits: {min: 5, max: 30, warning: true, message: The usual size is only a sample.}
    options:
      - regular-formation
      - name: Rifle
        max: 1
        cite: whc.units
        limits: {min: 1, warning: true, message: Say which rifle the unit carries.}
        default: single-shot-rifle
        choose: [single-shot-rifle, magazine-rifle]

  - name: Civilian Volunteers
    category: irregulars
    note: The usual size, 5 to 30, is a sample.
    profiles: irregular
    rules:
      - whc.irregulars
      - whc.volley-morale
      - {use: whc.shaken, when: *ten-or-more}
      - {use: whc.go-to-ground, when: &nine-or-fewer {has: model, at_most: 9}}
      - {use: whc.sniping, when: *nine-or-fewer}
    models:
      - <<: *soldier
        name: Volunteer
        cost: 5
        stats: {WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6, Save: "-"}
        default_amount: 8
    options: [irregular-formation, rifle]

  - &gun
    name: Gatling Gun
    category: artillery
    note: >-
      The usual crew, 2 to 5, is a sample. So is the range: the source shows only that it is at
      least 24".
    sample: true
    cost: 50
    profiles: [artillery, gatling]
    rules:
      - whc.artillery
      - whc.machine-gun
      - whc.jam
      - whc.machine-gun-open
      - whc.go-to-ground
      - whc.sniping
      - whc.volley-morale
      - {use: whc.shaken, when: *ten-or-more}
    models:
      - <<: *soldier
        name: Crewman
        cost: 6
        default_amount: 3
        limits: {min: 2, max: 5, warning: true, message: The usual crew is only a sample.}
    options: [artillery-formation]

  - <<: *gun
    name: Field Gun
    note: The usual crew, 2 to 5, is a sample.
    cost: 60
    profiles: [artillery, shell]
    rules:
      - whc.artillery
      - whc.go-to-ground
      - whc.sniping
      - whc.volley-morale
      - {use: whc.shaken, when: *ten-or-more}
    models: [crewman]

examples:
  - name: Relief column
    limits: {pts: 500}
    forces:
      - entry: Army
        selections:
          - entry: Officer
            selections: [{entry: Open order}, {entry: Sword}, {entry: Pistol}]
          - entry: Infantry
            selections: [{entry: Soldier, count: 18}, {entry: Line}, {entry: Single-shot rifle}]
          - entry: Infantry
            selections: [{entry: Soldier, count: 16}, {entry: Column}, {entry: Single-shot rifle}]
          - entry: Civilian Volunteers
            selections: [{entry: Volunteer, count: 8}, {entry: Single-shot rifle}]
          - entry: Gatling Gun
            selections: [{entry: Crewman, count: 3}, {entry: Unlimbered}]
          - entry: Field Gun
            selections: [{entry: Crewman, count: 4}, {entry: Limbered}]
