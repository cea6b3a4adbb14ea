format: 1
faction: United States
part: Example lists

examples:
  - name: Infantry and paratroopers
    limits: {pts: 1000}
    forces:
      - entry: Rifle Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Regular}, {entry: Extra Man}]}
          - entry: US Army Rifle Squad
            selections: [{entry: Regular}, {entry: Rifleman, count: 10}, {entry: SMG (NCO)},
              {entry: BAR}]
          - entry: US Army Rifle Squad
            selections: [{entry: Regular}, {entry: Rifleman, count: 10}, {entry: SMG (NCO)},
              {entry: BAR}]
          - entry: US Paratrooper Squad
            selections: [{entry: Veteran}, {entry: Rifleman, count: 8}, {entry: SMG (NCO)},
              {entry: SMG, count: 2}, {entry: LMG}]
          - {entry: Bazooka Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Sniper Team, selections: [{entry: Veteran}, {entry: Crewman, count: 2}]}
          - {entry: Medic, selections: [{entry: Regular}]}
      - entry: Heavy Weapons Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Regular}]}
          - {entry: Heavy Machine Gun Team,
             selections: [{entry: Regular}, {entry: Crewman, count: 4}]}
          - {entry: Medium Mortar Team,
             selections: [{entry: Regular}, {entry: Crewman, count: 3}, {entry: Spotter}]}
      - entry: Armoured Platoon
        selections:
          - {entry: M5/M5A1 Stuart, selections: [{entry: Regular}, {entry: Command Vehicle}]}
          - {entry: M8 Greyhound, selections: [{entry: Regular}, {entry: Add pintle HMG (360)}]}
  - name: Rangers and armoured infantry
    limits: {pts: 1250}
    forces:
      - entry: Rifle Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Regular}, {entry: Extra Man}]}
          - entry: Ranger Squad (Late War)
            selections: [{entry: Veteran}, {entry: Rifleman, count: 8}, {entry: SMG (NCO)},
              {entry: SMG, count: 2}, {entry: BAR}]
          - entry: Ranger Squad (Late War)
            selections: [{entry: Veteran}, {entry: Rifleman, count: 8}, {entry: SMG (NCO)},
              {entry: SMG, count: 2}, {entry: BAR}]
          - entry: Armoured Infantry Rifle Squad
            assigned_to: half-track
            selections: [{entry: Regular}, {entry: Rifleman, count: 9}, {entry: SMG (NCO)},
              {entry: BAR}]
          - {entry: Bazooka Team, assigned_to: half-track,
             selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Bazooka Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Sniper Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Air Force Forward Observer, selections: [{entry: Regular}]}
          - {entry: Light Mortar Team (3 men),
             selections: [{entry: Regular}, {entry: Crewman, count: 3}]}
          - {entry: M3 Half-track, id: half-track, selections: [{entry: Regular}]}
          - {entry: Late War}
      - entry: Artillery Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Inexperienced}]}
          - {entry: Medium Artillery (M2A1),
             selections: [{entry: Regular}, {entry: Crewman, count: 4}, {entry: Spotter}]}
      - entry: Armoured Platoon
        selections:
          - {entry: M4A1/A2/A3/A4 Sherman 75mm,
             selections: [{entry: Veteran}, {entry: Command Vehicle}]}
          - {entry: M8 Greyhound, selections: [{entry: Regular}]}
