format: 1
library: Special rules
part: Japan

rules:
  - key: ba3.aa-mine-discharger
    name: AA Mine Discharger
    book: japan-book
    page: 44
    tags: {Nation: Japan}
    text: The mortar can engage aircraft as a Flak weapon, though it hits them only on a 6.
  - key: ba3.armour-piercing-shells
    name: Armour-piercing shells
    book: japan-book
    page: 45
    tags: {Nation: Japan}
    text: >-
      In the mid or late war, the gun may pay 5 pts to fire as a light anti-tank gun with Pen +3.
  - key: ba3.banzai
    name: Banzai!
    book: japan-book
    tags: {Nation: Japan}
    text: >-
      When the officer passes his order, he and every infantry unit within 6" that has no order yet
      all Run. They take no test and keep their pins, and teams with Fixed weapons may join the
      assault.
  - key: ba3.battle-flag
    name: Battle Flag
    book: japan-book
    page: 25
    tags: {Nation: Japan}
    text: >-
      Infantry and guns within 12" that can see the flag have +1 morale, and a stray air strike
      cannot choose a unit that close to it. An army has one flag, carried by a man who is neither a
      leader nor the bugler.
  - key: ba3.bridging
    name: Bridging
    book: japan-book
    page: 61
    tags: {Nation: Japan}
    text: >-
      By going Down, the vehicle can turn into a fixed bridge that reaches 3" beyond each end. Other
      vehicles cross it as open ground, but not at a Run.
  - key: ba3.death-before-dishonour
    name: Death Before Dishonour
    book: japan-book
    tags: {Nation: Japan}
    text: >-
      Japanese infantry and guns are Fanatics, and always pass the morale check when a tank assaults
      them.
  - key: ba3.dug-in
    name: Dug In
    book: japan-book
    page: 54
    tags: {Nation: Japan}
    text: >-
      The tank begins the game immobilised. In a scenario with no deployment, place it within 6" of
      its own table edge.
  - key: ba3.giretsu
    name: Giretsu
    book: japan-book
    page: 32
    tags: {Nation: Japan}
    text: >-
      For 2 pts a man, the squad outflanks without the -1 to come on, and stays Fanatics down to its
      last man.
  - key: ba3.he-special
    name: HE (Special)
    book: japan-book
    page: 47
    tags: {Nation: Japan}
    text: >-
      The bomb uses a 4" template with only Pen +1, but gives D6 pins. Its own crew take a pin
      whenever they fire.
  - key: ba3.immobile
    name: Immobile
    book: japan-book
    page: 47
    tags: {Nation: Japan}
    text: >-
      The gun cannot be moved at all. In a scenario with no deployment, place it within 6" of its
      own table edge.
  - key: ba3.improvised-tank-hunters
    name: Improvised Tank Hunters
    book: japan-book
    page: 42
    tags: {Nation: Japan}
    text: >-
      The men are Tank Hunters who roll again when they miss a vehicle. Against closed armour their
      damage is only ever superficial.
  - key: ba3.indian-national-army
    name: Indian National Army
    book: japan-book
    page: 38
    tags: {Nation: Japan}
    text: >-
      Japan's national rules do not apply to the squad. Indian troops on the Allied side fight it as
      Fanatics in close quarters.
  - key: ba3.japanese-war-dogs
    name: Japanese War Dogs
    kind: list
    book: japan-book
    page: 34
    tags: {Nation: Japan}
    text: >-
      The handlers may join a Rifle or Recce Infantry Platoon, but never count as one of its
      compulsory squads.
  - key: ba3.kamikaze-kirikomi-tai
    name: Kamikaze (Kirikomi Tai)
    book: japan-book
    page: 40
    tags: {Nation: Japan}
    text: >-
      He blows himself up on reaching an enemy, for 2D6 small-arms hits with no save and D3 pins.
      Armoured vehicles take no damage, and are pinned only if open-topped. His loss scores the
      enemy nothing.
  - key: ba3.kamikaze-nikuhaku
    name: Kamikaze (Nikuhaku)
    book: rulebook
    page: 272
    tags: {Nation: Japan}
    text: He blows himself up on reaching a vehicle, for a single hit with Pen +8 and no modifiers.
  - key: ba3.light-aa
    name: Light AA
    book: japan-book
    page: 48
    tags: {Nation: Japan}
    text: The gun is moved like a light automatic cannon, and towed as a light anti-aircraft gun.
  - {key: ba3.light-shell, name: Light Shell, book: japan-book, page: 45, tags: {Nation: Japan},
     text: 'The gun''s HE template is only 1", in place of 2".'}
  - key: ba3.lone-sniper
    name: Lone Sniper
    book: japan-book
    page: 43
    tags: {Nation: Japan}
    text: >-
      He shoots alone without the -1 of a team that is down to one man, except with an LMG. Only one
      sniper in the army may have an LMG.
  - {key: ba3.low-angle-fire, name: Low Angle Fire, book: japan-book, page: 25,
     tags: {Nation: Japan}, text: The weapon's shortest range is 6" rather than 12".}
  - key: ba3.machine-gun-transport
    name: Machine Gun Transport
    kind: list
    book: japan-book
    page: 73
    tags: {Nation: Japan}
    text: The limber may carry an MMG team of no more than three men.
  - {key: ba3.mine-rake, name: Mine Rake, book: japan-book, page: 61, tags: {Nation: Japan},
     text: The vehicle clears a minefield on a roll of 4+.}
  - key: ba3.no-ground-attack-aircraft
    name: No Ground-attack Aircraft
    book: japan-book
    page: 27
    tags: {Nation: Japan}
    text: >-
      The observer's strike is a strafing fighter on a D6 roll of 1 to 3, and otherwise a
      fighter-bomber.
  - {key: ba3.poor-morale, name: Poor Morale, book: japan-book, page: 35, tags: {Nation: Japan},
     text: These men do not have Death Before Dishonour.}
  - {key: ba3.radio, name: Radio, kind: list, book: japan-book, page: 55, tags: {Nation: Japan},
     text: "This tank pays for Command Vehicle, and cannot have it free through Lack of Radios."}
  - {key: ba3.railroad-wheels, name: Railroad Wheels, book: japan-book, page: 62,
     tags: {Nation: Japan}, text: The vehicle moves along a railway as it would along a road.}
  - key: ba3.shin-gunto
    name: Shin Gunto
    book: japan-book
    page: 25
    tags: {Nation: Japan}
    text: >-
      The sword makes its owner a Tough Fighter. If he is one already, he rolls an extra die in
      close quarters.
  - key: ba3.signaling-bugle
    name: Signaling Bugle
    book: japan-book
    page: 25
    tags: {Nation: Japan}
    text: >-
      Inexperienced enemy infantry and guns have -1 morale if the bugler is within 36" and out of
      their sight. An army has one bugle, carried by a man who is neither a leader nor the flag
      bearer.
  - key: ba3.snlf-commander
    name: SNLF Commander
    book: japan-book
    page: 24
    tags: {Nation: Japan}
    text: >-
      His Snap to Action and Banzai! work only on SNLF units, their transports and amphibious
      vehicles. That takes 5 pts off a Platoon Commander and 10 off a Company Commander.
  - key: ba3.strict-discipline
    name: Strict Discipline
    book: japan-book
    page: 27
    tags: {Nation: Japan}
    text: >-
      Friendly units within 6" may retake a failed order test, or their Green roll. The Indian
      National Army retakes only order tests.
  - key: ba3.type-b
    name: Type B
    book: japan-book
    page: 29–30
    tags: {Nation: Japan}
    text: The squad is at full strength with 13 men or more, or with 16 if it is a Grenadier Squad.
  - key: ba3.unpredictable
    name: Unpredictable
    book: japan-book
    page: 24
    tags: {Nation: Japan}
    text: >-
      Roll a D6 when the unit fails an order test. On 1 to 4 it goes Down, taking D3 pins on a 1 or
      2. On 5 or 6 it Runs towards the closest enemy that it can see, and assaults if it gets there.
  - {key: ba3.versatile, name: Versatile, book: rulebook, page: 259, tags: {Nation: Japan},
     text: The gun may fire as a light howitzer instead.}
  - key: ba3.yamato-damashii
    name: Yamato Damashii
    kind: list
    book: japan-book
    tags: {Nation: Japan}
    text: >-
      A unit that lists them may belong to one service. SNLF cost nothing, or 1 pt a man as
      Veterans. Veterans can be Paratroopers for 1 pt a man, or Jungle Fighters for 3. Home Defence
      cost nothing.
