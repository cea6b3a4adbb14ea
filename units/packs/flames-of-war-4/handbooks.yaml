format: 1
library: Handbooks
rules:
  - key: fow4.handbooks
    name: Finding your handbook
    kind: reference
    book: special-rules
    page: 2
    text: >-
      All 21 Intelligence Handbooks can still be played. Special Rules and Warriors gives each its
      own pages of changes, nation by nation as the handbook has them, with any Warriors last. The
      Western Front starts on p. 4, the Eastern Front on p. 33, Early-War on p. 46 and the Pacific
      War on p. 63. This index tells you which page to open; the changes themselves are not in this
      pack.

  # Western Front
  - key: fow4.book.overlord
    name: Overlord
    kind: reference
    book: special-rules
    page: 5
    tags: {Theatre: Western Front, Nation: [Britain, Commonwealth, United States, France]}
    text: >-
      Changes for Britain & Commonwealth (p. 5), United States (p. 6), France (p. 7). Warriors are
      on p. 7.
  - key: fow4.book.atlantik-wall
    name: Atlantik Wall
    kind: reference
    book: special-rules
    page: 9
    tags: {Theatre: Western Front, Nation: [Germany]}
    text: Changes for Germany (p. 9). Warriors are on p. 9.
  - key: fow4.book.road-to-rome
    name: Road To Rome
    kind: reference
    book: special-rules
    page: 11
    tags: {Theatre: Western Front, Nation: [Britain, Commonwealth, Poland, United States, France]}
    text: >-
      Changes for Britain & Commonwealth (p. 11), Poland (p. 11), United States (p. 11), France (p.
      13). Warriors are on p. 13.
  - key: fow4.book.fortress-italy
    name: Fortress Italy
    kind: reference
    book: special-rules
    page: 15
    tags: {Theatre: Western Front, Nation: [Germany, Italy]}
    text: Changes for Germany (p. 15), Italy (RSI) (p. 15). Warriors are on p. 16.
  - key: fow4.book.market-garden
    name: Market Garden
    kind: reference
    book: special-rules
    page: 17
    tags: {Theatre: Western Front, Nation: [Britain, Canada, United States]}
    text: Changes for Britain & Canada (p. 17), United States (p. 18). Warriors are on p. 18.
  - key: fow4.book.bridge-by-bridge
    name: Bridge by Bridge
    kind: reference
    book: special-rules
    page: 21
    tags: {Theatre: Western Front, Nation: [Germany]}
    text: Changes for Germany (p. 21). Warriors are on p. 21.
  - key: fow4.book.the-battle-of-the-bulge
    name: The Battle of the Bulge
    kind: reference
    book: special-rules
    page: 23
    tags: {Theatre: Western Front, Nation: [United States, Britain, Canada]}
    text: Changes for United States (p. 23), Britain & Canada (p. 24). Warriors are on p. 24.
  - key: fow4.book.the-ardennes-offensive
    name: The Ardennes Offensive
    kind: reference
    book: special-rules
    page: 26
    tags: {Theatre: Western Front, Nation: [Germany]}
    text: Changes for Germany (p. 26). Warriors are on p. 28.
  - key: fow4.book.bridge-at-remagen
    name: Bridge at Remagen
    kind: reference
    book: special-rules
    page: 29
    tags: {Theatre: Western Front, Nation: [United States, Germany]}
    text: Changes for United States (p. 29), Germany (p. 29). Warriors are on p. 30.
  - key: fow4.book.nachtjager
    name: Nachtjäger
    kind: reference
    book: special-rules
    page: 31
    tags: {Theatre: Western Front, Nation: [Britain, Germany]}
    text: Changes for Britain (p. 31), Germany (p. 31). It has no Warriors.

  # Eastern Front
  - key: fow4.book.red-bear
    name: Red Bear
    kind: reference
    book: special-rules
    page: 34
    tags: {Theatre: Eastern Front, Nation: [Soviet Union, Poland, Romania]}
    text: >-
      Changes for Soviet Union (p. 34), Polish Home Army (p. 35), Romania (p. 35). Warriors are on
      p. 36.
  - key: fow4.book.grey-wolf
    name: Grey Wolf
    kind: reference
    book: special-rules
    page: 38
    tags: {Theatre: Eastern Front, Nation: [Germany, Hungary, Finland]}
    text: Changes for Germany (p. 38), Hungary (p. 39), Finland (p. 39). Warriors are on p. 40.
  - key: fow4.book.desperate-measures
    name: Desperate Measures!
    kind: reference
    book: special-rules
    page: 42
    tags: {Theatre: Eastern Front, Nation: [Soviet Union, Germany]}
    text: Changes for Soviet Union (p. 42), Germany (p. 42). Warriors are on p. 43.
  - key: fow4.book.berlin
    name: Berlin
    kind: reference
    book: special-rules
    page: 44
    tags: {Theatre: Eastern Front, Nation: [Germany, Soviet Union]}
    text: Changes for Germany (p. 44), Soviet Union (p. 45). It has no Warriors.

  # Early-War
  - key: fow4.book.blitzkrieg
    name: Blitzkrieg
    kind: reference
    book: special-rules
    page: 47
    tags: {Theatre: Early-War, Nation: [Poland, Germany, Britain, France]}
    text: >-
      Changes for Poland (p. 47), Germany (p. 48), Britain (p. 48), France (p. 49). Warriors are on
      p. 50.
  - key: fow4.book.hellfire-and-back
    name: Hellfire and Back!
    kind: reference
    book: special-rules
    page: 51
    tags: {Theatre: Early-War, Nation: [Italy, Germany, Britain, Commonwealth]}
    text: >-
      Changes for Italy (p. 51), Germany (p. 51), Britain & Commonwealth (p. 51), Rules & Missions
      (p. 52). Warriors are on p. 53.
  - key: fow4.book.burning-empires
    name: Burning Empires
    kind: reference
    book: special-rules
    page: 54
    tags: {Theatre: Early-War, Nation: [Italy, Greece, Germany, France, Britain, Commonwealth]}
    text: >-
      Changes for Italy (p. 54), Greece (p. 54), Germany (p. 54), France (p. 55), Britain &
      Commonwealth (p. 55), Rules & Missions (p. 55). Warriors are on p. 56.
  - key: fow4.book.rising-sun
    name: Rising Sun
    kind: reference
    book: special-rules
    page: 57
    tags: {Theatre: Early-War, Nation: [Japan, Soviet Union, Finland]}
    text: Changes for Japan (p. 57), Soviet Union (p. 58), Finland (p. 60). Warriors are on p. 60.
  - key: fow4.book.barbarossa
    name: Barbarossa
    kind: reference
    book: special-rules
    page: 61
    tags: {Theatre: Early-War, Nation: [Germany, Soviet Union]}
    text: Changes for Germany (p. 61), Soviet Union (p. 61). Warriors are on p. 62.

  # Pacific War
  - key: fow4.book.banzai
    name: Banzai
    kind: reference
    book: special-rules
    page: 64
    tags: {Theatre: Pacific War, Nation: [Japan]}
    text: Changes for Japan (p. 64). It has no Warriors.
  - key: fow4.book.gung-ho
    name: Gung-Ho
    kind: reference
    book: special-rules
    page: 65
    tags: {Theatre: Pacific War, Nation: [United States]}
    text: Changes for United States (p. 65). It has no Warriors.
