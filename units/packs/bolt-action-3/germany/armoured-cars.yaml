format: 1
faction: Germany
part: Armoured cars

units:
  - {name: Kfz 13 Adler Light Armoured Car, like: [afv, wheeled, early], page: 80, cost: 48/60/72,
     damage: 7+, profiles: vehicle-mmg (pintle front), rules: [ba3.open-topped, ba3.recce]}
  - {name: Motorcycle with Machine-gun Sidecar, like: [afv, wheeled], page: 80, cost: 36/45/54,
     damage: 6+, profiles: vehicle-mmg (pintle front), rules: [ba3.recce, ba3.turn-on-the-spot]}
  - {name: Sd.Kfz 222, like: [afv, wheeled], page: 80, cost: 72/90/108, damage: 7+,
     profiles: [light-autocannon (turret), vehicle-mmg (co-axial)],
     rules: [ba3.recce, ba3.flak, ba3.open-topped]}
  - name: Sd.Kfz 221
    like: [afv, wheeled, early-mid]
    page: 81
    cost: 52/65/78
    damage: 7+
    profiles: vehicle-mmg (turret)
    rules: [ba3.open-topped, ba3.recce, ba3.flak]
    options:
      name: Main gun
      max: 1
      choose:
        - {name: Replace turret MMG with turret Anti-tank rifle, like: once,
           profiles: anti-tank-rifle (turret), removes: [vehicle-mmg (turret), ba3.flak]}
        - {name: Replace turret MMG with turret Light anti-tank gun, like: once, cost: 35,
           profiles: light-at (turret), rules: ba3.squeeze-bore,
           removes: [vehicle-mmg (turret), ba3.flak]}
  - {name: Sd.Kfz 223, like: [command-afv, wheeled], page: 81, cost: 60/75/90, damage: 7+,
     profiles: vehicle-mmg (turret), rules: [ba3.open-topped, ba3.recce, ba3.flak]}
  - {name: Sd.Kfz 263, like: [command-afv, wheeled], page: 81, cost: 60/75/90, damage: 7+,
     profiles: vehicle-mmg (hull front), rules: ba3.recce-dual-direction-steering}
  - {name: Sd.Kfz 231 or 232 Heavy Armoured Car (6-Rad), like: [afv, wheeled, early-mid], page: 82,
     cost: 76/95/114, damage: 7+, profiles: [light-autocannon (turret), vehicle-mmg (co-axial)],
     rules: ba3.recce-dual-direction-steering,
     options: {name: Radio (Sd.Kfz 232), like: [once, commands], cost: 10}}
  - name: Sd.Kfz 231 or 233 Heavy Armoured Car (8-Rad)
    like: [afv, wheeled, early-mid]
    page: 82
    cost: 76/95/114
    damage: 7+
    profiles: [light-autocannon (turret), vehicle-mmg (co-axial)]
    rules: ba3.recce-dual-direction-steering
    options:
      - name: >-
          Sd.Kfz 233: replace turret Light automatic cannon and co-axial MMG with hull Light
          howitzer (front)
        key: sd-kfz-233
        like: once
        aliases:
          - Sd.Kfz 233
          - Replace turret Light automatic cannon and co-axial MMG with hull Light howitzer (front)
        profiles: howitzer (hull front)
        rules: ba3.open-topped
        removes: [light-autocannon (turret), vehicle-mmg (co-axial)]
      - {name: Add pintle MMG (front+right), like: [once, follow-up], cost: 15, after: sd-kfz-233,
         why: For the Sd.Kfz 233 only., profiles: vehicle-mmg (pintle front+right)}
  - {name: Sd.Kfz 234/1 Heavy Armoured Car, like: [afv, wheeled, late], page: 82, cost: 72/90/108,
     damage: 7+, profiles: [light-autocannon (turret), vehicle-mmg (co-axial)],
     rules: [ba3.open-topped, ba3.recce-dual-direction-steering, ba3.flak]}
  - {name: Sd.Kfz 234/2 Puma Heavy Armoured Car, like: [afv, wheeled, late],
     aliases: [Puma, Sd.Kfz 234/2], page: 83, cost: 124/155/186, damage: 8+,
     profiles: [medium-at (turret), vehicle-mmg (co-axial)],
     rules: ba3.recce-dual-direction-steering}
  - {name: Sd.Kfz 234/3 Heavy Armoured Car, like: [afv, wheeled, late], page: 83, cost: 88/110/132,
     damage: 7+, profiles: [howitzer (front), vehicle-mmg (pintle front)],
     rules: [ba3.open-topped, ba3.recce-dual-direction-steering], options: add-pintle-mmg-360}
  - {name: Sd.Kfz 234/4 Heavy Armoured Car, like: [afv, wheeled, late], page: 83, cost: 128/160/192,
     damage: 7+, profiles: [heavy-at (front), vehicle-mmg (pintle front)],
     rules: [ba3.open-topped, ba3.recce-dual-direction-steering]}
  - {name: Sd.Kfz 250/9, like: [afv, half-track, mid-late], page: 83, cost: 72/90/108, damage: 7+,
     profiles: [light-autocannon (turret), vehicle-mmg (co-axial)],
     rules: [ba3.open-topped, ba3.recce, ba3.flak]}
  - {name: Sd.Kfz 251/23, like: [afv, half-track, late], page: 84, cost: 72/90/108, damage: 7+,
     profiles: [light-autocannon (turret), vehicle-mmg (co-axial)],
     rules: [ba3.open-topped, ba3.recce, ba3.flak]}
  - name: Sd.Kfz 254
    like: [afv, troop-carrier, wheeled]
    page: 84
    cost: -/66/79
    damage: 7+
    seats: 3
    rules: [ba3.dual-mode-suspension, ba3.recce]
    options:
      name: Add pintle MMG (front+right)
      like: once
      cost: 15
      profiles: vehicle-mmg (pintle front+right)
  - {name: Sd.Kfz 253, like: [command-afv, troop-carrier, half-track, tows-medium, early-mid],
     page: 84, cost: 48/60/72, damage: 7+, seats: 5, options: recce}
  - name: Sd.Kfz 250/3, 250/5, or 251/3 Armoured Command
    like: [command-afv, troop-carrier, half-track, tows-medium, mid-late]
    categories: cannot-tow
    page: 85
    cost: 48/60/72
    damage: 7+
    seats: 0
    stats: {Tows: "-"}
    profiles: vehicle-mmg (pintle front)
    rules: ba3.open-topped
    options:
      - recce
      - {name: Sd.Kfz 251/3 (5 seats), like: [once, more-seats], cost: 5, more: 5,
         sets: {Tows: "Light guns, medium AT"},
         changes: {remove: {category: cannot-tow}, scope: unit}}
  - name: Sd.Kfz 250/10 or Sd.Kfz 250/11
    like: [command-afv, half-track, mid-late]
    page: 85
    cost: 76/95/114
    damage: 7+
    profiles: light-at (front)
    rules: ba3.open-topped
    options:
      - add-pintle-mmg-rear
      - recce
      - {name: Panzerbüchse 41 (Sd.Kfz 250/11), like: once, rules: ba3.squeeze-bore}
  - {name: Sd.Kfz 251/6, like: [command-afv, half-track], page: 85, cost: -/70/84, damage: 7+,
     profiles: vehicle-mmg (pintle front), rules: [ba3.communications-vehicle, ba3.open-topped],
     options: [add-pintle-mmg-rear, recce]}
  - name: Steyr ADGZ M35 Heavy Armoured Car
    like: [afv, wheeled, early-mid]
    page: 86
    cost: 68/85/102
    damage: 7+
    profiles: [vehicle-mmg (turret), vehicle-mmg (hull front), vehicle-mmg (hull rear)]
    rules: ba3.recce-dual-direction-steering
    options:
      name: Replace turret MMG with turret Light automatic cannon
      like: once
      cost: 20
      profiles: light-autocannon (turret)
      removes: vehicle-mmg (turret)
  - {name: Kübelwagen (no transport), like: [afv, wheeled], page: 89, cost: 31/35/39, damage: 6+,
     profiles: vehicle-mmg (pintle 360°), options: recce}
  - {name: Schwimmwagen (no transport), like: [afv, wheeled, mid-late], page: 89, cost: 31/35/39,
     damage: 6+, profiles: vehicle-mmg (pintle 360°), rules: ba3.amphibious, options: recce}
  - {name: Trippel SG6 Trippelwagen (no transport), like: [afv, wheeled, early-mid], page: 90,
     cost: 31/35/39, damage: 6+, profiles: vehicle-mmg (pintle 360°), rules: ba3.amphibious,
     options: recce}
