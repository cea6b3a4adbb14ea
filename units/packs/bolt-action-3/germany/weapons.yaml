# These hide the common profiles, to give German machine guns their extra shot.
format: 1
faction: Germany
part: Weapons

profiles:
  - {name: LMG, type: Weapon,
     stats: {Range: 36", Shots: 5, Pen: "-", HE: "-", Special: Team Weapon}}
  - {name: MMG, type: Weapon,
     stats: {Range: 36", Shots: 7, Pen: "-", HE: "-", Special: "Team Weapon, Fixed"}}
  - {name: Vehicle LMG, type: Weapon,
     stats: {Range: 36", Shots: 3, Pen: "-", HE: "-", Special: "-"}}
  - {name: Vehicle MMG, type: Weapon,
     stats: {Range: 36", Shots: 4, Pen: "-", HE: "-", Special: "-"}}
  - {key: twin-vehicle-mmg, name: 2 × Vehicle MMG, type: Weapon,
     stats: {Range: 36", Shots: 8, Pen: "-", HE: "-", Special: "-"}}
