format: 1
faction: Soviet Union
note: >-
  From Jelle-Kuipers' transcription, corrected and completed from ARMYMAKER's, which is followed
  where they differ.
links: [{target: common, import_root: true}]
references:  # The national rules, which every platoon shows.
  - target: ba3.the-great-patriotic-war
  - target: ba3.for-the-motherland
  - target: ba3.lack-of-radios
  - target: ba3.hammer-and-sickle
  - target: ba3.not-one-step-back
  - target: ba3.massed-batteries
  - target: ba3.flying-tank

templates:
  national: {book: soviet-book}
  afv: {like: fighting-vehicle, options: [command-vehicle, command-vehicle-no-radio]}

upgrades:
  - {name: Airborne, like: [for-every-man, veterans], cost: 1, rules: ba3.stubborn}
  - {name: Naval Brigade, like: for-every-man, cost: 1, rules: ba3.tough-fighters}
  - {name: NKVD, like: [for-every-man, fanatics], cost: 2}
  - {name: SMG (Naval Brigade), like: [weapon, follow-up], cost: 3, after: naval-brigade,
     why: For a Naval Brigade only., profiles: smg}
  - name: The Victory Banner
    like: weapon
    cost: 20
    max: 1
    unique: true
    profiles: pistol
    rules: ba3.the-victory-banner
    requires:
      has: soldier
      at_least: 2
      message: The leader cannot carry it, so it needs a second man.
  - {name: SN-42 body armour, like: for-every-man, cost: 5, rules: ba3.sn-42-body-armour}
  - {name: SMG (dog handler), like: weapon, cost: 3, max: 1, profiles: smg,
     limits: {max: 1, per: guard-dog}}
  - {name: Add turret MMG (rear), like: once, cost: 5, profiles: vehicle-mmg (turret rear)}
  - {name: Replace hull MMG (front) with hull Vehicle flamethrower (front), like: once, cost: 40,
     profiles: vehicle-flamethrower (hull front), rules: ba3.internal-volatile-fuel-tanks}
  - {name: Reinforced Front Armour, like: once, cost: 33, rules: ba3.reinforced-front-armour}
  - {name: Armour-piercing ammunition, like: once, cost: 35,
     rules: ba3.versatile-medium-anti-tank-gun}
  - {name: Ford GPA, like: once, rules: ba3.amphibious}
  - {name: Hammer and Sickle, max: 1, choose: [airborne, nkvd, naval-brigade]}
  - {name: Mounts, max: 1, choose: [motorcycles, horses]}
