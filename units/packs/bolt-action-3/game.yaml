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
  - {name: Men left, of: infantry, start: soldier}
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
    note: The damage value of 3+ is carried over from second edition.
  - name: Regular
    like: [rating, not-green]
    morale: 9
    damage: 4+
    note: The damage value of 4+ is carried over from second edition.
  - name: Veteran
    like: [rating, not-green]
    morale: 10
    damage: 5+
    note: Morale 10 and the damage value of 5+ are carried over from second edition.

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
