format: 1
faction: Britain
part: Example lists

examples:
  - name: Infantry with Stuarts
    limits: {pts: 1000}
    forces:
      - entry: Rifle Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Regular}, {entry: Extra Man}]}
          - entry: Rifle Section
            selections: [{entry: Regular}, {entry: Rifleman, count: 10}, {entry: SMG (NCO)},
              {entry: LMG}]
          - entry: Rifle Section
            selections: [{entry: Regular}, {entry: Rifleman, count: 10}, {entry: SMG (NCO)},
              {entry: LMG}]
          - entry: Airborne Section
            selections: [{entry: Veteran}, {entry: Rifleman, count: 8}, {entry: SMG (NCO)},
              {entry: SMG, count: 3}, {entry: LMG}]
          - {entry: PIAT Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Light Mortar Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Sniper Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
      - entry: Artillery Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Regular}]}
          - {entry: QF 6-pdr, assigned_to: tow,
             selections: [{entry: Regular}, {entry: Crewman, count: 3}]}
          - {entry: 15cwt Truck, id: tow, selections: [{entry: Regular}]}
      - entry: Armoured Platoon
        selections:
          - {entry: M5A1 Stuart VI, selections: [{entry: Regular}, {entry: Command Vehicle}]}
          - {entry: M5A1 Stuart VI, selections: [{entry: Regular}]}
  - name: Commandos and a Churchill
    limits: {pts: 1250}
    forces:
      - entry: Rifle Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Regular}, {entry: Extra Man}]}
          - entry: Commando Subsection
            selections: [{entry: Veteran}, {entry: Rifleman, count: 7}, {entry: SMG, count: 4},
              {entry: LMG}]
          - {entry: Commando Subsection, assigned_to: carrier,
             selections: [{entry: Veteran}, {entry: Rifleman, count: 5}, {entry: SMG, count: 5}]}
          - entry: Rifle Section
            selections: [{entry: Regular}, {entry: Rifleman, count: 8}, {entry: SMG (NCO)},
              {entry: LMG}]
          - entry: Rifle Section
            selections: [{entry: Regular}, {entry: Rifleman, count: 7}, {entry: SMG (NCO)},
              {entry: LMG}]
          - {entry: PIAT Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Light Mortar Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Sniper Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Bren Carrier, id: carrier, selections: [{entry: Regular}]}
          - {entry: Late War}
      - entry: Artillery Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Inexperienced}]}
          - {entry: Light Artillery (25-pdr), assigned_to: tractor,
             selections: [{entry: Regular}, {entry: Crewman, count: 3}, {entry: Spotter}]}
          - {entry: Quad Tractor, id: tractor, selections: [{entry: Regular}]}
      - entry: Armoured Platoon
        selections:
          - {entry: Churchill VII-VIII, selections: [{entry: Regular}, {entry: Command Vehicle}]}
          - {entry: Daimler Armoured Car, selections: [{entry: Regular}]}
