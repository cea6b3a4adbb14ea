format: 1
faction: Reivers
units:
  - {name: Headman, category: chief, cost: 40, unique: true, stats: {Move: 6", Nerve: 9}}
  - name: Raiders
    category: group
    ratings: [raw, trained]
    stats: {Move: 6", Nerve: 8}
    models:
      - {name: Raider, min: 4, max: 9, cost: {raw: 5, trained: 8}}
    options: [bow]
examples:
  - name: First raid
    limits: {pts: 200}
    forces:
      - entry: Band
        selections:
          - entry: Headman
          - entry: Raiders
            selections: [{entry: Trained}, {entry: Raider, count: 6}, {entry: Bow, count: 2}]
          - entry: Raiders
            selections: [{entry: Raw}, {entry: Raider, count: 9}]
