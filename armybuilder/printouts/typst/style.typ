// These fonts come with typst, so a list looks the same on every machine.
#let fonts = ("Libertinus Serif", "New Computer Modern", "DejaVu Sans Mono")
#let ink = rgb("#1f241b")
#let muted = rgb("#50554a")
#let accent = rgb("#3f5a2c")
#let gold = rgb("#f0cd75")
#let shade = rgb("#efede4")
#let hairline = 0.4pt + rgb("#bdb9a9")
#let caution = rgb("#744f00")
#let verdicts = (legal: rgb("#1d6332"), illegal: rgb("#a3271b"), unverified: caution)

// Strings are only ever placed, never evaluated.
#let data = json(bytes(sys.inputs.data))
#let join-parts(..parts) = parts.pos().filter(part => part != "").join(" · ", default: "")
