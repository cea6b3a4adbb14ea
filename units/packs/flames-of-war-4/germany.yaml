format: 1
faction: Germany
links: [{target: warrior-rules}, {target: handbooks}, {target: german-warriors-and-weapons}]

forces:
  - name: Panzer IV Tank Company
    categories: [formation, axis]
    cite: fow4.formation
    checks: &one-side
      when: {has: allied, of: forces, in: roster}
      message: German troops cannot share a force with the Allies.
      rule: fow4.force
    slots:
      - {use: tank-hq, min: 1, max: 1, cite: fow4.formation}
      - {use: tank-platoon, min: 2, max: 4, cite: fow4.formation}
      - {use: anti-aircraft, max: 1, cite: fow4.formation}
      - warrior
      - command-cards
    # The four tank boxes are: Panzer IV; Panzer IV, Panther or Tiger; two optional Panzer IV.
    limits:
      counts: [panther-platoon, tiger-platoon]
      max: 1
      message: Panthers and Tigers share one box.

  - name: Beach Defence Grenadier Company
    categories: [formation, axis]
    cite: fow4.formation
    checks: *one-side
    slots:
      - {use: infantry-hq, min: 1, max: 1, cite: fow4.formation}
      - {use: infantry-platoon, min: 2, max: 3, cite: fow4.formation}
      - {use: mortars, max: 2, cite: fow4.formation}
      - {use: machine-guns, max: 1, cite: fow4.formation}
      - {use: anti-tank-guns, max: 1, cite: fow4.formation}
      - warrior
      - command-cards

  - name: Support
    categories: axis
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
      - formation-support
      - warrior
      - command-cards
    limits:
      - {counts: panzer-iv-platoon, max: 1, rule: fow4.formation-support}
      - {counts: panther-platoon, max: 1, rule: fow4.formation-support}
      - {counts: tiger-platoon, max: 1, rule: fow4.formation-support}
      - {counts: grenadier-platoon, max: 1, rule: fow4.formation-support}

# A Unit's cost pays for its smallest size, and a larger size costs the difference.
# Armour is front-side-top. Where a Unit has no special score for a test, it is its Motivation.
units:
  - name: Panzer IV HQ
    category: tank-hq
    cost: 11
    stats: {Type: Tank, Teams: 2, Motivation: 4+, Last Stand: 3+, Counterattack: 4+, Remount: 3+,
            Skill: 3+, Is Hit On: 4+, Armour: 6-3-1}
    profiles: panzer-iv-gun
    options: [recovery-vehicle, warriors]

  - name: Panzer IV Platoon
    category: tank-platoon
    cost: 16
    stats: {Type: Tank, Teams: 3, Motivation: 4+, Last Stand: 3+, Counterattack: 4+, Remount: 3+,
            Skill: 3+, Is Hit On: 4+, Armour: 6-3-1}
    profiles: panzer-iv-gun
    changes: &as-support {add: {category: formation-support}, when: {is: support, in: force}}
    requires: &no-tank-company
      any:
        - {is_not: support, in: force}
        - {lacks: panzer-iv-tank-company, of: forces, in: roster}
      message: The force has a Panzer IV Tank Company, so this Unit goes there and not in Support.
      rule: fow4.formation-support
    options:
      - &size
        name: Size
        min: 1
        max: 1
        cite: fow4.unit-size
        key: panzer-iv-platoon-size
        default: 3-panzer-iv
        choose:
          - {name: 3 Panzer IV}
          - {name: 4 Panzer IV, cost: 6, sets: {Teams: 4}}
          - {name: 5 Panzer IV, cost: 12, sets: {Teams: 5}}
      - warriors

  - name: Panther Platoon
    category: tank-platoon
    cost: 33
    stats: {Type: Tank, Teams: 3, Motivation: 4+, Last Stand: 3+, Counterattack: 4+, Remount: 4+,
            Skill: 3+, Is Hit On: 4+, Armour: 9-5-1}
    profiles: panther-gun
    changes: *as-support
    requires: *no-tank-company
    options:
      - <<: *size
        key: panther-platoon-size
        default: 3-panthers
        choose:
          - {name: 3 Panthers}
          - {name: 4 Panthers, cost: 11, sets: {Teams: 4}}
          - {name: 5 Panthers, cost: 22, sets: {Teams: 5}}
      - warriors

  - name: Tiger Platoon
    category: tank-platoon
    cost: 24
    stats: {Type: Tank, Teams: 2, Motivation: 4+, Last Stand: 2+, Counterattack: 4+, Remount: 2+,
            Skill: 3+, Is Hit On: 4+, Armour: 9-8-2}
    profiles: tiger-gun
    changes: *as-support
    requires: *no-tank-company
    options:
      - <<: *size
        key: tiger-platoon-size
        default: 2-tigers
        choose:
          - {name: 2 Tigers}
          - {name: 3 Tigers, cost: 12, sets: {Teams: 3}}
          - {name: 4 Tigers, cost: 24, sets: {Teams: 4}}
      - tiger-warriors

  - name: Sd Kfz 10/4 Platoon
    category: anti-aircraft
    cost: 3
    stats: {Type: Tank, Teams: 2, Motivation: 4+, Last Stand: 3+, Counterattack: 4+, Skill: 3+,
            Is Hit On: 4+, Save: 4+}
    profiles: sd-kfz-10-4-gun
    options:
      - <<: *size
        key: sd-kfz-10-4-platoon-size
        default: 2-sd-kfz-10-4
        choose:
          - {name: 2 Sd Kfz 10/4}
          - {name: 4 Sd Kfz 10/4, cost: 3, sets: {Teams: 4}}
      - warriors

  - name: Möbelwagen Platoon
    category: anti-aircraft
    cost: 5
    stats: {Type: Tank, Teams: 2, Motivation: 4+, Last Stand: 3+, Counterattack: 6, Remount: 4+,
            Skill: 3+, Is Hit On: 4+, Armour: 2-1-0}
    profiles: mobelwagen-gun
    options:
      - <<: *size
        key: mobelwagen-platoon-size
        default: 2-mobelwagen
        choose:
          - {name: 2 Möbelwagen}
          - {name: 3 Möbelwagen, cost: 3, sets: {Teams: 3}}
          - {name: 4 Möbelwagen, cost: 5, sets: {Teams: 4}}
      - warriors

  - name: Grenadier HQ
    category: infantry-hq
    cost: 2
    stats: {Type: Infantry, Teams: 2, Motivation: 4+, Last Stand: 5+, Counterattack: 4+, Rally: 4+,
            Skill: 5+, Is Hit On: 3+, Save: 3+}
    profiles: grenadier-hq-team
    options: [panzerfaust, warriors]

  - name: Grenadier Platoon
    category: infantry-platoon
    cost: 3
    stats: {Type: Infantry, Teams: 5, Motivation: 4+, Last Stand: 5+, Counterattack: 4+, Rally: 4+,
            Skill: 5+, Is Hit On: 3+, Save: 3+}
    profiles: grenadier-team
    changes: *as-support
    requires:
      any:
        - {is_not: support, in: force}
        - {lacks: beach-defence-grenadier-company, of: forces, in: roster}
      message: The force has a Grenadier Company, so this Unit goes there and not in Support.
      rule: fow4.formation-support
    options:
      - <<: *size
        key: grenadier-platoon-size
        default: 5-grenadier-teams
        choose:
          - {name: 5 Grenadier teams}
          - {name: 7 Grenadier teams, cost: 1, sets: {Teams: 7}}
      - panzerfaust
      - warriors

  - name: 8cm Mortar Platoon
    category: mortars
    cost: 2
    stats: {Type: Heavy Weapon, Teams: 2, Motivation: 4+, Last Stand: 5+, Counterattack: 4+,
            Rally: 4+, Skill: 4+, Is Hit On: 3+, Save: 3+}
    profiles: 8cm-mortar
    rules: [fow4.unit-leader, fow4.no-command-teams, fow4.repeat-bombardment]
    options:
      - <<: *size
        key: 8cm-mortar-platoon-size
        default: 2-mortars
        choose:
          - {name: 2 mortars}
          - {name: 4 mortars, cost: 2, sets: {Teams: 4}}
          - {name: 6 mortars, cost: 4, sets: {Teams: 6}}
      - unit-leader
      - teams-not-fielded
      - warriors

  - name: sMG34 Machine-gun Platoon
    category: machine-guns
    cost: 3
    stats: {Type: Heavy Weapon, Teams: 4, Motivation: 4+, Last Stand: 5+, Counterattack: 4+,
            Rally: 4+, Skill: 5+, Is Hit On: 3+, Save: 3+}
    profiles: smg34
    rules: [fow4.unit-leader, fow4.no-command-teams]
    options: [unit-leader, teams-not-fielded, warriors]

  - name: 7.5cm Tank-hunter Platoon
    aliases: [7.5cm PaK40 Platoon, PaK 40 Platoon]
    category: anti-tank-guns
    cost: 5
    stats: {Type: Gun, Teams: 2, Motivation: 4+, Last Stand: 5+, Counterattack: 4+, Rally: 4+,
            Skill: 5+, Is Hit On: 3+, Save: 3+}
    profiles: 7-5cm-gun
    rules: [fow4.unit-leader, fow4.no-command-teams]
    options:
      - <<: *size
        key: 7-5cm-tank-hunter-platoon-size
        default: 2-anti-tank-guns
        choose:
          - {name: 2 anti-tank guns}
          - {name: 3 anti-tank guns, cost: 3, sets: {Teams: 3}}
      - unit-leader
      - teams-not-fielded
      - warriors

  - name: 10.5cm Battery
    category: artillery
    cost: 7
    stats: {Type: Gun, Teams: 2, Motivation: 4+, Last Stand: 3+, Counterattack: 4+, Rally: 4+,
            Skill: 3+, Is Hit On: 4+, Save: 4+}
    profiles: 10-5cm-howitzer
    rules: [fow4.unit-leader, fow4.no-command-teams, fow4.repeat-bombardment]
    options:
      - <<: *size
        key: 10-5cm-battery-size
        default: 2-howitzers
        choose:
          - {name: 2 howitzers}
          - {name: 4 howitzers, cost: 7, sets: {Teams: 4}}
      - unit-leader
      - teams-not-fielded
      - warriors

  - name: Panzer III OP
    category: observer
    cost: 1
    stats: {Type: Tank, Teams: 1, Motivation: 4+, Last Stand: 5+, Counterattack: 6, Remount: 4+,
            Skill: 3+, Is Hit On: 4+, Armour: 5-3-1}
    profiles: panzer-iii-op-weapon
    rules: fow4.one-observer
    requires:
      has: artillery
      in: roster
      message: An OP needs a 10.5cm battery in the force.
      rule: fow4.support
    options: [warriors]

  - use: hermann-dropmann
    requires: &beach-defence
      is: beach-defence-grenadier-company
      in: force
      message: He serves only with a Beach Defence Grenadier Company.
      rule: fow4.warrior-formation
  - {use: wilhelm-bader, requires: *beach-defence}
  - use: kurt-knispel
    cite: fow4.warrior-in-unit
    refused: Knispel belongs to a Unit. Add him to a Tiger Platoon.

examples:
  - name: Counterattack at the beaches
    limits: {pts: 100}
    forces:
      - entry: Panzer IV Tank Company
        selections:
          - {entry: Panzer IV HQ}
          - {entry: Panzer IV Platoon, selections: [{entry: 4 Panzer IV}]}
          - {entry: Tiger Platoon, selections: [{entry: 2 Tigers}, {entry: Kurt Knispel}]}
          - {entry: Sd Kfz 10/4 Platoon, selections: [{entry: 2 Sd Kfz 10/4}]}
      - entry: Beach Defence Grenadier Company
        selections:
          - {entry: Grenadier HQ}
          - {entry: Grenadier Platoon, selections: [{entry: 7 Grenadier teams}]}
          - {entry: Grenadier Platoon, selections: [{entry: 7 Grenadier teams}]}
          - {entry: 8cm Mortar Platoon, selections: [{entry: 2 mortars}, {entry: Unit Leader}]}
          - {entry: sMG34 Machine-gun Platoon, selections: [{entry: Unit Leader}]}
          - entry: 7.5cm Tank-hunter Platoon
            selections: [{entry: 2 anti-tank guns}, {entry: Unit Leader}]
          - {entry: Hermann Dropmann}
      - entry: Support
        selections:
          - {entry: 10.5cm Battery, selections: [{entry: 2 howitzers}, {entry: Unit Leader}]}
          - {entry: Panzer III OP}
