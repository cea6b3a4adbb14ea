format: 1
game: Border Raid
cost_types:
  - {name: pts, usual_limits: [200, 400]}
default_rating: trained
counters:
  - {name: Nerve left, per: unit, stat: Nerve}
companion:
  aliases:
    Reivers: [Moss Troopers]
rules:
  - {key: raid.band, name: The band, kind: list, text: A band is a chief and two to four groups.}
  - {key: raid.bows, name: Bows, kind: list, text: One man in three may carry a bow.}
categories: [Chief, Group]
forces:
  - name: Band
    min: 1
    cite: raid.band
    slots:
      - {use: chief, min: 1, max: 1, cite: raid.band}
      - {use: group, min: 2, max: 4, cite: raid.band}
upgrades:
  - {name: Raw, kind: rating, sets: {Nerve: 6}}
  - {name: Trained, kind: rating, sets: {Nerve: 8}}
  - name: Bow
    cost: 2
    rules: [raid.bows]
    limits: {max: 1, per: model, every: 3, rule: raid.bows}
templates:
  band:
    category: group
    stats: {Move: $move, Nerve: 8}
    options: bow
