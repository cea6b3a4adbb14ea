format: 1
game: Bolt Action V3
part: The rules for choosing an army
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
      one anti-tank team, and one commissar, political officer or war dog team in the armies that
      have those. Where transcriptions differ on the mortars, this pack allows two.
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
    text: >-
      A Platoon Commander leads two to four engineer squads and up to three flamethrower teams.
      Germany and Japan may field engineer vehicles in place of the third and fourth squads.
  - key: ba3.artillery-platoon
    name: Artillery Platoon
    kind: list
    book: rulebook
    page: 187
    text: >-
      A Platoon Commander leads one to four guns, which may be field, anti-tank or anti-aircraft
      pieces. Each gun may have a tow, and the commander a transport.
      The transcriptions disagree on the minimum; this pack accepts a single gun.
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
      transports must add up to its men, leaving out those who are mounted. (The sources say so of
      motorcyclists, and this pack treats cavalry alike.) Each transport may buy Recce for 10 pts.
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
      Each unit that is not itself a transport lets its platoon buy one transport, except in an
      Armoured Platoon. A man takes one seat. A gun may be assigned to a vehicle that tows its kind
      and weight, which then always has room for the crew. Where the sources give a gun no weight,
      this pack goes by its weapon. It does not check what else a vehicle may carry while towing.
  - key: ba3.ratings
    name: Ratings
    kind: list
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
      one of the riflemen. Teams and guns have a set crew, and officers, medics, observers and
      commissars come alone. Some of these may pay for a few extra men.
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
      for every man, a spotter included, or for none.
  - key: ba3.war-period
    name: War period
    kind: list
    book: army-lists
    page: Unit entries
    text: >-
      Each unit served in the early, mid or late war, or in several of these. An army that names a
      period may use only what served then. One that names none may mix them all.
  - key: ba3.one-nation
    name: One nation
    kind: list
    book: army-lists
    page: Force selection
    text: >-
      Every platoon in an army comes from the same nation's list. To allow allies, write a house
      rule that lifts the limit on Nation.
