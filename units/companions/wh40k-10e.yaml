# Warhammer 40,000 10th Edition. docs/companions.md explains the fields.
system: sys-352e-adc2-7639-d6a9
usual_limits: [2000, 1000, 1500, 3000]
force: Army Roster
sizes:
  choice: Battle Size
  limits: {Incursion: 1000, Strike Force: 2000, Onslaught: 3000}
start_without: [Show Legends, Show Crucible Characters]
leaders:
  ability: Leader
  hosts: '(?is)following(?: units?)?\s*:?(.*?)(?:\.|\b(?:you|this model|this unit)\b|$)'
  stand_in: '(?is)can be attached to (?:an? |the )?([^.]*?)(?: unit)?, it can (?:also )?be attached to this unit'
aliases:
  Chaos - Chaos Daemons: [Legiones Daemonica]
  Chaos - Chaos Space Marines: [CSM, Heretic Astartes]
  Imperium - Adepta Sororitas: [Sisters of Battle]
  Imperium - Adeptus Astartes - Space Marines: [Space Marines, Adeptus Astartes]
  Imperium - Adeptus Custodes: [Custodes]
  Imperium - Adeptus Mechanicus: [AdMech]
  Imperium - Agents of the Imperium: [Imperial Agents]
  Imperium - Astra Militarum: [Imperial Guard]
  Xenos - Aeldari: [Craftworlds, Asuryani, Eldar]
  Xenos - Drukhari: [Dark Eldar]
  Xenos - Genestealer Cults: [GSC]
  Xenos - T'au Empire: [Tau, Tau Empire]
  Cadian Shock Troops: [Guardsmen]
  Intercessor Squad: [Intercessors]
  Legionaries: [Legionaires]
  Sword Brethren Squad: [Sword Brethren]
  Traitor Guardsmen Squad: [Traitor Guardsman Squad]
  Terminator Squad: [Terminators]
