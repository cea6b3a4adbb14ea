format: 1
library: Special rules
part: Italy

rules:
  - {key: ba3.alzo-zero, name: Alzo Zero!, book: italy-book, tags: {Nation: Italy},
     text: A gun that fails a morale check may roll it again.}
  - {key: ba3.anti-tank-ammunition, name: Anti-tank Ammunition, book: italy-book, page: 59,
     tags: {Nation: Italy}, text: The weapon may fire as a medium anti-tank gun instead.}
  - key: ba3.arditi-camionettisti
    name: Arditi Camionettisti
    book: italy-book
    page: 36
    tags: {Nation: Italy}
    text: >-
      For 1 pt a man, the squad has the benefits of Mechanised Infantry. It may retake a failed test
      to get on or off a transport, and suffers D3 hits rather than D6 if that is destroyed.
  - key: ba3.avanti
    name: Avanti!
    kind: list
    book: italy-book
    tags: {Nation: Italy}
    text: >-
      A unit that lists them may belong to one corps. Veterans can be Bersaglieri, Paracadutisti or
      Alpini for 1 pt a man, and Camicie Nere cost nothing.
  - key: ba3.di-corsa
    name: Di Corsa!
    book: italy-book
    page: 21
    tags: {Nation: Italy}
    text: >-
      The unit may retake a failed test to Advance or Run, unless it is assaulting or coming onto
      the table.
  - key: ba3.ferrea-mole
    name: Ferrea Mole
    book: italy-book
    tags: {Nation: Italy}
    text: >-
      The vehicle may retake a failed test to Advance or Run, unless it is assaulting or coming onto
      the table.
  - key: ba3.ferrea-mole-ferreo-cuore
    name: Ferrea Mole, Ferreo Cuore
    book: italy-book
    tags: {Nation: Italy}
    text: >-
      Italian vehicles that have Ferrea Mole may retake a failed test to Advance or Run, unless they
      are assaulting or coming onto the table.
  - {key: ba3.folgore, name: Folgore!, book: italy-book, page: 21, tags: {Nation: Italy},
     text: "When the unit assaults a vehicle, it rolls its misses again."}
  - {key: ba3.heavy-anti-tank-ammunition, name: Heavy Anti-tank Ammunition, book: italy-book,
     tags: {Nation: Italy}, text: The weapon may fire as a heavy anti-tank gun instead.}
  - key: ba3.milizia-volontaria
    name: Milizia Volontaria
    book: italy-book
    page: 21
    tags: {Nation: Italy}
    text: >-
      Roll a D6 just before the unit is first shot at or fought. On 1 or 2 the men are Shirkers, and
      on 5 or 6 Fanatics. They are never Green. The rule is free.
  - {key: ba3.mixed-quality, name: Mixed Quality, book: italy-book, tags: {Nation: Italy},
     text: Any Italian infantry bought as Inexperienced also have the Green rule.}
  - {key: ba3.passenger-operated-mmg, name: Passenger-operated MMG, book: italy-book, page: 68,
     tags: {Nation: Italy}, text: "With no passengers, the vehicle has nobody to fire its MMG."}
  - key: ba3.too-many-turrets
    name: Too Many Turrets!
    book: italy-book
    page: 67
    tags: {Nation: Italy}
    text: >-
      The added MMG may fire at a separate target. The car must pass an order test to Advance, even
      with no pins.
