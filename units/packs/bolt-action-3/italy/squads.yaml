format: 1
faction: Italy
part: Squads

units:
  - name: Regio Esercito Squad
    like: [squad, early-mid]
    aliases: Infantry Squad
    page: 29
    models: {use: rifleman, min: 5, max: 11, cost: 7/10/13}
    options:
      - {like: nco-smg}
      - {use: lmg, max: 1}
      - {name: Granatieri, like: [for-every-man, trained], cost: 1, rules: ba3.tough-fighters}
      - anti-tank-grenades
  - {name: Divisione Costiera Squad, like: [squad, shirkers, mid], page: 31,
     models: {use: rifleman, min: 5, max: 11, cost: 5/-/-},
     options: [{like: nco-smg}, {use: lmg, max: 1}]}
  - name: Camicie Nere Militia Squad
    like: [squad, early-mid]
    aliases: Blackshirts
    page: 31
    rules: ba3.milizia-volontaria
    models: {use: rifleman, min: 5, max: 11, cost: 7/10/13}
    options:
      - {like: nco-smg}
      - {use: lmg, max: 1}
      - anti-tank-grenades
      - {name: Giovani Fascisti, like: [for-every-man, fanatics], cost: 2,
         removes: ba3.milizia-volontaria}
  - {name: M Battalion Squad, like: [squad, fanatics, mid], page: 32,
     models: {use: rifleman, min: 5, max: 11, cost: -/-/15},
     options: [smg-nco, {use: smg, max: 4}, {use: lmg, max: 1}, anti-tank-grenades]}
  - {name: Bersaglieri Light Infantry Squad, like: [squad, early-mid], aliases: Bersaglieri,
     page: 32, rules: ba3.di-corsa, models: {use: rifleman, min: 5, max: 11, cost: -/-/14},
     options: [{like: nco-smg}, {use: lmg, max: 2}, anti-tank-grenades, motorcycles]}
  - name: Alpini Mountain Infantry Squad
    like: [squad, early-mid]
    aliases: Alpini
    page: 34
    rules: ba3.fieldcraft
    models: {use: rifleman, min: 5, max: 11, cost: -/-/14}
    options:
      - {like: nco-smg}
      - {use: lmg, max: 1}
      - anti-tank-grenades
      - skis
      - {name: Monte Cervino, like: for-every-man, cost: 1, rules: ba3.stubborn}
  - name: Folgore Paracadutisti Squad
    like: [squad, fanatics, mid]
    aliases: Folgore
    page: 34
    models: {use: rifleman, min: 5, max: 11, cost: -/-/15}
    options:
      - smg-nco
      - {use: smg, max: 4}
      - {use: lmg, max: 1}
      - {use: anti-tank-grenades, cost: 3, rules: ba3.folgore}
  - {name: Nembo Paracadutisti Squad, like: [squad, mid], page: 35, rules: ba3.stubborn,
     models: {use: rifleman, min: 5, max: 11, cost: -/-/14},
     options: [smg, {use: lmg, max: 1}, {use: anti-tank-grenades, cost: 3, rules: ba3.folgore}]}
  - {name: San Marco Marines Squad, like: [squad, early-mid], page: 35,
     rules: ba3.behind-enemy-lines, models: {use: rifleman, min: 5, max: 11, cost: -/-/14},
     options: [smg-nco, {use: smg, max: 1}, {use: lmg, max: 1}, anti-tank-grenades]}
  - name: 10 Reggimento Arditi Squad
    like: [squad, mid]
    page: 36
    rules: [ba3.tough-fighters, ba3.behind-enemy-lines]
    models: {use: rifleman, min: 5, max: 11, cost: -/-/15}
    options:
      - {use: smg, cost: 3}
      - {use: lmg, max: 1}
      - demolition-charge
      - {name: Arditi Camionettisti, like: for-every-man, cost: 1, rules: ba3.arditi-camionettisti}
      - anti-tank-grenades
  - name: Cavalry Squad
    like: [squad, cavalry, early-mid]
    page: 37
    models: {use: trooper, min: 5, max: 11, cost: -/-/16}
    options:
      - {use: lmg, max: 1}
      - {name: Savoia Cavalleria, like: [for-every-man, fanatics], cost: 2}
  - name: Colonial Troops
    like: [squad, early-mid]
    page: 37
    models: {use: rifleman, min: 5, max: 11, cost: 7/10/13}
    options:
      - {use: lmg, max: 1}
      - {name: Horses and carbines, like: [for-every-man, cavalry], cost: 3}
      - tough-fighters
  - {name: Carabinieri Military Police Squad, like: [squad, early-mid], page: 37,
     rules: [ba3.traffic-direction, ba3.get-back-in-the-fight],
     models: {use: rifleman, min: 5, max: 11, cost: 8/11/14},
     options: [smg-nco, {use: smg, max: 2}, {use: lmg, max: 1}, motorcycles, anti-tank-grenades]}
  - name: Guastatori Engineer Squad
    like: [engineer-squad, early-mid]
    aliases: Guastatori
    page: 40
    models: {use: rifleman, min: 5, max: 11, cost: 8/11/14}
    options:
      - {name: NCO's weapon, max: 1,
         choose: [{name: Pistol (NCO), like: weapon, cost: -1, max: 1, profiles: pistol}, smg-nco]}
      - {use: smg, max: 2}
      - {use: lmg, max: 1}
      - name: Flame weapons
        max: 1
        choose:
          - {use: flamethrower, max: 1}
          - {name: Two one-shot flamethrowers and pistols, like: weapon, cost: 30, max: 1, takes: 2,
             profiles: [twin-one-shot-flamethrower, pistol]}
      - demolition-charge
      - anti-tank-grenades
      - avanti
      - anti-tank-grenades-paracadutisti
