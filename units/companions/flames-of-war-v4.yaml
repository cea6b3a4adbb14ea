# Flames of War v4. docs/companions.md explains the fields.
system: 976a-b687-1fdb-07ef
usual_limits: [100, 50, 75, 125, 150]
counters:
  - {name: Teams lost}
  - {name: Turn, per: army, start: 1}
rules_from: [flames-of-war-4/warrior-rules.yaml]
show_rules:
  - names: [Warrior, George S. Patton, Norman 'Dutch' Cota, Lafayette Poole]
    rules:
      - fow4.warrior
      - fow4.warrior-unique
      - fow4.killing-warriors
      - fow4.roll-once
  - names: [George S. Patton, Norman 'Dutch' Cota, Hermann Dropmann, Wilhelm Bäder]
    rules:
      - fow4.warrior-independent
      - fow4.joint-assault
