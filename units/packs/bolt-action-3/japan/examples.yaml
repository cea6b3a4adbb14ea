format: 1
faction: Japan
part: Example lists

examples:
  - name: Island garrison
    limits: {pts: 1000}
    forces:
      - entry: Rifle Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Regular}, {entry: Extra Man, count: 2}]}
          - entry: IJA Infantry Squad
            selections: [{entry: Regular}, {entry: Rifleman, count: 12}, {entry: LMG},
              {entry: Type 89 grenade launcher}]
          - entry: IJA Infantry Squad
            selections: [{entry: Regular}, {entry: Rifleman, count: 12}, {entry: LMG},
              {entry: Type 89 grenade launcher}]
          - entry: Volunteer Fighting Corps Militia Squad
            selections: [{entry: Inexperienced}, {entry: Rifleman, count: 10},
              {entry: Anti-tank Grenades}]
          - {entry: Sniper Team, selections: [{entry: Veteran}, {entry: Crewman, count: 2}]}
          - {entry: Anti-tank Rifle Team,
             selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Medic, selections: [{entry: Regular}]}
      - entry: Artillery Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Regular}]}
          - {entry: Type 41/Type 94 75mm Mountain Gun,
             selections: [{entry: Regular}, {entry: Crewman, count: 3}, {entry: Gun Shield}]}
          - {entry: Type 94 and Type 1 37mm Anti-tank Gun,
             selections: [{entry: Regular}, {entry: Crewman, count: 3}]}
      - entry: Armoured Platoon
        selections:
          - {entry: Type 97 Chi-Ha, selections: [{entry: Regular}, {entry: Command Vehicle}]}
          - {entry: Type 97 Chi-Ha, selections: [{entry: Regular}]}
  - name: Counter-attack on Saipan
    limits: {pts: 1250}
    forces:
      - entry: Rifle Platoon
        selections:
          - entry: Platoon Commander
            selections: [{entry: Regular}, {entry: Extra Man, count: 2},
              {entry: Battle Flag and pistol}]
          - entry: IJA Infantry Squad
            selections: [{entry: Regular}, {entry: Rifleman, count: 13}, {entry: Shin Gunto (NCO)},
              {entry: LMG}]
          - entry: IJA Infantry Squad
            selections: [{entry: Regular}, {entry: Rifleman, count: 13}, {entry: Shin Gunto (NCO)},
              {entry: LMG}]
          - entry: SNLF Squad
            selections: [{entry: Veteran}, {entry: Rifleman, count: 10}, {entry: SMG (NCO)},
              {entry: LMG}]
          - {entry: Bamboo Spear Fighters (Boeitai),
             selections: [{entry: Inexperienced}, {entry: Fighter, count: 15}]}
          - {entry: Kempeitai Officer, selections: [{entry: Regular}]}
          - {entry: Suicide Anti-tank Team (Nikuhaku),
             selections: [{entry: Regular}, {entry: Crewman}]}
          - {entry: Suicide Anti-tank Team (Nikuhaku),
             selections: [{entry: Regular}, {entry: Crewman}]}
          - {entry: Lone Sniper, selections: [{entry: Veteran}, {entry: Crewman}]}
          - {entry: Light Mortar Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Late War}
      - entry: Heavy Weapons Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Inexperienced}]}
          - {entry: Medium Machine Gun Team,
             selections: [{entry: Regular}, {entry: Crewman, count: 3}]}
          - {entry: Medium Mortar Team,
             selections: [{entry: Regular}, {entry: Crewman, count: 3}, {entry: Spotter}]}
      - entry: Artillery Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Inexperienced}]}
          - {entry: Type 92 70mm Battalion Gun,
             selections: [{entry: Regular}, {entry: Crewman, count: 3}]}
          - {entry: Type 94 and Type 1 37mm Anti-tank Gun,
             selections: [{entry: Regular}, {entry: Crewman, count: 3}]}
      - entry: Armoured Platoon
        selections:
          - {entry: Type 97-Kai Shinhoto Chi-Ha,
             selections: [{entry: Regular}, {entry: Command Vehicle (no radio)}]}
          - {entry: Type 95 Ha-Go, selections: [{entry: Regular}]}
