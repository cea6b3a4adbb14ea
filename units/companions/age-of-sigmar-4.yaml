# Age of Sigmar 4.0. docs/companions.md explains the fields.
system: e51d-b1a3-75fc-dc3g
usual_limits: [2000, 1000, 1500]
force: General's Handbook  # The data lists the current season first.
aliases:
  Daughters of Khaine: [DoK]
  Flesh-eater Courts: [FEC]
  Kharadron Overlords: [KO]
  Lumineth Realm-lords: [LRL]
  Ossiarch Bonereapers: [OBR]
  Slaves to Darkness: [S2D]
  Soulblight Gravelords: [SBGL]
  Stormcast Eternals: [SCE, Stormcast]
