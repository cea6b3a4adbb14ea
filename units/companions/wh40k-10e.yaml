# Warhammer 40,000 10th Edition. docs/companions.md explains the fields.
system: sys-352e-adc2-7639-d6a9
usual_limits: [2000, 1000, 1500, 3000]
force: Army Roster
sizes:
  choice: Battle Size
  limits: {Incursion: 1000, Strike Force: 2000, Onslaught: 3000}
start_without: [Show Legends, Show Crucible Characters]
leaders:
  ability: Leader
  hosts: '(?is)following(?: units?)?\s*:?(.*?)(?:\.|\b(?:you|this model|this unit)\b|$)'
  stand_in: '(?is)can be attached to (?:an? |the )?([^.]*?)(?: unit)?, it can (?:also )?be attached to this unit'
counters:
  - {name: Wounds left, stat: W}
  - {name: Battle round, per: army, start: 1}
  - {name: Command points, per: army}
  - {name: Victory points, per: army}
transports:
  takes: '(?is)transport capacity of \d+\s(?:models from the following units:)?([^.]*?)(?:\smodels?\b|\.|$)'
  refuses: '(?is)(?:cannot transport|excluding)\s([^.]*?)(?:\smodels?\b|[.)]|$)'
aliases:
  Chaos - Chaos Daemons: [Legiones Daemonica]
  Chaos - Chaos Space Marines: [CSM, Heretic Astartes]
  Imperium - Adepta Sororitas: [Sisters of Battle]
  Imperium - Adeptus Astartes - Space Marines: [Space Marines, Adeptus Astartes]
  Imperium - Adeptus Custodes: [Custodes]
  Imperium - Adeptus Mechanicus: [AdMech]
  Imperium - Agents of the Imperium: [Imperial Agents]
  Imperium - Astra Militarum: [Imperial Guard]
  Xenos - Aeldari: [Craftworlds, Asuryani, Eldar]
  Xenos - Drukhari: [Dark Eldar]
  Xenos - Genestealer Cults: [GSC]
  Xenos - T'au Empire: [Tau, Tau Empire]
  Cadian Shock Troops: [Guardsmen]
  Intercessor Squad: [Intercessors]
  Legionaries: [Legionaires]
  Sword Brethren Squad: [Sword Brethren]
  Traitor Guardsmen Squad: [Traitor Guardsman Squad]
  Terminator Squad: [Terminators]

# docs/matchups.md explains this block.
attacks:
  note: >-
    Weapon abilities follow their texts in the community's data. The core rolls and the effect of
    cover are not in that data, and were not checked against the rulebook. The target is in sight,
    and army rules, detachment rules and stratagems are left out.
  read:
    weapons: [Ranged Weapons, Melee Weapons]
    targets: [Unit]
    wounds: W
    abilities: Keywords
    modes: <Y> - *
  switches:
    - name: attack
      label: Attack
      choices: [{value: shooting, label: Shooting}, {value: melee, label: Melee}]
    - name: range
      label: Range
      choices:
        - {value: long, label: Beyond half}
        - {value: half, label: Within half}
        - {value: "6", label: At 6"}
        - {value: "9", label: At 9"}
        - {value: "12", label: At 12"}
        - {value: "18", label: At 18"}
        - {value: "24", label: At 24"}
        - {value: "36", label: At 36"}
        - {value: "48", label: At 48"}
    - name: reroll_hits
      label: Re-roll hits
      choices: &rerolls
        - {value: none, label: None}
        - {value: ones, label: 1s}
        - {value: all, label: All that fail}
    - {name: reroll_wounds, label: Re-roll wounds, choices: *rerolls}
    - {name: cover, label: Target in cover}
    - {name: moved, label: Attacker moved}
    - {name: charged, label: Attacker charged}
  rolls:
    - {name: hit, label: Hit, max_bonus: 1, max_penalty: 1}
    - {name: wound, label: Wound, max_bonus: 1, max_penalty: 1}
    - {name: save, label: Save, is_save: true, max_bonus: 1}
  terms:
    shooting: [attack = shooting]
    melee: [attack = melee]
    close: [range = half, 2 * range <= weapon.Range]
    pierced: [weapon.AP < 0, target.Sv > 3]  # Otherwise cover does not improve the save.
  steps:
    # Which weapons are used.
    - {when: [shooting, weapon in Melee Weapons], hold: true}
    - {when: [melee, weapon in Ranged Weapons], hold: true}
    - {when: range > weapon.Range, hold: true}
    - {when: [shooting, not attacker has Monster|Vehicle], group: guns}
    - {when: [weapon has Pistol, not attacker has Monster|Vehicle], group: pistols}
    - {when: [melee, not weapon has Extra Attacks], group: own}
    # Attacks.
    - set: {attacks: weapon.A, damage: weapon.D, hit.critical: 6, wound.critical: 6}
    - {when: [close, weapon has Rapid Fire <X>], add: {attacks: X}}
    - {when: weapon has Blast, add: {attacks: target.models / 5}}
    # Hit.
    - {when: shooting, set: {hit: weapon.BS}}
    - {when: melee, set: {hit: weapon.WS}}
    - {when: weapon has Torrent, skip: [hit]}
    - {when: [weapon has Heavy, not moved], add: {hit.modifier: 1}}
    - {when: [shooting, target has Stealth], add: {hit.modifier: -1}}
    - {when: weapon has Sustained Hits <X>, set: {hit.extra: X}}
    - {when: weapon has Lethal Hits, critical_skips: {hit: [wound]}}
    - {when: reroll_hits = ones, set: {hit.reroll: 1}}
    - {when: reroll_hits = all, set: {hit.reroll: 6}}
    # Wound. A leader has his bodyguard's Toughness until all the attacks are made.
    - {when: weapon.S < first.T, set: {wound: 5}}
    - {when: 2 * weapon.S <= first.T, set: {wound: 6}}
    - {when: weapon.S = first.T, set: {wound: 4}}
    - {when: weapon.S > first.T, set: {wound: 3}}
    - {when: weapon.S >= 2 * first.T, set: {wound: 2}}
    - {when: [weapon has Anti-<Y> <X>+, target has <Y>], lower: {wound.critical: X}}
    - {when: [weapon has Lance, charged], add: {wound.modifier: 1}}
    - {when: weapon has Devastating Wounds, critical_skips: {wound: [save]}}
    - {when: reroll_wounds = ones, set: {wound.reroll: 1}}
    - {when: reroll_wounds = all, set: {wound.reroll: 6}}
    - {when: weapon has Twin-linked, set: {wound.reroll: 6}}
    # Save.
    - set: {save: target.Sv, save.modifier: weapon.AP}
    - {when: [shooting, cover, not weapon has Ignores Cover, pierced], add: {save.modifier: 1}}
    - when:
        - target has Invulnerable Save* <X>+*
        - not target has Invulnerable Save*against*
      lower: {save.unmodified: X}
    - when: target has Invulnerable Save* <X>+ invulnerable save.*
      lower: {save.unmodified: X}
    - when: target has *bearer has a <X>+ invulnerable save|*bearer has a <X>+ invulnerable save.
      lower: {save.unmodified: X}
    - when: [shooting, target has Invulnerable Save* <X>+ invulnerable save against ranged*]
      lower: {save.unmodified: X}
    - when:
        - melee
        - target has Invulnerable Save* <X>+ invulnerable save against melee*|* <X>+ against melee*
      lower: {save.unmodified: X}
    # Damage.
    - {when: [close, weapon has Melta <X>], add: {damage: X}}
    - {when: target has Feel No Pain <X>+, lower: {ward: X}}
  covered:
    - Assault|Extra Attacks|Ignores Cover|Indirect Fire|One Shot|Psychic
    - Leader|Support|Bodyguard|Attached Unit|Transport|Firing Deck*|Deep Strike|Infiltrators
    - Deadly Demise*|Damaged*|Fights First|Supreme Commander|Super-heavy Walker|Scouts*|Hover
