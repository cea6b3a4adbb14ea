# The men, options and units that several nations have.
format: 1
library: Common
links: [{target: special-rules}]

upgrades:
  - name: Rifleman
    like: man
    note: Count every man in the squad, the NCO and those with other weapons too.
    profiles: rifle
  - {name: Submachine Gunner, like: man, aliases: Rifleman, profiles: smg}
  - {name: Trooper, like: man, aliases: Rifleman, profiles: cavalry-carbine}
  - {name: Fighter, like: man, aliases: Rifleman}
  - {name: Crewman, like: man}
  - {name: Extra Man, like: added-man}
  - {name: Spotter, like: added-man, cost: 10, max: 1, rules: ba3.spotter}

  - {name: SMG, like: weapon, aliases: [Sten, Thompson, MP 40, PPSh], cost: 4, profiles: smg}
  - {name: SMG (NCO), like: weapon, cost: 4, max: 1, profiles: smg}
  - {name: Pistol, like: weapon, cost: -1, profiles: pistol}
  - {name: Shotgun, like: weapon, cost: 2, profiles: shotgun}
  - {name: Assault Rifle, like: weapon, aliases: StG 44, cost: 6, profiles: assault-rifle}
  - {name: BAR, like: weapon, aliases: Automatic Rifle, cost: 6, profiles: bar}
  - name: LMG
    like: weapon
    aliases: [Light Machine Gun, Bren, MG 34, MG 42]
    note: A second man loads it.
    cost: 15
    takes: 2
    profiles: lmg
    rules: ba3.machine-guns
  - name: Flamethrower
    like: weapon
    note: A second man assists.
    cost: 30
    takes: 2
    profiles: flamethrower
    rules: ba3.flamethrower
  - {name: Panzerfaust, like: equipment, aliases: Faust, cost: 15, profiles: panzerfaust}
  - name: Demolition Charge
    like: once
    cost: 20
    profiles: demolition-charge
    rules: ba3.demolition-charge
  - {name: Gun Shield, like: once, cost: 5, rules: ba3.gun-shield}
  - {name: Intelligence Training, like: once, cost: 50, unique: true, rules: ba3.intelligence}
  - name: Winter Conversion
    like: once
    note: The gun gives up any shield.
    requires: {has: [gebirgsjager, alpini]}

  - name: Anti-tank Grenades
    like: for-every-man
    aliases: [AT Grenades, Tank Hunters]
    cost: 2
    rules: ba3.tank-hunters
  - {name: Fieldcraft, like: for-every-man, cost: 1, rules: ba3.fieldcraft}
  - {name: Stubborn, like: for-every-man, cost: 1, rules: ba3.stubborn}
  - {name: Tough Fighters, like: for-every-man, cost: 1, rules: ba3.tough-fighters}
  - {name: Bicycles, like: for-every-man, cost: 1, categories: cyclists, rules: ba3.bicycles}
  - {name: Motorcycles, like: [for-every-man, motorcyclists], cost: 5}
  - {name: Horses, like: [for-every-man, cavalry], cost: 3}
  - {name: Skis, like: once, rules: ba3.skis, changes: {add: {category: skiers}, scope: unit}}

  - name: Command Vehicle
    like: [once, commands]
    aliases: Command Tank
    cost: 10
    cite: ba3.armoured-platoon
    limits: &one-commander
      counts: [command-vehicle, command-vehicle-no-radio]
      max: 1
      in: force
      message: Only one of the platoon's vehicles takes the Command Vehicle option.
  - name: Command Vehicle (no radio)
    like: [once, commands]
    rules: ba3.lack-of-radios
    cite: ba3.armoured-platoon
    limits: *one-commander
  - {name: Recce, like: once, cost: 10, rules: ba3.recce}
  - name: Recce
    key: recce-transport
    like: once
    cost: 10
    rules: ba3.recce
    cite: ba3.recce-platoon
    requires: {is: recce-infantry-platoon, in: force}

# A nation that has one of these links to it, and adds its own page and options.
units:
  - name: Medic
    like: headquarters
    imported: false
    category: medics
    cost: -/23/30
    rules: ba3.medic
    models:
      use: extra-man
      max: 2
      cost: -/8/11
      changes: {increment: {max: 2}, when: {is: [japan, soviet-union], in: force}}
  - name: Artillery Forward Observer
    key: forward-observer
    aliases: [Forward Observer, Forward Artillery Observer, FAO]
    like: [headquarters, infiltrators]
    imported: false
    category: observers
    cost: -/75/90
    models: {use: extra-man, max: 2, cost: -/11/14}
  - name: Sniper Team
    aliases: Sniper
    like: [team, infiltrators]
    imported: false
    category: snipers
    cost: -/52/67
    crew: 2
    profiles: [sniper-rifle, rifle, pistol]
    rules: [ba3.team-weapon, ba3.sniper]
  - name: Medium Machine Gun Team
    key: mmg-team
    aliases: [MMG Team, MMG, Vickers MMG, Maxim MMG, .30 cal MMG, MG 34 MMG, MG 42 MMG]
    like: machine-gun-team
    imported: false
    cost: 35/50/65
    crew: 3
    profiles: mmg
    rules: [ba3.machine-guns, ba3.team-weapon, ba3.fixed]
  - name: Flamethrower Team
    like: team
    imported: false
    category: flamethrowers
    cost: -/50/65
    crew: 2
    rules: ba3.flamethrower
