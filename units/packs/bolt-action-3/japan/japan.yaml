format: 1
faction: Japan
note: From ARMYMAKER's transcription. Its owner may have entered the national rules by hand.
links: [{target: common, import_root: true}]
references:  # The national rules, which every platoon shows.
  - target: ba3.death-before-dishonour
  - target: ba3.banzai
  - target: ba3.lack-of-radios
  - target: ba3.yamato-damashii

templates:
  national: {book: japan-book}
  afv: {like: fighting-vehicle, options: [command-vehicle, command-vehicle-no-radio]}
  radio-afv: {like: fighting-vehicle, options: command-vehicle}
  disciplined: {rules: {use: ba3.iron-discipline, when: {has: veteran}}}
  officer-with-men:
    limits:
      - {counts: [smg, pistol, battle-flag-and-pistol], max: 1, per: extra-man, rule: ba3.options}
      - counts: [battle-flag-and-pistol, signaling-bugle]
        max: 1
        per: extra-man
        message: The flag and the bugle each need an extra man to carry them.
        rule: ba3.options

upgrades:
  - {name: Veteran Jungle Fighters, like: [for-every-man, veterans], cost: 3,
     rules: [ba3.behind-enemy-lines, ba3.ambush-tactics, ba3.fieldcraft]}
  - {name: SNLF, like: [once, not-veterans]}
  - {name: SNLF (Veteran), like: [for-every-man, veterans], cost: 1, rules: ba3.iron-discipline}
  - {name: Paratroopers, like: [for-every-man, veterans], cost: 1, rules: ba3.tough-fighters}
  - {name: Paratrooper bicycles, like: [for-every-man, follow-up], cost: 1, after: paratroopers,
     why: For Paratroopers only., rules: ba3.bicycles}
  - name: Home Defence
    like: [once, untried]
    rules: ba3.unpredictable
    requires:
      any:
        - {has: inexperienced}
        - {all: [{has: regular}, {is: [officer, company-officer, political-officers]}]}
      message: For Inexperienced units, and Regular officers.
  - {name: Shin Gunto (NCO), like: once, cost: 1, profiles: shin-gunto, rules: ba3.shin-gunto}
  - {name: Shin Gunto and pistol for rifle (NCO), like: weapon, max: 1,
     profiles: [shin-gunto, pistol], rules: ba3.shin-gunto}
  - {name: SMG (observer), like: weapon, cost: 3, max: 1, profiles: smg}
  - {name: Type 89 grenade launcher, like: weapon, aliases: [Knee Mortar, Light Mortar],
     cost: 25, max: 3, profiles: type-89}
  - {name: Armour-piercing shells, like: [once, mid-late], cost: 5,
     rules: ba3.armour-piercing-shells}
  - {name: SMG (officer), like: weapon, cost: 3, max: 1, profiles: smg}
  - {name: Rifle (officer), like: weapon, cost: 1, max: 1, profiles: rifle}
  - {name: Battle Flag and pistol, like: once, aliases: Battle Flag, cost: 25, unique: true,
     profiles: pistol, rules: ba3.battle-flag}
  - {name: Signaling Bugle, like: once, cost: 10, unique: true, rules: ba3.signaling-bugle}
  - {name: SNLF commander, like: once, cost: -5, rules: ba3.snlf-commander}
  - {name: SNLF iron discipline, like: [for-every-man, follow-up, veterans], cost: 1,
     after: snlf-commander, why: For an SNLF commander only., rules: ba3.iron-discipline}
  - {name: SMG (Paratroopers), like: [weapon, follow-up], cost: 3, after: paratroopers,
     why: For Paratroopers only., max: 1, profiles: smg}
  - {name: Rifle (observer), like: weapon, cost: 1, max: 1, profiles: rifle}
  - {name: Giretsu, like: for-every-man, cost: 2, rules: ba3.giretsu}
  - {name: Yamato Damashii, max: 1,
     choose: [snlf, snlf-veteran, paratroopers, veteran-jungle-fighters]}
  - {name: NCO's sword, key: ncos-sword, max: 1,
     choose: [shin-gunto-nco, shin-gunto-and-pistol-for-rifle-nco]}
  - {name: Yamato Damashii, key: snlf-or-paras-or-jungle-or-home, max: 1,
     choose: [snlf, snlf-veteran, paratroopers, veteran-jungle-fighters, home-defence]}
  - {name: Mounts, max: 1, choose: [bicycles, horses]}
  - {name: Yamato Damashii, key: snlf-or-jungle, max: 1,
     choose: [snlf, snlf-veteran, veteran-jungle-fighters]}
  - {name: Officer's weapon, key: officers-weapon, max: 1, choose: [smg-officer, rifle-officer]}
  - {name: Observer's weapon, key: observers-weapon, max: 1, choose: [smg-observer, rifle-observer]}
