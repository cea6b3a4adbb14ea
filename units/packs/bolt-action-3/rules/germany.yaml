format: 1
library: Special rules
part: Germany

rules:
  - {key: ba3.auxiliary, name: Auxiliary, kind: list, book: germany-book, tags: {Nation: Germany},
     text: This vehicle cannot lead an Armoured Platoon.}
  - key: ba3.blitzkrieg
    name: Blitzkrieg
    book: germany-book
    tags: {Nation: Germany}
    text: >-
      A Regular or Veteran officer takes an extra order die from the bag when he uses Snap to
      Action.
  - key: ba3.chained-dogs
    name: Chained Dogs
    book: germany-book
    page: 33
    tags: {Nation: Germany}
    text: Penal and Replacement Army squads within 6" of this unit stop being Shirkers.
  - key: ba3.communications-vehicle
    name: Communications Vehicle
    book: germany-book
    page: 85
    tags: {Nation: Germany}
    text: >-
      With this vehicle in play, others test to come on from reserve or a flank without the usual
      -1.
  - key: ba3.defend-the-fatherland
    name: Defend the Fatherland!
    kind: list
    book: germany-book
    tags: {Nation: Germany}
    text: >-
      A unit that lists them may belong to one arm. Veterans can be Fallschirmjäger or Gebirgsjäger
      for 1 pt a man, and Waffen-SS cost 2 pts a man.
  - key: ba3.dual-mode-suspension
    name: Dual Mode Suspension
    book: germany-book
    tags: {Nation: Germany}
    text: Each time it moves, choose whether it counts as wheeled or as tracked.
  - {key: ba3.elite-of-the-elite, name: Elite of the Elite!, book: germany-book,
     tags: {Nation: Germany}, text: The men are both Fanatics and Tough Fighters.}
  - {key: ba3.experimental, name: Experimental, book: germany-book, tags: {Nation: Germany},
     text: "If both its dice to hit roll 1, the weapon has a single shot for the rest of the game."}
  - key: ba3.for-the-fatherland
    name: For the Fatherland!
    book: germany-book
    page: 42
    tags: {Nation: Germany}
    text: If its Green roll promotes the unit, roll another D6. On 5+ it is Veteran instead.
  - key: ba3.fortification-gun
    name: Fortification Gun
    book: germany-book
    tags: {Nation: Germany}
    text: >-
      It begins the game immobilised. In a scenario with no deployment, place it against its own
      table edge.
  - {key: ba3.get-back-in-the-fight-now, name: Get Back in the Fight Now!, book: germany-book,
     tags: {Nation: Germany}, text: A friendly unit within 12" that fails to Rally may test again.}
  - key: ba3.gotterdammerung
    name: Götterdämmerung
    book: germany-book
    page: 63
    tags: {Nation: Germany}
    text: >-
      Roll a D6 each time it has moved. On a 1 it breaks down and is immobilised, and on a 2 that
      happens after its next move.
  - key: ba3.heavy-charge
    name: Heavy Charge
    book: germany-book
    tags: {Nation: Germany}
    text: >-
      Once a game, during an Advance, the vehicle drops its charge at its front and backs away. The
      blast is a 4" template with Pen +5, or 4D6 hits inside a building.
  - key: ba3.hitlers-buzz-saw
    name: Hitler's Buzz Saw
    book: germany-book
    page: 22
    tags: {Nation: Germany}
    text: >-
      German LMGs and MMGs fire one more shot, which a vehicle adds after halving. The profiles here
      include it, though some captured vehicles may not have it in the book.
  - key: ba3.independent-operative
    name: Independent Operative
    book: germany-book
    tags: {Nation: Germany}
    text: >-
      The unit gains nothing from national rules or officers, and cannot take the first order die of
      a turn. It never counts as one of a platoon's compulsory squads.
  - key: ba3.initiative-training
    name: Initiative Training
    book: germany-book
    tags: {Nation: Germany}
    text: A Regular or Veteran unit keeps its full morale when its leader is killed.
  - {key: ba3.massive-shells, name: Massive Shells, book: germany-book, page: 63,
     tags: {Nation: Germany}, text: The gun keeps its full Pen of +7 at long range.}
  - key: ba3.mixed-quality-waffen-ss
    name: Mixed Quality (Waffen-SS)
    book: germany-book
    page: 23
    tags: {Nation: Germany}
    text: >-
      If the unit is Inexperienced, roll a D6 when it fails an order test. On 1 to 4 it goes Down,
      taking D3 pins on a 1 or 2. On 5 or 6 it Runs towards the closest enemy that it can see, and
      assaults if it gets there.
  - key: ba3.mobile-fortress
    name: Mobile Fortress
    book: germany-book
    page: 63
    tags: {Nation: Germany}
    text: Shots gain no Pen on its side or top, and only +1 on its rear.
  - key: ba3.panzer-ace
    name: Panzer Ace
    book: germany-book
    page: 22
    tags: {Nation: Germany}
    text: >-
      Against vehicles, the main gun has one more Pen and adds 1 to its roll for damage. One Veteran
      vehicle in the army may be the ace, if its entry offers that. The sources give no price, so it
      is free here.
  - {key: ba3.paranoia, name: Paranoia, book: germany-book, tags: {Nation: Germany},
     text: The enemy takes 2 off any roll on the FUBAR table.}
  - key: ba3.party-indoctrination
    name: Party Indoctrination
    book: germany-book
    tags: {Nation: Germany}
    text: If its Green roll promotes the unit, roll another D6. On 5+ the men are Fanatics as well.
  - {key: ba3.reinforced-rear-armour, name: Reinforced Rear Armour, book: germany-book,
     tags: {Nation: Germany}, text: A shot at its rear gains +1 Pen rather than +2.}
  - key: ba3.remote-controlled
    name: Remote-controlled
    book: germany-book
    tags: {Nation: Germany}
    text: >-
      Roll a D6 whenever it is given an order and passes. It goes Down instead on a 1, and backs up
      on a 2.
  - key: ba3.remote-operated-mine
    name: Remote-operated Mine
    book: germany-book
    tags: {Nation: Germany}
    text: >-
      Once a game it is sent up to 18", at a vehicle that has not moved or a building with troops in
      it, and goes off on 5+. That is a flat Pen +7 against a vehicle, or a heavy howitzer's hit
      against a building.
  - key: ba3.rocket-mortar
    name: Rocket Mortar
    book: germany-book
    tags: {Nation: Germany}
    text: >-
      It is a heavy howitzer with half the range, which rolls failed damage again. It gives D6 pins,
      also with a second roll if you wish, and 4D6 hits inside a building.
  - {key: ba3.sabotage, name: Sabotage!, book: germany-book, tags: {Nation: Germany},
     text: The enemy's reserves take another -1 when they test to come on.}
  - {key: ba3.schurzen, name: Schürzen, book: germany-book, tags: {Nation: Germany},
     text: Shaped charges and anti-tank rifles gain no Pen for striking the vehicle's side.}
  - {key: ba3.squeeze-bore, name: Squeeze-bore, book: germany-book, tags: {Nation: Germany},
     text: 'The gun has Pen +6 up to 12", +4 from there to half range, and +2 at long range.'}
  - {key: ba3.squeeze-bore-ew-141, name: Squeeze-bore (EW 141), book: germany-book,
     tags: {Nation: Germany}, text: The gun has Pen +3 up to 18".}
  - key: ba3.stielgranate-41
    name: Stielgranate 41
    book: germany-book
    tags: {Nation: Germany}
    text: >-
      Within half range, the gun may fire a special round with Pen +6. It dates from 1942, so this
      pack offers it in the mid and late war.
  - key: ba3.stug-riders
    name: StuG Riders
    book: germany-book
    tags: {Nation: Germany}
    text: >-
      The squad may ride on a StuG III Ausf. F to H, StuG IV, StuH 42 or StuG 33B, one squad to a
      vehicle. It has to get off when the vehicle comes under fire.
  - {key: ba3.tracked-bike, name: Tracked Bike, book: germany-book, tags: {Nation: Germany},
     text: It moves as a half-track does.}
