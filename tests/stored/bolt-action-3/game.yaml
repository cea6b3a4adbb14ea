format: 1
game: Bolt Action V3
note: >-
  An unofficial pack with all six platoon types for five nations, and a selection of each nation's
  units. Its figures come from players' transcriptions of Warlord Games' books, by Jelle-Kuipers,
  Jasseji and seandevenish, and from articles at chicagodice.org, beastsofwar.com and
  barreldrill.com. Veteran morale, the damage values of men and some modifiers in the odds are
  carried over from second edition. Most Allied transports, the US and British medium tanks, the
  British and Japanese engineers and the German Company Commander are marked as samples, and of the
  national rules only the German machine guns are here.
links: [{target: special-rules}]
counters:
  - {name: Men left, of: infantry, start: man}
  - {name: Pins}
  - {name: Order dice, per: army, start: order-dice}
  - {name: Turn, per: army, start: 1}
cost_types:
  - {name: pts, usual_limits: [1000, 1250]}
  - {name: Order dice, per_unit: 1}
default_rating: regular

books:
  - {key: rulebook, name: "Bolt Action, third edition (transcribed by Jelle-Kuipers)"}
  - {key: germany-book, name: Armies of Germany (transcribed by Jasseji)}
  - {key: army-lists, name: "Army lists (transcribed by Jelle-Kuipers, Jasseji and seandevenish)"}
  - {key: second-edition, name: Second-edition playsheets and BSData/boltaction}

categories:
  - {key: company-officer, name: Company commander}
  - {key: officer, name: Platoon commander}
  - {key: squad, name: Infantry squad}
  - {key: engineers, name: Engineer squad}
  - {key: medics, name: Medic}
  - {key: observers, name: Forward observer}
  - {key: snipers, name: Sniper team}
  - {key: commissars, name: Commissar}
  - {key: anti-tank, name: Anti-tank team}
  - {key: light-mortars, name: Light mortar}
  - {key: heavy-weapon, name: Machine gun or mortar team}
  - {key: flamethrowers, name: Flamethrower team}
  - {key: gun, name: Gun}
  - {key: fighting-vehicle, name: Fighting vehicle}
  - {key: transport, name: Transport}
  # No slot uses these. They are what limits, seats and conditions look for.
  - {key: infantry, name: Infantry}
  - {key: vehicle, name: Vehicle}
  - {key: machine-gun, name: Machine gun team}
  - {key: mortar, name: Mortar team}
  - {key: green, name: Green}
  - {key: mounted, name: Mounted}
  - {key: man, name: Man on foot, hidden: true}

forces:
  - name: Rifle Platoon
    min: 1
    cite: ba3.rifle-platoon
    slots:
      - {use: officer, min: 1, max: 1, cite: ba3.rifle-platoon}
      - {use: squad, min: 2, max: 4, cite: ba3.rifle-platoon}
      - {use: medics, max: 1, cite: ba3.rifle-platoon}
      - {use: observers, max: 1, cite: ba3.rifle-platoon}
      - {use: snipers, max: 1, cite: ba3.rifle-platoon}
      - {use: anti-tank, max: 1, cite: ba3.rifle-platoon}
      - {use: commissars, max: 1, cite: ba3.rifle-platoon}
      - {use: light-mortars, max: 2, cite: ba3.rifle-platoon}
      - &transports
        use: transport
        limits:
          max: 1
          per: unit
          less: transport
          in: force
          message: A platoon may have one transport for each of its other units.
          rule: ba3.transports

  - name: Heavy Weapons Platoon
    cite: ba3.heavy-weapons-platoon
    limits:
      - &ratio
        max: 1
        per: rifle-platoon
        in: roster
        message: Each platoon of this type needs a Rifle Platoon of its own.
        rule: ba3.platoon-ratio
      # Two of either kind, then three more of each: at most five of one kind and eight in all.
      - {counts: machine-gun, max: 5}
      - {counts: mortar, max: 5}
    slots:
      - {use: officer, min: 1, max: 1, cite: ba3.heavy-weapons-platoon}
      - {use: heavy-weapon, min: 2, max: 8, cite: ba3.heavy-weapons-platoon}
      - {use: anti-tank, max: 3, cite: ba3.heavy-weapons-platoon}
      - *transports

  - name: Engineer Platoon
    cite: ba3.engineer-platoon
    limits: *ratio
    slots:
      - {use: officer, min: 1, max: 1, cite: ba3.engineer-platoon}
      - {use: engineers, min: 2, max: 4, cite: ba3.engineer-platoon}
      - {use: flamethrowers, max: 3, cite: ba3.engineer-platoon}
      - *transports

  - name: Artillery Platoon
    cite: ba3.artillery-platoon
    limits: *ratio
    slots:
      - {use: officer, min: 1, max: 1, cite: ba3.artillery-platoon}
      - {use: gun, min: 1, max: 4, cite: ba3.artillery-platoon}
      - *transports

  - name: Armoured Platoon
    cite: ba3.armoured-platoon
    limits:
      - *ratio
      - counts: command-vehicle
        min: 1
        max: 1
        message: Exactly one of the platoon's vehicles takes the Command Vehicle option.
    slots:
      - {use: fighting-vehicle, min: 2, max: 5, cite: ba3.armoured-platoon}

  - name: Recce Infantry Platoon
    cite: ba3.recce-platoon
    limits:
      - *ratio
      # Each transport raises this limit by its seats.
      - key: platoon-seats
        counts: man
        max: 0
        message: Every man on foot needs a seat, so adding a transport raises this limit.
    slots:
      - {use: officer, min: 1, max: 1, cite: ba3.recce-platoon}
      - {use: squad, min: 1, max: 4, cite: ba3.recce-platoon}
      - {use: observers, max: 1, cite: ba3.recce-platoon}
      - {use: anti-tank, max: 1, cite: ba3.recce-platoon}
      - *transports

  - name: Company Commander
    key: company-command
    note: He belongs to no platoon.
    max: 1
    cite: ba3.company-commander
    slots:
      - {use: company-officer, min: 1, max: 1, cite: ba3.company-commander}
      - {use: transport, max: 1, cite: ba3.company-commander}

# A vehicle's damage value comes from its armour, so a rating changes only its morale.
upgrades:
  - name: Inexperienced
    kind: rating
    note: The damage value of 3+ is carried over from second edition.
    cite: ba3.ratings
    rules: ba3.ratings
    sets: {Morale: 8}
    changes: {set: {Damage value: 3+}, stats_of: unit, when: {is_not: vehicle}}
  - name: Regular
    kind: rating
    note: The damage value of 4+ is carried over from second edition.
    cite: ba3.ratings
    rules: ba3.ratings
    requires: &not-green
      is_not: green
      message: Green troops are always bought as Inexperienced.
      rule: ba3.green
    sets: {Morale: 9}
    changes: {set: {Damage value: 4+}, stats_of: unit, when: {is_not: vehicle}}
  - name: Veteran
    kind: rating
    note: Morale 10 and the damage value of 5+ are carried over from second edition.
    cite: ba3.ratings
    rules: ba3.ratings
    requires: *not-green
    sets: {Morale: 10}
    changes: {set: {Damage value: 5+}, stats_of: unit, when: {is_not: vehicle}}

rules:
  - key: ba3.platoon-ratio
    name: Platoons in an army
    kind: list
    book: rulebook
    page: 184–189
    text: >-
      Rifle Platoons are the backbone of an army, and each one opens a place for one platoon of
      every other type. Two Armoured Platoons therefore need two Rifle Platoons. One transcription
      stops at a single platoon of each other type; this pack follows the two sources that do not.
  - key: ba3.rifle-platoon
    name: Rifle Platoon
    kind: list
    book: rulebook
    page: 184
    text: >-
      Every army needs at least one. A Platoon Commander leads two to four infantry squads. They
      may be joined by two light mortars, and by one medic, one forward observer, one sniper team,
      one anti-tank team and one commissar. Where transcriptions differ on the mortars, this pack
      allows two.
  - key: ba3.heavy-weapons-platoon
    name: Heavy Weapons Platoon
    kind: list
    book: rulebook
    page: 185
    text: >-
      A Platoon Commander leads two teams, each a machine gun or a mortar. Beyond those he may add
      three machine guns, three mortars and three anti-tank teams. That comes to at most eight
      machine guns and mortars together, and five of either.
  - key: ba3.engineer-platoon
    name: Engineer Platoon
    kind: list
    book: rulebook
    page: 186
    text: A Platoon Commander leads two to four engineer squads and up to three flamethrower teams.
  - key: ba3.artillery-platoon
    name: Artillery Platoon
    kind: list
    book: rulebook
    page: 187
    text: >-
      A Platoon Commander leads one to four guns, which may be field, anti-tank or anti-aircraft
      pieces. The transcriptions disagree on the minimum; this pack accepts a single gun.
  - key: ba3.armoured-platoon
    name: Armoured Platoon
    kind: list
    book: rulebook
    page: 188
    text: >-
      Two to five fighting vehicles, with no officer on foot and no transports. One of them leads
      as the command vehicle, which costs 10 pts on a vehicle that is not one already.
  - key: ba3.recce-platoon
    name: Recce Infantry Platoon
    kind: list
    book: rulebook
    page: 189
    text: >-
      A Platoon Commander leads one to four infantry squads, and may add a forward observer and an
      anti-tank team (which one transcription leaves out). Nobody walks: the seats in the platoon's
      transports must add up to its men, leaving out those on motorcycles.
  - key: ba3.company-commander
    name: Company Commander
    kind: list
    book: army-lists
    page: Force selection
    text: One Company Commander may join the army. He is in no platoon, and may bring a transport.
  - key: ba3.transports
    name: Transports
    kind: list
    book: rulebook
    page: 184–189
    text: >-
      Each unit that is not itself a transport lets its platoon buy one transport or tow, except in
      an Armoured Platoon. A man takes one seat. The sources do not say what can tow which gun, so
      a gun may be assigned to any transport with room for its crew: check your army book.
  - key: ba3.ratings
    name: Ratings
    kind: stat
    book: second-edition
    page: Morale and damage values
    text: >-
      A whole unit is Inexperienced, Regular or Veteran, from among the ratings that its entry has
      a price for. Morale is then 8, 9 or 10, and a hit on one of its men does damage on 3+, 4+ or
      5+. A vehicle keeps its own damage value. Morale 8 and 9 are third-edition figures; morale 10
      and the three damage values are carried over from second edition.
  - key: ba3.order-dice
    name: Order dice
    kind: reference
    book: army-lists
    page: Force selection
    text: >-
      The bag holds one of your order dice for every unit in your army, transports included
      (reported by barreldrill.com).
  - key: ba3.unit-size
    name: Unit size
    kind: list
    book: army-lists
    page: Unit entries
    text: >-
      A squad's entry gives its smallest and largest size, and its NCO is counted and paid for as
      one of the riflemen. Teams and guns have a fixed crew. Officers, medics, observers and
      commissars come alone, and may pay for a few extra men.
  - key: ba3.options
    name: Weapons and options
    kind: list
    book: army-lists
    page: Unit entries
    text: >-
      A unit may take only the options in its entry, up to the number given there, and pays the
      same for them at any rating. A man can trade in his rifle only once, and an LMG or
      flamethrower also occupies a second man, so a squad needs men enough for all its weapons.
      Panzerfausts and demolition charges are carried on top. Grenades and special rules are bought
      for every man or for none.
