format: 1
faction: Soviet Union
part: Example lists

examples:
  - name: Rifle company with a T-34
    limits: {pts: 1000}
    forces:
      - entry: Rifle Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Regular}, {entry: Extra Man}]}
          - entry: Rifle Squad
            selections: [{entry: Inexperienced}, {entry: Rifleman, count: 12},
              {entry: Anti-tank Grenades}]
          - entry: Light Machine Gun Squad
            selections: [{entry: Regular}, {entry: Rifleman, count: 10}, {entry: SMG (NCO)},
              {entry: LMG}]
          - entry: Light Machine Gun Squad
            selections: [{entry: Regular}, {entry: Rifleman, count: 10}, {entry: SMG (NCO)},
              {entry: LMG}]
          - {entry: Veteran Squad,
             selections: [{entry: Veteran}, {entry: Rifleman, count: 7}, {entry: SMG, count: 7}]}
          - {entry: Commissar, selections: [{entry: Inexperienced}]}
          - {entry: Anti-tank Rifle Team,
             selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Sniper Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
      - entry: Artillery Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Inexperienced}]}
          - {entry: ZiS-3 Divisional Gun,
             selections: [{entry: Regular}, {entry: Crewman, count: 4}]}
      - entry: Armoured Platoon
        selections:
          - {entry: T-34/85 Medium Tank, selections: [{entry: Regular}, {entry: Command Vehicle}]}
          - {entry: BA-64, selections: [{entry: Regular}]}
  - name: Guards on the road to Berlin
    limits: {pts: 1250}
    forces:
      - entry: Rifle Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Regular}, {entry: Extra Man}]}
          - entry: Guards Squad
            selections: [{entry: Regular}, {entry: Rifleman, count: 9}, {entry: SMG, count: 2},
              {entry: LMG}, {entry: Panzerfaust}]
          - entry: Guards Squad
            selections: [{entry: Regular}, {entry: Rifleman, count: 9}, {entry: SMG, count: 2},
              {entry: LMG}, {entry: Panzerfaust}]
          - {entry: Tank Riders Squad, assigned_to: truck,
             selections: [{entry: Veteran}, {entry: Submachine Gunner, count: 7}]}
          - {entry: Scout Squad,
             selections: [{entry: Veteran}, {entry: Rifleman, count: 5}, {entry: SMG, count: 5}]}
          - {entry: Anti-tank Rifle Team,
             selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Anti-tank Rifle Team,
             selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Sniper Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Artillery Forward Observer, selections: [{entry: Regular}]}
          - {entry: Truck, id: truck, selections: [{entry: Regular}]}
          - {entry: Light Mortar Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Late War}
      - entry: Heavy Weapons Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Inexperienced}]}
          - {entry: Medium Machine Gun Team,
             selections: [{entry: Regular}, {entry: Crewman, count: 3}]}
          - {entry: Heavy Mortar Team,
             selections: [{entry: Regular}, {entry: Crewman, count: 4}, {entry: Spotter}]}
      - entry: Armoured Platoon
        selections:
          - {entry: IS-2 Heavy Tank,
             selections: [{entry: Regular}, {entry: Command Vehicle (no radio)}]}
          - {entry: Katyusha, selections: [{entry: Regular}]}
