# Each nation has a folder. Units are written with the templates in templates.yaml.
format: 1
game: Bolt Action V3
note: >-
  An unofficial pack of seven nations. Nothing in it was checked against a printed book. Most
  figures come from miguelefvlc's ARMYMAKER, which says that it took them from Warlord Games' own
  builder, and were transcribed from there by a language model. Germany also draws on Jasseji's
  transcription, and the Soviet Union, the platoons and most rules on Jelle-Kuipers'. France is less
  sure than the rest. Some errata may be missing. Veteran morale, the damage values of men and some
  modifiers in the odds are carried over from second edition, and a few rules rest on articles at
  chicagodice.org, beastsofwar.com and barreldrill.com.
links: [{target: special-rules}]
counters:
  - {name: Men left, start: soldier}
  - {name: Pins}
  - {name: Order dice, per: army, start: order-dice}
  - {name: Turn, per: army, start: 1}
cost_types:
  - {name: pts, usual_limits: [1000, 1250]}
  - {name: Order dice, per_unit: 1}
default_rating: regular

books:
  - {key: rulebook, name: "Bolt Action, third edition (as players transcribed it)"}
  - {key: germany-book, name: Armies of Germany}
  - {key: soviet-book, name: Armies of the Soviet Union}
  - {key: us-book, name: Armies of the United States}
  - {key: britain-book, name: Armies of Great Britain}
  - {key: japan-book, name: Armies of Imperial Japan}
  - {key: italy-book, name: Armies of Italy}
  - {key: france-list, name: Army list for France}
  - {key: army-lists, name: Army lists (as players transcribed them)}
  - {key: second-edition, name: Second-edition playsheets and BSData/boltaction}

categories:
  - key: period
    name: War period
    note: Choose one to be offered only its units. With none, every unit is offered.
  - {key: company-officer, name: Company commander}
  - {key: chaplains, name: Chaplain}
  - {key: officer, name: Platoon commander}
  - {key: squad, name: Infantry squad}
  - {key: engineers, name: Engineer squad}
  - {key: engineer-vehicles, name: Engineer vehicle}
  - {key: medics, name: Medic}
  - {key: observers, name: Forward observer}
  - {key: snipers, name: Sniper team}
  - {key: commissars, name: Commissar}
  - {key: political-officers, name: Political officer}
  - {key: war-dogs, name: War dog team}
  - {key: anti-tank, name: Anti-tank team}
  - {key: light-mortars, name: Light mortar}
  - {key: heavy-weapon, name: Machine gun or mortar team}
  - {key: flamethrowers, name: Flamethrower team}
  - {key: gun, name: Gun}
  - {key: fighting-vehicle, name: Fighting vehicle}
  - {key: transport, name: Transport}
  - {key: tow, name: Tow}
  # No slot uses the rest. They are what limits, seats and conditions look for.
  - {key: infantry, name: Infantry}
  - {key: vehicle, name: Vehicle}
  - {key: machine-gun, name: Machine gun team}
  - {key: mortar, name: Mortar team}
  - {key: green, name: Green}
  - {key: mounted, name: Mounted}
  - {key: nation, name: Nation, hidden: true}
  - {key: soldier, name: Man, hidden: true, given_to: model}
  - {key: man, name: Man on foot, hidden: true, given_to: model}  # Each takes a seat.
  - {key: headquarters, name: Headquarters unit, hidden: true}
  - {key: in-command, name: Command Vehicle, hidden: true}
  - {key: command-transport, name: Command transport, hidden: true}
  - {key: optional-squad, name: Squad that is never compulsory, hidden: true}
  - {key: paired-team, name: Team that comes in pairs, hidden: true}
  - {key: mechanised, name: Mechanised squad, hidden: true}
  - {key: sidecars, name: Sidecar, hidden: true}
  - {key: marine-unit, name: Marine unit, hidden: true}
  - {key: cyclists, name: Cyclists, hidden: true}
  - {key: motorcyclists, name: Motorcyclists, hidden: true}
  - {key: horsemen, name: Horsemen, hidden: true}
  - {key: skiers, name: Skiers, hidden: true}
  - {key: stug-riders, name: StuG riders, hidden: true}
  - {key: towing, name: Transport that can tow, hidden: true}
  - {key: cannot-tow, name: Vehicle without its tow, hidden: true}
  # What a gun is towed as.
  - {key: as-light-at, name: Light anti-tank tow}
  - {key: as-medium-at, name: Medium anti-tank tow}
  - {key: as-heavy-at, name: Heavy anti-tank tow}
  - {key: as-super-heavy-at, name: Super-heavy anti-tank tow}
  - {key: as-light-howitzer, name: Light howitzer tow}
  - {key: as-medium-howitzer, name: Medium howitzer tow}
  - {key: as-heavy-howitzer, name: Heavy howitzer tow}
  - {key: as-light-aa, name: Light anti-aircraft tow}
  - {key: as-heavy-aa, name: Heavy anti-aircraft tow}
  - {key: recoilless, name: Recoilless gun}

units:
  - {name: Any Period, like: war-period, sort_index: 1}
  - {name: Early War, like: war-period, sort_index: 2}
  - {name: Mid War, like: war-period, sort_index: 3}
  - {name: Late War, like: war-period, sort_index: 4}

upgrades:
  - name: Inexperienced
    like: rating
    morale: 8
    damage: 3+
    note: For infantry and gun crews, the damage value of 3+ is carried over from second edition.
  - name: Regular
    like: [rating, not-green]
    morale: 9
    damage: 4+
    note: For infantry and gun crews, the damage value of 4+ is carried over from second edition.
  - name: Veteran
    like: [rating, not-green]
    morale: 10
    damage: 5+
    note: Morale 10, and 5+ to damage infantry and gun crews, are carried over from second edition.

templates:
  war-period: {type: upgrade, category: period, cite: ba3.war-period}
  rating:
    kind: rating
    cite: ba3.ratings
    rules: ba3.ratings
    sets: {Morale: $morale}
    changes:
      # A vehicle's damage value comes from its armour, so a rating changes only its morale.
      - {set: {Damage value: $damage}, stats_of: unit, when: {is_not: vehicle}}
      # An officer is his unit, not a model in it. His rating stands in for him where men are
      # counted, as in a price for each man.
      - {add: {category: soldier}, when: {is: headquarters}}
  not-green:
    requires:
      is_not: green
      message: Green troops are always bought as Inexperienced.
      rule: ba3.green

companion:
  attacks:  # docs/matchups.md explains this block.
    note: >-
      One round of shooting, without pins or morale checks on the target. Men's damage values, the
      failing 1, the penalty for Inexperienced firers, point blank at 6" and small arms against
      armour are carried over from earlier editions.
    read:
      weapons: [Weapon]
      targets: [Unit]
      abilities: Special
      models: soldier
      issued: [Rifle, SMG, Pistol, Assault rifle, Cavalry carbine]
    switches:
      - name: range
        label: Range
        choices:
          - {value: long, label: Beyond half}
          - {value: half, label: Within half}
          - {value: point_blank, label: Point blank}
          - {value: "12", label: At 12"}
          - {value: "18", label: At 18"}
          - {value: "24", label: At 24"}
          - {value: "36", label: At 36"}
          - {value: "48", label: At 48"}
      - name: cover
        label: Cover
        choices:
          - {value: open, label: In the open}
          - {value: soft, label: Soft cover}
          - {value: hard, label: Hard cover}
      - name: facing
        label: Armour hit
        choices:
          - {value: front, label: Front}
          - {value: side, label: Side}
          - {value: rear, label: Rear}
      - name: template
        label: Men under HE
        choices:
          - {value: "2", label: 2 men}
          - {value: "3", label: 3 men}
          - {value: "4", label: 4 men}
          - {value: "5", label: 5 men}
          - {value: "6", label: 6 men}
          - {value: "8", label: 8 men}
      - {name: moved, label: Attacker moved}
      - {name: pinned, label: Attacker pinned}
      - {name: down, label: Target is Down}
    rolls:
      - {name: hit, label: Hit}
      - {name: save, label: Cover save, is_save: true}
      - {name: wound, label: Damage}
    terms:
      vehicle: [target has Vehicle]
      armour: [target.Damage value >= 7]
      point blank: [range = point_blank]
      close: [range = half|point_blank, 2 * range <= weapon.Range.last]
      heavy weapon: [weapon.Pen >= 1, weapon.HE >= 1]
      indirect: [weapon has Indirect Fire*]
      same at any range: [weapon has Shaped Charge|Flamethrower, not weapon.Pen >= 1]
      from above: [weapon has Indirect Fire*|Flamethrower]
    steps:
      # Which weapons fire.
      - {when: range > weapon.Range.last, hold: true}
      - {when: [weapon.Range.1 < weapon.Range.last, range < weapon.Range.1], hold: true}
      - {when: [weapon.Range.1 < weapon.Range.last, point blank], hold: true}
      - {when: [armour, not heavy weapon], hold: true}
      - {when: [weapon has One-shot, weapon.Pen >= 3, not vehicle], hold: true}
      - {when: weapon has Demolition Charge, hold: true, ignore: Demolition Charge}
      - {when: [attacker has Team Weapon, weapon is Pistol], hold: true}
      - {when: [weapon has Sniper, point blank], hold: true}
      - {when: [weapon has Sniper, moved], hold: true}
      - {when: [attacker has Sniper, weapon is Rifle], set: {count: 1}}
      - {when: weapon has Sniper|One-shot, set: {takes: 1}}
      # To hit.
      - set: {attacks: weapon.Shots, hit: 4}
      - {when: point blank, add: {hit.modifier: 2}}
      - {when: pinned, add: {hit.modifier: -1}}
      - {when: [moved, not weapon has Assault], add: {hit.modifier: -1}}
      - {when: attacker has Inexperienced, add: {hit.modifier: -1}}
      - {when: [weapon is *anti-tank gun*, vehicle, not moved], add: {hit.modifier: 1}}
      - {when: weapon has Sniper, add: {hit.modifier: 1}, skip: [save]}
      - when: indirect
        set: {hit: 6, hit.modifier: 0}
        skip: [save]
        note: Indirect fire is a first shot, which needs a 6.
      - {when: hit.modifier < -2, ignore: Rolls that need more than 6}
      - {when: weapon has <X> hits, set: {hit.times: X}}
      - {when: weapon has Flamethrower, skip: [save]}
      - when: [weapon.HE >= 1, not vehicle]
        set: {hit.times: template}
        note: How many men an HE template covers depends on the table. Set it with “Men under HE”.
      - {when: [weapon.HE >= 1, not vehicle], lower: {hit.times: target.models}}
      - {when: [weapon.HE >= 1, not vehicle, down], halve: [hit.times]}
      - when: [weapon.HE >= 1, not vehicle, weapon.Shots > 1]
        ignore: Several shells hit each man at most once
      # Cover saves. Having none counts as needing 7, so Down gives a 5+.
      - {when: [target has Gun Shield, not heavy weapon, facing = front], set: {save: 5}}
      - {when: cover = soft, set: {save: 5}}
      - {when: cover = hard, set: {save: 4}}
      - {when: [down, not point blank, not target has Mounted], lower: {save: 7}}
      - {when: [down, not point blank, not target has Mounted], add: {save.modifier: 2}}
      - when: [target has Infiltrator, save >= 2]
        add: {save.modifier: 1}
        note: The Infiltrators are taken not to have Advanced or Run.
      - {when: target has Cavalry, add: {save.modifier: -1}}
      - {when: vehicle, skip: [save]}
      - {when: [vehicle, not cover = open], ignore: Cover saves for vehicles}
      # To damage. Guns must use HE on men.
      - set: {wound: target.Damage value}
      - {when: weapon.HE >= 1, set: {wound.modifier: weapon.HE}}
      - {when: [weapon.Pen >= 1, vehicle], set: {wound.modifier: weapon.Pen}}
      - {when: [weapon.Pen >= 1, not weapon.HE >= 1], set: {wound.modifier: weapon.Pen}}
      - {when: [weapon has Sniper, not vehicle], add: {wound.modifier: 1}}
      - {when: [armour, not close, not same at any range], add: {wound.modifier: -1}}
      - {when: [armour, point blank, not same at any range], add: {wound.modifier: 1}}
      - when: [armour, attacker has Improved Ballistics, weapon is *anti-tank gun*, close]
        add: {wound.modifier: 1}
      - {when: [armour, from above, not target has Armoured All Round], add: {wound.modifier: 1}}
      - when: [armour, not from above, not facing = front, not target has Armoured All Round]
        add: {wound.modifier: 1}
      - when: [armour, not from above, facing = rear, not target has Armoured All Round]
        add: {wound.modifier: 1}
      - when: [armour, not from above, facing = side, target has Weak Sides]
        add: {wound.modifier: 1}
      - when: [armour, not from above, not facing = front, target has Vulnerable]
        add: {wound.modifier: 1}
      - when: [armour, not from above, facing = front, target has Reinforced Front Armour]
        add: {wound: 1}
      - {when: armour, stop: The vehicle damage tables}
    covered:
      - Assault|Armoured All Round|Fixed|Howitzer|HE|Machine guns|Ratings|Spotter|Horses
      # These bear on moving, orders, morale or close quarters.
      - Engineers*|Fanatics*|Green*|Shirkers*|Stubborn*|Tough Fighters|Tank Hunters|Fieldcraft
      - Infiltrator*|Bicycles|Skis|Winter Equipment|Mechanised Infantry|Command Vehicle
      - Slow*|Fast*|Amphibious|Turn on the Spot|Flak|No Smoke Rounds|Behind Enemy Lines
      - One-man Turret|Rotating Platform|Easily Catches Fire|Cumbersome|Immobile|Ambush Tactics
