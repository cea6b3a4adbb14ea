# Warhammer: The Old World. docs/companions.md explains the fields.
# Its forces are the composition rules, which are the player's to choose.
system: sys-31d1-bf57-53ea-ad55
usual_limits: [2000, 1000, 1250, 1500, 2500]
aliases:
  Beastmen Brayherds: [Beastmen]
  Dwarfen Mountain Holds: [Dwarfs]
  Grand Cathay: [Cathay]
  High Elf Realms: [High Elves]
  Kingdom of Bretonnia: [Bretonnia, Bretonnians]
  Orc and Goblin Tribes: [Orc & Goblin Tribes, Orcs and Goblins]
  The Empire of Man: [Empire of Man, Empire]
  Tomb Kings of Khemri: [Tomb Kings]
  Wood Elf Realms: [Wood Elves]
