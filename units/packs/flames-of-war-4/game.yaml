format: 1
game: Flames of War V4
note: >-
  An unofficial pack with two Formations each for the United States and Germany in 1944, their
  Support, six Warriors and the Lucky card. The rules summarise pages 2-3 of Battlefront's Special
  Rules and Warriors; for the national rules in the rest of that book there is only an index of
  pages. Points and stats come from the community's BSData/flamesofwar files for the D-Day and Bulge
  army books, not from the older handbooks, and leave out movement, assault ratings and secondary
  weapons. The Carrier Platoon and the weapon of the armoured mortars are samples.
companion:
  more_armies: flames-of-war-v4
  attacks:  # docs/matchups.md explains this block.
    sample: true
    note: >-
      The rulebook's shooting rules are not among this pack's sources, so these steps are a sample.
      Each shot rolls against Is Hit On. A tank saves if its armour plus a D6 reaches the Anti-tank,
      and other teams roll their save. Firepower is rolled against armour and bulletproof cover.
      The pack has no secondary weapons.
    read: {weapons: [Weapon], targets: [Unit], models: Teams, issued: ["*"]}
    switches:
      - name: range
        label: Range
        choices:
          - {value: any, label: In range}
          - {value: "4", label: At 4"}
          - {value: "8", label: At 8"}
          - {value: "16", label: At 16"}
          - {value: "24", label: At 24"}
          - {value: "32", label: At 32"}
          - {value: "40", label: At 40"}
      - name: cover
        label: Cover
        choices:
          - {value: open, label: In the open}
          - {value: concealed, label: Concealed}
          - {value: bulletproof, label: Bulletproof cover}
      - name: facing
        label: Armour hit
        choices: [{value: front, label: Front}, {value: side, label: Side}]
      - {name: gone_to_ground, label: Target gone to ground}
      - {name: moved, label: Attacker moved}
      - {name: pinned, label: Attacker pinned}
    rolls:
      - {name: hit, label: Hit}
      - {name: save, label: Save, is_save: true, ones_fail: false}
      - {name: firepower, label: Firepower}
    terms:
      armoured: [target.Armour.1 >= 0]
      hurried: [moved, pinned]
    steps:
      - {when: range > weapon.Range, hold: true}
      - {when: [weapon is Panzerfaust, not armoured], hold: true}
      - set: {attacks: weapon.ROF.1, hit: target.Is Hit On, firepower: weapon.Firepower, takes: 1}
      - {when: hurried, set: {attacks: weapon.ROF.2}}
      - {when: [weapon is Panzerfaust, moved, attacker has Panzerfaust], add: {hit: 1}}
      - {when: range > 16, add: {hit: 1}}
      - {when: not cover = open, add: {hit: 1}}
      - {when: [not cover = open, gone_to_ground], add: {hit: 1}}
      - {when: hit > 6, ignore: Rolls that need more than 6}
      - {when: not armoured, set: {save: target.Save}}
      - {when: [not armoured, not cover = bulletproof], skip: [firepower]}
      - when: armoured
        set: {save: weapon.Anti-tank, save.modifier: target.Armour.1}
        note: Only tanks that are destroyed count, and not those whose crews bail out.
      - {when: [armoured, facing = side], set: {save.modifier: target.Armour.2}}
      - {when: [armoured, range > 16], add: {save.modifier: 1}}
      - {when: attacker has HMG|LMG, ignore: HMG and LMG teams (they fire as rifle teams)}
counters:
  - {name: Teams lost}
  - {name: Turn, per: army, start: 1}
cost_types:
  - {name: pts, usual_limits: [100, 50, 75, 125, 150]}
books:
  - key: special-rules
    name: "Flames Of War: Special Rules and Warriors, 1939-41 and 1944-45 (Battlefront, 2017)"
  - {key: bsdata, name: BSData/flamesofwar community data}
  - {key: website, name: flamesofwar.com}

categories:
  - Formation
  - Allied
  - Axis
  - Tank HQ
  - Tank platoon
  - Assault guns
  - Armoured mortars
  - Anti-aircraft
  - Infantry HQ
  - Infantry platoon
  - Mortars
  - Anti-tank guns
  - Machine-guns
  - Artillery
  - Observer
  - Carriers
  - Formation support
  - Warrior
  - Command cards

units:
  - name: Recovery Vehicle
    note: Not fielded. It costs nothing and earns no refund.
    rules: fow4.no-recovery
    cite: fow4.no-recovery
    refused: Recovery Vehicles are not fielded, as a tank that fails a Cross test now only stops.

  - name: Lucky
    type: upgrade
    category: command-cards
    cost: 1
    unique: true
    book: bsdata
    rules: fow4.lucky
    cite: fow4.lucky

upgrades:
  - name: Unit Leader
    kind: equipment
    note: The Unit's first team, unless you name another in its notes.
    max: 1
    default_amount: 1
    cite: fow4.unit-leader

  # The handbooks print these teams. They are listed so that a player learns why they are gone.
  - name: Teams not fielded
    choose:
      - &not-fielded
        name: Command team
        kind: equipment
        note: Not fielded. It costs nothing and earns no refund.
        cite: fow4.no-command-teams
        refused: Gun and Heavy Weapon Units field no command team; one of their own teams leads.
      - <<: *not-fielded
        name: Staff team
        refused: Gun and Heavy Weapon Units field no Staff team.
      - <<: *not-fielded
        name: Observer team
        categories: observer
        refused: A Unit fields no Observer of its own. The force's one Observer is its OP.

rules:
  # Building a force
  - key: fow4.force
    name: The force
    kind: list
    book: website
    page: Picking Your Force
    text: >-
      Agree a points limit, usually 50, 75, 100, 125 or 150. Spend it on at least one Formation,
      and on Support if you want any. This pack also keeps each force to one side of the war.
  - key: fow4.formation
    name: Formation boxes
    kind: list
    book: bsdata
    page: D-Day American and D-Day German
    text: >-
      A Formation is a diagram of boxes, and a box has room for one Unit, sometimes from a choice
      of several. Fill every required box; the others may stay empty. The diagrams here show only
      the Units that this pack has.
  - key: fow4.support
    name: Support
    kind: list
    book: bsdata
    page: D-Day American and D-Day German
    text: >-
      Support Units stand outside the Formations, and the whole force shares one set of boxes for
      them. There is room for one artillery battery and one observation post (OP), and the OP comes
      only with a battery. The American box for British carriers is a sample.
  - key: fow4.formation-support
    name: Formation support
    kind: list
    book: bsdata
    page: D-Day German, which cites rulebook p. 99
    text: >-
      A Unit that could fill a required box of a Formation, other than its HQ, may be taken as
      Support by a force that lacks that Formation. Take at most one of each. The data lists the
      German Units that qualify; the American ones are read from their Formations' boxes.
  - key: fow4.unit-size
    name: Unit sizes
    kind: list
    book: bsdata
    page: D-Day American and D-Day German
    text: >-
      Buy a Unit at exactly one of its listed sizes, and add no more extra teams than it lists. The
      price shown for the Unit pays for its smallest size.
  - key: fow4.bought-together
    name: Bought together, fielded apart
    kind: list
    book: special-rules
    page: 2
    text: >-
      Where a handbook sells several Units as one purchase, as with the British Carrier Platoon, it
      still does. They fill one box, and each is then placed and played as a Unit in its own right.
  - key: fow4.no-command-teams
    name: No command or Staff teams
    kind: list
    book: special-rules
    page: 2
    text: >-
      Leave the command Infantry team, the Staff team and spare Observers out of every Gun Unit and
      Heavy Weapon Unit: anti-tank guns, batteries, mortars and machine-guns alike. The Unit's
      price does not change, and a list that fields such a team is illegal.
  - key: fow4.unit-leader
    name: Unit Leader
    kind: list
    book: special-rules
    page: 2
    text: >-
      Having no command team, a Gun or Heavy Weapon Unit is led by one of its own weapon teams: the
      first, unless you say otherwise. No Unit has two leaders, even if both are Warriors.
  - key: fow4.one-observer
    name: One Observer
    kind: list
    book: special-rules
    page: 2
    text: >-
      However many Observer teams your Units would bring, only one goes on the table (rulebook p.
      8). Put that one in the list, and leave the rest at home.
  - key: fow4.no-recovery
    name: No Recovery Vehicles
    kind: list
    book: special-rules
    page: 2
    text: >-
      Failing a Cross test now only stops a tank, so there is nothing to tow out, and Recovery
      Vehicles have no place in a list. Leaving one out earns no points back.

  # In play
  - key: fow4.lucky
    name: Lucky
    kind: reference
    book: bsdata
    page: D-Day American and D-Day German
    text: >-
      A command card, of which a force may have one. Spend it to roll a single die again, and keep
      the new score.
  - key: fow4.panzerfaust
    name: Panzerfaust
    kind: reference
    book: bsdata
    page: D-Day German
    text: >-
      Whenever the Unit shoots or strikes in an assault, a single team may swap its own weapon for
      a Panzerfaust. It is Slow Firing: a team that moved needs 1 more to hit.
  - key: fow4.repeat-bombardment
    name: Repeat Bombardments
    kind: reference
    book: special-rules
    page: 2
    text: No special rule is needed to repeat a bombardment. All artillery can (rulebook p. 49).
  - key: fow4.shooting
    name: Shooting (a sample procedure)
    kind: dice
    text: >-
      The rulebook's shooting rules are not among this pack's sources, so this is only a sample.
      Each shot rolls against the target's Is Hit On, the target tries its save, and a Firepower
      roll follows where one is needed.
    odds:
      calculator: shooting
      fixed:
        hits_kill: true
        labels: {models: Shots, to_hit: Is Hit On, to_wound: Firepower, save: Save}
      defaults: {to_hit: 4, save: 0, to_wound: 0}

  # What became of the handbooks' rules
  - key: fow4.still-apply
    name: Handbook rules that still apply
    kind: reference
    book: special-rules
    page: 2
    text: >-
      Unless a handbook's rule has been retired, keep using it. Look for newer wording in Special
      Rules and Warriors and in the rulebook; where there is none, play it as the handbook has it.
  - key: fow4.retired
    name: Rules no longer used
    kind: reference
    book: special-rules
    page: 2
    text: >-
      Some handbook rules no longer fit the game, and others have become rules for everyone. The
      pages for each handbook name its own. A retired rule stays in this index with the reason, and
      never appears on a Unit.
  - key: fow4.mission-tactics
    name: Mission Tactics
    kind: reference
    status: retired
    replaced_by: In any Unit, another team can take over when the Unit Leader is destroyed.
    book: special-rules
    page: 2
    text: >-
      What this rule gave to a few armies, all now have. Rules that depended on it, such as the
      Canadians' Woodsmen, go with it.
  - key: fow4.always-attacks-defends
    name: Always Attacks and Always Defends
    kind: reference
    status: retired
    replaced_by: The missions of the fourth edition, which do not use them.
    book: special-rules
    page: 2
    text: Missions have changed. Ignore these two rules, and any others of their kind.
  - key: fow4.recon
    name: Eyes and Ears, and Disengage
    kind: reference
    status: retired
    replaced_by: The source names no successor; these troops follow the rulebook.
    book: special-rules
    page: 2
    text: Ignore both reconnaissance rules, and every special rule that alters one of them.
