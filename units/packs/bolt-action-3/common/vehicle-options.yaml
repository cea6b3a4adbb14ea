format: 1
library: Common
part: Options that several nations fit to their vehicles

upgrades:
  - {name: Add co-axial MMG, like: once, cost: 5, profiles: vehicle-mmg (co-axial)}
  - {name: Add hull MMG (front), like: once, cost: 10, profiles: vehicle-mmg (hull front)}
  - {name: Add pintle HMG (360), like: once, cost: 25, profiles: vehicle-hmg (pintle 360°)}
  - {name: Add pintle LMG (360), like: once, cost: 15, profiles: vehicle-lmg (pintle 360°)}
  - {name: Add pintle LMG (front), like: once, cost: 10, profiles: vehicle-lmg (pintle front)}
  - {name: Add pintle MMG (360), like: once, cost: 15, profiles: vehicle-mmg (pintle 360°)}
  - {name: Add pintle MMG (front), like: once, cost: 15, profiles: vehicle-mmg (pintle front)}
  - {name: Add pintle MMG (left), like: once, cost: 15, profiles: vehicle-mmg (pintle left)}
  - {name: Add pintle MMG (left+rear), like: once, cost: 15,
     profiles: vehicle-mmg (pintle left+rear)}
  - {name: Add pintle MMG (rear), like: once, cost: 10, profiles: vehicle-mmg (pintle rear)}
  - {name: Add pintle MMG (right), like: once, cost: 15, profiles: vehicle-mmg (pintle right)}
  - {name: Add pintle MMG (right+rear), like: once, cost: 15,
     profiles: vehicle-mmg (pintle right+rear)}
  - {name: Remove Easily Catches Fire, like: once, cost: 5}
  - {name: Replace hull LMG (front) with hull Anti-tank rifle (front), like: once, cost: 10,
     profiles: anti-tank-rifle (hull front)}
  - {name: Replace turret Light anti-tank gun with turret Light howitzer, like: once,
     profiles: howitzer (turret)}
  - {name: Replace turret Low-velocity light anti-tank gun with turret Light anti-tank gun,
     like: once, cost: 10, profiles: light-at (turret)}
  - {name: Replace turret MMG with turret Low-velocity light anti-tank gun, like: once, cost: 30,
     profiles: low-velocity-at (turret)}
  - {name: "Tracked, armoured 7+", like: once, cost: 20,
     sets: {Damage value: 7+, Movement: Tracked}, rules: ba3.open-topped}
