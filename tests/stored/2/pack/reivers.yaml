format: 1
faction: Reivers
units:
  - name: Headman
    aliases: Laird
    category: chief
    cost: 40
    unique: true
    stats: {Move: 6", Nerve: 9}
    associations: {name: Leading, scope: force, child: group, max: 1}
