format: 1
game: Bolt Action V3
part: Platoons

forces:
  - name: Rifle Platoon
    aliases: Infantry Platoon
    like: platoon
    min: 1
    cite: ba3.rifle-platoon
    slots:
      - {use: period, limits: {max: 1, in: roster}, cite: ba3.war-period}
      - {use: officer, min: 1, max: 1, cite: ba3.rifle-platoon}
      - {like: squads, min: 2, max: 4, cite: ba3.rifle-platoon}
      - {use: medics, max: 1, cite: ba3.rifle-platoon}
      - {use: observers, max: 1, cite: ba3.rifle-platoon}
      - {use: snipers, max: 1, cite: ba3.rifle-platoon}
      - like: anti-tank-teams
        cite: ba3.rifle-platoon
        changes:  # Two paired teams fill one place.
          increment: {max: 1}
          per: {each: paired-team, every: 2, in: force}
          when: {has: paired-team, in: force}
      - {use: commissars, max: 1, cite: ba3.rifle-platoon}
      - {use: political-officers, max: 1, cite: ba3.rifle-platoon}
      - {use: war-dogs, max: 1, cite: ba3.rifle-platoon}
      - {use: light-mortars, max: 2, cite: ba3.rifle-platoon}
      - like: transports

  - name: Heavy Weapons Platoon
    like: supporting-platoon
    cite: ba3.heavy-weapons-platoon
    # Two of either kind, then three more of each: at most five of one kind and eight in all.
    limits: [{counts: machine-gun, max: 5}, {counts: mortar, max: 5}]
    slots:
      - {use: officer, min: 1, max: 1, cite: ba3.heavy-weapons-platoon}
      - {use: heavy-weapon, min: 2, max: 8, cite: ba3.heavy-weapons-platoon}
      - {use: anti-tank, max: 3, cite: ba3.heavy-weapons-platoon}
      - like: transports

  - name: Engineer Platoon
    like: supporting-platoon
    cite: ba3.engineer-platoon
    slots:
      - {use: officer, min: 1, max: 1, cite: ba3.engineer-platoon}
      - use: engineers
        min: 2
        max: 4
        cite: ba3.engineer-platoon
        changes:
          - {set: {max: 3}, when: {has: engineer-vehicles, in: force}}
          - {set: {max: 2}, when: {has: engineer-vehicles, in: force, at_least: 2}}
      - {use: engineer-vehicles, max: 2, cite: ba3.engineer-platoon}
      - {use: flamethrowers, max: 3, cite: ba3.engineer-platoon}
      - like: transports

  - name: Artillery Platoon
    like: supporting-platoon
    cite: ba3.artillery-platoon
    slots:
      - {use: officer, min: 1, max: 1, cite: ba3.artillery-platoon}
      - {use: gun, min: 1, max: 4, cite: ba3.artillery-platoon}
      - use: transport
        limits:
          - max: 1
            per: [officer, gun]
            less: tow
            in: force
            message: A platoon may have one transport or tow for each of its other units.
            rule: ba3.transports
          - max: 1
            per: [officer, towing]
            in: force
            message: Only the commander may have a transport that cannot tow.
            rule: ba3.artillery-platoon
      - use: tow
        limits: {max: 1, per: gun, in: force, rule: ba3.artillery-platoon}

  - name: Armoured Platoon
    like: supporting-platoon
    cite: ba3.armoured-platoon
    limits:
      - key: commander
        counts: command-vehicle
        min: 1
        message: One of the platoon's vehicles must have the Command Vehicle rule or option.
      - {counts: command-transport, max: 1, message: A transport joins only to lead the platoon.}
    changes: {set: {commander: 0}, when: {has: in-command, in: self}}
    slots:
      - use: fighting-vehicle
        min: 2
        max: 5
        cite: ba3.armoured-platoon
        changes:  # Up to three sidecars fill one place.
          - increment: {max: 1}
            per: {each: sidecars, in: force}
            when: &sidecars {has: sidecars, in: force}
          - decrement: {max: 1}
            per: {each: sidecars, every: 3, round_up: true, in: force}
            when: *sidecars

  - name: Recce Infantry Platoon
    like: supporting-platoon
    cite: ba3.recce-platoon
    limits:
      # Each transport raises this limit by its seats.
      - key: platoon-seats
        counts: man
        max: 0
        message: Every man on foot needs a seat, so adding a transport raises this limit.
    slots:
      - {use: officer, min: 1, max: 1, cite: ba3.recce-platoon}
      - {like: squads, min: 1, max: 4, cite: ba3.recce-platoon}
      - {use: observers, max: 1, cite: ba3.recce-platoon}
      - {like: anti-tank-teams, cite: ba3.recce-platoon}
      - like: transports

  - name: Company Commander
    key: company-command
    like: platoon
    note: He belongs to no platoon.
    max: 1
    cite: ba3.company-commander
    slots:
      - {use: company-officer, min: 1, max: 1, cite: ba3.company-commander}
      - {use: transport, max: 1, cite: ba3.company-commander}

  - name: Chaplain
    key: chaplaincy
    like: platoon
    note: He belongs to no platoon.
    max: 1
    cite: ba3.hq-choice
    hidden: true
    changes: {set: {hidden: false}, when: {is: [britain, germany, italy, united-states], in: self}}
    slots: {use: chaplains, min: 1, max: 1, cite: ba3.hq-choice}

templates:
  platoon:
    limits:
      counts: nation
      of: forces
      in: roster
      max: 1
      message: All of an army's platoons come from one nation.
      rule: ba3.one-nation
    changes:  # The first platoon of each nation counts as a Nation.
      add: {category: nation}
      when:
        any:
          - all:
              - &britain {is: britain, in: self}
              - <<: &none {type: lessThan, value: 1, field: forces, scope: roster}
                conditions: [{type: before}, *britain]
          - all:
              - &france {is: france, in: self}
              - {<<: *none, conditions: [{type: before}, *france]}
          - all:
              - &germany {is: germany, in: self}
              - {<<: *none, conditions: [{type: before}, *germany]}
          - all:
              - &italy {is: italy, in: self}
              - {<<: *none, conditions: [{type: before}, *italy]}
          - all:
              - &japan {is: japan, in: self}
              - {<<: *none, conditions: [{type: before}, *japan]}
          - all:
              - &soviet-union {is: soviet-union, in: self}
              - {<<: *none, conditions: [{type: before}, *soviet-union]}
          - all:
              - &united-states {is: united-states, in: self}
              - {<<: *none, conditions: [{type: before}, *united-states]}
  supporting-platoon:
    like: platoon
    limits:
      max: 1
      per: rifle-platoon
      in: roster
      message: Each platoon of this type needs a Rifle Platoon of its own.
      rule: ba3.platoon-ratio
  # A `when` beside a `per` keeps the exception out of the messages of platoons that lack it.
  squads:
    use: squad
    changes:
      increment: {min: 1}
      per: {each: optional-squad, in: force}
      when: {has: optional-squad, in: force}
  anti-tank-teams:
    use: anti-tank
    max: 1
    changes:
      increment: {max: 1}
      per: {each: mechanised, in: force}
      when: {has: mechanised, in: force}
  transports:
    use: transport
    limits:
      max: 1
      per: unit
      less: transport
      in: force
      message: A platoon may have one transport for each of its other units.
      rule: ba3.transports
