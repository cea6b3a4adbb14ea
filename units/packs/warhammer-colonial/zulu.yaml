format: 1
faction: Zulu
links: [{target: shooting}]

forces:
  - name: Army
    min: 1
    max: 1
    cite: whc.army
    limits: {counts: unit, min: 1, message: An empty list is not an army.}
    slots: [irregulars]

units:
  - name: Leader
    category: irregulars
    sample: true
    cost: 30
    stats: {WS: 5, BS: 2, S: 4, T: 3, W: 2, I: 4, A: 3, Ld: 9, Save: 6+}
    profiles: [irregular, hand-weapons]
    rules: [whc.irregulars, whc.volley-morale, whc.go-to-ground, whc.sniping]
    options: [irregular-formation]

  - &irregulars
    name: Warriors
    category: irregulars
    note: The usual size, 5 to 40, is a sample.
    profiles: irregular
    rules:
      - whc.irregulars
      - whc.volley-morale
      - {use: whc.shaken, when: {has: model, at_least: 10}}
      - {use: whc.go-to-ground, when: {has: model, at_most: 9}}
      - {use: whc.sniping, when: {has: model, at_most: 9}}
    models:
      - &warrior
        name: Warrior
        sample: true
        cost: 4
        stats: {WS: 3, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7, Save: 6+}
        profiles: hand-weapons
        min: 1
        default_amount: 20
        cite: whc.units
        limits: {min: 5, max: 40, warning: true, message: The usual size is only a sample.}
    options: [irregular-formation]

  - <<: *irregulars
    name: Veteran Warriors
    models:
      - <<: *warrior
        name: Veteran Warrior
        cost: 6
        stats: {WS: 4, BS: 2, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8, Save: 6+}

  - <<: *irregulars
    name: Musket Men
    models:
      - <<: *warrior
        name: Musket Man
        cost: 5
        stats: {WS: 3, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7, Save: "-"}
        profiles: musket
        rules: [whc.smoothbore, whc.slow-firing]
        default_amount: 9

examples:
  - name: Horns of the buffalo
    limits: {pts: 500}
    forces:
      - entry: Army
        selections:
          - {entry: Leader}
          - {entry: Veteran Warriors, selections: [{entry: Veteran Warrior, count: 20}]}
          - {entry: Warriors, selections: [{entry: Warrior, count: 25}]}
          - {entry: Warriors, selections: [{entry: Warrior, count: 20}]}
          - {entry: Warriors, selections: [{entry: Warrior, count: 20}]}
          - {entry: Musket Men, selections: [{entry: Musket Man, count: 9}]}
          - {entry: Musket Men, selections: [{entry: Musket Man, count: 9}]}
