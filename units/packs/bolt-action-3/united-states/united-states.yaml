format: 1
faction: United States
note: >-
  From ARMYMAKER's transcription. The Platoon Commander's largest size is inferred from the Company
  Commander's.
links: [{target: common, import_root: true}]
references:  # The national rules, which every platoon shows.
  - target: ba3.fire-and-manoeuvre
  - target: ba3.air-superiority
  - target: ba3.modern-communications
  - target: ba3.gyro-stabilisers
  - target: ba3.by-air-land-and-sea

templates:
  national: {book: us-book}
  stabilised: {rules: {use: ba3.gyro-stabilisers, when: {has: veteran}}}

upgrades:
  - {name: Marines, like: [once, not-veterans], categories: marine-unit}
  - {name: Marines (Veteran), like: [for-every-man, veterans], categories: marine-unit, cost: 1,
     rules: ba3.stubborn}
  - {name: Airborne, like: [for-every-man, trained], cost: 1, rules: ba3.stubborn}
  - {name: Rangers, like: [for-every-man, veterans], cost: 1, rules: ba3.rangers-lead-the-way}
  - {name: Extra man (Airborne), like: [added-man, follow-up], cost: -/10/13, after: airborne,
     why: For Airborne only., max: 2}
  - {name: Extra man (Marines), like: [added-man, follow-up], cost: 7/10/13, after: marine-unit,
     why: For Marines only., max: 1}
  - {name: Culin hedgerow cutter, like: once, cost: 5, rules: ba3.culin-hedgerow-cutter}
  - {name: "By Air, Land, and Sea", max: 1, choose: [airborne, rangers, marines, marines-veteran]}
  - {name: "By Air, Land, and Sea", key: either-marines, max: 1, choose: [marines, marines-veteran]}
  - {name: "By Air, Land, and Sea", key: airborne-or-marines, max: 1,
     choose: [airborne, marines, marines-veteran]}
