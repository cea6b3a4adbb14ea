format: 1
library: Special rules
part: France

rules:
  - key: ba3.forward-artillery-doctrine
    name: Forward Artillery Doctrine
    book: france-list
    tags: {Nation: France}
    text: An artillery observer may call a second barrage after his first has landed.
  - key: ba3.highly-motivated-reserves
    name: Highly-Motivated Reserves
    aliases: Highly-Motivated Reserves (if Inexperienced)
    book: france-list
    tags: {Nation: France}
    text: >-
      Before an Inexperienced unit within 12" of an enemy takes its order, it drops one pin on 4+.
      It must test even if that was its last.
  - {key: ba3.pitifully-slow, name: Pitifully Slow, book: france-list, tags: {Nation: France},
     text: "The vehicle is Slow, and goes no further on a Run than on an Advance."}
