format: 1
faction: France
part: Example lists

examples:
  - name: Infantry at Stonne
    limits: {pts: 1000}
    forces:
      - entry: Rifle Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Regular}, {entry: Extra Man}]}
          - entry: Infantry Section
            selections: [{entry: Regular}, {entry: Rifleman, count: 10}, {entry: LMG},
              {entry: VB launcher}]
          - entry: Infantry Section
            selections: [{entry: Regular}, {entry: Rifleman, count: 10}, {entry: LMG},
              {entry: VB launcher}]
          - {entry: Infantry Section,
             selections: [{entry: Regular}, {entry: Rifleman, count: 10}, {entry: LMG}]}
          - {entry: Boys Anti-tank Rifle Team,
             selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Sniper Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Light Mortar Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Early War}
      - entry: Artillery Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Inexperienced}]}
          - {entry: Howitzer,
             selections: [{entry: Regular}, {entry: Crewman, count: 3}, {entry: Gun Shield}]}
          - {entry: Anti-tank Gun, selections: [{entry: Regular}, {entry: Crewman, count: 3}]}
      - entry: Armoured Platoon
        selections:
          - {entry: Char B1 and B1 bis, selections: [{entry: Regular}, {entry: Command Vehicle}]}
          - {entry: "Armoured Car (Laffly S15TOE, AMR33/35, 50AM, 80AM, Panhard)",
             selections: [{entry: Regular}, {entry: panhard-178}]}
  - name: Legion and light cavalry
    limits: {pts: 1250}
    forces:
      - entry: Rifle Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Regular}, {entry: Extra Man}]}
          - entry: Foreign Legion Section
            selections: [{entry: Veteran}, {entry: Rifleman, count: 8}, {entry: LMG},
              {entry: VB launcher}]
          - {entry: Foreign Legion Section, assigned_to: truck,
             selections: [{entry: Veteran}, {entry: Rifleman, count: 8}, {entry: LMG}]}
          - entry: Infantry Section
            selections: [{entry: Regular}, {entry: Rifleman, count: 10}, {entry: LMG},
              {entry: Senegalese Tirailleurs}]
          - {entry: Cavalry Section,
             selections: [{entry: Regular}, {entry: Trooper, count: 10}, {entry: LMG}]}
          - {entry: Light Mortar Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Artillery Forward Observer, selections: [{entry: Regular}]}
          - {entry: Boys Anti-tank Rifle Team,
             selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Sniper Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Truck, id: truck, selections: [{entry: Regular}]}
          - {entry: Early War}
      - entry: Heavy Weapons Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Inexperienced}]}
          - {entry: Machine Gun Team, selections: [{entry: Regular}, {entry: Crewman, count: 3}]}
          - entry: Light Mortar Team
            selections:
              - {entry: Regular}
              - {entry: Crewman, count: 3}
              - {entry: Replace Light mortar with Medium mortar}
              - {entry: Spotter}
      - entry: Artillery Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Inexperienced}]}
          - {entry: Howitzer,
             selections: [{entry: Regular}, {entry: Crewman, count: 3}, {entry: Gun Shield}]}
      - entry: Armoured Platoon
        selections:
          - {entry: "Hotchkiss H35, H38, H39, FCM36, AMC35, Somua S35",
             selections: [{entry: Regular}, {entry: somua-s35}, {entry: Command Vehicle}]}
          - {entry: "Armoured Car (Laffly S15TOE, AMR33/35, 50AM, 80AM, Panhard)",
             selections: [{entry: Regular}, {entry: panhard-178}]}
