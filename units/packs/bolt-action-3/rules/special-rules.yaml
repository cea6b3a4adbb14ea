# The rulebook's rules for infantry. The other files in this folder hold the rest.
format: 1
library: Special rules
rules:
  - key: ba3.shooting
    name: Shooting
    kind: dice
    book: rulebook
    text: >-
      Each shot hits on 4+. Add 2 at point blank, and take 1 each if the firer moved, has any pins
      or is Inexperienced. The target then tries its cover saves, and each hit that is left kills a
      man if it reaches his damage value. The failing 1, the penalty for Inexperienced firers and
      men's damage values are carried over from earlier editions. For two real units, open Matchups.
    odds:
      calculator: shooting
      fixed: &shooting
        ones_fail: true
        hits_kill: true
        labels: {models: Shots, to_hit: To hit (normally 4+), to_wound: Damage value of the target}
        switches:
          - name: cover
            label: Cover
            choices:
              - {value: soft, label: Soft cover, set: {save: 5}}
              - {value: hard, label: Hard cover, set: {save: 4}}
              - {value: open, label: In the open, set: {save: 0}}
          - {name: infiltrator, label: The target has Infiltrator, add: {save_bonus: 1}}
          - name: order
            label: Order die of the target
            choices:
              - {value: none, label: None yet}
              - {value: fire, label: Fire}
              - {value: advance, label: Advance, set: {save_bonus: 0}}
              - {value: run, label: Run, set: {save_bonus: 0}}
              - {value: ambush, label: Ambush}
              - {value: rally, label: Rally}
              - {value: down, label: Down, add: {save_modifier: 2}}
          - name: point_blank
            label: Point blank
            add: {hit_modifier: 2}
            set: {save_modifier: 0}
          - {name: pinned, label: The firer is pinned, add: {hit_modifier: -1}}
          - {name: inexperienced, label: The firer is Inexperienced, add: {hit_modifier: -1}}
          - {name: moving, label: The firer moved, add: {hit_modifier: -1}}
      defaults: {models: 10, to_hit: 4, to_wound: 4, cover: open}
  - key: ba3.engineers
    name: Engineers
    kind: reference
    book: rulebook
    page: 120
    text: >-
      Troops holding a building lose their defensive position bonus (p. 110) when Engineers are the
      ones storming it. The rule is part of the squad's price, at 1 pt a man.
  - key: ba3.engineers.obstacles
    name: "Engineers: obstacles"
    kind: reference
    book: rulebook
    page: 120
    text: >-
      Engineers cut barbed wire without a roll, and add 1 when they try to clear a minefield. See
      pp. 296–297 of the rulebook.
  - key: ba3.fanatics
    name: Fanatics
    kind: dice
    book: rulebook
    page: 120
    text: >-
      As long as two of its men are left, the unit takes morale checks as if it had no pins. The
      last man loses this benefit, and it never applies to order tests. The rule is part of the
      unit's price, at 2 pts a man in a squad. In the odds, the results of double 1 and double 6 on
      an order test are carried over from second edition.
    odds:
      calculator: pinned_test
      fixed:
        steadfast_from: 2
        order_doubles: true
        labels: {models: Men left}
      defaults: {test: morale, morale: 9, models: 2, modifier: 0}
      stats: {morale: Morale}
      counts: {models: soldier}
  - key: ba3.fanatics.no-rout
    name: "Fanatics: no rout"
    kind: reference
    book: rulebook
    page: 120
    text: >-
      No number of pins can rout the unit while two of its men are left. It stays on the table,
      though under that many pins it is all but stuck until it rallies.
  - key: ba3.fanatics.close-quarters
    name: "Fanatics: close quarters"
    kind: reference
    book: rulebook
    page: 120
    text: >-
      When Fanatics lose a round of close quarters, treat it as drawn and fight again straight
      away. The fight ends when they win or are wiped out. A last man who loses a round is
      destroyed.
  - key: ba3.fieldcraft
    name: Fieldcraft
    kind: reference
    book: rulebook
    page: 120
    text: >-
      The unit crosses rough ground as though it were open. A British, Italian or Japanese gun gains
      this only if it is a light howitzer or a light anti-tank gun.
  - key: ba3.green
    name: Green
    kind: list
    book: rulebook
    page: 120
    text: >-
      These troops have never been under fire. They can be bought only as Inexperienced, with
      morale 8, and pay nothing for the rule. A promotion during a game changes neither their price
      nor their rating in the list.
  - key: ba3.green.test
    name: "Green: first casualty"
    kind: dice
    book: rulebook
    page: 120
    text: >-
      Once a game, when the unit first loses a man, settle any morale check for that attack and
      then roll a D6. On a 6 the men find their nerve and are Regular, with morale 9, for the rest
      of the game. On a 1 they panic: add D6 pins, which rout them at a total of 8, and put them
      Down, taking an order die from the bag if they have none yet. Any other roll has no effect.
    odds:
      calculator: results_table
      fixed:
        table:
          - {faces: [1], name: Panics, pin_dice: 1}
          - {faces: [2, 3, 4, 5], name: No effect}
          - {faces: [6], name: Promoted}
      defaults: {pins: 0, morale: 8}
      stats: {morale: Morale}
  - key: ba3.infiltrator
    name: Infiltrator
    kind: dice
    book: rulebook
    page: 120
    text: >-
      The unit's cover save is one better, except while it has an Advance or Run order; a unit
      still waiting for its order gets the bonus too. It gives nothing to a unit that has no save,
      and a 1 always fails, so 2+ is the limit. In the odds, the failing 1 and the penalties for
      moving and Inexperienced firers are carried over from second edition.
    odds:
      calculator: shooting
      fixed: *shooting
      defaults: {to_hit: 0, to_wound: 0, infiltrator: true}
  - key: ba3.infiltrator.deployment
    name: "Infiltrator: deployment"
    kind: reference
    book: rulebook
    page: 120
    text: Some scenarios let Infiltrators set up differently from the rest of the army (p. 161).
  - key: ba3.motorcycles
    name: Motorcycles
    aliases: Motorbikes
    kind: stat
    book: rulebook
    page: 121
    text: >-
      Riders cover 12" on an Advance and 24" on a Run. They treat terrain as wheeled vehicles do,
      and turn as often as they like. In whatever the other Motorcycles rules do not change they
      are infantry, and a bike with a sidecar is two men sharing a base.
  - key: ba3.motorcycles.no-transport
    name: "Motorcycles: no transports"
    kind: list
    book: rulebook
    page: 121
    text: >-
      Men in the saddle can go into neither a transport nor a building, so they cannot be assigned
      to a transport in a list. Their platoon may still buy one for them to use on foot. A Recce
      Infantry Platoon needs no seats for them.
  - key: ba3.motorcycles.down
    name: "Motorcycles: going Down"
    kind: dice
    book: rulebook
    page: 121
    text: >-
      Riders who are Down save exactly as they would otherwise. Men on foot would gain a 5+ save in
      the open, or +2 to their save in cover, against all but point-blank fire.
    odds:
      calculator: target_roll
      fixed:
        success: Saved
        failure: Not saved
        ones_fail: true
        switches:
          - name: cover
            label: Cover
            choices:
              - {value: soft, label: Soft cover, set: {needs: 5}}
              - {value: hard, label: Hard cover, set: {needs: 4}}
              - {value: open, label: In the open, set: {needs: 0}}
          - {name: down, label: Down, add: {modifier: 2}}
          - {name: mounted, label: Mounted on motorcycles, set: {modifier: 0}}
          - {name: point_blank, label: Shot at point blank, set: {modifier: 0}}
      defaults: {down: true, mounted: true}
  - key: ba3.motorcycles.escape
    name: "Motorcycles: escape"
    kind: reference
    book: rulebook
    page: 121
    text: >-
      Riders can use the escape reaction of recce vehicles (p. 150), even against an assault. They
      make it at their normal speed, not at double.
  - key: ba3.motorcycles.dismount
    name: "Motorcycles: dismounting"
    kind: reference
    book: rulebook
    page: 121
    text: >-
      As part of an Advance the men may leave their bikes for good, and fight on as ordinary
      infantry. Bring models on foot to swap for the mounted ones.
  - key: ba3.motorcycles.shooting
    name: "Motorcycles: shooting"
    kind: reference
    book: rulebook
    page: 121
    text: >-
      Riders cannot use their small arms on the move: they need a Fire order.
  - key: ba3.motorcycles.close-quarters
    name: "Motorcycles: close quarters"
    kind: dice
    book: rulebook
    page: 121
    text: >-
      Riders never start an assault. When one is made on them they all defend as infantry, and
      those who live are still mounted. If they win, their regroup move is 2D6" where others roll
      D6".
    odds:
      calculator: random_move
      fixed:
        dice: 1
        labels: {at_least: Inches you want to regroup}
        switches:
          - {name: mounted, label: Mounted on motorcycles, set: {dice: 2}}
      defaults: {mounted: true, at_least: 7}
  - key: ba3.shirkers
    name: Shirkers
    kind: dice
    book: rulebook
    page: 121
    text: >-
      Double the unit's pins when it takes an order test or a morale check, and when you see
      whether it routs: at morale 8, four pins finish it. Its penalty to hit for being pinned stays
      at -1. The rule is part of the squad's price, and takes off 2 pts a man. In the odds, the
      results of double 1 and double 6 on an order test are carried over from second edition.
    odds:
      calculator: pinned_test
      fixed: {pin_weight: 2, always_test: true, order_doubles: true}
      defaults: {morale: 8, modifier: 0}
      stats: {morale: Morale}
  - key: ba3.shirkers.always-test
    name: "Shirkers: always test"
    kind: dice
    book: rulebook
    page: 121
    text: >-
      Shirkers have to pass an order test before they do anything, whether they are pinned or not.
      In the odds, the results of double 1 and double 6 are carried over from second edition.
    odds:
      calculator: pinned_test
      fixed:
        test: order
        order_doubles: true
        switches:
          - {name: shirkers, label: Shirkers, set: {pin_weight: 2, always_test: true}}
      defaults: {morale: 8, modifier: 0, shirkers: true}
      stats: {morale: Morale}
  - key: ba3.stubborn
    name: Stubborn
    kind: reference
    book: rulebook
    page: 122
    text: The unit takes its morale checks with no penalty for pins. Order tests are as usual.
  - key: ba3.tough-fighters
    name: Tough Fighters
    kind: reference
    book: rulebook
    page: 122
    text: >-
      In close quarters against infantry or artillery, each damage roll that fails gets a second
      try.
  - key: ba3.tank-hunters
    name: Tank Hunters
    kind: reference
    book: rulebook
    page: 122
    text: >-
      Damage that the unit does to a vehicle in an assault is rolled as full damage, where other
      troops do only superficial damage. The men are not subject to Tank Fear.
  - key: ba3.recce
    name: Recce
    kind: reference
    book: rulebook
    page: 150
    text: >-
      The vehicle goes backwards as fast as it Advances. When it is shot at before it has acted, it
      may spend its order to escape first, at the speed of an Advance or a Run.
  - key: ba3.machine-guns
    name: Machine guns
    kind: stat
    book: rulebook
    page: 92
    text: >-
      A machine gun on a vehicle has half the shots of one on the ground. Armies of Germany gives
      every German LMG and MMG one more shot, added after any halving. The profiles in this pack
      include both changes.
