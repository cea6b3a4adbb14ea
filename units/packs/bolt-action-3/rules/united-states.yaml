format: 1
library: Special rules
part: United States

rules:
  - key: ba3.air-superiority
    name: Air Superiority
    book: us-book
    tags: {Nation: United States}
    text: >-
      An air observer may call a second strike after his first has come in. The source is a preview
      of the edition, so the book may differ.
  - key: ba3.airborne-carriage
    name: Airborne Carriage
    kind: list
    book: us-book
    page: 53
    tags: {Nation: United States}
    text: The gun is light enough for any vehicle that tows light anti-tank guns.
  - key: ba3.bulldozer-blades
    name: Bulldozer Blades
    book: us-book
    page: 65
    tags: {Nation: United States}
    text: >-
      By going Down beside an obstacle it flattens that into rough ground, or fills in a ditch. It
      may also ram a building, with a damage value of 11 for the purpose.
  - key: ba3.busy-turret
    name: Busy Turret
    book: rulebook
    page: 227
    tags: {Nation: United States}
    text: In any one turn it fires either the rocket launcher, or the main and co-axial guns.
  - key: ba3.by-air-land-and-sea
    name: By Air, Land, and Sea
    kind: list
    book: us-book
    tags: {Nation: United States}
    text: >-
      A unit that lists them may belong to one branch. Airborne are Regular or Veteran and Rangers
      are Veteran, each for 1 pt a man. Marines cost nothing, or 1 pt a man as Veterans.
  - key: ba3.culin-hedgerow-cutter
    name: Culin hedgerow cutter
    book: us-book
    page: 26
    tags: {Nation: United States}
    text: >-
      The tank can Advance through a hedge that would be impassable. Other tracked vehicles may
      follow through the gap at an Advance.
  - key: ba3.cumbersome
    name: Cumbersome
    book: us-book
    tags: {Nation: United States}
    text: >-
      It is moved like a heavy gun, and its machine guns have half shots, as on a vehicle. Its
      profile here includes that.
  - key: ba3.extra-selection-war-dogs
    name: Extra Selection (War Dogs)
    kind: list
    book: us-book
    page: 48
    tags: {Nation: United States}
    text: >-
      A Rifle Platoon with a Marine unit in it may add one war dog team, on top of its other units.
  - key: ba3.fire-and-manoeuvre
    name: Fire and Manoeuvre
    book: us-book
    tags: {Nation: United States}
    text: Every full three men who fire rifles or carbines roll one more shot between them.
  - key: ba3.gyro-stabilisers
    name: Gyro-stabilisers
    aliases: Gyro-stabilisers (Veteran only)
    book: us-book
    page: 26
    tags: {Nation: United States}
    text: >-
      A Veteran crew fires a stabilised main gun on the move with no penalty. The co-axial gun gains
      nothing.
  - {key: ba3.hull-mounted-lmgs, name: Hull-mounted LMGs, book: us-book, page: 54,
     tags: {Nation: United States}, text: The two guns must fire at the same unit.}
  - key: ba3.long-range-penetration
    name: Long-range Penetration
    book: us-book
    page: 41
    tags: {Nation: United States}
    text: When it outflanks, the unit may retake a failed test to come on.
  - {key: ba3.minimal-training, name: Minimal Training, book: us-book, page: 42,
     tags: {Nation: United States}, text: None of the national rules apply to this squad.}
  - {key: ba3.modern-communications, name: Modern Communications, book: us-book,
     tags: {Nation: United States}, text: Units test to come on from reserve without the usual -1.}
  - key: ba3.rangers-lead-the-way
    name: Rangers Lead the Way!
    book: rulebook
    page: 222
    tags: {Nation: United States}
    text: >-
      The unit may Run once before the first turn. It cannot assault with that move, and units in
      Ambush cannot fire at it.
  - {key: ba3.recon-troops, name: Recon Troops, book: us-book, page: 38,
     tags: {Nation: United States}, text: The unit finds Hidden enemies from 18" rather than 12".}
  - {key: ba3.regimental-units, name: Regimental Units, kind: list, book: us-book, page: 38,
     tags: {Nation: United States}, text: An army may have no more than two of these squads.}
  - key: ba3.selection-heavy-weapons-rifle-team
    name: Selection (Heavy Weapons Rifle Team)
    kind: list
    book: us-book
    page: 48
    tags: {Nation: United States}
    text: In a Heavy Weapons Platoon, the team may stand in for either a machine gun or a mortar.
  - key: ba3.we-aint-footsloggers
    name: We Ain't Footsloggers
    book: us-book
    page: 42
    tags: {Nation: United States}
    text: The squad has no NCO, and always counts as having lost its leader.
