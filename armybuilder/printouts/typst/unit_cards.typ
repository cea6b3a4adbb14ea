// Cards lie on a grid of two columns and four rows, so that a few straight cuts part them.
#import "datasheet.typ": *

#let (margin, padding, rows) = (10mm, 3.5mm, 4)
#set document(title: data.name, keywords: "Army Builder unit cards")
#set page(paper: data.paper, margin: margin, columns: 2)
#set columns(gutter: 0pt)
#set page(footer: text(size: 7pt, fill: muted, data.sample_note), footer-descent: 2mm)
#set text(font: fonts, size: 9pt, fill: ink, ligatures: false, hyphenate: false)
#set par(leading: 0.4em, spacing: 0.55em)

#let member(unit, width, first) = {
  block(
    width: 100%, above: 1em, below: 0.6em, inset: 0.45em, sticky: true,
    fill: shade, stroke: (top: if first { 2pt } else { 0.7pt } + accent),
    name-and-cost([#text(size: if first { 1.3em } else { 1.1em }, fill: accent, strong(if not first [\+ ] + unit.name))#sample(unit.is_sample) #h(0.3em) #small(unit.entry_name)], unit.cost),
  )
  if unit.choices.len() > 0 { par(text(size: 0.9em, unit.choices.join(", "))) }
  if first and unit.remarks.len() > 0 { par(text(size: 0.9em, fill: caution, unit.remarks.join(" "))) }
  note(unit.notes)
  for sheet in unit.datasheets { datasheet(sheet, width) }
}

#let face(card, width, size) = {
  set text(size: size)
  for (at, unit) in card.members.enumerate() { member(unit, width, at == 0) }
  if card.rules.len() > 0 { line(length: 100%, stroke: hairline) }
  set text(size: 0.88em)
  for rule in card.rules { par[#strong(rule.name)#sample(rule.is_sample)#if rule.text != "" [: #rule.text]] }
}

#let foot(card) = text(size: 6.5pt, fill: muted, {
  let letters = join-parts(card.force, data.name).clusters()
  letters.slice(0, calc.min(75, letters.len())).join()
})

#context {
  let (width, row) = (page.width / 2 - margin, (page.height - 2 * margin - 1pt) / rows)
  let inset = (rest: padding, bottom: padding + 3mm)
  let frame = block.with(width: width, spacing: 0pt, inset: inset, stroke: (paint: muted, thickness: 0.4pt, dash: "dashed"))
  let inner = width - 2 * padding

  // Each card takes the fewest rows that hold it in readable type, in the first column with room.
  let stacks = ()
  let long-cards = ()
  for card in data.cards {
    let rows-at(size) = calc.ceil((measure(face(card, inner, size), width: inner).height + padding + inset.bottom) / row)
    let needed = rows-at(8pt)
    let size = if needed > rows { 7pt } else if rows-at(9.5pt) == needed { 9.5pt } else { 8pt }
    if needed > rows { needed = rows-at(size) }
    if needed > rows { long-cards.push(card); continue }
    let at = stacks.position(stack => stack.free >= needed)
    if at == none { at = stacks.len(); stacks.push((free: rows, body: [])) }
    stacks.at(at).free -= needed
    stacks.at(at).body += frame(height: needed * row, breakable: false, {
      place(bottom, dy: 3.5mm, foot(card))
      face(card, inner, size)
    })
  }
  // A card that is longer than a column runs on into the next, and can be folded.
  let long = long-cards.map(card => frame(face(card, inner, 8pt) + foot(card)))
  (..stacks.map(stack => stack.body), ..long).join(colbreak(weak: true), default: words.empty)
}
