# Bolt Action 2.0. docs/companions.md explains the fields.
system: d373-d979-116c-5487
usual_limits: [1000, 500, 750, 1250]
counters:
  - {name: Casualties}
  - {name: Pins}
  - {name: Turn, per: army, start: 1}
aliases:
  Armies of Germany: [Germany]
  Armies of Great Britain: [Great Britain, Britain]
  Armies of Imperial Japan: [Japan]
  Armies of Italy: [Italy]
  Armies of New Zeland: [New Zealand, Armies of New Zealand]
  Armies of the Soviet Union: [Soviet Union, USSR]
  Armies of the United States: [United States, USA]
