format: 1
library: Warrior rules
rules:
  - key: fow4.warrior
    name: Warriors
    kind: reference
    book: special-rules
    page: 2-3
    text: >-
      A Warrior is a named individual, anyone from a private to the commander of a Unit or a
      Formation. His team can be of any type, even a general riding in a transport.
  - key: fow4.warrior-unique
    name: Warriors are unique
    kind: list
    book: special-rules
    page: 3
    text: >-
      No Warrior appears twice in a force, counting all of its Formations and its Support together.
      Different Warriors may serve side by side.
  - key: fow4.warrior-independent
    name: Independent Warriors
    kind: reference
    book: special-rules
    page: 3
    text: >-
      A Warrior who belongs to no Unit plays as an Independent Team, and keeps any Transport of his
      own beside him. Unlike other such teams, he can take an Objective, Charge into Contact and
      Counterattack.
  - key: fow4.warrior-in-unit
    name: Warriors in Units
    kind: list
    book: special-rules
    page: 3
    text: >-
      A Warrior who is not independent is bought for one Unit and never leaves it. He usually takes
      the place of one of its teams, and may be its Unit Leader. He rolls to survive as any Warrior
      does, but can move only to a team of that Unit.
  - key: fow4.higher-command
    name: Higher Command
    kind: list
    book: special-rules
    page: 3
    text: >-
      The commander of a battalion or anything larger is never part of a Unit. Every Unit in the
      force can benefit from his Commander's Leadership (rulebook p. 60).
  - key: fow4.warrior-formation
    name: A Warrior's Formation
    kind: list
    book: bsdata
    page: Command cards
    text: >-
      Some Warriors serve only with the kind of Formation that their card names. The cards give
      points, hosts and effects; whether a Warrior is independent, in a Unit or Higher Command is
      this pack's reading.
  - key: fow4.stand-and-fight
    name: Stand and Fight
    kind: reference
    book: special-rules
    page: 3
    text: Never roll a Unit Last Stand test for an independent Warrior.
  - key: fow4.mistaken-target
    name: Mistaken Target
    kind: reference
    book: special-rules
    page: 3
    text: >-
      An independent Warrior who is hit can use Mistaken Target with one other Unit of your choice.
      Treat him as one of its teams while you swap the hits.
  - key: fow4.joint-assault
    name: Joint assault
    kind: stat
    book: special-rules
    page: 3
    text: >-
      An independent Warrior can charge alongside a Unit from his Formation, or from anywhere in
      the force if he is Higher Command (rulebook p. 52). When the Assault Step starts, its Unit
      Leader has to be in his Line of Sight, no more than 6"/15 cm away, and of his type, Tank or
      Infantry. Until the step ends they fight as one Unit and Counterattack on the better (lower)
      of their two scores, except where the Warrior's own rules say otherwise.
    odds:
      calculator: target_roll
      fixed:
        rolls: 1
        success: Counterattacks
        failure: Fails
        labels: {needs: Counterattack of the Warrior, other_needs: Counterattack of the Unit}
        switches:
          - name: mixed_types
            label: One is a Tank team and the other Infantry
            refuse: A Warrior may join an assault only with a Unit Leader of his own type.
      defaults: {needs: 4, other_needs: 4}
      stats: {needs: Counterattack}
  - key: fow4.joint-assault-limit
    name: One Warrior to an assault
    kind: reference
    book: special-rules
    page: 3
    text: Once an independent Warrior has joined a Unit's charge, no second one can.
  - key: fow4.killing-warriors
    name: Killing Warriors
    kind: dice
    book: special-rules
    page: 3
    text: >-
      A Warrior can outlive his team. If it is Destroyed while a suitable team is no more than
      6"/15 cm away, a roll of 3 or more lets him carry on with that team. Otherwise he is killed.
    odds: &survival
      calculator: survival
      fixed:
        needs: 3
        reach: 6
        roll_once: true
        labels: {distance: Inches to the nearest suitable team}
      defaults: {distance: 6}
  - key: fow4.roll-once
    name: Roll once for each shooting Unit
    kind: dice
    book: special-rules
    page: 3
    text: >-
      One roll to survive covers all the fire of one enemy Unit, no matter how often that fire
      Destroyed the Warrior's team. If another Unit then Destroys it, he rolls again.
    odds: *survival
  - key: fow4.switch-infantry
    name: Switching Infantry teams
    kind: reference
    book: special-rules
    page: 3
    text: >-
      When an Infantry Warrior survives, remove one of your Infantry teams within 6"/15 cm and
      stand his team in its place. It has to come from his Formation, unless he is Higher Command.
  - key: fow4.switch-tank
    name: Switching Tank teams
    kind: stat
    book: special-rules
    page: 3
    text: >-
      When a Tank Warrior survives, he climbs into another of your tanks within 6"/15 cm, and
      fights on with that tank's stats. It has to come from his Formation, unless he is Higher
      Command.

  # What each Warrior does
  - key: fow4.warrior.pool
    name: Lafayette Pool
    kind: reference
    book: bsdata
    page: D-Day American
    text: He needs 3+ for Follow Me, and does not add the stabiliser's 1 to his score to hit.
  - key: fow4.warrior.cota
    name: Norman Cota
    kind: reference
    book: bsdata
    page: D-Day American
    text: >-
      If troops assaulting with him fall back, roll Motivation. On a success they rally and charge
      once more.
  - key: fow4.warrior.patton
    name: George S. Patton
    kind: reference
    book: bsdata
    page: Bulge American
    text: >-
      A Unit needs only 2+ to Rally or Remount while its leader can see its commander and is within
      8" of him. Each turn, one failed die for Reserves can be rolled again.
  - key: fow4.warrior.knispel
    name: Kurt Knispel
    kind: stat
    book: bsdata
    page: D-Day German
    text: His Unit never fails a Last Stand, and misses with his main gun are rolled again.
  - key: fow4.warrior.dropmann
    name: Hermann Dropmann
    kind: stat
    book: bsdata
    page: D-Day German
    text: >-
      In an assault he needs 3+ to hit, and strikes top armour with anti-tank 4. His Counterattack
      of 3+ also serves the Unit that he has joined.
  - key: fow4.warrior.bader
    name: Wilhelm Bäder
    kind: reference
    book: bsdata
    page: D-Day German
    text: >-
      He needs 3+ to range in artillery from his own Formation. If he succeeds, he can go straight
      on to try for a second Unit.
