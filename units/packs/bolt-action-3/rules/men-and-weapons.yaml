format: 1
library: Special rules
part: Men and weapons, in several nations

rules:
  - {key: ba3.ambush-tactics, name: Ambush Tactics, book: army-lists,
     text: "If it deploys on the table, the unit may start the game already in Ambush."}
  - {key: ba3.assault, name: Assault, book: rulebook, page: 96,
     text: "The weapon fires on the move with no penalty, and makes its bearer a Tough Fighter."}
  - {key: ba3.behind-enemy-lines, name: Behind Enemy Lines, book: army-lists,
     text: "When it outflanks, the unit tests to come on without the usual -1."}
  - key: ba3.bicycles
    name: Bicycles
    book: rulebook
    page: 119
    text: >-
      A Run that stays on a road covers 24", but cannot be an assault. The men abandon their
      bicycles once they take a pin or any order other than Run.
  - key: ba3.cavalry
    name: Cavalry
    book: rulebook
    page: 119
    text: >-
      Riders Advance 9" and Run 18", are Tough Fighters, can make an escape reaction, and regroup
      2D6". They fire only pistols and carbines, save one worse in cover, gain nothing from Down,
      and cannot enter a transport. Once they dismount they stay on foot.
  - key: ba3.demolition-charge
    name: Demolition Charge
    book: army-lists
    text: >-
      The unit places its one charge with a Fire order, and sets it off by later Running at least
      3". It explodes as 3" HE. An assault on the unit loses the charge.
  - key: ba3.engineering-selection
    name: Engineering Selection
    kind: list
    book: army-lists
    text: >-
      An Engineer Platoon may field this in place of a squad that is not compulsory. Germany may do
      so twice, and Japan once.
  - key: ba3.extra-selection
    name: Extra Selection
    kind: list
    book: army-lists
    text: >-
      Several of these share one place in a platoon. In a British Armoured Platoon that is up to
      three sidecars, with no more than one mortar and one anti-tank rifle in the platoon. In a
      Japanese Rifle Platoon, two suicide teams count as one anti-tank team.
  - key: ba3.fixed
    name: Fixed
    book: rulebook
    page: 96
    text: >-
      On a Fire order the weapon shoots only to its front. An Advance lets it turn where it stands
      and shoot at -1. It needs a Run to move, and cannot assault.
  - key: ba3.flak
    name: Flak
    book: rulebook
    page: 117
    text: >-
      The weapon fires, without an order, at an attacking aircraft in its range and arc. It hits on
      5+, or on 6 if pinned, and three hits bring the aircraft down.
  - key: ba3.flamethrower
    name: Flamethrower
    book: rulebook
    page: 97
    text: >-
      One hit turns into D6, or D6+1 from a vehicle. They allow no save, strike top armour, add D3+1
      pins and force a morale check. The firer takes a pin too, and runs out of fuel on a roll of 1
      or 2.
  - key: ba3.get-back-in-the-fight
    name: Get Back in the Fight!
    book: army-lists
    text: A friendly unit within 6" that fails to Rally may test again. For Italy the reach is 12".
  - key: ba3.gun-shield
    name: Gun Shield
    book: rulebook
    page: 126
    text: >-
      Against small arms from the front, the crew count as in soft cover. The shield does nothing
      against heavy weapons, in close quarters, or where no save is allowed.
  - key: ba3.he
    name: HE
    book: rulebook
    page: 97
    text: >-
      The shell hits each model under its template, which is 1" to 4" across, with a Pen of that
      many inches. A unit that is Down takes half the hits. Templates up to 2" give D2 pins, and
      larger ones D3.
  - {key: ba3.high-rate-of-fire, name: High Rate of Fire, book: army-lists,
     text: "This anti-tank rifle fires twice, but is a Fixed weapon."}
  - key: ba3.howitzer
    name: Howitzer
    book: rulebook
    page: 100
    text: >-
      The gun fires directly at any distance up to its range, or by Indirect Fire between the two
      distances in brackets.
  - key: ba3.hq-choice
    name: HQ Choice
    kind: list
    book: army-lists
    text: >-
      An army may have one Chaplain, who is in no platoon. Each Rifle Platoon may have one Commissar
      or Kempeitai Officer.
  - {key: ba3.improved-ballistics, name: Improved Ballistics, book: army-lists,
     text: "Within half its range, the gun has one more Pen."}
  - key: ba3.indirect-fire
    name: Indirect Fire
    book: rulebook
    page: 101
    text: >-
      The first shot needs a 6. Each further turn against a target that stays put needs one less,
      down to 2+, and once it has hit it needs 2+. It ignores cover saves, strikes top armour, and
      cannot be fired from Ambush.
  - key: ba3.inspiring-presence
    name: Inspiring Presence
    book: army-lists
    text: >-
      Unless his order is Down, he may roll to take a pin off a friendly unit within 6". He needs 5+
      if Inexperienced, 4+ if Regular and 3+ if Veteran.
  - key: ba3.intelligence
    name: Intelligence
    book: army-lists
    text: >-
      Once a game, the officer may roll to have the first order die of a turn be yours. He needs 5+
      if Inexperienced, 4+ if Regular and 3+ if Veteran, and if both sides succeed neither does. One
      officer in the army may buy this, for 50 pts.
  - {key: ba3.iron-discipline, name: Iron Discipline, aliases: Iron Discipline (Veteran only),
     book: army-lists, text: The unit drops two pins rather than one when it passes an order test.}
  - key: ba3.lack-of-radios
    name: Lack of Radios
    book: army-lists
    text: >-
      An Armoured Platoon may have its Command Vehicle for nothing rather than 10 pts, but that then
      commands within 6" rather than 12".
  - key: ba3.lz-signals
    name: LZ Signals
    book: army-lists
    text: >-
      If Pathfinders are on the table or in the first wave, Airborne units in reserve may retake a
      failed test to come on.
  - key: ba3.mechanised-infantry
    name: Mechanised Infantry
    book: army-lists
    text: >-
      The squad may retake a failed test to get on or off a transport, and suffers D3 hits rather
      than D6 if that is destroyed. Each US squad with this rule lets its platoon have one more
      Bazooka Team.
  - key: ba3.medic
    name: Medic
    book: rulebook
    page: 113
    text: >-
      When small arms kill a man of an infantry or gun unit within 6", he is saved on a 6. The medic
      neither shoots nor assaults, and does not count towards victory.
  - key: ba3.multiple-launcher
    name: Multiple Launcher
    book: rulebook
    page: 102
    text: >-
      Roll for every enemy unit within 6" of the template, always needing a 6. The salvo is lost if
      a friendly unit is that near. The launcher takes a pin when it fires, and is towed as a light
      howitzer.
  - {key: ba3.no-smoke-rounds, name: No Smoke Rounds, book: army-lists,
     text: The weapon cannot fire smoke.}
  - key: ba3.one-shot
    name: One-shot
    book: rulebook
    page: 102
    text: >-
      The weapon fires once in a game, and need not aim at the same target as the rest of its unit.
  - {key: ba3.rotating-platform, name: Rotating Platform, book: rulebook, page: 125,
     text: "The gun may swing round to face any way, and still fire with no penalty for moving."}
  - key: ba3.self-defence
    name: Self-defence
    book: rulebook
    page: 113
    text: >-
      He never shoots or starts an assault, though he defends himself. He does not count towards
      victory.
  - {key: ba3.shaped-charge, name: Shaped Charge, book: rulebook, page: 103,
     text: The weapon has the same Pen at any distance.}
  - key: ba3.skilled-riders
    name: Skilled Riders
    book: army-lists
    text: >-
      On horseback the unit is not slowed by obstacles, except when it assaults men who are
      defending one.
  - {key: ba3.skis, name: Skis, book: army-lists,
     text: The unit moves at its usual speed through snow and other winter conditions.}
  - key: ba3.sniper
    name: Sniper
    book: rulebook
    page: 122
    text: >-
      On a Fire or Ambush order he may use his scope, from 12" to 36". The shot is +1 to hit, allows
      no cover save, is +1 to damage infantry or a gun's crew, and may pick off their leader.
  - key: ba3.spotter
    name: Spotter
    book: rulebook
    page: 102
    text: >-
      He deploys apart as an Infiltrator, and the weapon may fire indirectly at what he sees. He
      acts on its order die and never fights. An Inexperienced crew cannot use him.
  - {key: ba3.spotting, name: Spotting, book: army-lists,
     text: The unit finds Hidden enemies from 24" rather than 12".}
  - key: ba3.team-weapon
    name: Team Weapon
    book: rulebook
    page: 103
    text: >-
      The weapon fires at -1 once a single man is left to serve it. A support team carries nothing
      else to shoot with. In a squad it needs a loader, who holds his own fire.
  - key: ba3.traffic-direction
    name: Traffic Direction
    book: army-lists
    text: >-
      While this unit is in reserve, vehicles test to come on without the usual -1. US police add 1
      to that test instead.
  - {key: ba3.versatile-light-howitzer, name: Versatile (light howitzer), book: rulebook, page: 259,
     text: The gun may fire as a light howitzer instead.}
  - {key: ba3.versatile-medium-howitzer, name: Versatile (medium howitzer), book: army-lists,
     text: The gun may fire as a medium howitzer instead.}
  - key: ba3.winter-equipment
    name: Winter Equipment
    book: army-lists
    text: >-
      Infantry have free skis, and are not slowed by snow or ice. A gun may be converted for
      nothing, giving up any shield, and then also crosses difficult ground as infantry do.
