format: 1
faction: Soviet Union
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
  - name: Katyusha
    note: A rocket launcher.
    category: artillery-stand
    cost: 18
    stats: {Move: 3, Attack: 0, Defence: 1}
    sample: true
    profiles: {name: Rockets, type: Rocket fire, stats: {Dice: 2, To hit: 6, Barrages: A and D}}
    rules: [sb2.rockets, sb2.rocket-barrages]
    options: [off-table, counter-battery, flank-move]

examples:
  - name: Breakthrough group
    limits: {pts: 620}
    forces:
      - entry: Force
        selections:
          - entry: HQ Stand
          - {entry: Infantry Battalion, selections: [{entry: Regular}, {entry: Stand, count: 4}]}
          - {entry: Infantry Battalion, selections: [{entry: Regular}, {entry: Stand, count: 4}]}
          - {entry: Infantry Battalion, selections: [{entry: Reserve}, {entry: Stand, count: 4}]}
          - {entry: Infantry Battalion, selections: [{entry: Reserve}, {entry: Stand, count: 4}]}
          - entry: Infantry Battalion
            name: Tank riders
            assigned_to: tanks
            selections: [{entry: Regular}, {entry: Stand, count: 4}]
          - entry: Support Company
          - entry: Mortar
          - {entry: AT Gun, selections: [{entry: Calibre (mm), count: 45}]}
          - {entry: Artillery, count: 2, selections: [{entry: Calibre (mm), count: 122}]}
          - entry: Artillery
            selections:
              - {entry: Calibre (mm), count: 152}
              - entry: Off-table
              - entry: Counter-battery
          - {entry: Katyusha, count: 3, selections: [{entry: Off-table}]}
          - {entry: Medium Tank, count: 4, id: tanks, selections: [{entry: Heavy AT Gun}]}
          - {entry: Light Tank, count: 2, selections: [{entry: Flank Move}]}
          - entry: Aircraft
          - {entry: Barrage, count: 4}
          - {entry: Barrage, selections: [{entry: Smoke}]}
