format: 1
faction: Germany
links: {target: common-units, import_root: true}

upgrades:
  - name: Off-table
    hidden: false  # True bars this country from off-table artillery.
    max: 1
    cite: sb2.off-table
    requires:
      is: artillery-stand
      message: Only artillery and rocket launchers can be off the table.
    rules: [sb2.off-table, sb2.off-table-fire]

units:
  - name: Nebelwerfer
    note: A rocket launcher.
    category: artillery-stand
    cost: 18
    stats: {Move: 1, Attack: 0, Defence: 1}
    sample: true
    profiles: {name: Rockets, type: Rocket fire, stats: {Dice: 2, To hit: 6, Barrages: A and D}}
    rules: [sb2.rockets, sb2.rocket-barrages]
    options: [off-table, counter-battery, flank-move]

examples:
  - name: Panzergrenadier battle group
    limits: {pts: 620}
    forces:
      - entry: Force
        selections:
          - entry: HQ Stand
          - entry: Forward Air Controller
          - entry: Infantry Battalion
            assigned_to: half-tracks
            selections: [{entry: Professional}, {entry: Stand, count: 4}]
          - {entry: Infantry Battalion, selections: [{entry: Regular}, {entry: Stand, count: 4}]}
          - {entry: Infantry Battalion, selections: [{entry: Regular}, {entry: Stand, count: 4}]}
          - {entry: Infantry Battalion, selections: [{entry: Regular}, {entry: Stand, count: 4}]}
          - {entry: Support Company, count: 2}
          - entry: Mortar
          - {entry: AT Gun, selections: [{entry: Calibre (mm), count: 75}]}
          - {entry: AT Gun, selections: [{entry: Calibre (mm), count: 88}]}
          - {entry: Artillery, selections: [{entry: Calibre (mm), count: 105}]}
          - entry: Artillery
            selections:
              - {entry: Calibre (mm), count: 150}
              - entry: Off-table
              - entry: Counter-battery
          - entry: Nebelwerfer
          - {entry: Heavy Tank, selections: [{entry: Heavy AT Gun}]}
          - {entry: Medium Tank, count: 3}
          - {entry: Armoured Car, selections: [{entry: Flank Move}]}
          - {entry: SPG}
          - {entry: APC, count: 4, id: half-tracks}
          - entry: Dive-bomber
          - {entry: Barrage, count: 2}
          - {entry: Barrage, selections: [{entry: Smoke}]}
