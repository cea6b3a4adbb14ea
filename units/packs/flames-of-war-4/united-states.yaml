format: 1
faction: United States
links: [{target: warrior-rules}, {target: handbooks}, {target: american-warriors-and-weapons}]

forces:
  - name: M4 Sherman Tank Company
    categories: [formation, allied]
    cite: fow4.formation
    checks: &one-side
      when: {has: axis, of: forces, in: roster}
      message: American troops cannot share a force with the Axis.
      rule: fow4.force
    slots:
      - {use: tank-hq, min: 1, max: 1, cite: fow4.formation}
      - {use: tank-platoon, min: 2, max: 3, cite: fow4.formation}
      - {use: assault-guns, max: 1, cite: fow4.formation}
      - {use: armoured-mortars, max: 1, cite: fow4.formation}
      - warrior
      - command-cards
    # The three tank boxes are: Sherman or 76mm; Sherman or Stuart; an optional Sherman.
    limits:
      - {counts: sherman-76mm-platoon, max: 1, message: Only one box takes 76mm Shermans.}
      - {counts: m5-stuart-platoon, max: 1, message: Only one box takes Stuarts.}

  - name: Rifle Company
    categories: [formation, allied]
    cite: fow4.formation
    checks: *one-side
    slots:
      - {use: infantry-hq, min: 1, max: 1, cite: fow4.formation}
      - {use: infantry-platoon, min: 2, max: 3, cite: fow4.formation}
      - {use: mortars, max: 2, cite: fow4.formation}
      - {use: anti-tank-guns, max: 2, cite: fow4.formation}
      - {use: machine-guns, max: 1, cite: fow4.formation}
      - {use: assault-guns, max: 1, cite: fow4.formation}
      - warrior
      - command-cards

  - name: Support
    categories: allied
    max: 1
    cite: fow4.support
    checks:
      - *one-side
      - when: {lacks: formation, of: forces, in: roster}
        message: Support cannot fight alone. Add a Formation.
        rule: fow4.force
    slots:
      - {use: artillery, max: 1, cite: fow4.support}
      - {use: observer, limits: {max: 1, in: roster}, cite: fow4.one-observer}
      - {use: carriers, max: 1, cite: fow4.support}
      - formation-support
      - warrior
      - command-cards
    limits:
      - {counts: sherman-platoon, max: 1, rule: fow4.formation-support}
      - {counts: sherman-76mm-platoon, max: 1, rule: fow4.formation-support}
      - {counts: m5-stuart-platoon, max: 1, rule: fow4.formation-support}
      - {counts: rifle-platoon, max: 1, rule: fow4.formation-support}

# A Unit's cost pays for its smallest size, and a larger size costs the difference.
# Armour is front-side-top. Where a Unit has no special score for a test, it is its Motivation.
units:
  - name: Sherman HQ
    aliases: Sherman 75mm HQ
    category: tank-hq
    cost: 7
    stats: {Type: Tank, Teams: 2, Motivation: 4+, Last Stand: 3+, Counterattack: 4+, Remount: 4+,
            Skill: 4+, Is Hit On: 3+, Armour: 6-4-1}
    profiles: sherman-gun
    options: [recovery-vehicle, sherman-warriors]

  - name: Sherman Platoon
    aliases: [Sherman 75mm Platoon, M4 Sherman 75mm Platoon]
    category: tank-platoon
    cost: 10
    stats: {Type: Tank, Teams: 3, Motivation: 4+, Last Stand: 3+, Counterattack: 4+, Remount: 4+,
            Skill: 4+, Is Hit On: 3+, Armour: 6-4-1}
    profiles: sherman-gun
    changes: &as-support {add: {category: formation-support}, when: {is: support, in: force}}
    requires: &no-tank-company
      any:
        - {is_not: support, in: force}
        - {lacks: m4-sherman-tank-company, of: forces, in: roster}
      message: The force has a Sherman Tank Company, so this Unit goes there and not in Support.
      rule: fow4.formation-support
    options:
      - &size
        name: Size
        min: 1
        max: 1
        cite: fow4.unit-size
        key: sherman-platoon-size
        default: 3-shermans
        choose:
          - {name: 3 Shermans}
          - {name: 4 Shermans, cost: 4, sets: {Teams: 4}}
          - {name: 5 Shermans, cost: 8, sets: {Teams: 5}}
      - sherman-warriors

  - name: Sherman 76mm Platoon
    aliases: M4 Sherman 76mm Platoon
    category: tank-platoon
    cost: 13
    stats: {Type: Tank, Teams: 3, Motivation: 4+, Last Stand: 3+, Counterattack: 4+, Remount: 3+,
            Skill: 4+, Is Hit On: 3+, Armour: 7-4-1}
    profiles: sherman-76mm-gun
    changes: *as-support
    requires: *no-tank-company
    options:
      - <<: *size
        key: sherman-76mm-platoon-size
        default: 3-shermans-76mm
        choose:
          - {name: 3 Shermans (76mm)}
          - {name: 4 Shermans (76mm), cost: 5, sets: {Teams: 4}}
          - {name: 5 Shermans (76mm), cost: 10, sets: {Teams: 5}}
      - warriors

  - name: Sherman 105mm Platoon
    category: assault-guns
    cost: 7
    stats: {Type: Tank, Teams: 2, Motivation: 4+, Last Stand: 3+, Counterattack: 4+, Remount: 3+,
            Skill: 4+, Is Hit On: 3+, Armour: 7-4-1}
    profiles: sherman-105mm-howitzer
    rules: fow4.repeat-bombardment
    options:
      - <<: *size
        key: sherman-105mm-platoon-size
        default: 2-shermans-105mm
        choose:
          - {name: 2 Shermans (105mm)}
          - {name: 4 Shermans (105mm), cost: 7, sets: {Teams: 4}}
          - {name: 6 Shermans (105mm), cost: 14, sets: {Teams: 6}}
      - warriors

  - name: M5 Stuart Platoon
    category: tank-platoon
    cost: 6
    stats: {Type: Tank, Teams: 3, Motivation: 4+, Last Stand: 3+, Counterattack: 4+, Remount: 4+,
            Skill: 4+, Is Hit On: 3+, Armour: 4-3-1}
    profiles: stuart-gun
    changes: *as-support
    requires: *no-tank-company
    options:
      - <<: *size
        key: m5-stuart-platoon-size
        default: 3-stuarts
        choose:
          - {name: 3 Stuarts}
          - {name: 4 Stuarts, cost: 2, sets: {Teams: 4}}
          - {name: 5 Stuarts, cost: 4, sets: {Teams: 5}}
      - warriors

  - name: Armoured 81mm Mortar Platoon
    category: armoured-mortars
    cost: 2
    stats: {Type: Tank, Teams: 3, Motivation: 4+, Last Stand: 3+, Counterattack: 6, Remount: 4+,
            Skill: 4+, Is Hit On: 3+, Armour: 1-0-0}
    profiles: armoured-81mm-mortar
    rules: fow4.repeat-bombardment
    note: Its weapon is a sample, borrowed from the infantry's mortar.
    options: [warriors]

  - name: Rifle HQ
    category: infantry-hq
    cost: 2
    stats: {Type: Infantry, Teams: 2, Motivation: 4+, Last Stand: 4+, Counterattack: 4+, Rally: 3+,
            Skill: 4+, Is Hit On: 3+, Save: 3+}
    profiles: rifle-hq-team
    options: [warriors]

  - name: Rifle Platoon
    category: infantry-platoon
    cost: 6
    stats: {Type: Infantry, Teams: 8, Motivation: 4+, Last Stand: 4+, Counterattack: 4+, Rally: 3+,
            Skill: 4+, Is Hit On: 3+, Save: 3+}
    profiles: [rifle-team, bazooka]
    note: Either size includes one bazooka team. The pack has no weapon line for the HMG or LMG.
    changes:
      - *as-support
      - increment: {Teams: 1}
        stats_of: self
        per: [{each: extra-bazooka}, {each: hmg}, {each: lmg}]
    requires:
      any:
        - {is_not: support, in: force}
        - {lacks: rifle-company, of: forces, in: roster}
      message: The force has a Rifle Company, so this Unit goes there and not in Support.
      rule: fow4.formation-support
    options:
      - <<: *size
        key: rifle-platoon-size
        default: 7-rifle-teams
        choose:
          - {name: 7 rifle teams}
          - {name: 10 rifle teams, cost: 2, sets: {Teams: 11}}
      - {name: Extra bazooka, cost: 1, max: 1, profiles: bazooka, cite: fow4.unit-size}
      - {name: HMG, cost: 2, max: 1, cite: fow4.unit-size}
      - {name: LMG, cost: 1, max: 2, cite: fow4.unit-size}
      - warriors

  - name: 81mm Mortar Platoon
    category: mortars
    cost: 2
    stats: {Type: Heavy Weapon, Teams: 2, Motivation: 4+, Last Stand: 4+, Counterattack: 4+,
            Rally: 3+, Skill: 4+, Is Hit On: 3+, Save: 3+}
    profiles: 81mm-mortar
    rules: [fow4.unit-leader, fow4.no-command-teams, fow4.repeat-bombardment]
    options:
      - <<: *size
        key: 81mm-mortar-platoon-size
        default: 2-mortars
        choose:
          - {name: 2 mortars}
          - {name: 4 mortars, cost: 2, sets: {Teams: 4}}
          - {name: 6 mortars, cost: 4, sets: {Teams: 6}}
      - unit-leader
      - teams-not-fielded
      - warriors

  - name: M1917 Machine-gun Platoon
    category: machine-guns
    cost: 3
    stats: {Type: Heavy Weapon, Teams: 4, Motivation: 4+, Last Stand: 4+, Counterattack: 4+,
            Rally: 3+, Skill: 4+, Is Hit On: 3+, Save: 3+}
    profiles: m1917-machine-gun
    rules: [fow4.unit-leader, fow4.no-command-teams]
    options: [unit-leader, teams-not-fielded, warriors]

  - name: 57mm Anti-tank Platoon
    category: anti-tank-guns
    cost: 3
    stats: {Type: Gun, Teams: 2, Motivation: 4+, Last Stand: 4+, Counterattack: 4+, Rally: 3+,
            Skill: 4+, Is Hit On: 3+, Save: 3+}
    profiles: 57mm-gun
    rules: [fow4.unit-leader, fow4.no-command-teams]
    options:
      - <<: *size
        key: 57mm-anti-tank-platoon-size
        default: 2-anti-tank-guns
        choose:
          - {name: 2 anti-tank guns}
          - {name: 3 anti-tank guns, cost: 2, sets: {Teams: 3}}
      - unit-leader
      - teams-not-fielded
      - warriors

  - name: 105mm Battery
    category: artillery
    cost: 5
    stats: {Type: Gun, Teams: 2, Motivation: 4+, Last Stand: 4+, Counterattack: 4+, Rally: 4+,
            Skill: 3+, Is Hit On: 3+, Save: 4+}
    profiles: 105mm-howitzer
    rules: [fow4.unit-leader, fow4.no-command-teams, fow4.repeat-bombardment]
    options:
      - <<: *size
        key: 105mm-battery-size
        default: 2-howitzers
        choose:
          - {name: 2 howitzers}
          - {name: 4 howitzers, cost: 5, sets: {Teams: 4}}
      - unit-leader
      - teams-not-fielded
      - warriors

  - name: M7 Priest Battery
    category: artillery
    cost: 8
    stats: {Type: Tank, Teams: 3, Motivation: 4+, Last Stand: 4+, Counterattack: 6, Remount: 4+,
            Skill: 3+, Is Hit On: 3+, Armour: 3-1-0}
    profiles: priest-howitzer
    rules: [fow4.unit-leader, fow4.no-command-teams, fow4.repeat-bombardment]
    options:
      - <<: *size
        key: m7-priest-battery-size
        default: 3-priests
        choose:
          - {name: 3 Priests}
          - {name: 6 Priests, cost: 8, sets: {Teams: 6}}
      - unit-leader
      - teams-not-fielded
      - warriors

  - name: Sherman OP
    category: observer
    cost: 3
    stats: {Type: Tank, Teams: 1, Motivation: 4+, Last Stand: 5+, Counterattack: 5+, Remount: 4+,
            Skill: 4+, Is Hit On: 4+, Armour: 6-4-1}
    profiles: sherman-op-gun
    rules: fow4.one-observer
    requires:
      has: artillery
      in: roster
      message: An OP needs a 105mm or Priest battery in the force.
      rule: fow4.support
    options: [warriors]

  - name: Carrier Platoon
    category: carriers
    note: >-
      British allies, included to show Units that are bought together and fielded apart. Its place
      in Support, its size, its points and its stats are all samples.
    cost: 0
    sample: true
    rules: fow4.bought-together
    units:
      - name: Carrier Patrol
        min: 2
        max: 3
        cite: fow4.bought-together
        sample: true
        cost: 2
        stats: {Type: Tank, Teams: 3, Motivation: 4+, Last Stand: 5+, Counterattack: 6,
                Remount: 4+, Skill: 4+, Is Hit On: 3+, Armour: 1-1-0}
        profiles: carrier-machine-gun
        options: [warriors]
    options: [warriors]

  - george-s-patton
  - use: norman-cota
    requires:
      is: rifle-company
      in: force
      message: Cota serves only with a Rifle Company.
      rule: fow4.warrior-formation
  - use: lafayette-pool
    cite: fow4.warrior-in-unit
    refused: Pool belongs to a Unit. Add him to a Sherman HQ or a Sherman Platoon.

examples:
  - name: Breakout from Normandy
    limits: {pts: 100}
    forces:
      - entry: M4 Sherman Tank Company
        selections:
          - {entry: Sherman HQ}
          - {entry: Sherman Platoon, selections: [{entry: 5 Shermans}, {entry: Lafayette Pool}]}
          - {entry: Sherman 76mm Platoon, selections: [{entry: 4 Shermans (76mm)}]}
          - {entry: M5 Stuart Platoon, selections: [{entry: 5 Stuarts}]}
      - entry: Rifle Company
        selections:
          - {entry: Rifle HQ}
          - entry: Rifle Platoon
            selections: [{entry: 10 rifle teams}, {entry: Extra bazooka}, {entry: LMG}]
          - {entry: Rifle Platoon, selections: [{entry: 10 rifle teams}, {entry: Extra bazooka}]}
          - {entry: 81mm Mortar Platoon, selections: [{entry: 4 mortars}, {entry: Unit Leader}]}
          - entry: 57mm Anti-tank Platoon
            selections: [{entry: 2 anti-tank guns}, {entry: Unit Leader}]
          - {entry: Norman Cota}
      - entry: Support
        selections:
          - {entry: 105mm Battery, selections: [{entry: 4 howitzers}, {entry: Unit Leader}]}
          - {entry: Sherman OP}
