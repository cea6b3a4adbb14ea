# Age of Sigmar 4.0. docs/companions.md explains the fields.
system: e51d-b1a3-75fc-dc3g
usual_limits: [2000, 1000, 1500]
force: General's Handbook  # The data lists the current season first.
counters:
  - {name: Health left, stat: Health}
  - {name: Battle round, per: army, start: 1}
  - {name: Command points, per: army}
  - {name: Victory points, per: army}
aliases:
  Daughters of Khaine: [DoK]
  Flesh-eater Courts: [FEC]
  Kharadron Overlords: [KO]
  Lumineth Realm-lords: [LRL]
  Ossiarch Bonereapers: [OBR]
  Slaves to Darkness: [S2D]
  Soulblight Gravelords: [SBGL]
  Stormcast Eternals: [SCE, Stormcast]

# docs/matchups.md explains this block.
attacks:
  note: >-
    Weapon abilities and cover follow their texts in the community's data. The core rolls are not in
    that data, and were not checked against the rulebook. Battle traits, formations and spells are
    left out.
  read:
    weapons: [Ranged Weapon, Melee Weapon]
    targets: [Unit, Manifestation]
    wounds: Health
    abilities: Ability
    modes: "<Y>: *"
  damage_spills: true
  switches:
    - name: attack
      label: Attack
      choices: [{value: shooting, label: Shooting}, {value: melee, label: Melee}]
    - name: range
      label: Range
      choices:
        - {value: long, label: In range}
        - {value: "6", label: At 6"}
        - {value: "10", label: At 10"}
        - {value: "12", label: At 12"}
        - {value: "18", label: At 18"}
        - {value: "24", label: At 24"}
    - {name: cover, label: Target in cover}
    - {name: charged, label: Attacker charged}
    - {name: target_charged, label: Target charged}
    - {name: hit_bonus, label: +1 to hit}
    - {name: save_bonus, label: +1 to save}
  rolls:
    - {name: hit, label: Hit, max_bonus: 1, max_penalty: 1}
    - {name: wound, label: Wound, max_bonus: 1, max_penalty: 1}
    - {name: save, label: Save, is_save: true, max_bonus: 1}
  steps:
    - {when: [attack = shooting, weapon in Melee Weapon], hold: true}
    - {when: [attack = melee, weapon in Ranged Weapon], hold: true}
    - {when: range > weapon.Rng, hold: true}
    - set: {attacks: weapon.Atk, hit: weapon.Hit, hit.critical: 6, wound: weapon.Wnd}
    - set: {save: target.Save, save.modifier: -1 * weapon.Rnd, damage: weapon.Dmg}
    - {when: [bearer has Champion, not weapon has Companion], add: {attacks: 1}}
    - {when: [hit_bonus, not weapon has Companion], add: {hit.modifier: 1}}
    - {when: [cover, not target_charged, not target has Fly], add: {hit.modifier: -1}}
    - {when: weapon has Crit (2 Hits), set: {hit.extra: 1}}
    - {when: weapon has Crit (Auto-wound), critical_skips: {hit: [wound]}}
    - {when: weapon has Crit (Mortal), critical_skips: {hit: [wound, save]}}
    - {when: [weapon has Anti-<Y> (+1 Rend), target has <Y>], add: {save.modifier: -1}}
    - {when: [weapon has Anti-charge (+1 Rend), target_charged], add: {save.modifier: -1}}
    - {when: save_bonus, add: {save.modifier: 1}}
    - {when: [weapon has Charge (+1 Damage), charged], add: {damage: 1}}
    - {when: target has Ward (<X>+), lower: {ward: X}}
  covered:
    - Companion|Shoot in Combat|Fly|Ward Save|Base Size|Musician|Standard Bearer|Beast
