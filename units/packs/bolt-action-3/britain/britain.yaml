format: 1
faction: Britain
note: >-
  From ARMYMAKER's transcription. No reliable source gives two of the national rules, so there is no
  free observer here. The Platoon Commander's largest size is inferred from the Company Commander's.
links: [{target: common, import_root: true}]
references:  # The national rules, which every platoon shows.
  - target: ba3.fix-bayonets
  - target: ba3.come-on-lads
  - target: ba3.for-king-and-country
  - target: ba3.artillery-support
  - target: ba3.bombardment

templates:
  national: {book: britain-book}

upgrades:
  - {name: Airborne, like: [for-every-man, veterans], cost: 1, rules: ba3.stubborn}
  - {name: Guards, like: [for-every-man, trained], cost: 1, rules: ba3.iron-discipline}
  - {name: Chindits, like: [for-every-man, veterans], cost: 3,
     rules: [ba3.behind-enemy-lines, ba3.ambush-tactics, ba3.fieldcraft]}
  - {name: Welbikes, like: [for-every-man, follow-up], cost: 1, after: airborne,
     why: For Airborne only., rules: ba3.bicycles}
  - name: Commando
    like: [for-every-man, veterans]
    cost: 3
    rules: [ba3.tough-fighters, ba3.behind-enemy-lines, ba3.independent,
      ba3.commandos-heavy-weapons]
  - {name: SAS, like: [for-every-man, follow-up], cost: 2, after: commando,
     why: For Commandos only., rules: ba3.who-dares-wins}
  - {name: SMG (added), like: [equipment, follow-up], cost: 5, after: commando,
     why: For Commandos only., profiles: smg, limits: {max: 1, per: soldier}}
  - {name: SMG (Commando), like: [weapon, follow-up], cost: 3, after: commando,
     why: For Commandos only., profiles: smg}
  - {name: Extra man (Commando), like: [added-man, follow-up], cost: 13, after: commando,
     why: For Commandos only., max: 2}
  - {name: Replace turret Light anti-tank gun and co-axial MMG with pintle HMG (360), like: once,
     cost: -30, profiles: vehicle-hmg (pintle 360°), rules: [ba3.recce, ba3.open-topped]}
  - {name: Add hull LMG (front), like: once, cost: 5, profiles: vehicle-lmg (hull front)}
  - {name: Replace turret Medium anti-tank gun with turret Medium howitzer, like: once, cost: 5,
     profiles: medium-howitzer (turret)}
  - {name: Extra man (Intelligence), like: [added-man, follow-up], cost: 7/10/13,
     after: intelligence-training, why: It needs Intelligence Training., max: 5}
  - {name: Commando Lieutenant (one added model), like: added-man, cost: 30, max: 1}
  - {name: Vickers K, like: equipment, cost: 5, max: 2, note: Each takes the place of an LMG.,
     profiles: vickers-k, limits: {max: 1, per: lmg}}
  - {name: Littlejohn adaptor, like: once, cost: 10, rules: ba3.littlejohn-adaptor}
  - {name: Replace pintle LMG (360) with pintle Vickers K (360), like: once, cost: 5,
     profiles: vehicle-vickers-k (pintle 360°)}
  - {name: For King and Country, max: 1, choose: [guards, airborne, commando, chindits]}
  - {name: For King and Country, key: guards-or-airborne-or-chindits, max: 1,
     choose: [guards, airborne, chindits]}
  - {name: For King and Country, key: guards-or-chindits, max: 1, choose: [guards, chindits]}
