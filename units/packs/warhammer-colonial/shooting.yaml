format: 1
library: Shooting
rules:
  - key: whc.volley
    name: Volley fire
    kind: dice
    book: colonial
    page: Volley Fire
    text: >-
      A Formed unit fires at will unless you call a volley before rolling. In a volley every weapon
      has one shot and reaches 12". Roll to hit, halve the hits and round up, then wound and save
      as normal. Smoothbores still need 6s past 6", and their hits are halved afterwards.
    odds:
      calculator: shooting
      fixed:
        halve_hits: true
        weapon_range: 12
        labels: {distance: Inches to the target}
        switches:
          - {name: smoothbore, label: Smoothbores, set: {long_range: 6, long_to_hit: 6}}
          - &slow-firing
            name: slow_firing
            label: Only half the models fire (Slow Firing)
            add: {halvings: 1}
      defaults: {distance: 12, to_hit: 4, to_wound: 0, save: 0}
  - key: whc.volley-morale
    name: Morale under a volley
    kind: dice
    book: colonial
    page: Volley Fire
    text: >-
      A unit that loses anyone at all to a volley checks morale, without waiting for 25% losses.
      Each full pair of casualties from that volley takes 1 off its Leadership, so a single
      casualty takes off nothing. The odds pass on 2D6 at or under the result, and always on double
      1, as in a fan reference sheet for a later edition of the base game
      (scribd.com/document/340365221).
    odds:
      calculator: casualty_test
      fixed: {casualties_per_penalty: 2, double_one_passes: true}
      defaults: {leadership: 7, modifier: 0}
      stats: {leadership: Ld}
  - key: whc.sniping
    name: Sniping
    kind: stat
    book: colonial
    page: Sniping
    text: >-
      Skirmishers and troops in open order who stay still can snipe instead of shooting as usual.
      Half of them fire, rounding up, at up to twice their weapon's range. They can go to ground in
      the same turn, which gives them the 5+ save but not the D6" move.
    odds:
      calculator: shooting
      counts: {models: model}
      fixed:
        halvings: 1
        range_multiplier: 2
        labels: {models: Models in the unit}
        switches:
          - name: formation
            label: Formation
            choices:
              - {value: skirmish, label: Skirmish}
              - {value: open-order, label: Open order}
              - &cannot-snipe
                value: column
                label: Column
                refuse: Only skirmishers and troops in open order can snipe.
              - {<<: *cannot-snipe, value: line, label: Line}
              - {<<: *cannot-snipe, value: square, label: Square}
              - {<<: *cannot-snipe, value: warband, label: Warband}
          - *slow-firing
      defaults: {weapon_range: 24, to_hit: 4, to_wound: 0, save: 0}
      stats: {weapon_range: Range}

  # Weapon types
  - key: whc.single-shot
    name: Single Shot
    kind: stat
    book: colonial
    page: Basic Weapon Types
    text: >-
      The weapon fires once. It has its whole range only if every model in the unit stood still;
      otherwise it reaches 12".
  - key: whc.magazine-rifle
    name: Magazine rifles
    kind: reference
    book: colonial
    page: Basic Weapon Types
    text: >-
      The designer remarks that a magazine pays off only when the enemy is near, and gives no
      numbers. The second shot within 12" in this pack is a sample.
  - key: whc.slow-firing
    name: Slow Firing
    kind: stat
    book: colonial
    page: Basic Weapon Types
    text: >-
      While half the unit fires (rounding up), the rest reload. All can fire together in a volley,
      at the price of missing the unit's next chance to shoot. Snipers halve their number twice,
      rounding up both times.
  - key: whc.smoothbore
    name: Smoothbore
    kind: dice
    book: colonial
    page: Basic Weapon Types
    text: Ballistic Skill counts only up to 6". Any longer shot needs a 6 to hit.
    odds:
      calculator: shooting
      fixed:
        long_range: 6
        long_to_hit: 6
        labels: {distance: Inches to the target, to_hit: To hit within 6 inches}
        switches:
          - *slow-firing
          - {name: volley, label: Volley, set: {halve_hits: true, weapon_range: 12}}
      defaults: {distance: 7, to_hit: 4, to_wound: 0, save: 0}
  - key: whc.machine-gun
    name: Machine gun
    kind: dice
    book: colonial
    page: Basic Weapon Types
    text: >-
      Do not roll to hit a target in range. Instead roll dice one at a time, for as long as you
      dare, and score their total in hits. As soon as any number comes up twice, the gun jams and
      the whole burst is lost, which makes a seventh die a certain jam.
    odds:
      calculator: burst
      fixed:
        labels: {one_hit_each: The target is in open order or skirmish}
        jam_table: &jam-table
          - {faces: [1, 2], name: Broken for the battle}
          - {faces: [3, 4], name: Cannot fire next turn}
          - {faces: [5, 6], name: Fires as usual next turn}
      defaults: {one_hit_each: false, first: 0, second: 0, third: 0}
  - key: whc.jam
    name: Jams
    kind: dice
    book: colonial
    page: Basic Weapon Types
    text: >-
      A D6 shows how bad a jam is. The gun is ready for its next turn on a 5 or 6, misses that turn
      on a 3 or 4, and never fires again on a 1 or 2.
    odds:
      calculator: results_table
      fixed: {table: *jam-table}
  - key: whc.machine-gun-open
    name: Machine guns against loose targets
    kind: dice
    book: colonial
    page: Basic Weapon Types
    text: >-
      When the target is skirmishing or in open order, as gun crews are, count the dice rather than
      adding them up. A repeated number jams the gun as ever, and warbands take the full total. An
      example in the source awards 2 hits to a jammed burst of 2, 4, 2; this pack follows the rule
      itself, under which a jam scores nothing.
    odds:
      calculator: burst
      fixed: {one_hit_each: true}
      defaults: {first: 0, second: 0, third: 0}
  - key: whc.pistol
    name: Pistol
    kind: stat
    book: colonial
    page: Basic Weapon Types
    text: >-
      A pistol can use rapid fire. It also serves in close combat, and the enemy then has no armour
      save against it.
  - key: whc.sword-and-pistol
    name: Sword and pistol
    kind: stat
    book: colonial
    page: Basic Weapon Types
    text: >-
      Carrying the two together gives a model one more Attack, already counted in its stats, and
      leaves those that it fights without a save.
