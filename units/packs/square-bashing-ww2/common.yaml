format: 1
library: Common Units
note: The units that every country fields. Each country adds its rockets and its Off-table upgrade.

upgrades:
  - {name: Reserve, kind: rating}
  - {name: Regular, kind: rating}
  - {name: Professional, kind: rating}

  - {key: calibre, name: Calibre (mm), measure: mm}

  - name: Counter-battery
    max: 1
    cite: sb2.counter-battery
    requires:
      is: artillery-stand
      message: Only artillery and rocket launchers can fire counter-battery.
    limits:
      max: 1
      per: artillery-stand
      every: 3
      in: roster
      message: No more than a third of your artillery stands can be counter-battery.
    rules: [sb2.counter-battery, sb2.counter-battery-fire]

  - name: Flank Move
    max: 1
    cite: sb2.flank-move
    requires:
      is: flanking-vehicle
      message: Only tanks, armoured cars, SPGs and APCs can make a flank move.
    rules: sb2.flank-move

  - name: Heavy AT Gun
    note: A gun of 76 mm or more.
    max: 1
    cite: sb2.afv-heavy-gun
    cost: 10
    sample: true
    profiles: {name: Heavy AT Gun, type: Anti-tank fire, stats: {Range: 2}}
    rules: sb2.afv-heavy-gun

# `stats` holds a unit's samples, and `profiles` the figures that the amendments give.
# A unit also lists options that it is refused, so that a player who asks is told why.
units:
  - name: HQ Stand
    category: command
    categories: on-foot
    cost: 20
    stats: {Move: 2, Attack: 1, Defence: 1}
    sample: true
    profiles: {name: HQ air defence, type: Air defence, stats: {Drives off on: 5+}}
    rules: sb2.aircraft
    options: flank-move

  - name: Forward Air Controller
    category: command
    categories: on-foot
    cost: 15
    stats: {Move: 2, Attack: 0, Defence: 1}
    sample: true
    profiles: {name: Air control, type: Air control, stats: {Calls in on: 3+}}
    rules: sb2.air-controller
    options: flank-move

  - name: Infantry Battalion
    note: Usually 4 stands. To mount stands on different vehicles, add each as an Infantry Stand.
    category: infantry
    categories: on-foot
    models:
      - name: Stand
        min: 1
        default_amount: 4
        cite: sb2.force
        cost: &infantry-cost {reserve: 6, regular: 8, professional: 10}
        stats: &infantry-stats {Move: 2, Attack: 2, Defence: 3}
        sample: true
    options: &infantry-options
      - name: Quality
        note: Infantry with none chosen are priced as Regular.
        max: 1
        cite: sb2.force
        choose: [reserve, {use: regular, default_amount: 1}, professional]
      - flank-move

  - name: Infantry Stand
    category: infantry
    categories: on-foot
    cost: *infantry-cost
    stats: *infantry-stats
    sample: true
    options: *infantry-options

  - name: Support Company
    category: support-weapons
    categories: on-foot
    cost: 20
    stats: {Move: 1}
    sample: true
    profiles: {name: Support weapons, type: Combat, stats: {Attack: 3, Defence: 6}}
    rules: sb2.support-company
    options: [off-table, counter-battery, flank-move]

  - name: Mortar
    note: Counter-battery fire cannot target it.
    category: support-weapons
    categories: on-foot
    cost: 12
    stats: {Move: 1, Attack: 2, Defence: 2}
    sample: true
    options: [off-table, counter-battery, flank-move]

  - name: AT Gun
    note: Heavy from 76 mm, for a sample 10 pts more.
    category: support-weapons
    cost: 15
    stats: {Move: 1}
    sample: true
    profiles: {name: AT fire, type: Anti-tank fire, stats: {Range: 0, Defence against AFVs: 8}}
    rules:
      - sb2.at-gun
      - {use: sb2.heavy-at-gun, when: &heavy-at {has: calibre, at_least: 76}}
    changes:
      - {set: {name: Heavy AT Gun}, increment: {pts: 10}, when: *heavy-at}
      - {set: {Range: 2}, stats_of: self, when: *heavy-at}
    options: [{use: calibre, default_amount: 50}, off-table, counter-battery, flank-move]

  - name: Artillery
    note: Heavy from 140 mm, for a sample 15 pts more.
    category: artillery-stand
    cost: 20
    stats: {Move: 1, Attack: 0, Defence: 2, To hit: 4+, Kills on: 5+}
    sample: true
    profiles:
      name: Artillery fire
      type: Artillery fire
      stats: {Hits for each type A success: 1, Direct kill bonus: 0}
    rules:
      - {use: sb2.heavy-artillery, when: &heavy {has: calibre, at_least: 140}}
      - {use: sb2.heavy-artillery-fire, when: *heavy}
    changes:
      - {set: {name: Heavy Artillery}, increment: {pts: 15}, when: *heavy}
      - set: {Hits for each type A success: 2, Direct kill bonus: "+1"}
        stats_of: self
        when: *heavy
    options: [{use: calibre, default_amount: 105}, off-table, counter-battery, flank-move]

  - &tank
    name: Light Tank
    category: armour
    categories: flanking-vehicle
    cost: 20
    stats: {Move: 3, Attack: 3, Defence: 3}
    sample: true
    carries: {seats: 1, accepts: infantry, counts: model, rule: sb2.tank-riders}
    rules: [sb2.tank-riders, sb2.tank-rider-save]
    options: [heavy-at-gun, flank-move]

  - <<: *tank
    name: Medium Tank
    cost: 30
    stats: {Move: 3, Attack: 4, Defence: 4}
    profiles: {name: Medium armour, type: Armour, stats: {Save: 6}}
    rules: [sb2.afv-save, sb2.tank-riders, sb2.tank-rider-save]

  - <<: *tank
    name: Heavy Tank
    cost: 45
    stats: {Move: 2, Attack: 5, Defence: 5}
    profiles: {name: Heavy armour, type: Armour, stats: {Save: 5+}}
    rules: [sb2.afv-save, sb2.tank-riders, sb2.tank-rider-save]

  - name: Armoured Car
    category: armour
    categories: flanking-vehicle
    cite: sb2.tank-riders  # For whoever is assigned to it.
    cost: 15
    stats: {Move: 4, Attack: 2, Defence: 2}
    sample: true
    options: flank-move

  - name: SPG
    note: A self-propelled gun.
    category: armour
    categories: flanking-vehicle
    cite: sb2.tank-riders
    cost: 28
    stats: {Move: 2, Attack: 4, Defence: 3}
    sample: true
    options: [off-table, counter-battery, flank-move]

  - name: APC
    note: An armoured personnel carrier.
    category: transport
    categories: flanking-vehicle
    cost: 8
    stats: {Attack: 0, Defence: 1}
    sample: true
    profiles: {name: Carrier, type: Carrier, stats: {Move: 3, Stands: 1, Passenger save: 4+}}
    carries: {seats: 1, accepts: on-foot, counts: model, rule: sb2.apc}
    rules: [sb2.apc, sb2.apc-save]
    options: flank-move

  - name: Truck
    category: transport
    cost: 4
    stats: {Move: 4, Attack: 0, Defence: 0, Stands: 2}
    sample: true
    carries: {seats: 2, accepts: on-foot, counts: model, rule: sb2.truck}
    rules: sb2.truck
    options: flank-move

  - name: Aircraft
    category: air-support
    cost: 25
    stats: {Called in on: 5+, Hits on: 5+}
    sample: true
    profiles: {name: Air attack, type: Air attack, stats: {Driven off on: 6}}
    rules: sb2.aircraft

  - name: Dive-bomber
    category: air-support
    cost: 30
    stats: {Called in on: 5+}
    sample: true
    profiles: {name: Diving attack, type: Air attack, stats: {Driven off on: 5+, Hits on: 4+}}
    rules: [sb2.aircraft, sb2.dive-bomber]

  - name: Barrage
    note: The base game describes the types of barrage. The amendments name only A and D.
    category: barrages
    cost: 10
    sample: true
    options:
      - name: Smoke
        cite: sb2.smoke
        max: 1
        limits: {max: 1, in: roster, message: Only one of your barrages can be smoke.}
        rules: [sb2.smoke, sb2.smoke-save]
