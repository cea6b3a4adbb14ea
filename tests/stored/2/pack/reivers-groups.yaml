format: 1
faction: Reivers
part: Groups
units:
  - name: Raiders
    like: band
    move: 6"
    models:
      - {name: Raider, min: 4, max: 9, cost: 5/8}
