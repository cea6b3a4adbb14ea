# Warhammer 40,000 11th Edition. docs/companions.md explains the fields.
# Its data says by itself who may lead whom.
system: sys-352e-adc2-7639-d610
usual_limits: [2000, 1000, 1500]
force: Army Roster
sizes:
  choice: Battle Size
  limits: {Incursion: 1000, Strike Force: 2000, Onslaught: 3000}
start_without: [Show Legends, Show Crucible Characters]
aliases:
  Xenos - Necrons: [Necrons]
  Xenos - Tyranids: [Tyranids, Nids]
