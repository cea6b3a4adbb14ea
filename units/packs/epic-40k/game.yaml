format: 1
game: Epic 40,000
note: >-
  Games Workshop's 1997 game, with the engineers of an unsigned fan supplement from the same year.
  The engineer rules are complete, and their prices and the Transport ratings of the Rhino,
  Razorback, Land Raider and Falcon are that supplement's. The shape of a detachment follows the
  Epic 40,000 Compendium at thehobby.zone. Every base price, stat line, squad size and limit on
  picks is a sample, as is the division into two detachment lists, so check them against your
  Armies Book.

counters:
  - {name: Casualties}
  - {name: Blast markers, per: force}
  - {name: Engineer points, per: force, start: engineer-points}
  - {name: Turn, per: army, start: 1}
cost_types:
  - {name: pts, usual_limits: [1000, 1500, 2000]}
  - {name: Engineer points, per_force: true}
  - {name: Seats, per_force: true}

books:
  - {key: engineering, name: "Engineering rules for Epic 41K (fan rules, 23 September 1997)"}
  - {key: compendium, name: "Epic 40,000 Compendium (thehobby.zone)"}
  # Also the source of the infantry's Speed.
  - {key: faq, name: "Unofficial Epic 40k FAQ, answered by Jervis Johnson (members.toast.net/jab)"}
  - {key: magazine, name: "Epic 40,000 Magazine 10"}
  - {key: resources, name: Epic 40k Resources (exeter-inquisition.org)}

categories:
  - {key: hq, name: Command HQ}
  - {key: psyker, name: Command Psyker}
  - Infantry Main Force
  - Infantry Support
  - Armoured Main Force
  - Armoured Support
  - Infantry
  - {key: stand, name: Infantry stand}
  - Vehicle
  - War Engine
  - Transport

# Each force is one detachment list. A unit is on a list when it has a category of its slots.
forces:
  - name: Infantry Detachment
    note: The number of Main Force and Support picks is a sample.
    cite: e40.one-list
    limits: {key: first, min: 1, rule: e40.army, message: Any kind of detachment will do.}
    changes:
      - {set: {first: 0}, when: {has: armoured-detachment, in: roster}}
    rules: &detachment-rules [e40.army, e40.one-list, e40.hq, e40.sections]
    slots:
      - &hq {use: hq, min: 1, max: 1, cite: e40.hq}
      - &psyker {use: psyker, max: 1, cite: e40.hq}
      - {use: infantry-main-force, max: 10, cite: e40.sections}
      - {use: infantry-support, max: 10, cite: e40.sections}
  - name: Armoured Detachment
    note: The number of Main Force and Support picks is a sample.
    cite: e40.one-list
    rules: *detachment-rules
    slots:
      - *hq
      - *psyker
      - {use: armoured-main-force, max: 10, cite: e40.sections}
      - {use: armoured-support, max: 5, cite: e40.sections}

profiles:
  - key: engineer-bonus
    name: Engineer
    type: Bonus against fortifications and the Bunker
    stats: {Extra Firepower: +2 within 15 cm, Extra Assault: "+2"}

upgrades:
  - key: engineer-infantry
    name: Engineer
    kind: engineer
    note: For one infantry stand.
    book: engineering
    cost: 5
    costs: {engineer-points: 1}
    cite: e40.engineer-infantry
    profiles: engineer-bonus
    rules: [e40.engineer-infantry, e40.ep-infantry, e40.special-orders, e40.task-timing,
            e40.fortifications, e40.bunker]

  # A vehicle that uses this adds its own Transport rating as `engineer-points`.
  - key: engineer-vehicle
    name: Engineer
    kind: engineer
    note: For one vehicle or war engine, which gives up its seats.
    book: engineering
    cost: 7
    max: 1
    cite: e40.engineer-vehicle
    requires:
      is: transport
      message: Only a vehicle or war engine with Transport can be an Engineer.
      rule: e40.engineer-vehicle
    sets: {Transport: 0}
    changes:
      - {set: {seats: 0}, scope: parent}  # Both the Seats cost and the seats of `carries`.
    limits:
      max: 1
      counts: stand
      per: seats
      in: force
      warning: true
      message: Engineer vehicles take no passengers, so some of this detachment will have to walk.
      rule: e40.transport-lost
    profiles: engineer-bonus
    rules: [e40.engineer-vehicle, e40.transport-lost, e40.ep-vehicle, e40.special-orders,
            e40.task-timing, e40.fortifications, e40.bunker]

rules:
  - key: e40.army
    name: The army
    kind: list
    book: compendium
    page: &lists How to use the army lists (after Armies Book pp. 7-8)
    text: You build an army out of detachments, and need at least one.
  - key: e40.one-list
    name: One list for each detachment
    kind: list
    book: compendium
    page: *lists
    text: >-
      Choose one of your race's detachment lists, then fill the whole detachment from it. To field
      something from another list, start another detachment. Which units are on which list here is
      a sample.
  - key: e40.hq
    name: Command and the HQ
    kind: list
    book: compendium
    page: *lists
    text: >-
      A detachment is divided into Command, Main Force and Support. Command must hold an HQ, and
      may add a psyker.
  - key: e40.sections
    name: Main Force and Support
    kind: list
    book: compendium
    page: *lists
    text: >-
      A pick counts towards the section that its list prints it in, so Support cannot stand in for
      Main Force. The entry gives its size, price and upgrades, and a rare one may be taken only so
      often in a detachment. All the sizes and caps here are samples.
  - key: e40.transport
    name: Transport
    kind: list
    book: engineering
    text: >-
      A Transport rating is the number of infantry stands that fit inside, and each detachment
      shows the sum as its Seats. You need not say who rides where. If you do, the passengers must
      fit, and none fit in an Engineer vehicle.

  - key: e40.engineer-infantry
    name: Engineer infantry
    kind: list
    book: engineering
    text: >-
      Pay 5 points to turn one infantry stand into Engineers. A squad may upgrade all of its stands
      or only some, and Command stands qualify too.
  - key: e40.engineer-vehicle
    name: Engineer vehicles
    kind: list
    book: engineering
    text: >-
      Pay 7 points to convert one vehicle that has Transport; others cannot be converted. A war
      engine follows the same rule at the same price, however much it carries.
  - key: e40.transport-lost
    name: Engineer vehicles lose their seats
    kind: stat
    book: engineering
    text: >-
      Conversion drops a vehicle's Transport to 0. A detachment left with more infantry than seats
      is still legal, and gets a warning.
  - key: e40.ep-infantry
    name: Engineer points from infantry
    kind: stat
    book: engineering
    text: >-
      An Engineer stand is worth 1 Engineer point. The points are a budget for work, apart from the
      army's price. Each detachment keeps its own pool and cannot lend from it; the pool refills
      every turn, and what was not spent is lost.
  - key: e40.ep-vehicle
    name: Engineer points from vehicles
    kind: stat
    book: engineering
    text: >-
      A converted vehicle adds one Engineer point to the pool for every seat that it gave up: 2 for
      a Rhino or Land Raider, 1 for a Razorback or Falcon. Unconverted vehicles add none.
  - key: e40.special-orders
    name: Tasks need Special orders
    book: engineering
    text: >-
      Engineers work only in a turn when their detachment has Special orders. You decide whether
      the rest of it is treated as on Overwatch or, if they have a use for them, on Special orders.
  - key: e40.task-timing
    name: When tasks are done
    book: engineering
    text: >-
      Do the work in your own Movement phase. Engineers who work move no more than 5 cm, in place
      of their usual move.
  - key: e40.lay-wire
    name: Laying razor wire
    book: engineering
    text: Spend 1 Engineer point to put down one strip of razor wire.
    task: {name: Lay razor wire, cost_type: engineer-points, cost: 1}
  - key: e40.clear-wire
    name: Clearing razor wire
    book: engineering
    text: Spend 1 Engineer point to take away one strip of razor wire.
    task: {name: Clear razor wire, cost_type: engineer-points, cost: 1}
  - key: e40.lay-mines
    name: Laying mines
    book: engineering
    text: Spend 2 Engineer points to put down one minefield.
    task: {name: Lay a minefield, cost_type: engineer-points, cost: 2}
  - key: e40.clear-mines
    name: Clearing mines
    book: engineering
    text: Spend 4 Engineer points, all from one detachment, to take away one minefield.
    task: {name: Clear a minefield, cost_type: engineer-points, cost: 4}
  - key: e40.make-smoke
    name: Making smoke
    book: engineering
    text: Spend half an Engineer point to put down one smoke template, so a whole point buys two.
    task: {name: Make a smoke screen, cost_type: engineer-points, cost: 0.5}
  - key: e40.placement
    name: Where new works go
    book: engineering
    text: >-
      Set each minefield, wire strip or smoke template against a unit of the working detachment.
      Any of its units will do.
  - key: e40.clearing
    name: What can be cleared
    book: engineering
    text: >-
      A detachment can remove only the mines and wire that it has a unit in contact with. Smoke
      cannot be removed.
  - key: e40.smoke
    name: Engineers' smoke
    book: engineering
    text: >-
      No artillery is involved: lay the template against the unit that makes it. From then on it is
      ordinary smoke.
  - key: e40.obstacles
    name: Mines and wire in play
    book: engineering
    text: Look up the effect of the mines and wire that Engineers lay in the Battles Book.
  - key: e40.fortifications
    name: Attacking fortifications
    kind: stat
    book: engineering
    text: >-
      Every Engineer stand or vehicle gains 2 Assault when it assaults a fortified enemy, and 2
      Firepower when it shoots at one from 15 cm or closer. Its printed values do not change.
    odds:
      calculator: total_bonus
      fixed:
        bonus_each: 2
        labels: &bonus-labels {models: Engineer stands and vehicles, distance: Range in cm}
        switches:
          - &attack
            name: attack
            label: Attack
            choices:
              - {value: shooting, label: Shooting (Firepower), set: {bonus_range: 15}}
              - {value: assault, label: Assault}
          - name: target
            label: The enemy is
            choices:
              - {value: fortified, label: In fortifications}
              - {value: open, label: Anywhere else, set: {bonus_each: 0}}
      defaults: {distance: 15}
      counts: &engineers {models: [engineer-infantry, engineer-vehicle]}
  - key: e40.bunker
    name: Attacking the Bunker
    kind: stat
    book: engineering
    text: >-
      In a game with the Bunker objective, the bunker is attacked like a fortified enemy: each
      Engineer stand or vehicle gains 2 Assault, or 2 Firepower from 15 cm or closer. Count this or
      the bonus against fortifications, never both.
    odds:
      calculator: total_bonus
      fixed: {bonus_each: 2, labels: *bonus-labels, switches: [*attack]}
      defaults: {distance: 15}
      counts: *engineers

  - key: e40.fortification-types
    name: What counts as a fortification
    book: compendium
    page: &fortifications Fortifications (after Battles Book p. 14)
    text: >-
      The word covers bunkers, trenches and entrenchments. You may not deploy a war engine in one.
  - key: e40.razor-wire
    name: Razor wire
    book: compendium
    page: *fortifications
    text: >-
      Wire halts vehicles, and infantry on the march or the assault. Jump packs, skimmers, flyers
      and war engines ignore it.
  - key: e40.minefields
    name: Minefields (sample)
    status: missing
    text: >-
      The real rule is in the Battles Book. This stand-in is a sample: a unit that enters a
      minefield is destroyed on a D6 roll of 4+.
  - key: e40.firepower
    name: Firepower table (sample)
    status: missing
    text: >-
      The real table is in the rulebook. This stand-in is a sample: total the Firepower in range
      and roll a D6 for every 2 points, or every 3 against cover. A die that equals or beats a
      unit's Armour hits it.
  - key: e40.strategy-rating
    name: Space Marine strategy rating
    book: faq
    text: >-
      Space Marines on their own have a strategy rating of 5. Adding Titans or Imperial Guard
      lowers it to 4.
  - key: e40.races
    name: The races
    book: resources
    text: >-
      There are Armies Book lists for Chaos, Eldar, Orks, Tyranids and the Imperium, whose Titans,
      Imperial Guard and Space Marines can share an army. Only Space Marines and Eldar can be built
      here.
