format: 1
game: Square Bashing WW2
note: >-
  The Second World War amendments to Peter Pig's Square Bashing, by Chris Kent and the Chacewater
  Tuesday-Nighters. All of the amendments are here, but you need the base game to play. They have
  no points and no force chart, so every price is a sample, as is each stat line marked as one.
  They do not name the countries that are barred from off-table artillery, so both sides have it.

counters:
  - {name: Casualties}
  - {name: Turn, per: army, start: 1}
cost_types:
  - {name: pts, usual_limits: [620]}
default_rating: regular

books:
  - {key: amendments, name: Square Bashing WW2 amendments (Chris Kent)}
  - {key: reports, name: "Players' reports (badwargamers.com, stormofsteelwargaming.com)"}

categories:
  - Command
  - Infantry
  - Support Weapons
  - {key: artillery-stand, name: Artillery stand}
  - Armour
  - Transport
  - Air Support
  - Barrages
  - On Foot
  - Flanking Vehicle

forces:
  - name: Force
    min: 1
    cite: sb2.force
    limits: {counts: unit, min: 1, in: roster, message: An empty list is not an army.}
    rules: [sb2.base-rules, sb2.force]
    profiles:
      name: Terrain saves
      type: Terrain
      stats: {Woods: 6, Buildings: 5+, Trenches: 4+}
      sample: true
    slots: [command, infantry, support-weapons, artillery-stand, armour, transport, air-support,
            barrages]

rules:
  - key: sb2.base-rules
    name: The base game
    book: amendments
    page: Opening
    text: These are changes to Square Bashing. For anything that they leave alone, use its rules.
  - key: sb2.force
    name: Building a force
    kind: list
    book: reports
    text: >-
      Put your units in a Force, in any mix: this pack asks only that the list is not empty. What
      follows is only a guide, from the 2012 edition of the base game. Infantry come as reserve,
      regular or professional, in battalions of 4 stands, while a gun, machine gun or vehicle is one
      stand. A reported 620-point side had a higher command, 9 battalions (2 of them professional, 7
      regular), 5 field guns, 5 machine guns and 2 heavy tanks.
  - key: sb2.at-gun
    name: Anti-tank guns
    kind: stat
    book: amendments
    page: Opening
    text: >-
      When AFVs attack its square, an AT gun defends with a factor of 8. That is all it does: it
      has no shot at infantry who attack, and takes no part in your own attacks. It need not pull
      out of an attacked square as other artillery must.
  - key: sb2.heavy-at-gun
    name: Heavy anti-tank guns
    kind: stat
    book: amendments
    page: Opening
    text: >-
      From 76 mm up, an AT gun can also fire directly, as artillery does, at any vehicle up to 2
      squares away. This is shooting, and does not count as joining an attack.
  - key: sb2.afv-heavy-gun
    name: AFVs with heavy guns
    kind: stat
    book: amendments
    page: Opening
    text: >-
      Mounted in an AFV, a heavy AT gun keeps its shot at vehicles up to 2 squares away. To fight
      infantry, the AFV attacks their square as any other would.
  - key: sb2.rockets
    name: Rocket launchers
    kind: dice
    book: amendments
    page: Rocket Launchers
    text: >-
      Throw two dice for a Katyusha or Nebelwerfer, and score a hit for each that shows a 6.
      Rockets are never heavy artillery.
    odds:
      calculator: shooting
      fixed: {shots_each: 2, to_hit: 6, labels: {models: Rocket launchers}}
  - key: sb2.rocket-barrages
    name: Rocket barrages
    book: amendments
    page: Rocket Launchers
    text: A barrage from rocket launchers must be of type A or type D.
  - key: sb2.heavy-artillery
    name: Heavy artillery
    kind: stat
    book: amendments
    page: Heavy Artillery
    text: Artillery counts as heavy once its calibre reaches 140 mm.
  - key: sb2.heavy-artillery-fire
    name: Heavy artillery fire
    kind: dice
    book: amendments
    page: Heavy Artillery
    text: >-
      Double the hits that heavy guns score in a type A barrage. When they attack directly, add 1
      to their rolls on the kill chart instead.
    odds:
      calculator: shooting
      fixed:
        labels:
          models: Dice to hit
          to_hit: To hit (4+ is a sample; use the base game's score)
          to_wound: Score needed on the kill chart
        switches:
          - name: fire
            label: Kind of fire
            choices:
              - {value: barrage, label: Type A barrage, set: {hits_each: 2}}
              - {value: direct, label: Direct attack, add: {wound_modifier: 1}}
      defaults: {to_hit: 4, to_wound: 0}
      stats: {to_hit: To hit}
  - key: sb2.off-table
    name: Off-table artillery
    kind: list
    book: amendments
    page: Off-table artillery
    text: >-
      You may keep any of your guns and rocket launchers off the table, unless your country is
      barred from it. Mortars, AT guns, SPGs and support companies always deploy. The amendments do
      not say which countries are barred: an admin bars one by hiding its Off-table upgrade.
  - key: sb2.off-table-fire
    name: Off-table fire
    book: amendments
    page: Off-table artillery
    text: >-
      From off the table a battery has one job, the type A barrage that backs one of your attacks.
      It is safe from everything but aircraft and counter-battery fire.
  - key: sb2.counter-battery
    name: Counter-battery stands
    kind: list
    book: amendments
    page: Counter battery attacks
    text: >-
      For every three full stands of guns and rocket launchers, one may be given the
      counter-battery role, on the table or off it. Mortars, AT guns, SPGs and support companies
      neither count nor qualify.
  - key: sb2.counter-battery-fire
    name: Counter-battery fire
    book: amendments
    page: Counter battery attacks
    text: >-
      A counter-battery stand can shoot at the enemy's artillery wherever it is, even off the
      table, though never at mortars. Work it out like any artillery attack for effect.
  - key: sb2.smoke
    name: Smoke barrage
    kind: list
    book: amendments
    page: Smoke
    text: >-
      Each player may fire a single barrage as smoke. Use the rules for non-persistent gas to lay
      it and to clear it.
  - key: sb2.smoke-save
    name: Attacking under smoke
    kind: dice
    book: amendments
    page: Smoke
    text: >-
      In the turn of the smoke, the attacker's saves are all 1 better, and a stand that had none
      saves on a 6. Pick the stand's best save first, then improve it.
    odds:
      calculator: target_roll
      fixed:
        success: Saved
        failure: Not saved
        labels: {needs: Best save without smoke, rolls: Casualties to save}
        switches:
          - &smoke {name: smoke, label: Attacking under smoke, add: {modifier: 1}}
      defaults: {needs: 0, smoke: true}
  - key: sb2.afv-save
    name: Armour saves
    kind: dice
    book: amendments
    page: AFV saving throws
    text: >-
      Roll for every kill that a tank suffers: a heavy shrugs it off on 5+, a medium on a 6. Take
      the terrain's save in its place if that is better, but never both. The armour of light tanks,
      armoured cars and SPGs gives no save.
    odds:
      calculator: target_roll
      fixed:
        success: Saved
        failure: Not saved
        labels: {needs: Armour save, other_needs: Terrain save, rolls: Kills}
        switches: [*smoke]
      defaults: {needs: 5, other_needs: 0}
      stats: {needs: Save}
  - key: sb2.flank-move
    name: Flank moves
    kind: list
    book: amendments
    page: Flank movement by Armour
    text: >-
      Tanks, SPGs, armoured cars and APCs (printed as "APOs") can go round the flank off the table.
      Follow page 23 of the base game, as if they were cavalry.
  - key: sb2.aircraft
    name: Driving off aircraft
    kind: dice
    book: amendments
    page: Aircraft
    text: >-
      The defender sees off an aircraft with a 6, or with 5+ if the target square holds an HQ
      stand. Roll after it is called in and before it rolls to hit. The rest of an air attack is
      unchanged.
    odds:
      calculator: target_roll
      fixed:
        needs: 6
        rolls: 1
        success: Driven off
        failure: Attacks
        switches:
          - {name: hq, label: An HQ stand is in the target square, add: {modifier: 1}}
          - {name: dive_bomber, label: Dive-bomber, add: {modifier: 1}}
  - key: sb2.air-controller
    name: Forward air controllers
    kind: dice
    book: amendments
    page: Aircraft
    text: A side that has a controller gets its aircraft to arrive on a roll of 3+.
    odds:
      calculator: target_roll
      fixed: {needs: 3, rolls: 1, success: Called in, failure: Not called in}
  - key: sb2.dive-bomber
    name: Dive-bombers
    kind: dice
    book: amendments
    page: Aircraft
    text: >-
      The defender adds 1 when trying to drive a dive-bomber off. If it gets through, it needs 4+
      to hit the square.
    odds:
      calculator: air_strike
      fixed:
        to_hit: 4
        drive_off_modifier: 1
        switches:
          - name: start
            label: Start from
            choices:
              - {value: hit, label: The roll to hit}
              - {value: drive-off, label: The roll to drive it off, set: {drive_off: 6}}
              - {value: call-in, label: A controller's call, set: {call_in: 3, drive_off: 6}}
          - {name: hq, label: An HQ stand is in the target square, add: {drive_off_modifier: 1}}
  - key: sb2.apc
    name: Armoured personnel carriers
    kind: list
    book: amendments
    page: APCs
    text: >-
      An APC has room for one stand, which can fight in attack or defence without getting out. It
      moves 3 squares, and in other ways follows the rules for trucks. Your list need not say who
      rides in it.
  - key: sb2.apc-save
    name: Saves in an APC
    kind: dice
    book: amendments
    page: APCs
    text: >-
      A mounted stand ignores a hit on a roll of 4+. It may take a better terrain save in its
      place, but never both.
    odds:
      calculator: target_roll
      fixed:
        needs: 4
        success: Saved
        failure: Not saved
        labels: {other_needs: Terrain save, rolls: Hits}
        switches: [*smoke]
      defaults: {other_needs: 0}
  - key: sb2.truck
    name: Trucks
    kind: list
    status: missing
    text: >-
      The rules for trucks are in the base game. The room for 2 stands that they have here is a
      sample.
  - key: sb2.tank-riders
    name: Tank riders
    kind: list
    book: amendments
    page: Tank Riders
    text: >-
      A tank can take one infantry stand along at its own speed. Support companies cannot ride, and
      armoured cars and SPGs take no riders. Your list need not say who rides on which tank.
  - key: sb2.tank-rider-save
    name: Riders of a destroyed tank
    kind: dice
    book: amendments
    page: Tank Riders
    text: When a tank is knocked out, roll for the stand on it, which gets clear on 5+.
    odds:
      calculator: target_roll
      fixed:
        needs: 5
        success: Survives
        failure: Lost
        labels: {rolls: Rider stands}
        switches: [*smoke]
  - key: sb2.support-company
    name: Support companies
    kind: stat
    book: amendments
    page: Support Companies
    text: >-
      One unit can stand for all the mortars, machine guns and AT guns of a battalion. It attacks
      with a factor of 3 and defends with 6.
