format: 1
library: American Warriors and weapons
links: [{target: warrior-rules}]

# Every Unit lists every Warrior, so that a player who puts one in the wrong place is told why.
# The end of the faction's `units` says who may stand outside a Unit.
upgrades:
  - name: Warriors
    choose:
      - use: lafayette-pool
        cite: fow4.warrior-in-unit
        refused: Pool takes over a tank in a Sherman HQ or a Sherman Platoon.
      - &cota
        use: norman-cota
        cite: fow4.warrior-independent
        refused: Cota is independent. Add him to his Formation, not to a Unit.
      - &patton
        use: george-s-patton
        cite: fow4.higher-command
        refused: Patton is Higher Command. Add him to a Formation or to Support, not to a Unit.
  - key: sherman-warriors
    name: Warriors
    max: 1
    cite: fow4.unit-leader
    choose: [lafayette-pool, *cota, *patton]

  - name: Lafayette Pool
    kind: warrior
    category: warrior
    cost: 4
    unique: true
    cite: fow4.warrior-unique
    note: He replaces the Unit Leader's team, so the Unit is no larger.
    profiles:
      name: Lafayette Pool
      type: Warrior
      stats: {Role: Unit Leader, Type: Tank, Follow Me: 3+}
    rules:
      - fow4.warrior.pool
      - fow4.warrior
      - fow4.warrior-unique
      - fow4.warrior-in-unit
      - fow4.killing-warriors
      - fow4.roll-once
      - fow4.switch-tank

  - name: Norman Cota
    kind: warrior
    category: warrior
    cost: 2
    unique: true
    cite: fow4.warrior-unique
    profiles:
      name: Norman Cota
      type: Warrior
      stats: {Role: Independent, Type: Infantry}
    rules:
      - fow4.warrior.cota
      - fow4.warrior
      - fow4.warrior-unique
      - fow4.warrior-independent
      - fow4.stand-and-fight
      - fow4.mistaken-target
      - fow4.joint-assault
      - fow4.joint-assault-limit
      - fow4.killing-warriors
      - fow4.roll-once
      - fow4.switch-infantry

  - name: George S. Patton
    kind: warrior
    category: warrior
    cost: 4
    unique: true
    cite: fow4.warrior-unique
    note: From the Bulge army book. The source does not give his team's type.
    profiles:
      name: George S. Patton
      type: Warrior
      stats: {Role: Higher Command}
    rules:
      - fow4.warrior.patton
      - fow4.higher-command
      - fow4.warrior
      - fow4.warrior-unique
      - fow4.warrior-independent
      - fow4.stand-and-fight
      - fow4.mistaken-target
      - fow4.joint-assault
      - fow4.joint-assault-limit
      - fow4.killing-warriors
      - fow4.roll-once

# ROF is the rate of fire, halted/moving.
profiles:
  - name: Sherman gun
    type: Weapon
    stats: {Range: 28", ROF: 2/2, Anti-tank: 10, Firepower: 3+}
  - name: Sherman 76mm gun
    type: Weapon
    stats: {Range: 36", ROF: 2/2, Anti-tank: 12, Firepower: 3+}
  - name: Sherman 105mm howitzer
    type: Weapon
    stats: {Range: 48", ROF: Artillery, Anti-tank: 3, Firepower: 3+}
  - name: Stuart gun
    type: Weapon
    stats: {Range: 24", ROF: 2/2, Anti-tank: 7, Firepower: 4+}
  - name: Armoured 81mm mortar
    type: Weapon
    sample: true
    stats: {Range: 40", ROF: Artillery, Anti-tank: 1, Firepower: 4+}
  - name: Rifle HQ team
    type: Weapon
    stats: {Range: 4", ROF: 3/3, Anti-tank: 1, Firepower: 6}
  - name: Rifle team
    type: Weapon
    stats: {Range: 16", ROF: 1/1, Anti-tank: 2, Firepower: 6}
  - name: Bazooka
    type: Weapon
    stats: {Range: 8", ROF: 1/1, Anti-tank: 10, Firepower: 5+}
  - name: 81mm mortar
    type: Weapon
    stats: {Range: 40", ROF: Artillery, Anti-tank: 1, Firepower: 4+}
  - name: M1917 machine-gun
    type: Weapon
    stats: {Range: 24", ROF: 6/2, Anti-tank: 2, Firepower: 6}
  - name: 57mm gun
    type: Weapon
    stats: {Range: 28", ROF: 2/1, Anti-tank: 10, Firepower: 4+}
  - name: 105mm howitzer
    type: Weapon
    stats: {Range: 72", ROF: Artillery, Anti-tank: 3, Firepower: 3+}
  - name: Priest howitzer
    type: Weapon
    stats: {Range: 72", ROF: Artillery, Anti-tank: 3, Firepower: 3+}
  - name: Sherman OP gun
    type: Weapon
    stats: {Range: 28", ROF: 1/1, Anti-tank: 10, Firepower: 3+}
  - name: Carrier machine-gun
    type: Weapon
    sample: true
    stats: {Range: 16", ROF: 3/3, Anti-tank: 2, Firepower: 6}
