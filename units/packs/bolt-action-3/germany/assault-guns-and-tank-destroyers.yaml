format: 1
faction: Germany
part: Assault guns and tank destroyers

units:
  - {name: "StuG III Ausf. A, B, C, D, E", like: [afv, tracked, early-mid], page: 65,
     cost: 124/155/186, damage: 9+, profiles: howitzer (hull front)}
  - name: StuG III Ausf. F, G, H or StuG IV
    like: [afv, tracked, carries-riders, mid-late]
    aliases: [StuG, StuG III, StuG III G, StuG IV]
    page: 65
    cost: 172/215/258
    damage: 9+
    profiles: [heavy-at (hull front), vehicle-mmg (front)]
    options:
      - {name: Schürzen, like: once, cost: 10,
         note: "Not checked: only a StuG III Ausf. G or H may have Schürzen.", rules: ba3.schurzen}
      - {name: Replace MMG (front) with MMG (360), like: once, cost: 5,
         profiles: vehicle-mmg (360°), removes: vehicle-mmg (front)}
      - add-co-axial-mmg
      - panzer-ace
  - {name: StuH 42, like: [afv, tracked, carries-riders, mid-late], page: 65, cost: 164/205/246,
     damage: 9+, profiles: [medium-howitzer (hull front), vehicle-mmg (front)], options: schurzen}
  - {name: StuG 33B, like: [afv, tracked, carries-riders, mid], page: 65, cost: 256/320/-,
     damage: 10+, profiles: [heavy-howitzer (hull front), vehicle-mmg (hull front)]}
  - name: Jagdpanzer IV
    like: [afv, tracked, late]
    page: 65
    cost: 198/248/298
    damage: 9+
    profiles: [heavy-at (hull front), vehicle-mmg (hull front)]
    rules: ba3.reinforced-front-armour
    options:
      - schurzen
      - {name: Replace hull Heavy anti-tank gun (front) with hull Super-heavy anti-tank gun (front),
         like: once, cost: 40, profiles: super-heavy-at (hull front),
         removes: heavy-at (hull front)}
      - panzer-ace
  - {name: Jagdpanther, like: [afv, tracked, late], page: 66, cost: -/320/384, damage: 10+,
     profiles: [super-heavy-at (hull front), vehicle-mmg (hull front)], options: panzer-ace}
  - {name: Jagdtiger, like: [afv, tracked, late], page: 66, cost: 348/435/-, damage: 11+,
     profiles: [super-heavy-at (hull front), vehicle-mmg (hull front)], rules: ba3.massive-shells}
  - name: Hetzer
    like: [afv, tracked, late]
    page: 66
    cost: 164/205/246
    damage: 9+
    profiles: [heavy-at (hull front), vehicle-mmg (360°)]
    rules: ba3.weak-sides
    options:
      - {name: Replace hull Heavy anti-tank gun (front) with hull Vehicle flamethrower (front),
         like: once, cost: -60, profiles: vehicle-flamethrower (hull front),
         rules: ba3.internal-volatile-fuel-tanks, removes: heavy-at (hull front)}
      - panzer-ace
  - {name: Nashorn, like: [afv, tracked, mid-late], page: 67, cost: 160/200/240, damage: 8+,
     profiles: [super-heavy-at (front), vehicle-mmg (360°)],
     rules: [ba3.open-topped, ba3.crew-carried-small-arms]}
  - {name: Ferdinand or Elefant, like: [afv, tracked, mid-late], aliases: [Ferdinand, Elefant],
     page: 67, cost: 304/380/456, damage: 11+, profiles: super-heavy-at (hull front),
     rules: [ba3.slow, ba3.unreliable], options: [add-hull-mmg-front, panzer-ace]}
  - {name: Brummbär, like: [afv, tracked, mid-late], page: 67, cost: 256/320/384, damage: 10+,
     profiles: [heavy-howitzer (hull front), vehicle-mmg (hull front)], options: schurzen}
  - {name: Sturmtiger, like: [afv, tracked, late], page: 68, cost: 324/405/-, damage: 11+,
     profiles: [rocket-mortar (hull front), vehicle-mmg (hull front)], rules: ba3.slow-load}
  - {name: Panzerjäger I, like: [afv, tracked, early-mid], page: 68, cost: 84/105/126, damage: 7+,
     profiles: medium-at (front), rules: ba3.open-topped}
  - name: Marder I
    like: [afv, tracked, mid-late]
    page: 68
    cost: 84/105/126
    damage: 7+
    profiles: medium-at (front)
    rules: ba3.open-topped
    options:
      name: Replace Medium anti-tank gun (front) with Heavy anti-tank gun (front)
      like: once
      cost: 30
      profiles: heavy-at (front)
      removes: medium-at (front)
  - {name: Marder II, like: [afv, tracked, mid-late], page: 68, cost: 112/140/168, damage: 7+,
     profiles: [heavy-at (front), vehicle-mmg (360°)],
     rules: [ba3.open-topped, ba3.crew-carried-small-arms]}
  - name: Marder III
    like: [afv, tracked, mid-late]
    page: 68
    cost: 116/145/174
    damage: 7+
    profiles: [heavy-at (front), vehicle-mmg (hull front)]
    rules: ba3.open-topped
    options:
      name: Replace hull MMG (front) with pintle MMG (360)
      like: once
      cost: 5
      profiles: vehicle-mmg (pintle 360°)
      removes: vehicle-mmg (hull front)
  - {name: RSO with Pak 40, like: [afv, tracked, mid-late], page: 69, cost: 100/125/150, damage: 7+,
     profiles: heavy-at (front), rules: [ba3.open-topped, ba3.slow]}
  - {name: Sd.Kfz 251/22 Pakwagen, like: [afv, half-track, late], aliases: Pakwagen, page: 69,
     cost: 108/135/162, damage: 7+, profiles: heavy-at (hull front), rules: ba3.open-topped,
     options: add-pintle-mmg-rear}
  - name: Sd.Kfz 251/16 Flammpanzerwagen
    like: [afv, half-track, mid-late]
    page: 69
    cost: 100/125/150
    damage: 7+
    profiles: [vehicle-flamethrower (front+left), vehicle-flamethrower (front+right),
      vehicle-mmg (pintle front)]
    rules: [ba3.open-topped, ba3.multiple-flamethrowers, ba3.internal-volatile-fuel-tanks]
    options: add-pintle-mmg-rear
  - {name: Sd.Kfz 8 with Armoured Cab, like: [afv, half-track, early], page: 72, cost: 148/185/222,
     damage: 7+, profiles: super-heavy-at (360°), rules: [ba3.open-topped, ba3.flak]}
  - {name: Sd.Kfz 6/3 "Diana" half-track, like: [afv, half-track, mid], page: 72, cost: 84/105/126,
     damage: 7+, profiles: medium-at (hull front), rules: ba3.open-topped}
  - {name: Borgward Wanze Ausf. C, like: [afv, tracked, late], page: 72, cost: 92/115/-, damage: 7+,
     profiles: panzerschreck (front), rules: ba3.open-topped}
  - {name: Borgward B-IV Demolition Vehicle, like: [fighting-vehicle, tracked, mid-late], page: 72,
     cost: 50/-/-, damage: 7+, rules: [ba3.remote-controlled, ba3.heavy-charge, ba3.auxiliary]}
  - {name: Krupp-Protze with Pak 36, like: [afv, wheeled, early-mid], page: 73, cost: 52/65/78,
     damage: 6+, profiles: light-at (front)}
  - name: Sd.Kfz 10 'Gepanzerte'
    like: [afv, half-track]
    page: 73
    cost: 52/65/78
    damage: 6+
    profiles: light-at (front)
    options:
      - armoured-cab-damage-value-7
      - {name: Replace Light anti-tank gun (front) with Light anti-tank gun (360), like: once,
         cost: 5, profiles: light-at (360°), removes: light-at (front)}
      - {name: Replace Light anti-tank gun (360) with Medium anti-tank gun (360),
         like: [once, follow-up], cost: 20,
         after: replace-light-anti-tank-gun-front-with-light-anti-tank-gun-360,
         why: It needs the rotating mount., profiles: medium-at (360°), removes: light-at (360°)}
