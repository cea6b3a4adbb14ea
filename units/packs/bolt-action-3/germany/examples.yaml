format: 1
faction: Germany
part: Example lists

examples:
  - name: Grenadiers with armour
    limits: {pts: 1000}
    forces:
      - entry: Rifle Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Regular}, {entry: Extra Man}]}
          - entry: Heer Grenadier Squad
            assigned_to: half-track
            selections: [{entry: Regular}, {entry: Rifleman, count: 8}, {entry: SMG}, {entry: LMG},
              {entry: Panzerfaust}]
          - entry: Heer Grenadier Squad
            selections: [{entry: Regular}, {entry: Rifleman, count: 8}, {entry: SMG}, {entry: LMG},
              {entry: Panzerfaust}]
          - entry: Heer Veteran Grenadier Squad
            selections: [{entry: Veteran}, {entry: Rifleman, count: 6},
              {entry: Assault Rifle, count: 4}, {entry: LMG}]
          - {entry: Sniper Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Sd.Kfz 251/1 Half-track 'Hanomag', id: half-track,
             selections: [{entry: Regular}]}
      - entry: Heavy Weapons Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Regular}]}
          - {entry: Medium Machine Gun Team,
             selections: [{entry: Regular}, {entry: Crewman, count: 3}]}
          - {entry: Medium Mortar Team,
             selections: [{entry: Regular}, {entry: Crewman, count: 3}, {entry: Spotter}]}
      - entry: Armoured Platoon
        selections:
          - {entry: "Panzer IV Ausf. G, H, J",
             selections: [{entry: Regular}, {entry: Command Vehicle}]}
          - {entry: Sd.Kfz 222, selections: [{entry: Regular}]}
  - name: Normandy Kampfgruppe
    limits: {pts: 1250}
    forces:
      - entry: Rifle Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Regular}, {entry: Extra Man}]}
          - entry: Panzergrenadier Squad
            assigned_to: half-track
            selections: [{entry: Regular}, {entry: Rifleman, count: 8},
              {entry: Assault Rifle, count: 2}, {entry: LMG}, {entry: Panzerfaust}]
          - entry: Heer Grenadier Squad
            selections: [{entry: Regular}, {entry: Rifleman, count: 8}, {entry: SMG}, {entry: LMG},
              {entry: Panzerfaust}]
          - entry: Fallschirmjäger Squad (Late War)
            selections: [{entry: Veteran}, {entry: Rifleman, count: 7},
              {entry: Assault Rifle, count: 3}, {entry: LMG}, {entry: Panzerfaust}]
          - {entry: Osttruppen Squad,
             selections: [{entry: Inexperienced}, {entry: Rifleman, count: 10}, {entry: LMG}]}
          - {entry: Medic, selections: [{entry: Regular}]}
          - {entry: Sniper Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Panzerschreck Anti-tank Team,
             selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Sd.Kfz 251/1 Half-track 'Hanomag', id: half-track,
             selections: [{entry: Regular}]}
          - {entry: Late War}
      - entry: Artillery Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Inexperienced}]}
          - {entry: 150mm Nebelwerfer 41,
             selections: [{entry: Regular}, {entry: Crewman, count: 4}]}
          - {entry: Light Artillery, selections: [{entry: Regular}, {entry: Crewman, count: 3}]}
      - entry: Armoured Platoon
        selections:
          - {entry: "StuG III Ausf. F, G, H or StuG IV",
             selections: [{entry: Regular}, {entry: Command Vehicle}, {entry: Schürzen}]}
          - {entry: Sd.Kfz 234/2 Puma Heavy Armoured Car, selections: [{entry: Regular}]}
