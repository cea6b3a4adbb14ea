#import "style.typ": *

#set page(width: 1200pt, height: 630pt, margin: (x: 70pt, y: 56pt), fill: rgb("#26331f"))
#set text(font: fonts, size: 36pt, fill: rgb("#f5f3ea"))
#set par(leading: 0.35em, spacing: 26pt)

#grid(
  rows: (64pt, 1fr, 64pt),
  columns: 100%,
  align: horizon,
  grid(
    columns: (auto, 1fr), column-gutter: 20pt,
    image(bytes(data.logo), format: "svg", height: 64pt), text(size: 32pt, fill: gold, data.about),
  ),
  block(height: 100%, width: 100%, clip: true, {
    par(text(size: if data.name.clusters().len() > 26 { 60pt } else { 84pt }, strong(data.name)))
    v(8pt)
    par(text(size: 32pt, fill: rgb("#c9cfbc"), data.units))
  }),
  grid(
    columns: (auto, auto, 1fr), column-gutter: 28pt,
    box(fill: verdicts.at(data.verdict), radius: 32pt, inset: (x: 30pt, y: 18pt), strong(data.verdict_name)),
    text(size: 54pt, fill: gold, strong(data.total)),
    align(right, text(size: 26pt, join-parts(..data.remarks))),
  ),
)
