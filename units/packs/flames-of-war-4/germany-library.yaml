format: 1
library: German Warriors and weapons
links: [{target: warrior-rules}]

# Every Unit lists every Warrior, so that a player who puts one in the wrong place is told why.
# The end of the faction's `units` says who may stand outside a Unit.
upgrades:
  - name: Warriors
    choose:
      - use: kurt-knispel
        cite: fow4.warrior-in-unit
        refused: Knispel takes over a tank in a Tiger Platoon.
      - &dropmann
        use: hermann-dropmann
        cite: fow4.warrior-independent
        refused: Dropmann is independent. Add him to his Formation, not to a Unit.
      - &bader
        use: wilhelm-bader
        cite: fow4.warrior-independent
        refused: Bäder is independent. Add him to his Formation, not to a Unit.
  - key: tiger-warriors
    name: Warriors
    max: 1
    cite: fow4.unit-leader
    choose: [kurt-knispel, *dropmann, *bader]

  - name: Panzerfaust
    cost: 2
    max: 1
    book: bsdata
    cite: fow4.panzerfaust
    rules: fow4.panzerfaust
    profiles:
      name: Panzerfaust
      type: Weapon
      stats: {Range: 4", ROF: 1/1, Anti-tank: 12, Firepower: 5+}

  - name: Kurt Knispel
    kind: warrior
    category: warrior
    cost: 8
    unique: true
    cite: fow4.warrior-unique
    note: He replaces the Unit Leader's team, so the Unit is no larger.
    sets: {Last Stand: Always passes}
    profiles:
      name: Kurt Knispel
      type: Warrior
      stats: {Role: Unit Leader, Type: Tank}
    rules:
      - fow4.warrior.knispel
      - fow4.warrior
      - fow4.warrior-unique
      - fow4.warrior-in-unit
      - fow4.killing-warriors
      - fow4.roll-once
      - fow4.switch-tank

  - name: Hermann Dropmann
    kind: warrior
    category: warrior
    cost: 4
    unique: true
    cite: fow4.warrior-unique
    profiles:
      name: Hermann Dropmann
      type: Warrior
      stats: {Role: Independent, Type: Infantry, Assault: 3+, Counterattack: 3+}
    rules:
      - fow4.warrior.dropmann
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

  - name: Wilhelm Bäder
    kind: warrior
    category: warrior
    cost: 4
    unique: true
    cite: fow4.warrior-unique
    profiles:
      name: Wilhelm Bäder
      type: Warrior
      stats: {Role: Independent, Type: Infantry, Range in: 3+}
    rules:
      - fow4.warrior.bader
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

# ROF is the rate of fire, halted/moving.
profiles:
  - name: Panzer IV gun
    type: Weapon
    stats: {Range: 32", ROF: 2/1, Anti-tank: 11, Firepower: 3+}
  - name: Panther gun
    type: Weapon
    stats: {Range: 40", ROF: 2/1, Anti-tank: 14, Firepower: 3+}
  - name: Tiger gun
    type: Weapon
    stats: {Range: 40", ROF: 2/1, Anti-tank: 14, Firepower: 3+}
  - name: Sd Kfz 10/4 gun
    type: Weapon
    stats: {Range: 20", ROF: 3/2, Anti-tank: 5, Firepower: 5+}
  - name: Möbelwagen gun
    type: Weapon
    stats: {Range: 24", ROF: 3/2, Anti-tank: 7, Firepower: 4+}
  - name: Grenadier HQ team
    type: Weapon
    stats: {Range: 4", ROF: 3/3, Anti-tank: 1, Firepower: 6}
  - name: Grenadier team
    type: Weapon
    stats: {Range: 16", ROF: 2/1, Anti-tank: 2, Firepower: 6}
  - name: 8cm mortar
    type: Weapon
    stats: {Range: 40", ROF: Artillery, Anti-tank: 1, Firepower: 4+}
  - name: sMG34
    type: Weapon
    stats: {Range: 24", ROF: 6/2, Anti-tank: 2, Firepower: 6}
  - name: 7.5cm gun
    type: Weapon
    stats: {Range: 32", ROF: 2/1, Anti-tank: 12, Firepower: 3+}
  - name: 10.5cm howitzer
    type: Weapon
    stats: {Range: 72", ROF: Artillery, Anti-tank: 3, Firepower: 3+}
  - name: Panzer III OP weapon
    type: Weapon
    stats: {Range: 16", ROF: 3/3, Anti-tank: 2, Firepower: 6}
