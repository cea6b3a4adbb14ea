format: 1
faction: France
part: Squads

units:
  - name: Infantry Section
    like: [squad, reservists]
    categories: engineers
    page: 2
    models: {use: rifleman, min: 5, max: 11, cost: 7/10/-}
    options:
      - name: NCO's weapon
        max: 1
        choose:
          - {name: Pistol (NCO), like: weapon, cost: -1, max: 1, profiles: pistol}
          - {like: nco-smg}
      - {use: lmg, max: 2}
      - vb-launcher
      - anti-tank-grenades
      - {name: Senegalese Tirailleurs, like: for-every-man, cost: 1, rules: ba3.tough-fighters}
      - name: Engineers
        key: engineer-training
        like: [for-every-man, engineers]
        cost: 1
        limits:
          key: needed
          min: 0
          automatic: true
          message: In an Engineer Platoon, the section must be Engineers.
        changes: {set: {needed: 1}, when: {is: engineer-platoon, in: force}}
  - name: Groupe Franc, SES, GIA or Chasseurs Alpins Section
    like: squad
    aliases: [Groupe Franc, Chasseurs Alpins]
    page: 2
    models: {use: rifleman, min: 5, max: 12, cost: -/-/13}
    options:
      - {use: smg, max: 4}
      - {use: lmg, max: 2}
      - vb-launcher
      - anti-tank-grenades
      - {use: skis, note: "Not checked: only Chasseurs Alpins may have skis."}
  - name: Foreign Legion Section
    like: squad
    page: 2
    rules: ba3.stubborn
    models: {use: rifleman, min: 5, max: 11, cost: -/-/14}
    options:
      - {name: Extra man with pistol, like: added-man, cost: 13, max: 1, profiles: pistol}
      - {name: SMG for that man, like: [weapon, follow-up], cost: 5, after: extra-man-with-pistol,
         why: It needs the extra man with a pistol., max: 1, profiles: smg}
      - {use: lmg, max: 1}
      - vb-launcher
  - {name: Moroccan Goumier Section, like: squad, page: 2, rules: ba3.tough-fighters,
     models: {use: rifleman, min: 5, max: 11, cost: -/-/14}, options: {use: lmg, max: 1}}
  - {name: Motorcycle Section, like: [squad, motorcyclists], page: 2,
     models: {use: rifleman, min: 6, max: 13, cost: -/15/-}, options: {use: lmg, max: 1}}
  - {name: Cavalry Section, like: [squad, cavalry], page: 3,
     models: {use: trooper, min: 6, max: 13, cost: -/13/16}, options: {use: lmg, max: 1}}
