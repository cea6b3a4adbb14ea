# Mostly from the rulebook, p. 92. A line for several guns on one mount gives their shots together.
format: 1
library: Common
part: Weapons

profiles:
  - {name: Pistol, type: Weapon, stats: {Range: 6", Shots: 1, Pen: "-", HE: "-", Special: "-"}}
  - {name: Rifle, type: Weapon, stats: {Range: 24", Shots: 1, Pen: "-", HE: "-", Special: "-"}}
  - {name: Cavalry carbine, type: Weapon,
     stats: {Range: 24", Shots: 1, Pen: "-", HE: "-", Special: Pistol if mounted}}
  - {key: sniper-rifle, name: Sniper rifle (scope), type: Weapon,
     stats: {Range: 36", Shots: 1, Pen: "-", HE: "-", Special: Sniper}}
  - {name: SMG, type: Weapon, stats: {Range: 12", Shots: 2, Pen: "-", HE: "-", Special: Assault}}
  - {name: Shotgun, type: Weapon,
     stats: {Range: 18", Shots: 1, Pen: "-", HE: "-", Special: Assault}}
  - {name: Assault rifle, type: Weapon,
     stats: {Range: 18", Shots: 2, Pen: "-", HE: "-", Special: Assault}}
  - {name: BAR, type: Weapon, stats: {Range: 30", Shots: 2, Pen: "-", HE: "-", Special: "-"}}
  - {name: LMG, type: Weapon,
     stats: {Range: 36", Shots: 4, Pen: "-", HE: "-", Special: Team Weapon}}
  - {name: Vickers K, type: Weapon, stats: {Range: 36", Shots: 5, Pen: "-", HE: "-", Special: "-"}}
  - {name: MMG, type: Weapon,
     stats: {Range: 36", Shots: 6, Pen: "-", HE: "-", Special: "Team Weapon, Fixed"}}
  - {name: HMG, type: Weapon,
     stats: {Range: 48", Shots: 6, Pen: +1, HE: "-", Special: "Team Weapon, Fixed"}}
  - {name: Anti-tank rifle, type: Weapon,
     stats: {Range: 48", Shots: 1, Pen: +2, HE: "-", Special: Team Weapon}}
  - {name: PIAT, type: Weapon,
     stats: {Range: 12", Shots: 1, Pen: +5, HE: "-", Special: "Team Weapon, Shaped Charge"}}
  - {name: Bazooka, type: Weapon,
     stats: {Range: 24", Shots: 1, Pen: +5, HE: "-", Special: "Team Weapon, Shaped Charge"}}
  - {name: Panzerschreck, type: Weapon,
     stats: {Range: 24", Shots: 1, Pen: +6, HE: "-", Special: "Team Weapon, Shaped Charge"}}
  - {name: Panzerfaust, type: Weapon,
     stats: {Range: 12", Shots: 1, Pen: +6, HE: "-", Special: "One-shot, Shaped Charge"}}
  - {name: Blacker Bombard, type: Weapon,
     stats: {Range: 24", Shots: 1, Pen: HE, HE: 2", Special: "-"}}
  - {key: light-autocannon, name: Light automatic cannon, type: Weapon,
     stats: {Range: 48", Shots: 2, Pen: +2, HE: 1", Special: "-"}}
  - {key: heavy-autocannon, name: Heavy automatic cannon, type: Weapon,
     stats: {Range: 72", Shots: 2, Pen: +3, HE: 1", Special: "-"}}
  - {key: low-velocity-at, name: Low-velocity light anti-tank gun, type: Weapon,
     stats: {Range: 48", Shots: 1, Pen: +3, HE: 1", Special: "-"}}
  - {key: light-at, name: Light anti-tank gun, type: Weapon,
     stats: {Range: 48", Shots: 1, Pen: +4, HE: 1", Special: "-"}}
  - {key: medium-at, name: Medium anti-tank gun, type: Weapon,
     stats: {Range: 60", Shots: 1, Pen: +5, HE: 1", Special: "-"}}
  - {key: heavy-at, name: Heavy anti-tank gun, type: Weapon,
     stats: {Range: 72", Shots: 1, Pen: +6, HE: 2", Special: "-"}}
  - {key: super-heavy-at, name: Super-heavy anti-tank gun, type: Weapon,
     stats: {Range: 84", Shots: 1, Pen: +7, HE: 3", Special: "-"}}
  - {name: Flamethrower, type: Weapon,
     stats: {Range: 6", Shots: 1, Pen: +2, HE: "-", Special: "Flamethrower, D6 hits"}}
  - {name: Small vehicle flamethrower, type: Weapon,
     stats: {Range: 12", Shots: 1, Pen: +2, HE: "-", Special: "Flamethrower, D6 hits"}}
  - {name: Vehicle flamethrower, type: Weapon,
     stats: {Range: 12", Shots: 1, Pen: +2, HE: "-", Special: "Flamethrower, D6+1 hits"}}
  - {name: VB launcher, type: Weapon,
     stats: {Range: 6–18", Shots: 1, Pen: HE, HE: 1", Special: Indirect Fire (unconfirmed)}}
  - {key: type-89, name: Type 89 grenade launcher, type: Weapon,
     stats: {Range: 6–36", Shots: 1, Pen: HE, HE: 1", Special: Indirect Fire}}
  - {name: Light mortar, type: Weapon,
     stats: {Range: 12–36", Shots: 1, Pen: HE, HE: 1", Special: Indirect Fire}}
  - {name: Medium mortar, type: Weapon,
     stats: {Range: 12–60", Shots: 1, Pen: HE, HE: 2", Special: "Indirect Fire, Fixed"}}
  - {name: Heavy mortar, type: Weapon,
     stats: {Range: 12–72", Shots: 1, Pen: HE, HE: 3", Special: "Indirect Fire, Fixed"}}
  - {key: rocket-launcher, name: Multiple rocket launcher, type: Weapon,
     stats: {Range: 36–72", Shots: 1, Pen: HE, HE: 3", Special: "Indirect Fire, Multiple Launcher"}}
  - {key: howitzer, name: Light howitzer, type: Weapon,
     stats: {Range: 48" (30–60" indirect), Shots: 1, Pen: HE, HE: 2", Special: Howitzer}}
  - {name: Medium howitzer, type: Weapon,
     stats: {Range: 60" (36–72" indirect), Shots: 1, Pen: HE, HE: 3", Special: Howitzer}}
  - {name: Heavy howitzer, type: Weapon,
     stats: {Range: 72" (42–84" indirect), Shots: 1, Pen: HE, HE: 4", Special: Howitzer}}
  - {name: Demolition charge, type: Weapon,
     stats: {Range: 3", Shots: 1, Pen: HE, HE: 3", Special: "One-shot, Demolition Charge"}}
  - {name: Shin Gunto, type: Weapon,
     stats: {Range: "-", Shots: "-", Pen: "-", HE: "-", Special: Shin Gunto}}
  - {name: One-shot flamethrower, type: Weapon,
     stats: {Range: 6", Shots: 1, Pen: +2, HE: "-", Special: "Flamethrower, One-shot, D6 hits"}}
  - {name: Sturmpistole, type: Weapon,
     stats: {Range: 6", Shots: 1, Pen: +3, HE: "-", Special: Shaped Charge}}
  - {key: grb-39, name: GrB-39 grenade launcher, type: Weapon,
     stats: {Range: 24", Shots: 1, Pen: +3, HE: 1", Special: "Shaped Charge, Pen or HE"}}
  - {name: Puppchen, type: Weapon,
     stats: {Range: 30", Shots: 1, Pen: +6, HE: "-", Special: "Team Weapon, Fixed, Shaped Charge"}}
  - name: EW 141
    type: Weapon
    stats: {Range: 36", Shots: 2, Pen: +2, HE: "-", Special: "Squeeze-bore (EW 141), Experimental"}
  - name: Rocket mortar
    type: Weapon
    stats:
      Range: 36" (21–42" indirect)
      Shots: 1
      Pen: HE
      HE: 4"
      Special: Howitzer, Rocket Mortar
  - {name: Goliath, type: Weapon,
     stats: {Range: 18", Shots: 1, Pen: +7, HE: "-", Special: "One-shot, Remote-operated Mine"}}
  - {name: Ampulomet, type: Weapon,
     stats: {Range: 24", Shots: 1, Pen: HE, HE: 2", Special: "Team Weapon, Fixed, Ampulomet"}}
  - {name: Dog mine, type: Weapon,
     stats: {Range: 18", Shots: 1, Pen: +3, HE: "-", Special: "One-shot, Dog Mines"}}
  - name: Super-heavy mortar
    type: Weapon
    stats:
      Range: 12–72"
      Shots: 1
      Pen: HE
      HE: 4"
      Special: Indirect Fire, Fixed, Super-heavy Mortar
  - name: Heavy rocket launcher
    type: Weapon
    stats:
      Range: 36–72"
      Shots: 1
      Pen: HE
      HE: 4"
      Special: Indirect Fire, Multiple Launcher, Heavy Rocket Launcher
  - {name: Vehicle LMG, type: Weapon,
     stats: {Range: 36", Shots: 2, Pen: "-", HE: "-", Special: "-"}}
  - {name: Vehicle MMG, type: Weapon,
     stats: {Range: 36", Shots: 3, Pen: "-", HE: "-", Special: "-"}}
  - {name: Vehicle HMG, type: Weapon, stats: {Range: 48", Shots: 3, Pen: +1, HE: "-", Special: "-"}}
  - {name: Vehicle Vickers K, type: Weapon,
     stats: {Range: 36", Shots: 3, Pen: "-", HE: "-", Special: "-"}}
  - {key: twin-one-shot-flamethrower, name: 2 × One-shot flamethrower, type: Weapon,
     stats: {Range: 6", Shots: 2, Pen: +2, HE: "-", Special: "Flamethrower, One-shot, D6 hits"}}
  - {key: quad-light-autocannon, name: 4 × Light automatic cannon, type: Weapon,
     stats: {Range: 48", Shots: 8, Pen: +2, HE: 1", Special: "-"}}
  - {key: twin-heavy-autocannon, name: 2 × Heavy automatic cannon, type: Weapon,
     stats: {Range: 72", Shots: 4, Pen: +3, HE: 1", Special: "-"}}
  - {key: twin-vehicle-mmg, name: 2 × Vehicle MMG, type: Weapon,
     stats: {Range: 36", Shots: 6, Pen: "-", HE: "-", Special: "-"}}
  - {key: triple-light-autocannon, name: 3 × Light automatic cannon, type: Weapon,
     stats: {Range: 48", Shots: 6, Pen: +2, HE: 1", Special: "-"}}
  - {key: triple-vehicle-mmg, name: 3 × Vehicle MMG, type: Weapon,
     stats: {Range: 36", Shots: 9, Pen: "-", HE: "-", Special: "-"}}
  - {key: twin-vehicle-hmg, name: 2 × Vehicle HMG, type: Weapon,
     stats: {Range: 48", Shots: 6, Pen: +1, HE: "-", Special: "-"}}
  - {key: quad-vehicle-mmg, name: 4 × Vehicle MMG, type: Weapon,
     stats: {Range: 36", Shots: 12, Pen: "-", HE: "-", Special: "-"}}
  - {key: twin-vehicle-lmg, name: 2 × Vehicle LMG, type: Weapon,
     stats: {Range: 36", Shots: 4, Pen: "-", HE: "-", Special: "-"}}
  - {key: quad-vehicle-hmg, name: 4 × Vehicle HMG, type: Weapon,
     stats: {Range: 48", Shots: 12, Pen: +1, HE: "-", Special: "-"}}
  - {key: twin-light-autocannon, name: 2 × Light automatic cannon, type: Weapon,
     stats: {Range: 48", Shots: 4, Pen: +2, HE: 1", Special: "-"}}
  - {key: twin-bazooka, name: 2 × Bazooka, type: Weapon,
     stats: {Range: 24", Shots: 2, Pen: +5, HE: "-", Special: "Team Weapon, Shaped Charge"}}
  - {key: twin-vehicle-vickers-k, name: 2 × Vehicle Vickers K, type: Weapon,
     stats: {Range: 36", Shots: 6, Pen: "-", HE: "-", Special: "-"}}
  - {key: riding, name: Motorcycles, type: Movement, stats: {Advance: 12", Run: 24"}}
  - {key: on-horseback, name: Horses, type: Movement, stats: {Advance: 9", Run: 18"}}
