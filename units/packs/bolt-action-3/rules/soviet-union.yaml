format: 1
library: Special rules
part: Soviet Union

rules:
  - key: ba3.ampulomet
    name: Ampulomet
    book: soviet-book
    tags: {Nation: Soviet Union}
    text: >-
      When a hit fails to get through a vehicle's armour, roll a D6. A 6 sets the vehicle On Fire
      anyway.
  - {key: ba3.ancillary, name: Ancillary, kind: list, book: soviet-book, page: 77,
     tags: {Nation: Soviet Union}, text: This vehicle cannot lead an Armoured Platoon.}
  - key: ba3.armoured-gun-boat
    name: Armoured Gun Boat
    book: soviet-book
    page: 78
    tags: {Nation: Soviet Union}
    text: The first time in a game that damage is rolled against it, count the roll as a 1.
  - {key: ba3.big-shell, name: Big Shell, book: soviet-book, tags: {Nation: Soviet Union},
     text: This howitzer strikes with Pen +5.}
  - key: ba3.dog-mines
    name: Dog Mines
    book: soviet-book
    page: 49
    tags: {Nation: Soviet Union}
    text: >-
      Each dog is sent once, up to 18", at a vehicle that has not moved. On a D6 roll of 5 or 6 it
      hits with a flat Pen +3 and no save. On a 1 it finds the nearest halted vehicle of its own
      side instead.
  - key: ba3.factory-worker-crew
    name: Factory Worker Crew
    book: soviet-book
    tags: {Nation: Soviet Union}
    text: The crew must pass a test for each order, even with no pins.
  - key: ba3.flying-tank
    name: Flying Tank
    book: soviet-book
    page: 23
    tags: {Nation: Soviet Union}
    text: >-
      The air observer's strike is a ground-attack aircraft on 4+, and flak needs five hits rather
      than three to bring that down.
  - key: ba3.for-the-motherland
    name: For the Motherland!
    book: soviet-book
    tags: {Nation: Soviet Union}
    text: >-
      Before an Inexperienced unit within 12" of an enemy takes its order, it drops one pin on 4+.
      It must test even if that was its last.
  - key: ba3.guard-dog
    name: Guard Dog
    book: soviet-book
    page: 29
    tags: {Nation: Soviet Union}
    text: >-
      The handler is a Tough Fighter, and the unit finds Hidden enemies from 24" rather than 12". A
      dog costs 2 pts, and an SMG for its handler 3.
  - key: ba3.hammer-and-sickle
    name: Hammer and Sickle
    kind: list
    book: soviet-book
    tags: {Nation: Soviet Union}
    text: >-
      A unit that lists them may belong to one service. Veterans can be Airborne for 1 pt a man.
      NKVD cost 2 pts a man, and a Naval Brigade costs 1 and buys its SMGs for 3.
  - {key: ba3.hastily-repaired, name: Hastily Repaired, book: soviet-book,
     tags: {Nation: Soviet Union}, text: Any superficial damage to the tank counts as full damage.}
  - key: ba3.heavy-rocket-launcher
    name: Heavy Rocket Launcher
    book: soviet-book
    tags: {Nation: Soviet Union}
    text: It uses a 4" template, and cannot fire again until its crew have Rallied.
  - {key: ba3.integrated-tractor, name: Integrated Tractor, book: soviet-book,
     tags: {Nation: Soviet Union}, text: Its crew move it as they would a medium howitzer.}
  - {key: ba3.just-a-cart, name: Just a Cart, book: soviet-book, tags: {Nation: Soviet Union},
     text: "It moves as a wheeled vehicle, and takes an extra pin from every attack that pins it."}
  - key: ba3.massed-batteries
    name: Massed Batteries
    book: soviet-book
    page: 23
    tags: {Nation: Soviet Union}
    text: For the reach of a barrage, roll two dice and add the higher to 6".
  - {key: ba3.no-optics, name: No Optics, book: soviet-book, tags: {Nation: Soviet Union},
     text: The tank's main gun fires at -1.}
  - key: ba3.not-one-step-back
    name: Not One Step Back!
    book: soviet-book
    tags: {Nation: Soviet Union}
    text: >-
      When infantry with at least three men fail an order test within 6" of the Commissar, remove
      one man and test once more. A Rifle Platoon may have one Commissar.
  - key: ba3.regimental-support
    name: Regimental Support
    kind: list
    book: soviet-book
    page: 47
    tags: {Nation: Soviet Union}
    text: Two of these teams may share a Rifle Platoon's place for an anti-tank team.
  - key: ba3.scouts-lead-the-way
    name: Scouts Lead the Way
    book: soviet-book
    tags: {Nation: Soviet Union}
    text: >-
      The unit may Run once before the first turn. It cannot assault with that move, and units in
      Ambush cannot fire at it.
  - key: ba3.sn-42-body-armour
    name: SN-42 Body Armour
    book: soviet-book
    page: 29
    tags: {Nation: Soviet Union}
    text: >-
      Small arms, HE and close-quarters attacks take -1 to damage these men, who Run no further than
      6". It costs 5 pts a man.
  - key: ba3.super-heavy-mortar
    name: Super-heavy Mortar
    book: soviet-book
    tags: {Nation: Soviet Union}
    text: It is a heavy howitzer that can only fire indirectly, from 12" to 72".
  - key: ba3.tank-riders
    name: Tank Riders
    book: soviet-book
    tags: {Nation: Soviet Union}
    text: >-
      The squad may ride on a tank that is not Recce, one squad to a tank. It has to get off when
      the tank comes under fire. Choose the tank at the table.
  - key: ba3.the-great-patriotic-war
    name: The Great Patriotic War
    book: soviet-book
    tags: {Nation: Soviet Union}
    text: When infantry or a gun would be destroyed by failing a morale check, roll the check again.
  - key: ba3.the-victory-banner
    name: The Victory Banner
    book: soviet-book
    page: 29
    tags: {Nation: Soviet Union}
    text: >-
      Infantry and guns within 12" that can see the banner have +1 morale. Its bearer has a pistol
      and cannot be the unit's leader. An army has one banner, for 20 pts.
  - key: ba3.tough-tank-hunters
    name: Tough Tank Hunters
    book: soviet-book
    tags: {Nation: Soviet Union}
    text: The men are Tank Hunters, and each attacks a vehicle twice.
  - {key: ba3.vengeance, name: Vengeance, book: soviet-book, tags: {Nation: Soviet Union},
     text: "If the enemy army has any Waffen-SS, the men are Fanatics."}
  - key: ba3.versatile-medium-anti-tank-gun
    name: Versatile (medium anti-tank gun)
    book: soviet-book
    page: 74
    tags: {Nation: Soviet Union}
    text: The gun may fire as a medium anti-tank gun instead.
  - key: ba3.winter-vehicle
    name: Winter Vehicle
    book: soviet-book
    page: 86
    tags: {Nation: Soviet Union}
    text: >-
      It moves only on snow or level ice, as a wheeled vehicle in the open, and cannot cross
      obstacles. Only men with skis may ride in it.
