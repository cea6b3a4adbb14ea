format: 1
faction: Britain
part: Headquarters

units:
  - name: Platoon Commander
    like: platoon-commander
    page: 25
    cost: 21/30/39
    profiles: rifle
    models: {use: extra-man, max: 5, cost: 7/10/13}
    options:
      - smg
      - smg-commando
      - pistol
      - intelligence-training
      - extra-man-intelligence
      - for-king-and-country
      - welbikes
      - sas
      - extra-man-commando
      - {use: anti-tank-grenades,
         requires: {has: [commando, airborne], message: For Commandos and Airborne only.}}
  - name: Company Commander
    like: company-commander
    page: 25
    cost: 42/60/78
    profiles: rifle
    models: {use: extra-man, max: 5, cost: 7/10/13}
    options:
      - smg
      - smg-commando
      - pistol
      - intelligence-training
      - extra-man-intelligence
      - for-king-and-country
      - welbikes
      - sas
      - extra-man-commando
      - {use: anti-tank-grenades,
         requires: {has: [commando, airborne], message: For Commandos and Airborne only.}}
  - {name: Medic, use: medic, book: britain-book, page: 26,
     options: [for-king-and-country, welbikes, sas, {use: extra-man-commando, cost: 11}]}
  - {name: Field Ambulance, like: [ambulance, wheeled], page: 96, cost: -/38/46, damage: 6+}
  - {name: Armoured Field Ambulance, like: [ambulance, half-track], page: 96, cost: -/75/90,
     damage: 7+, rules: ba3.open-topped}
  - {name: Chaplain, like: headquarters, category: chaplains, page: 26, cost: 17/25/33,
     rules: [ba3.hq-choice, ba3.self-defence, ba3.inspiring-presence],
     options: [for-king-and-country, welbikes, sas]}
  - name: Artillery Forward Observer
    use: forward-observer
    book: britain-book
    page: 27
    profiles: rifle
    options:
      - smg
      - pistol
      - for-king-and-country
      - welbikes
      - sas
      - {name: Extra man (Commando), like: [added-man, follow-up], cost: 14, after: commando,
         why: For Commandos only., max: 5}
      - smg-commando
  - name: Air Force Forward Observer
    like: [headquarters, infiltrators]
    aliases: Forward Air Observer
    category: observers
    page: 27
    cost: -/75/90
    profiles: rifle
    models: {use: extra-man, max: 2, cost: -/11/14}
    options:
      - smg
      - pistol
      - for-king-and-country
      - welbikes
      - sas
      - {name: Extra man (Commando), like: [added-man, follow-up], cost: 14, after: commando,
         why: For Commandos only., max: 5}
      - smg-commando
