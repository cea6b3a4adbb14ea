format: 1
library: Special rules
part: Britain

rules:
  - key: ba3.25-pdr-at-shell
    name: 25-pdr AT Shell
    book: rulebook
    page: 238
    tags: {Nation: Britain}
    text: The gun may load solid shot and fire as a light anti-tank gun instead.
  - key: ba3.artillery-support
    name: Artillery Support (name unconfirmed)
    status: missing
    book: britain-book
    tags: {Nation: Britain}
    text: >-
      No reliable source gives this rule's effect, or confirms its name. This pack therefore gives
      Britain no free observer. Check your army book.
  - key: ba3.bombardment
    name: Bombardment (name unconfirmed)
    status: missing
    book: britain-book
    tags: {Nation: Britain}
    text: No reliable source gives this rule's effect, or confirms its name. Check your army book.
  - {key: ba3.come-on-lads, name: "Come on, Lads!", book: britain-book, tags: {Nation: Britain},
     text: "An officer's morale bonus is one higher, but his own unit saves one worse in cover."}
  - key: ba3.commandos-heavy-weapons
    name: Commandos (Heavy Weapons)
    book: britain-book
    page: 23
    tags: {Nation: Britain}
    text: In a turn when the team's weapon does not fire, its crew may shoot with their own.
  - key: ba3.deflate-those-tyres
    name: Deflate Those Tyres!
    book: britain-book
    page: 85
    tags: {Nation: Britain}
    text: The vehicle may Advance over difficult ground that is sand or rock.
  - {key: ba3.fix-bayonets, name: Fix Bayonets!, book: britain-book, tags: {Nation: Britain},
     text: "In close quarters, every full three men roll one more damage die between them."}
  - key: ba3.for-king-and-country
    name: For King and Country
    kind: list
    book: britain-book
    tags: {Nation: Britain}
    text: >-
      A unit that lists them may belong to one regiment. Guards are Regular or Veteran, for 1 pt a
      man. Veterans can be Airborne for 1 pt a man, or Commandos or Chindits for 3. Commandos become
      SAS for 2 more.
  - {key: ba3.improvised-role, name: Improvised Role, book: britain-book, page: 49,
     tags: {Nation: Britain}, text: The gun takes a pin whenever it fires.}
  - {key: ba3.independent, name: Independent, book: britain-book, page: 23, tags: {Nation: Britain},
     text: "When the NCO is killed, another man takes over on a roll of 3+."}
  - {key: ba3.light-he, name: Light HE, book: britain-book, page: 58, tags: {Nation: Britain},
     text: 'The gun''s HE template is only 1", in place of 3".'}
  - key: ba3.littlejohn-adaptor
    name: Littlejohn adaptor
    book: britain-book
    page: 24
    tags: {Nation: Britain}
    text: >-
      The gun has Pen +5 but cannot fire HE. If it ever rolls a 1 to hit, it is out of action for
      the game.
  - {key: ba3.petard-mortar, name: Petard Mortar, book: rulebook, page: 242,
     tags: {Nation: Britain}, text: The weapon is a heavy howitzer that reaches half as far.}
  - {key: ba3.questionable-firing-platform, name: Questionable Firing Platform, book: britain-book,
     page: 80, tags: {Nation: Britain}, text: The mortar can shoot only on a Fire order.}
  - key: ba3.securing-the-beaches
    name: Securing the Beaches
    book: britain-book
    tags: {Nation: Britain}
    text: >-
      The men are Engineers where underwater mines are concerned. While they have a Rally order,
      reserves that come by water test without the -1, and boats add 1 on the Reef table.
  - {key: ba3.who-dares-wins, name: Who Dares Wins!, book: britain-book, page: 35,
     tags: {Nation: Britain}, text: "The men are Fanatics, right down to the last of them."}
