# Horus Heresy 3rd Edition. docs/companions.md explains the fields.
system: sys-9fe4-1dc3-b7c2-73cf
main_cost: Point(s)
usual_limits: [3000, 1500, 2000, 2500]
force: Crusade Force Organization Chart
aliases:
  I - Dark Angels: [Dark Angels]
  III - Emperor's Children: [Emperor's Children]
  IV - Iron Warriors: [Iron Warriors]
  V - White Scars: [White Scars]
  VI - Space Wolves: [Space Wolves]
  VII - Imperial Fists: [Imperial Fists]
  VIII - Night Lords: [Night Lords]
  IX - Blood Angels: [Blood Angels]
  X - Iron Hands: [Iron Hands]
  XII - World Eaters: [World Eaters]
  XIII - Ultramarines: [Ultramarines]
  XIV - Death Guard: [Death Guard]
  XV - Thousand Sons: [Thousand Sons]
  XVI - Sons of Horus: [Sons of Horus]
  XVII - Word Bearers: [Word Bearers]
  XVIII - Salamanders: [Salamanders]
  XIX - Raven Guard: [Raven Guard]
  XX - Alpha Legion: [Alpha Legion]
