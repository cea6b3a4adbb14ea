format: 1
faction: France
note: >-
  Less sure than the other nations. It rests on one player's own transcription of Warlord Games'
  free list, and which slot each unit fills is inferred. Check your list against that one.
links: [{target: common, import_root: true}]
references:  # The national rules, which every platoon shows.
  - target: ba3.forward-artillery-doctrine
  - target: ba3.highly-motivated-reserves

templates:
  national: {book: france-list}
  reservists: {rules: {use: ba3.highly-motivated-reserves, when: {has: inexperienced}}}
  behind-tractor:
    checks:
      when:
        - {is: armoured-tractor, in: carrier}
        - {lacks: somua-mcg, in: carrier}
        - {is_not: [as-light-at, as-medium-at, as-light-howitzer]}
      message: Of the armoured tractors, only the Somua MCG can tow it.
      rule: ba3.transports

upgrades:
  - {name: SMG (observer), like: weapon, cost: 4, max: 1, profiles: smg}
  - {name: VB launcher, like: weapon, cost: 20, max: 1, profiles: vb-launcher}
  - {name: Pistol (officer), like: weapon, cost: -1, max: 1, profiles: pistol}
