# A unit is `like` its role, then its movement, what it tows, its bundled rules and its period.
# A cost is Inexperienced/Regular/Veteran, with - for a rating that is not offered.
format: 1
game: Bolt Action V3
part: Templates

templates:
  national: {}  # Each nation replaces this, to name its book.

  # Men. A squad's `models` give its size and the price of a man.
  men: {like: national, stats: {Morale: 9, Damage value: 4+}}
  infantry: {like: men, categories: infantry}
  squad: {like: infantry, category: squad}
  engineer-squad: {like: [infantry, engineers], category: engineers}
  headquarters:
    like: infantry
    categories: [man, headquarters]
    changes: {remove: {category: man}, when: {has: mounted}}
  platoon-commander:
    like: headquarters
    category: officer
    aliases: [Officer, Lieutenant, Lt, First Lieutenant, Second Lieutenant, 1st Lieutenant,
      2nd Lieutenant, Junior Lieutenant, Senior Lieutenant, Leutnant]
  company-commander:
    like: headquarters
    category: company-officer
    aliases: [Captain, Major, Hauptmann]
  team: {like: infantry, models: {use: crewman, min: $crew, max: $crew}}
  anti-tank-team: {like: team, category: anti-tank}
  machine-gun-team: {like: team, category: heavy-weapon, categories: machine-gun}
  mortar-team: {like: team, category: heavy-weapon, categories: mortar}
  light-mortar-team: {like: team, category: light-mortars, categories: [heavy-weapon, mortar]}
  artillery:
    like: men
    category: gun
    changes: {floor: {seats: $crew}, scope: carrier}  # A tow always has room for the crew.
    checks:
      when: {is: cannot-tow, in: carrier}
      message: As it is equipped, its vehicle cannot tow.
      rule: ba3.transports
  gun: {like: artillery, models: {use: crewman, min: $crew, max: $crew}}
  # For a unit whose options add to its crew, by changing `least` and `most`.
  growing-crew:
    use: crewman
    limits: [{key: least, min: $crew, automatic: true}, {key: most, max: $crew, automatic: true}]
  immobile:
    rules: ba3.immobile
    checks: {when: {is: vehicle, in: carrier}, message: It cannot be towed., rule: ba3.immobile}

  # Vehicles. Each gives its `damage` value, and a carrier its `seats`.
  vehicle: {like: national, categories: vehicle, stats: {Morale: 9, Damage value: $damage}}
  fighting-vehicle: {like: vehicle, category: fighting-vehicle}
  afv: {like: fighting-vehicle, options: command-vehicle}
  command-afv: {like: [fighting-vehicle, commands]}
  ambulance: {like: vehicle, category: medics, rules: ba3.medical-vehicle}
  carrier: {carries: {seats: 0, counts: man, rule: ba3.transports}}
  seated: {like: carrier, stats: {Seats: $seats}, carries: {seats: $seats}}
  troop-carrier: {like: seated, carries: {accepts: infantry}}
  platoon-transport:
    like: [vehicle, seated]
    category: transport
    rules: ba3.transports
    changes: {increment: {platoon-seats: $seats}, scope: force}
    options: recce-transport
  transport: {like: [platoon-transport, troop-carrier]}
  towing-transport: {like: transport, categories: towing}
  tow: {like: [vehicle, carrier], category: tow, rules: ba3.transports}
  command-transport:
    like: [towing-transport, commands]
    categories: command-transport
    changes: {add: {category: fighting-vehicle}, when: {is: armoured-platoon, in: force}}
  tracked: {stats: {Movement: Tracked}}
  half-track: {stats: {Movement: Half-track}}
  wheeled: {stats: {Movement: Wheeled}}
  walking: {stats: {Movement: As infantry}}

  # What a vehicle tows.
  tows-light-at: {stats: {Tows: Light AT}, carries: {accepts: as-light-at}}
  tows-light-at-aa: {stats: {Tows: Light AT or AA}, carries: {accepts: [as-light-at, as-light-aa]}}
  tows-medium-at:
    like: tows-light-at
    stats: {Tows: Up to medium AT}
    carries: {accepts: as-medium-at}
  tows-light:
    like: tows-light-at-aa
    stats: {Tows: Light guns}
    carries: {accepts: as-light-howitzer}
  tows-medium:
    like: [tows-light, tows-medium-at]
    stats: {Tows: "Light guns, medium AT"}
  tows-medium-and-aa:
    like: tows-medium
    stats: {Tows: "Light guns, medium AT, heavy AA"}
    carries: {accepts: as-heavy-aa}
  tows-all-medium:
    like: tows-medium
    stats: {Tows: "Light guns, medium AT or howitzer"}
    carries: {accepts: as-medium-howitzer}
  tows-heavy-at:
    like: tows-all-medium
    stats: {Tows: "Up to heavy AT, medium howitzer, light AA"}
    carries: {accepts: as-heavy-at}
  tows-heavy:
    like: tows-heavy-at
    stats: {Tows: "Up to heavy AT or AA, medium howitzer"}
    carries: {accepts: as-heavy-aa}
  tows-super-heavy:
    like: tows-heavy
    stats: {Tows: Any but a heavy howitzer}
    carries: {accepts: as-super-heavy-at}
  tows-any: {stats: {Tows: Any gun}, carries: {accepts: gun}}

  # Rules that have several parts, or that count for something.
  engineers: {rules: [ba3.engineers, ba3.engineers.obstacles]}
  fanatics: {rules: [ba3.fanatics, ba3.fanatics.no-rout, ba3.fanatics.close-quarters]}
  untried: {rules: [ba3.green, ba3.green.test]}
  green: {like: untried, categories: green}
  infiltrators: {rules: [ba3.infiltrator, ba3.infiltrator.deployment]}
  shirkers: {rules: [ba3.shirkers, ba3.shirkers.always-test]}
  commands: {categories: in-command, rules: ba3.command-vehicle}
  motorcyclists:
    categories: [mounted, motorcyclists]
    profiles: riding
    rules:
      - ba3.motorcycles
      - ba3.motorcycles.no-transport
      - ba3.motorcycles.down
      - ba3.motorcycles.escape
      - ba3.motorcycles.dismount
      - ba3.motorcycles.shooting
      - ba3.motorcycles.close-quarters
    checks:
      when: {is: vehicle, in: carrier}
      scope: unit
      message: Men on motorcycles cannot ride in a transport.
      rule: ba3.motorcycles.no-transport
  cavalry:
    categories: [mounted, horsemen]
    profiles: on-horseback
    rules: ba3.cavalry
    checks:
      when: {is: vehicle, in: carrier}
      scope: unit
      message: Men on horses cannot ride in a transport.
      rule: ba3.cavalry

  # Periods. What served throughout the war has none.
  early:
    requires:
      {lacks: [mid-war, late-war], in: roster, message: Early war only., rule: ba3.war-period}
  early-mid:
    requires: {lacks: late-war, in: roster, message: Early or mid war only., rule: ba3.war-period}
  mid:
    requires:
      {lacks: [early-war, late-war], in: roster, message: Mid war only., rule: ba3.war-period}
  mid-late:
    requires: {lacks: early-war, in: roster, message: Mid or late war only., rule: ba3.war-period}
  late:
    requires:
      {lacks: [early-war, mid-war], in: roster, message: Late war only., rule: ba3.war-period}

  # Options.
  equipment: {kind: equipment, cite: ba3.options}
  once: {like: equipment, max: 1}
  weapon: {like: equipment, replaces: soldier}
  for-every-man: {like: once, per: soldier}
  man:
    type: model
    cite: ba3.unit-size
    changes: {remove: {category: man}, when: {any: [{has: mounted}, {is: mounted}]}}
  added-man: {like: man, changes: {remove: {category: man}, when: {is: gun}}}
  nco-smg: {use: smg, name: SMG (NCO), max: 1, changes: {set: {annotation: NCO}}}
  one-in-platoon: {limits: {max: 1, in: force, rule: ba3.options}}
  veterans: {requires: {has: veteran, message: For Veterans only.}}
  trained: {requires: {lacks: inexperienced, message: For Regulars and Veterans only.}}
  not-veterans: {requires: {lacks: veteran, message: Veterans take the Veteran option instead.}}
  four-men: {requires: {has: soldier, exactly: 4, message: For a unit of exactly four men.}}
  follow-up: {requires: {has: $after, message: $why}}  # It needs another option first.
  # Lists that have it keep it, and nobody else is offered it.
  included: {cost: 0, note: The unit's price includes this., requires: {has: $included}}
  more-seats:
    changes:
      - {increment: {seats: $more}, scope: unit}
      - {increment: {Seats: $more}, stats_of: unit}
      - {increment: {platoon-seats: $more}, scope: force}
  mounted-with-platoon:
    changes: {remove: {category: $riders}}
    checks:
      when:
        - {is_not: [company-command, chaplaincy], in: force}
        - {has: $riders, in: force, fewer_than: 2}
        - any: [{is_not: recce-infantry-platoon, in: force}, {lacks: $riders, in: force}]
      message: The platoon's compulsory squads must ride the same way.
      rule: ba3.options
