format: 1
faction: Germany
part: Squads

units:
  - {name: Heer Infantry Squad, like: [squad, early-mid], page: 28,
     models: {use: rifleman, min: 5, max: 10, cost: -/10/13},
     options: [{like: nco-smg}, {use: lmg, max: 1}, anti-tank-grenades, bicycles]}
  - name: Heer Grenadier Squad
    like: [squad, mid-late]
    aliases: Grenadier Squad
    page: 29
    models: {use: rifleman, min: 5, max: 10, cost: -/10/-}
    options: [{use: smg, max: 2}, {use: assault-rifle, max: 3}, {use: lmg, max: 1},
      {use: panzerfaust, max: 4}, anti-tank-grenades]
  - name: Heer Veteran Grenadier Squad
    key: veteran-grenadier-squad
    like: [squad, late]
    aliases: Veteran Grenadier Squad
    page: 29
    models: {use: rifleman, min: 5, max: 10, cost: -/-/13}
    options: [{use: smg, max: 7}, assault-rifle, {use: lmg, max: 2}, {use: panzerfaust, max: 4},
      anti-tank-grenades]
  - name: Panzergrenadier Squad
    like: [squad, mid-late]
    page: 31
    rules: ba3.mechanised-infantry
    models: {use: rifleman, min: 5, max: 10, cost: -/11/14}
    options:
      - {use: smg, max: 4}
      - {use: assault-rifle, max: 5}
      - {use: lmg, max: 2}
      - {use: panzerfaust, max: 4}
      - anti-tank-grenades
      - waffen-ss
      - {name: Assault rifle (Waffen-SS), like: [weapon, follow-up], cost: 6, after: waffen-ss,
         why: For the Waffen-SS only., profiles: assault-rifle}
  - {name: Kradschützen Squad, like: [squad, motorcyclists], page: 31,
     models: {use: rifleman, min: 4, max: 8, cost: -/15/18},
     options: [{use: smg, max: 2}, {use: lmg, max: 2}, anti-tank-grenades]}
  - name: Gebirgsjäger Squad (Early War)
    like: [squad, early-mid]
    page: 32
    note: One source names its rule Pathfinders, which is read here as Fieldcraft.
    rules: [ba3.fieldcraft, ba3.winter-equipment]
    models: {use: rifleman, min: 5, max: 10, cost: -/-/14}
    options: [{use: smg, max: 2}, {use: lmg, max: 1}, anti-tank-grenades]
  - name: Gebirgsjäger Squad (Late War)
    like: [squad, mid-late]
    page: 32
    note: One source names its rule Pathfinders, which is read here as Fieldcraft.
    rules: [ba3.fieldcraft, ba3.winter-equipment]
    models: {use: rifleman, min: 5, max: 10, cost: -/-/14}
    options: [{use: smg, max: 3}, {use: assault-rifle, max: 3}, {use: lmg, max: 1},
      {use: panzerfaust, max: 4}, anti-tank-grenades]
  - name: Spähtruppen Squad
    like: squad
    page: 33
    models: {use: rifleman, min: 4, max: 6, cost: -/10/13}
    options:
      - {like: nco-smg}
      - defend-the-fatherland
      - name: Scouting
        max: 1
        choose:
          - {use: bicycles, like: four-men, cost: 0}
          - {name: Infiltrators, like: [for-every-man, infiltrators, four-men, one-in-platoon],
             cost: 1}
  - name: Feldgendarmerie Squad
    like: squad
    page: 33
    note: It cannot be Veteran, so in effect it can be neither Fallschirmjäger nor Gebirgsjäger.
    rules: [ba3.traffic-direction, ba3.chained-dogs, ba3.get-back-in-the-fight]
    models: {use: rifleman, min: 4, max: 10, cost: 8/-/-}
    options: [{use: smg, max: 4}, pistol, {use: motorcycles, like: four-men}, defend-the-fatherland]
  - name: Feldjägerkorps Squad
    like: [squad, late]
    page: 34
    rules: [ba3.traffic-direction, ba3.chained-dogs, ba3.get-back-in-the-fight-now]
    models: {use: rifleman, min: 4, max: 10, cost: -/-/14}
    options: [smg, {use: assault-rifle, max: 2}, pistol, {use: lmg, max: 1},
      {use: panzerfaust, max: 1}, {use: motorcycles, like: four-men}]
  - name: Strafbattalion Penal Squad
    like: [squad, shirkers]
    page: 34
    models: {use: rifleman, min: 5, max: 10, cost: 5/8/-}
    options: [{use: smg, max: 3}, {use: lmg, max: 1}, {use: panzerfaust, max: 1},
      anti-tank-grenades]
  - {name: Replacement Army Squad, like: [squad, shirkers, late], page: 35,
     models: {use: rifleman, min: 5, max: 10, cost: 5/-/-},
     options: [{like: nco-smg}, {use: lmg, max: 1}, {use: panzerfaust, max: 2}]}
  - {name: Sicherungs (Security) Battalion Squad, like: [squad, green, mid-late], page: 35,
     models: {use: rifleman, min: 5, max: 10, cost: 7/-/-},
     options: [{like: nco-smg}, {use: lmg, max: 1}, {use: panzerfaust, max: 1}]}
  - name: Begleit - StuG Escort Infantry Squad
    like: [squad, mid-late]
    aliases: Begleit Squad
    categories: stug-riders
    page: 36
    rules: ba3.stug-riders
    models: {use: rifleman, min: 5, max: 10, cost: -/10/13}
    options: [{use: smg, max: 7}, {use: assault-rifle, max: 7}, {use: lmg, max: 1},
      {use: panzerfaust, max: 1}]
  - name: Green Grenadier Squad
    like: [squad, green, mid-late]
    page: 36
    models: {use: rifleman, min: 5, max: 10, cost: 7/-/-}
    options: [{use: smg, max: 3}, {use: lmg, max: 1}, {use: panzerfaust, max: 1},
      anti-tank-grenades]
  - name: Brandenburger Special Forces Squad
    like: [squad, fanatics]
    aliases: Brandenburgers
    page: 36
    rules: [ba3.elite-of-the-elite, ba3.tough-fighters, ba3.behind-enemy-lines, ba3.sabotage,
      ba3.paranoia]
    models: {use: rifleman, min: 5, max: 10, cost: -/-/19}
    options: [smg, {use: lmg, max: 2}, pistol, anti-tank-grenades]
  - {name: Waffen-SS Squad (Early War), like: [squad, fanatics, early-mid], page: 37,
     models: {use: rifleman, min: 5, max: 10, cost: -/-/15},
     options: [{use: smg, max: 3}, {use: lmg, max: 1}, anti-tank-grenades]}
  - name: Waffen-SS Squad (Late War)
    key: waffen-ss-squad
    like: [squad, fanatics, mid-late]
    aliases: Waffen-SS Squad
    page: 38
    rules: ba3.mixed-quality-waffen-ss
    models: {use: rifleman, min: 5, max: 12, cost: 9/12/15}
    options: [smg, assault-rifle, {use: lmg, max: 2}, {use: panzerfaust, max: 4},
      anti-tank-grenades]
  - name: Waffen-SS Cavalry Squad
    like: [squad, fanatics, mid-late]
    page: 38
    cost: -/60/75
    note: The source prices an extra Veteran at 16 pts, though the first five cost 15 each.
    models:
      - {use: trooper, min: 5, max: 5}
      - {use: extra-man, max: 5, cost: -/12/16, profiles: cavalry-carbine}
    options: [{use: smg, max: 3}, {use: lmg, max: 2}, {use: panzerfaust, max: 2}, horses]
  - name: Cossack Unit
    like: [squad, mid-late]
    page: 39
    rules: [ba3.skilled-riders, ba3.behind-enemy-lines]
    models: {use: trooper, min: 5, max: 10, cost: -/11/14}
    options: [{use: smg, max: 3}, {use: lmg, max: 1}, {use: panzerfaust, max: 1},
      {use: horses, cost: 4}]
  - {name: Fallschirmjäger Squad (Early War), like: [squad, early-mid], page: 39,
     rules: ba3.stubborn, models: {use: rifleman, min: 5, max: 10, cost: -/-/14},
     options: [{use: smg, max: 3}, {use: lmg, max: 1}, pistol, anti-tank-grenades]}
  - name: Fallschirmjäger Squad (Late War)
    like: [squad, mid-late]
    page: 40
    rules: ba3.stubborn
    models: {use: rifleman, min: 5, max: 10, cost: -/-/14}
    options: [{use: smg, max: 7}, {use: assault-rifle, max: 7}, {use: lmg, max: 2},
      {use: panzerfaust, max: 4}]
  - name: Green Fallschirmjäger Squad (Late War)
    like: [squad, green, late]
    page: 40
    models: {use: rifleman, min: 5, max: 10, cost: 7/-/-}
    options: [{use: smg, max: 7}, {use: assault-rifle, max: 5}, {use: lmg, max: 2},
      {use: panzerfaust, max: 4}]
  - {name: Luftwaffe Field Divisions Squad, like: [squad, green, mid-late], page: 41,
     models: {use: rifleman, min: 5, max: 10, cost: 7/-/-},
     options: [{use: smg, max: 3}, {use: lmg, max: 1}, {use: panzerfaust, max: 2}, bicycles]}
  - {name: Osttruppen Squad, like: [squad, shirkers, mid-late], page: 41,
     models: {use: rifleman, min: 5, max: 10, cost: 5/-/-},
     options: [{like: nco-smg}, {use: panzerfaust, max: 1}, {use: lmg, max: 1}]}
  - {name: Volksgrenadier Squad, like: [squad, green, late], page: 42,
     rules: ba3.for-the-fatherland, models: {use: rifleman, min: 5, max: 10, cost: 8/-/-},
     options: [assault-rifle, smg, {use: lmg, max: 1}, {use: panzerfaust, max: 4}]}
  - {name: Volkssturm Squad, like: [squad, green, late], page: 42,
     models: {use: rifleman, min: 5, max: 10, cost: 7/-/-},
     options: [{use: smg, max: 3}, {use: panzerfaust, max: 4}, bicycles]}
  - {name: Hitler Youth Squad, like: [squad, green, late], page: 43,
     rules: ba3.party-indoctrination, models: {use: rifleman, min: 5, max: 10, cost: 8/-/-},
     options: [{like: nco-smg}, {use: panzerfaust, max: 5}, bicycles]}
  - {name: Alarm Unit, like: squad, page: 43, models: {use: rifleman, min: 5, max: 12, cost: 7/-/-},
     options: {name: Shirkers, like: [for-every-man, shirkers], cost: -2}}
  - {name: Kriegsmarine Squad, like: [squad, late], page: 43,
     models: {use: rifleman, min: 5, max: 10, cost: 7/-/-},
     options: [{use: smg, max: 2}, {use: lmg, max: 1}, {use: panzerfaust, max: 2}]}
  - {name: ROA (Russian Liberation Army) Squad, like: [squad, fanatics, mid-late], page: 44,
     models: {use: rifleman, min: 5, max: 10, cost: 9/-/-},
     options: [{like: nco-smg}, {use: lmg, max: 1}, {use: panzerfaust, max: 1}, bicycles]}
  - {name: 5th Columnist Unit, like: [squad, infiltrators], categories: optional-squad, page: 44,
     cost: 30/-/-, note: No source allows it extra men., profiles: pistol,
     rules: ba3.independent-operative, models: {use: fighter, min: 5, max: 5},
     options: [anti-tank-grenades, demolition-charge]}
  - {name: French Milice Squad, like: [squad, green, mid-late], page: 45,
     models: {use: rifleman, min: 5, max: 10, cost: 7/-/-},
     options: [{like: nco-smg}, {use: lmg, max: 1}]}
  - name: Sturmpioniere (Assault Engineer) Squad
    like: engineer-squad
    aliases: Sturmpioniere
    page: 45
    models: {use: rifleman, min: 5, max: 10, cost: -/-/14}
    options:
      - {use: smg, max: 7}
      - {use: lmg, max: 1}
      - {use: flamethrower, max: 1}
      - {name: Sturmpistole, like: weapon, cost: 5, max: 1, profiles: sturmpistole}
      - {name: GrB-39 grenade launcher, like: weapon, cost: 30, max: 1, profiles: grb-39}
      - {use: panzerfaust, like: mid-late, max: 4}
      - anti-tank-grenades
  - name: Pioneer Squad (Early War)
    key: pioneer-squad
    like: [engineer-squad, early-mid]
    aliases: Pioneer Squad
    page: 46
    models: {use: rifleman, min: 5, max: 10, cost: 8/11/14}
    options:
      - {use: smg, max: 3}
      - {use: lmg, max: 1}
      - {use: flamethrower, max: 1}
      - demolition-charge
      - anti-tank-grenades
      - {name: Defend the Fatherland!, max: 1,
         choose: [fallschirmjager, waffen-ss, {use: gebirgsjager, aliases: Fieldcraft}]}
  - name: Pioneer Squad (Late War)
    like: [engineer-squad, mid-late]
    page: 46
    models: {use: rifleman, min: 5, max: 10, cost: 8/11/14}
    options: [{use: smg, max: 7}, {use: lmg, max: 1}, {use: flamethrower, max: 1},
      {use: panzerfaust, max: 4}, demolition-charge, anti-tank-grenades, defend-the-fatherland]
