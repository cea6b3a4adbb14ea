format: 1
faction: Italy
part: Example lists

examples:
  - name: Ariete in the desert
    limits: {pts: 1000}
    forces:
      - entry: Rifle Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Regular}, {entry: Extra Man}]}
          - entry: Bersaglieri Light Infantry Squad
            assigned_to: truck
            selections: [{entry: Veteran}, {entry: Rifleman, count: 8}, {entry: SMG (NCO)},
              {entry: LMG}]
          - entry: Bersaglieri Light Infantry Squad
            selections: [{entry: Veteran}, {entry: Rifleman, count: 8}, {entry: SMG (NCO)},
              {entry: LMG}]
          - entry: Regio Esercito Squad
            selections: [{entry: Regular}, {entry: Rifleman, count: 10}, {entry: SMG (NCO)},
              {entry: LMG}]
          - {entry: Regio Esercito Squad,
             selections: [{entry: Inexperienced}, {entry: Rifleman, count: 9}]}
          - {entry: Solothurn Anti-tank Rifle Team,
             selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Light Mortar Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Sniper Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Truck, id: truck, selections: [{entry: Regular}]}
          - {entry: Mid War}
      - entry: Artillery Platoon
        selections:
          - {entry: Platoon Commander, selections: [{entry: Regular}]}
          - {entry: 47/32 Elefantino, selections: [{entry: Regular}, {entry: Crewman, count: 3}]}
          - {entry: Light Artillery, selections: [{entry: Regular}, {entry: Crewman, count: 3}]}
      - entry: Armoured Platoon
        selections:
          - {entry: M14/41, selections: [{entry: Regular}, {entry: Command Vehicle}]}
          - {entry: Autoblinda AB 41 and AB 43, selections: [{entry: Regular}]}
  - name: Folgore at El Alamein
    limits: {pts: 1250}
    forces:
      - entry: Rifle Platoon
        selections:
          - {entry: Platoon Commander,
             selections: [{entry: Veteran}, {entry: Extra Man}, {entry: Paracadutisti}]}
          - entry: Folgore Paracadutisti Squad
            selections: [{entry: Veteran}, {entry: Rifleman, count: 8}, {entry: SMG (NCO)},
              {entry: SMG, count: 2}, {entry: LMG}, {entry: Anti-tank Grenades}]
          - entry: Folgore Paracadutisti Squad
            selections: [{entry: Veteran}, {entry: Rifleman, count: 8}, {entry: SMG (NCO)},
              {entry: SMG, count: 2}, {entry: LMG}, {entry: Anti-tank Grenades}]
          - {entry: Regio Esercito Squad,
             selections: [{entry: Regular}, {entry: Rifleman, count: 10}, {entry: LMG}]}
          - {entry: Camicie Nere Militia Squad,
             selections: [{entry: Inexperienced}, {entry: Rifleman, count: 11}]}
          - {entry: Medic, selections: [{entry: Regular}]}
          - {entry: Sniper Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Light Mortar Team, selections: [{entry: Regular}, {entry: Crewman, count: 2}]}
          - {entry: Mid War}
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
          - {entry: Medium Artillery,
             selections: [{entry: Regular}, {entry: Crewman, count: 4}, {entry: Spotter}]}
      - entry: Armoured Platoon
        selections:
          - {entry: Semovente 75/18, selections: [{entry: Regular}, {entry: Command Vehicle}]}
          - {entry: M13/40, selections: [{entry: Regular}]}
