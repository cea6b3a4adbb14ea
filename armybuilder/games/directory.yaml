# The community games that an administrator can add with one press, by slug. Addresses and facts only.
#
# repository  OWNER/REPO, under ARMYBUILDER_GIT_URL
# system      The game system's id, where it is known
# changed     The repository's last change that we know of
# tried       We have imported it and built a list
# popular     Offered first, in this file's order
# aliases     Other words that a search finds it by
# signs       Phrases that mark a pasted list as this game's

wh40k-11e:
  name: "Warhammer 40,000 11th Edition"
  repository: BSData/wh40k-11e
  system: sys-352e-adc2-7639-d610
  changed: 2026-07-22
  tried: true
  popular: true
  aliases: ["40k", wh40k, "11e"]
  signs: [Detachment Points, Force Disposition, Battleline, Other Datasheets, Faction Keyword, Strike Force, Dedicated Transports, Total Army Points, Warlord, Enhancement, Enhancements, Epic Hero, Close combat weapon]
wh40k-10e:
  name: "Warhammer 40,000 10th Edition"
  repository: BSData/wh40k-10e
  system: sys-352e-adc2-7639-d6a9
  changed: 2026-06-14
  tried: true
  popular: true
  aliases: ["40k", wh40k, "10e"]
  signs: [Battleline, Other Datasheets, Faction Keyword, Strike Force, Dedicated Transports, Total Army Points, Warlord, Enhancement, Enhancements, Epic Hero, Close combat weapon]
age-of-sigmar-4:
  name: Age of Sigmar 4.0
  repository: BSData/age-of-sigmar-4th
  system: e51d-b1a3-75fc-dc3g
  changed: 2026-08-18
  tried: true
  popular: true
  aliases: [AoS, Warhammer Age of Sigmar]
  signs: [General's Regiment, General's Handbook, Manifestation Lore, Faction Terrain, Regiments of Renown, Drops, Listbot, Age of Sigmar]
old-world:
  name: "Warhammer: The Old World"
  repository: vflam/Warhammer-The-Old-World
  system: sys-31d1-bf57-53ea-ad55
  changed: 2026-07-17
  tried: true
  popular: true
  aliases: [TOW, Warhammer Fantasy]
  signs: [Old World, Core Units, Special Units, Rare Units, Wizard Level, Talisman of Protection]
horus-heresy-3:
  name: Horus Heresy 3rd Edition
  repository: BSData/horus-heresy-3rd-edition
  system: sys-9fe4-1dc3-b7c2-73cf
  changed: 2026-07-14
  tried: true
  popular: true
  aliases: ["30k", HH, Warhammer Age of Darkness]
  signs: [Crusade Primary Detachment, Auxiliary Detachment, Apex Detachment, High Command, Horus Heresy]
kill-team-2024:
  name: Kill Team (2024)
  repository: BSData/wh40k-killteam
  system: c521-ad27-44df-f959
  changed: 2026-07-05
  tried: true
  popular: true
  aliases: [KT, Warhammer 40k]
trench-crusade:
  name: Trench Crusade
  repository: Fawkstrot11/TrenchCrusade
  system: sys-4f3d-c5c9-7df1-ad01
  changed: 2026-07-19
  tried: true
  popular: true
  signs: [Ducats, Glory Points, Glory]
middle-earth:
  name: Middle-Earth Strategy Battle Game
  repository: BSData/middle-earth
  system: 3e16-9abf-6238-4ed9
  changed: 2024-06-02
  tried: true
  popular: true
  aliases: [MESBG, Lord of the Rings, LotR, Hobbit]
flames-of-war-v4:
  name: Flames of War v4
  repository: BSData/flamesofwar
  system: 976a-b687-1fdb-07ef
  changed: 2025-10-22
  tried: true
  popular: true
  aliases: [FoW]
bolt-action-2:
  name: Bolt Action 2.0
  repository: BSData/boltaction
  system: d373-d979-116c-5487
  changed: 2024-03-09
  tried: true
  popular: true
  aliases: [BA]
9th-age-2:
  name: "The 9th Age: Fantasy Battles 2nd Edition 2024"
  repository: BSData/The-9th-Age
  system: aa64-1e8e-66fc-9abf
  changed: 2024-10-09
  tried: true
  aliases: [T9A, Ninth Age]
9th-age-3:
  name: "The 9th Age: Fantasy Battles 3rd Edition"
  repository: vflam/t9a
  system: 8c9a-3026-84b4-cf16
  changed: 2025-06-08
  tried: true
  aliases: [T9A, Ninth Age]
adeptus-titanicus-2018:
  name: Adeptus Titanicus 2018
  repository: BSData/adeptus-titanicus
  system: 975a-00f4-df37-b565
  changed: 2026-07-18
  tried: true
aeronautica-imperialis:
  name: Aeronautica Imperialis
  repository: BSData/aeronautica-imperialis
  system: df04-c447-f12b-fae8
  changed: 2025-01-06
  tried: true
  aliases: [Warhammer 40k]
age-of-fantasy:
  name: Age of Fantasy
  repository: OnePageRules/AgeOfFantasy
  aliases: [One Page Rules, OPR]
age-of-sigmar-3:
  name: Age of Sigmar 3.0
  repository: BSData/warhammer-age-of-sigmar
  system: e51d-b1a3-75fc-dc33
  aliases: [AoS, Warhammer Age of Sigmar]
anima-tactics:
  name: Anima Tactics
  repository: acebaur/Anima-Tactics-
argatoria-2:
  name: Argatoria v 2.1
  repository: BSData/argatoria
  system: sys-151e-f433-5ee7-6686
  changed: 2026-02-06
argatoria-en:
  name: Argatoria (EN)
  repository: BSData/argatoria
  system: 0744-20b6-d715-c575
  changed: 2026-02-06
  tried: true
argatoria-pl:
  name: Argatoria (PL)
  repository: BSData/argatoria
  system: bed4-986d-3f21-8152
  changed: 2026-02-06
armoured-clash:
  name: Armoured Clash
  repository: Sneki-snek/Armoured_Clash
  system: sys-e850-e7dd-b6e5-f6c0
  changed: 2026-08-05
  tried: true
barons-war-2:
  name: The Barons' War 2nd Edition
  repository: blackhol/BaronsWar2nd
  system: 18e3-b985-9231-8295
  changed: 2025-12-02
  tried: true
battlefleet-gothic:
  name: Battlefleet Gothic
  repository: BSData/battlefleetgothic
  system: de5d6c5f-ae7b-4dd1-841e-5f1193fb5176
  changed: 2026-07-29
  tried: true
  aliases: [BFG]
battlegroup:
  name: Battlegroup
  repository: BSData/battlegroup
  system: 0a75-76ce-f956-7a9d
  changed: 2024-06-26
  tried: true
beyond-the-gates-of-antares:
  name: Beyond the Gates of Antares
  repository: BSData/gates-of-antares
  system: c339-677a-60db-4060
  changed: 2020-03-05
  tried: true
black-seas:
  name: Black Seas
  repository: BSData/black-seas
  system: 51c2-042a-5d64-71ec
  changed: 2026-06-22
  tried: true
blood-bowl:
  name: Blood Bowl
  repository: BSData/bloodbowl-third-season
  system: sys-783d-8aac-9dfc-917b
  changed: 2026-04-09
  tried: true
  aliases: ["3rd season"]
blood-bowl-2nd-season:
  name: Blood Bowl 2nd season
  repository: BSData/bloodbowl
bolt-action-third-edition:
  name: "Bolt Action: Third Edition"
  repository: Jelle-Kuipers/Bolt-Action-Third-Edition-NRData
  system: sys-aa0d-3b42-3f65-4d19
  changed: 2025-12-31
  tried: true
  aliases: [BA]
burrows-and-badgers:
  name: Burrows and Badgers
  repository: AvinChaos/Burrows-and-Badgers
burrows-badgers-second-edition:
  name: "Burrows & Badgers: Second Edition"
  repository: Westy661/Burrows-Badgers-Second-Edition
  system: sys-8e98-0f81-30ce-b579
  changed: 2025-11-24
  tried: true
bushido-risen-sun:
  name: "Bushido: Risen Sun"
  repository: BSData/bushido
  system: 62e4-ab79-1c4c-9ffe
  changed: 2026-08-16
  tried: true
carnevale:
  name: Carnevale
  repository: alexstratford/carnevale
cav-strike-operations:
  name: "CAV: Strike Operations"
  repository: BSData/cav-strike-operations
confrontation-c5:
  name: "Confrontation [C5]"
  repository: squera/newrecruit-confrontation-C5
  system: 5fd679b4-a5a1-6c30-3721-e2bf973a23b8
  changed: 2024-07-14
  tried: true
conquest-last-argument-of-kings:
  name: "Conquest: Last Argument of Kings"
  repository: BSData/conquest-the-last-argument-of-kings
  system: dd30-0080-e51a-c53f
  changed: 2026-05-12
  tried: true
deadzone-3rd-edition:
  name: Deadzone 3rd Edition
  repository: BSData/deadzone
  system: 914e-8a95-25ac-174f
  changed: 2025-08-01
  tried: true
deadzone-escalation:
  name: Deadzone Escalation
  repository: BSData/deadzone
  system: 9491-c0e3-ba03-047b
  changed: 2025-08-01
dropfleet-commander:
  name: Dropfleet Commander
  repository: BSData/dropfleet-commander
dropfleet-commander-2024:
  name: Dropfleet Commander (2024)
  repository: BSData/dropfleet-commander-2024
  system: sys-5fec-a8da-5dec-0ae6
  changed: 2026-05-17
  tried: true
dropzone-commander:
  name: Dropzone Commander
  repository: BSData/dropzone-commander
  system: 6d58e2c7-f67a-3e19-7acf-5b8a58cf919c
  changed: 2018-01-05
  tried: true
dropzone-commander-v2:
  name: Dropzone Commander v2
  repository: alexstratford/dropzone-commander-v2
dystopian-wars-3:
  name: Dystopian Wars 3.0
  repository: BSData/dystopianwars
  system: 1242-c30b-419f-8229
  changed: 2025-05-11
  tried: true
dystopian-wars-4:
  name: Dystopian Wars 4.0
  repository: Riandro/Dystopian-Wars
  system: sys-b418-f41f-879e-6277
  changed: 2025-10-25
  tried: true
elder-scrolls-call-to-arms:
  name: Elder Scrolls Call to Arms
  repository: BSData/tes-call-to-arms
  system: 1a3a-0466-55e3-3562
  changed: 2025-12-06
  tried: true
epic-armageddon:
  name: Epic Armageddon
  repository: BSData/wh40k-epic-armageddon
  system: 8f10-ee06-8dc1-beb6
  changed: 2022-08-14
  tried: true
f28:
  name: F28
  repository: BSData/f28
  system: 7558-af3d-5eb8-db9c
  changed: 2025-09-03
  tried: true
fallout-wasteland-warfare:
  name: "Fallout: Wasteland Warfare"
  repository: BSData/fallout-wasteland-warfare
  system: 7e9f-cab7-294b-0a43
  changed: 2020-04-17
  tried: true
frostgrave:
  name: Frostgrave
  repository: NewRecruitEU/frostgrave
  system: a9da-82ef-3b8b-12ce
full-spectrum-dominance:
  name: Full Spectrum Dominance
  repository: thelazyone/FSD_BattleScribe
gamma-wolves:
  name: Gamma Wolves
  repository: BSData/gamma-wolves
gaslands:
  name: Gaslands
  repository: BSData/gaslands
  system: 55c7-45e5-b4ec-d17c
  changed: 2023-09-24
  tried: true
gf9-tanks:
  name: "GF9: Tanks"
  repository: NewRecruitEU/tanks
  system: dcae-d466-7fc2-0d70
  changed: 2026-07-17
  tried: true
gf9-tanks-the-modern-age:
  name: "GF9 Tanks: The Modern Age"
  repository: BSData/tanks-the-modern-age
halo-fleet-battles:
  name: Halo Fleet Battles
  repository: BSData/halo-fleet-battles
halo-ground-command:
  name: Halo Ground Command
  repository: NewRecruitEU/halo-ground-command
heavy-gear-blitz-lrb:
  name: Heavy Gear Blitz LRB
  repository: BSData/heavy-gear-blitz
  system: 0ae7-d8d3-f08f-20a2
  changed: 2020-08-12
  tried: true
heralds-of-ruin:
  name: Heralds of Ruin 8th Edition
  repository: BSData/wh40k-heralds-of-ruin
  aliases: [Warhammer 40k]
horus-heresy-1:
  name: Horus Heresy 1st Edition
  repository: BSData/horus-heresy
  aliases: ["30k", HH, Warhammer]
horus-heresy-2:
  name: Horus Heresy (2022)
  repository: BSData/horus-heresy-2nd-edition
  system: 28d4-bd2e-4858-ece6
  changed: 2025-07-06
  tried: true
  aliases: ["30k", HH, Warhammer, "2nd Edition"]
judge-dredd-miniatures-game-mp2014:
  name: Judge Dredd Miniatures Game (MP2014)
  repository: BSData/judge-dredd
judge-dredd-miniatures-game-wg2019:
  name: Judge Dredd Miniatures Game (WG2019)
  repository: BSData/judge-dredd
kill-team-2018:
  name: Kill Team (2018)
  repository: BSData/wh40k-killteam
  system: a467-5f42-d24c-6e5b
  changed: 2026-07-05
  aliases: [KT, Warhammer 40k]
kill-team-2021:
  name: Kill Team (2021)
  repository: BSData/wh40k-killteam
  system: 3b7e-7dab-f79f-2e74
  changed: 2026-07-05
  aliases: [KT, Warhammer 40k]
kings-of-war-2:
  name: "Kings of War 2E, Clash of Kings 2019"
  repository: BSData/kingsofwar
  system: 0929-4596-8744-bbda
  changed: 2022-12-05
  tried: true
  aliases: [KoW]
kings-of-war-3:
  name: "Kings of War: 3rd Edition"
  repository: BSData/kingsofwar
  system: 0929-4596-8744-bbdb
  changed: 2022-12-05
  aliases: [KoW]
kings-of-war-vanguard:
  name: "Kings of War: Vanguard"
  repository: BSData/kings-of-war-vanguard
  aliases: [KoW]
konflikt-47:
  name: Konflikt '47
  repository: BSData/konflikt47
  system: 9a47-ac76-5252-54d0
  changed: 2024-07-07
  tried: true
  aliases: [K47]
legions-imperialis:
  name: "Horus Heresy: Legions Imperialis"
  repository: BSData/Horus-Heresy-Legions-Imperialis
  system: sys-9498-516a-178a-3f4f
  changed: 2026-07-07
  tried: true
  aliases: ["30k", Epic]
lord-of-the-rings-war-of-the-ring:
  name: Lord of the Rings - War of the Ring
  repository: BSData/war-of-the-ring
marcher:
  name: "Marcher: Empires at War"
  repository: GoldenDragonGames/MarcherEAW
  system: 969e-2588-ed56-37c3
  changed: 2026-01-30
  tried: true
marvel-crisis-protocol:
  name: Marvel Crisis Protocol
  repository: BSData/marvel-crisis-protocol
  system: 9c66-3ecf-4508-3b47
  changed: 2024-12-26
  tried: true
  aliases: [MCP]
mayhem-armies-of-mayhem:
  name: "Mayhem: Armies of Mayhem"
  repository: NewRecruitEU/mayhem
mayhem-battle-chest:
  name: Mayhem Battle Chest
  repository: NewRecruitEU/mayhem
modulorka:
  name: Modulorka
  repository: BSData/modulorka
mordheim:
  name: Mordheim
  repository: BSData/mordheim
  system: 9481a749-7900-614b-1695-bdc2899069c1
  changed: 2026-08-17
  tried: true
necromunda-gang-war:
  name: Necromunda Gang War
  repository: BSData/necromunda-gang-war
promised-land:
  name: Promised Land
  repository: inqb/BSData-Promised-Land
punka-v2:
  name: Punka v2
  repository: EudaldSans/punka_v2
quar-clash-of-rhyfles:
  name: Quar - Clash of Rhyfles
  repository: JimmethJambo/Quar-Clash-Of-Rhyfles-NewRecruit-Data
  system: sys-dbd1-1d4a-43f9-1e9c
  changed: 2026-06-12
  tried: true
raid:
  name: RAID
  repository: WWAGame/RAID
reign-in-hell:
  name: Reign in Hell
  repository: BSData/reign-in-hell
riftway-cataclysm:
  name: Riftway Cataclysm
  repository: ctdavids/RiftwayCataclysmDataFiles
shadow-war-armageddon:
  name: "Shadow War: Armageddon"
  repository: BSData/wh40k-shadow-war-armageddon
sharp-practice:
  name: Sharp Practice
  repository: BSData/sharp-practice
sludge:
  name: Sludge
  repository: BSData/sludge
song-of-ice-and-fire:
  name: A Song of Ice and Fire
  repository: BSData/song-of-ice-and-fire
  system: 2264-d446-544f-f0ab
  changed: 2018-10-31
  tried: true
  aliases: [ASOIAF, Game of Thrones]
sovl:
  name: SOVL
  repository: Perwahl/SOVLDataCatalogue
space-station-zero:
  name: Space Station Zero
  repository: BSData/space-station-zero
star-wars-armada:
  name: "Star Wars: Armada"
  repository: BSData/star-wars-armada
  system: 4007-48b0-a016-7a8e
  changed: 2026-02-03
  tried: true
star-wars-legion:
  name: "Star Wars: Legion"
  repository: BSData/star-wars-legion
  system: bece-5df3-7e27-1c4d
  changed: 2021-12-07
  tried: true
star-wars-x-wing-first-edition:
  name: "Star Wars: X-Wing (First Edition)"
  repository: BSData/swxwing
  system: 17f81b5a-0320-dfae-b485-6d856bff4ae2
  changed: 2023-01-01
  tried: true
star-wars-x-wing-second-edition:
  name: "Star Wars: X-Wing (Second Edition)"
  repository: BSData/swxwing
  system: 3e41-71da-1915-ca40
  changed: 2023-01-01
starcraft-the-miniature-game:
  name: Starcraft The Miniature Game
  repository: loicmusy/StarcraftTMG-NR
  system: sys-ce49-e853-2fea-6af1
  changed: 2026-05-17
  tried: true
stargrave:
  name: Stargrave
  repository: NewRecruitEU/stargrave
  system: b7a1-a7ef-bd2f-c484
t9a-essence-of-war:
  name: "T9A: Essence of War"
  repository: BSData/the-9th-age-essence-of-war
  aliases: ["9th Age"]
team-yankee-ww3:
  name: Team Yankee WW3
  repository: BSData/team-yankee
  system: 9096-fd85-6ba1-72c5
  changed: 2026-02-22
  tried: true
the-doomed:
  name: The Doomed
  repository: BSData/the-doomed
the-remnant-chronicles:
  name: The Remnant Chronicles
  repository: Revworksminiatures/RemnantsChronicles
the-silver-bayonet:
  name: The Silver Bayonet
  repository: BSData/the-silver-bayonet
  system: f347-af68-8218-d8fc
  changed: 2025-04-17
  tried: true
the-walking-dead-all-out-war:
  name: "The Walking Dead: All Out War"
  repository: BSData/the-walking-dead
turnip28:
  name: Turnip28
  repository: BSData/turnip28
  system: ba10-6a83-f7ab-b713
  changed: 2021-09-08
  tried: true
victory-at-sea:
  name: Victory at Sea
  repository: BSData/victory-at-sea
  system: d551-9646-dd17-819a
  changed: 2023-01-04
  tried: true
volkskrieg:
  name: Volkskrieg
  repository: chacolah/VolkskriegNRdata
  system: eeb3-567d-708a-f896
  changed: 2026-07-30
  tried: true
warcry:
  name: Warcry
  repository: BSData/warhammer-age-of-sigmar-warcry
  system: e5fe-db52-95ba-6b62
  changed: 2025-11-15
  tried: true
  aliases: [Warhammer Age of Sigmar, AoS]
warhammer-armies-project:
  name: Warhammer Armies Project
  repository: BSData/warhammer-armies-project
  system: 9e23-79cb-afed-cf4c
  changed: 2024-07-06
  tried: true
  aliases: [WAP]
warhammer-armies-project-2:
  name: Warhammer Armies Project 2.32
  repository: sbh427/wap-2.3
  system: 5835-cbeb-a5c6-d13e
  changed: 2026-04-28
  tried: true
warlords-of-erehwon:
  name: Warlords of Erehwon
  repository: BSData/warlords-of-erehwon
  system: cffa-cd51-33d5-b2c6
  changed: 2020-03-05
  tried: true
warpath-firefight:
  name: "Warpath: Firefight"
  repository: BSData/warpath-firefight
  system: 961d-4085-6c41-e300
  changed: 2017-09-20
  tried: true
warzone-eternal:
  name: Warzone Eternal
  repository: SpecialAgent45954/warzone-eternal
warzone-resurrection:
  name: "Warzone: Resurrection"
  repository: BSData/warzone-resurrection
wh40k-2e:
  name: "Warhammer 40,000 2nd Edition"
  repository: BSData/wh40k-2nd-edition
  system: 9ea8-c89d-9104-ed03
  changed: 2026-01-19
  tried: true
  aliases: ["40k", wh40k, "2e"]
wh40k-3e:
  name: "Warhammer 40,000 3rd Edition"
  repository: ksnyder1986/Warhammer-40k-3rd-Edition
  system: 96e2-b781-50d7-3d18
  changed: 2026-08-12
  tried: true
  aliases: ["40k", wh40k, "3e"]
wh40k-4e:
  name: "Warhammer 40,000 4th Edition"
  repository: Kothra/Warhammer-40-000-4th-Edition-for-NewRecruit
  system: sys-b41a-8226-286b-0dea
  changed: 2026-06-29
  tried: true
  aliases: ["40k", wh40k, "4e"]
wh40k-5e:
  name: "Warhammer 40,000 5th Edition"
  repository: AnonymousCheese/WH40K5E
  system: sys-9c90-407d-0876-14fb
  changed: 2026-05-14
  tried: true
  aliases: ["40k", wh40k, "5e"]
wh40k-7e:
  name: "Warhammer 40,000 7th Edition"
  repository: NewRecruitEU/wh40k-7th-edition
  aliases: ["40k", wh40k, "7e"]
wh40k-8e:
  name: "Warhammer 40,000 8th Edition"
  repository: BSData/wh40k-8th-edition
  system: 28ec-711c-d87f-3aeb
  aliases: ["40k", wh40k, "8e"]
wh40k-9e:
  name: "Warhammer 40,000 9th Edition"
  repository: BSData/wh40k-9e
  system: 28ec-711c-d87f-3aeb
  aliases: ["40k", wh40k, "9e"]
wh40k-apocalypse:
  name: "Warhammer 40,000: Apocalypse"
  repository: BSData/wh40k-apocalypse
  aliases: ["40k"]
wh40k-apocalypse-10e:
  name: "Warhammer 40,000 Apocalypse 10th Edition"
  repository: th3proj3ct/wh40k-apocalypse-10e
  aliases: ["40k"]
wh40k-reforged:
  name: "Warhammer 40,000 Reforged (Homebrew)"
  repository: KettleEngine/40k-Reforged
  aliases: ["40k"]
whfb-4e:
  name: Warhammer Fantasy 4th ed
  repository: NewRecruitEU/whfb
  system: 417a-57eb-6f3e-81c9
  aliases: [WHFB]
whfb-6e:
  name: Warhammer Fantasy Battle 6th edition
  repository: vflam/Warhammer-Fantasy-6th-edition
  system: 6d8e-38d9-3c69-febf
  changed: 2024-01-19
  tried: true
  aliases: [WHFB]
whfb-6e-definitive:
  name: Warhammer Fantasy Battles (6th definitive edition)
  repository: lexicanum-imperialis/Warhammer-Fantasy-Battles-6th-Definitive-edition
  system: 0d13-7737-ea86-4662
  changed: 2026-08-20
  tried: true
  aliases: [WHFB]
whfb-7e:
  name: Warhammer Fantasy 7th ed
  repository: NewRecruitEU/whfb
  system: 779f-c127-a94a-bf00
  aliases: [WHFB]
whfb-8e:
  name: Warhammer Fantasy 8th ed
  repository: NewRecruitEU/whfb
  system: be4eb679-97dc-4876-b582-19ff87fae0fd
  aliases: [WHFB]
world-of-tanks-miniatures:
  name: World of Tanks Miniatures
  repository: BSData/world-of-tanks-miniatures-game
world-war-apocalypse:
  name: World War Apocalypse
  repository: WWAGame/WWA
xenos-rampant:
  name: Xenos Rampant
  repository: BSData/xenos-rampant
  system: 117d-b123-c4c2-f666
  changed: 2024-01-16
  tried: true
zone-raiders:
  name: Zone Raiders
  repository: BSData/zone-raiders
