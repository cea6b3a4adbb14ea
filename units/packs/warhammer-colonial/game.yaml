format: 1
game: Warhammer Colonial
note: >-
  An unofficial pack for Jervis Johnson's playtest amendments to Warhammer 40,000, with British and
  Zulu armies. It summarises every rule in the copy reposted at chapleau.us, and the rule index
  marks the five blocks that this copy lacks. The source has no army lists, so all points, unit
  sizes, stats, moves and weapon figures are samples. Only formations and your points limit are
  real restrictions; an unusual unit size earns just a warning.
counters:
  - {name: Models left, start: models}
  - {name: Turn, per: army, start: 1}
cost_types:
  - {name: pts, usual_limits: [500, 750, 1000]}
books:
  - key: colonial
    name: Warhammer Colonial, by Jervis Johnson (chapleau.us/Wargames/warhammercolonial.php)

categories: [Regulars, Irregulars, Artillery]

upgrades:
  - {name: Column, kind: equipment}
  - {name: Line, kind: equipment}
  - {name: Square, kind: equipment}
  - {name: Open order, kind: equipment}
  - {name: Warband, kind: equipment}
  - {name: Skirmish, kind: equipment}
  - {name: Limbered, kind: equipment}
  - {name: Unlimbered, kind: equipment}

  # Each class lists every formation, so that a wrong one is refused under that class's rule.
  - key: regular-formation
    name: Formation
    cite: whc.regulars
    max: 1
    limits: &name-one {min: 1, warning: true, message: Say which formation the unit starts in.}
    default: line
    choose:
      - use: column
        sets: {Formation: Column, Move: 8 in}
        rules: &formed [whc.formed, whc.volley]
      - {use: line, sets: {Formation: Line, Move: 4 in}, rules: *formed}
      - {use: square, sets: {Formation: Square, Move: 2 in}, rules: *formed}
      - use: open-order
        sets: {Formation: Open order, Move: 6 in}
        rules: [whc.go-to-ground, whc.sniping]
      - &not-for-regulars
        use: warband
        cite: whc.regulars
        refused: Regulars stand in column, line, square or open order.
      - {<<: *not-for-regulars, use: skirmish}
      - {<<: *not-for-regulars, use: limbered}
      - {<<: *not-for-regulars, use: unlimbered}

  - key: irregular-formation
    name: Formation
    note: It follows from the number of models, so you need not choose.
    cite: whc.irregulars
    max: 1
    choose:
      - use: warband
        cite: whc.irregulars
        requires: {has: model, at_least: 10, message: A warband needs 10 or more models.}
      - use: skirmish
        cite: whc.irregulars
        requires: {has: model, at_most: 9, message: Only 9 or fewer Irregulars may skirmish.}
      - &not-for-irregulars
        use: column
        cite: whc.irregulars
        refused: Irregulars have no drill. They form a warband or skirmish, by their numbers.
      - {<<: *not-for-irregulars, use: line}
      - {<<: *not-for-irregulars, use: square}
      - {<<: *not-for-irregulars, use: open-order}
      - {<<: *not-for-irregulars, use: limbered}
      - {<<: *not-for-irregulars, use: unlimbered}

  - key: artillery-formation
    name: Formation
    cite: whc.artillery
    max: 1
    limits: *name-one
    default: unlimbered
    choose:
      - {use: limbered, sets: {Formation: Limbered, Move: 8 in}}
      - {use: unlimbered, sets: {Formation: Unlimbered, Move: 2 in}}
      - &not-for-artillery
        use: column
        cite: whc.artillery
        refused: A gun is limbered or unlimbered. Its crew always count as in open order.
      - {<<: *not-for-artillery, use: line}
      - {<<: *not-for-artillery, use: square}
      - {<<: *not-for-artillery, use: open-order}
      - {<<: *not-for-artillery, use: warband}
      - {<<: *not-for-artillery, use: skirmish}

  # Weapons that a unit chooses. Those that it always has are on its models.
  - name: Single-shot rifle
    kind: equipment
    profiles: single-shot-rifle
    rules: whc.single-shot
  - name: Magazine rifle
    kind: equipment
    sample: true
    cost: 2
    per: model
    profiles: magazine-rifle
    rules: whc.magazine-rifle
  - name: Pistol
    kind: equipment
    sample: true
    cost: 2
    max: 1
    cite: whc.units
    profiles: pistol
    rules: whc.pistol
  - name: Sword
    kind: equipment
    sample: true
    cost: 3
    max: 1
    cite: whc.units
    rules: {use: whc.sword-and-pistol, when: {has: pistol}}
    changes: {increment: {A: 1}, stats_of: unit, when: {has: pistol}}

profiles:
  # A unit's class and starting formation. The moves are samples.
  - name: Regular
    type: Class
    sample: true
    stats: {Formation: Not chosen, Move: "-"}
  - name: Irregular
    type: Class
    sample: true
    stats: {Formation: Skirmish, Move: 7 in}
    changes: {set: {Formation: Warband, Move: 6 in}, when: {has: model, at_least: 10}}
  - name: Artillery
    type: Class
    sample: true
    stats: {Formation: Not chosen, Move: "-"}

  - name: Single-shot rifle
    type: Weapon
    sample: true
    stats: {Range: 24 in, S: 3, Shots: 1 (12 in at most after moving)}
  - name: Magazine rifle
    type: Weapon
    sample: true
    stats: {Range: 24 in, S: 3, Shots: 1 (2 within 12 in)}
  - {name: Musket, type: Weapon, sample: true, stats: {Range: 18 in, S: 3, Shots: 1}}
  - {name: Pistol, type: Weapon, sample: true, stats: {Range: 12 in, S: 3, Shots: Rapid fire}}
  - {name: Hand weapons, type: Weapon, sample: true, stats: {Range: "-", S: As user, Shots: "-"}}
  - {name: Gatling, type: Weapon, sample: true, stats: {Range: 36 in, S: 3, Shots: Burst}}
  - {name: Shell, type: Weapon, sample: true, stats: {Range: 48 in, S: 6, Shots: 1 (blast)}}

rules:
  - key: whc.base-rules
    name: The base game
    kind: reference
    book: colonial
    page: Introduction
    text: >-
      These rules are a set of changes to the edition of Warhammer 40,000 that was new when they
      were written. Use that game for everything else, and agree with your opponent wherever
      neither gives an answer.
  - key: whc.army
    name: The army
    kind: list
    book: colonial
    text: >-
      The source has no chart of compulsory or limited troops. Take whatever units you like from
      one faction, up to the points that you have agreed. This pack asks only that the list is not
      empty.
  - key: whc.units
    name: Units
    kind: list
    book: colonial
    text: >-
      A unit is one or more models of a single class (Regular, Irregular or Artillery), armed alike
      and in one formation. The sizes suggested here are samples, so going outside them is legal.
  - key: whc.regulars
    name: Regulars
    kind: list
    book: colonial
    page: Formations
    text: >-
      Troops who have been drilled can stand in column, in line, in square or in open order, and in
      nothing else. Your list gives the one in which they start the battle.
  - key: whc.irregulars
    name: Irregulars
    kind: list
    book: colonial
    page: Formations
    text: >-
      Numbers decide how troops without drill stand: as a warband from 10 models up, and as
      skirmishers below that. A list that says otherwise is illegal. A warband cut down to 9 breaks
      into skirmishers when its next movement phase comes. Warbands are neither Formed nor in open
      order, so they cannot fire volleys, snipe or go to ground.
  - key: whc.artillery
    name: Artillery
    kind: list
    book: colonial
    page: Formations
    text: >-
      Guns have two formations, limbered and unlimbered. In both, treat the crew as being in open
      order for all purposes, including when a machine gun fires at them.
  - key: whc.change-formation
    name: Changing formation
    kind: reference
    book: colonial
    page: Formations
    text: >-
      Regulars can give up half their move to take a new formation in the movement phase, but not
      in the assault phase. They move the other half at the rate of whichever formation they are in
      while moving. Other troops cannot do this.
  - key: whc.formed
    name: Formed
    kind: stat
    book: colonial
    page: Formed Units
    text: >-
      A unit is Formed while in column, line or square, and can then fire volleys. Whatever else
      being Formed does is missing from the source.
  - key: whc.shaken
    name: Shaken
    kind: reference
    book: colonial
    page: Shaken Units
    text: >-
      A unit of at least 10 models that fails a morale check holds its ground and becomes Shaken.
      It cannot charge or move towards the enemy until it rallies, which it does as if regrouping,
      and it falls back if it fails again first. It can also fall back one move by choice, ending
      that move still Shaken.
  - key: whc.charge-reaction
    name: Charge reactions
    kind: reference
    book: colonial
    page: Charge Reactions
    text: >-
      The target of a charge chooses how to meet it. It gets no such choice if the attackers are
      skirmishing or in open order.
  - key: whc.reaction-stand
    name: "Charge reaction: Stand"
    kind: reference
    book: colonial
    page: Charge Reactions
    text: The unit waits for the charge, which is fought just as in the base game.
  - key: whc.reaction-fire
    name: "Charge reaction: Fire"
    kind: reference
    book: colonial
    page: Charge Reactions
    text: >-
      The unit stands, and first shoots at its attackers in the usual way. Slow Firing weapons can
      join in only if loaded, and the rest fire as though they had not moved. If a quarter of the
      attackers fall, they charge home only by passing a morale check.
  - key: whc.go-to-ground
    name: Going to ground
    kind: dice
    book: colonial
    page: Going to Ground
    text: >-
      Skirmishers and troops in open order can swap their usual move for one of D6". They are then
      treated as in cover, and save on 5+.
    odds:
      calculator: random_move
      fixed:
        dice: 1
        save: 5
        labels: {at_least: Inches you want to move}
      defaults: {at_least: 4}

  # Announced by the source, and absent from it
  - key: whc.missing.formation-layouts
    name: Formation layouts
    kind: reference
    status: missing
    book: colonial
    page: Formations
    text: How to arrange the models in each formation is missing from the source. Agree it first.
  - key: whc.missing.formed-effects
    name: Effects of being Formed
    kind: reference
    status: missing
    book: colonial
    page: Formed Units
    text: The list of what Formed units gain is missing from the source. Only volleys are known.
  - key: whc.missing.charge-reactions
    name: Other charge reactions
    kind: reference
    status: missing
    book: colonial
    page: Charge Reactions
    text: If there are reactions other than Stand and Fire, they are missing from the source.
  - key: whc.missing.weapon-table
    name: Weapon table
    kind: reference
    status: missing
    book: colonial
    text: The table of weapons is missing from the source, so ranges and strengths are samples.
  - key: whc.missing.characteristics
    name: Characteristic summary
    kind: reference
    status: missing
    book: colonial
    text: The summary of troop characteristics is missing from the source, so stats are samples.
