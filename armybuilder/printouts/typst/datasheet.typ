// The parts of a unit that a list and a card both print.
#import "style.typ": *

#let words = data.words
#let small(body) = text(size: 0.88em, fill: muted, body)
#let sample(is-sample) = if is-sample { [ ] + text(size: 0.88em, fill: caution, weight: "regular", emph[(#words.sample)]) }
#let note(body) = if body != "" { par(emph(body)) }
#let name-and-cost(name, cost) = grid(columns: (1fr, auto), column-gutter: 1em, name, strong(cost))

// Every column gets room for its longest word, then for its longest value, then a share of the rest.
#let stat-table(stats, width) = context {
  let space = (width: width - 0.91em.to-absolute())
  let headings = (stats.name, ..stats.headings)
  let rows = stats.rows.map(row => (row.name, ..row.cells.map(array.last)))
  let label(name) = text(size: 0.9em, fill: muted, strong(name))
  let columns = range(headings.len()).map(at => rows.map(row => row.at(at)))
  let widest(items) = calc.max(..items.map(item => measure(item).width)) + 6pt
  let longest(items) = items.dedup().sorted(key: item => -item.len()).chunks(2).first()
  let split(value) = value.split(regex("[ \n\u{200b}]"))
  let min-widths = columns.zip(headings).map(((values, name)) => widest(longest(values.map(split).flatten()) + longest(split(name)).map(label)))
  let max-widths = columns.zip(min-widths).map(((values, low)) => calc.max(low, calc.min(70mm, widest(longest(values)))))
  max-widths.at(0) = calc.max(max-widths.at(0), calc.min(44mm, 0.27 * width))
  let (low, high) = (min-widths.sum(), max-widths.sum())
  let widths = if high <= space.width {
    max-widths.map(width => width + calc.min(12mm, (space.width - high) / max-widths.len()))
  } else if low < space.width {
    min-widths.zip(max-widths).map(((a, b)) => a + (b - a) * ((space.width - low) / (high - low)))
  } else {
    min-widths.map(width => width * (space.width / low))
  }
  let shrink = calc.min(1, space.width / low)
  set text(size: 1em * shrink)
  table(
    columns: (..widths, 1fr),
    align: (x, y) => horizon + if x == 0 or widths.at(x, default: 0mm) > 40mm { left } else { center },
    inset: (x: 2.5pt * shrink, y: 0.33em),
    stroke: (x, y) => if y > 1 { (top: hairline) },
    fill: (x, y) => if y == 0 { shade },
    table.header(..headings.map(label), none),
    ..stats.rows.map(row => ([#row.name#sample(row.is_sample)], ..row.cells.map(array.last), none)).flatten(),
  )
}

#let datasheet(sheet, width) = {
  if sheet.name != "" { block(above: 0.9em, sticky: true, text(fill: accent, strong(sheet.name))) }
  for stats in sheet.tables { block(spacing: 0.6em, text(size: 0.88em, stat-table(stats, width))) }
  set text(size: 0.9em)
  for ability in sheet.abilities {
    par[#strong(ability.name)#sample(ability.is_sample)#if ability.text != "" [: #ability.text]]
  }
  if sheet.rules.len() > 0 { par[#strong(words.rules): #sheet.rules.map(rule => rule.name).dedup().join(", ")] }
  if sheet.keywords.len() > 0 { par(text(fill: muted)[#strong(words.keywords): #sheet.keywords.join(", ")]) }
}
