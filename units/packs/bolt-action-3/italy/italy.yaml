format: 1
faction: Italy
note: >-
  From ARMYMAKER's transcription, which has no late-war list. Two national rules that it names,
  Defensive Strategy and Avanti Savoia!, seem to come from second edition and are left out.
links: [{target: common, import_root: true}]
references:  # The national rules, which every platoon shows.
  - target: ba3.ferrea-mole-ferreo-cuore
  - target: ba3.alzo-zero
  - target: ba3.mixed-quality
  - target: ba3.avanti

templates:
  national: {book: italy-book}

upgrades:
  - {name: Camicie Nere, like: once, rules: ba3.milizia-volontaria}
  - {name: Bersaglieri, like: [for-every-man, veterans], cost: 1, rules: ba3.di-corsa}
  - {name: Alpini, like: [for-every-man, veterans], cost: 1,
     rules: [ba3.fieldcraft, ba3.winter-equipment]}
  - {name: Paracadutisti, like: [for-every-man, veterans], cost: 1, rules: ba3.stubborn}
  - {name: Anti-tank grenades (Paracadutisti), like: [for-every-man, follow-up], cost: 3,
     after: paracadutisti, why: For Paracadutisti only., rules: [ba3.tank-hunters, ba3.folgore]}
  - {name: Avanti!, max: 1, choose: [bersaglieri, paracadutisti, alpini, camicie-nere]}
  - {name: Mounts, max: 1, choose: [horses, motorcycles]}
