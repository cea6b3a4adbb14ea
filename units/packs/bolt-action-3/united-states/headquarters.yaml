format: 1
faction: United States
part: Headquarters

units:
  - name: Platoon Commander
    like: platoon-commander
    page: 27
    cost: 21/30/39
    profiles: rifle
    models: {use: extra-man, max: 5, cost: 7/10/13}
    options:
      - smg
      - pistol
      - anti-tank-grenades
      - intelligence-training
      - by-air-land-and-sea
      - extra-man-airborne
      - extra-man-marines
      - {use: motorcycles, like: mounted-with-platoon, riders: motorcyclists}
      - {use: horses, like: mounted-with-platoon, riders: horsemen}
  - name: Company Commander
    like: company-commander
    page: 27
    cost: 42/60/78
    profiles: rifle
    models: {use: extra-man, max: 5, cost: 7/10/13}
    options:
      - smg
      - pistol
      - anti-tank-grenades
      - intelligence-training
      - by-air-land-and-sea
      - extra-man-airborne
      - extra-man-marines
      - {use: motorcycles, like: mounted-with-platoon, riders: motorcyclists}
      - {use: horses, like: mounted-with-platoon, riders: horsemen}
  - name: Medic
    use: medic
    book: us-book
    page: 28
    options:
      - by-air-land-and-sea
      - {name: Extra man (Rangers), like: [added-man, follow-up], cost: 11, after: rangers,
         why: For Rangers only., max: 4}
  - {name: Field Ambulance, like: [ambulance, wheeled], page: 89, cost: -/38/46, damage: 6+}
  - {name: Armoured Ambulance, like: [ambulance, half-track], page: 89, cost: -/58/70, damage: 7+,
     rules: ba3.open-topped}
  - {name: Chaplain, like: headquarters, category: chaplains, page: 29, cost: 17/25/33,
     rules: [ba3.hq-choice, ba3.self-defence, ba3.inspiring-presence], options: by-air-land-and-sea}
  - {name: Artillery Forward Observer, use: forward-observer, book: us-book, page: 29,
     profiles: rifle, options: [smg, pistol, by-air-land-and-sea]}
  - {name: Air Force Forward Observer, like: [headquarters, infiltrators],
     aliases: Forward Air Observer, category: observers, page: 29, cost: -/75/90, profiles: rifle,
     models: {use: extra-man, max: 2, cost: -/11/14}, options: [smg, pistol, by-air-land-and-sea]}
