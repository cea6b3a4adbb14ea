// `units/formats/rosters/printed_list.py` reads these pages back by their type sizes.
#import "datasheet.typ": *

#let margin = (x: 14mm, top: 13mm, bottom: 17mm)
#set document(title: data.lists.map(army => army.name).at(0, default: none))
#set page(paper: data.paper, margin: margin)
#set text(font: fonts, size: 10pt, fill: ink, ligatures: false, hyphenate: false)
#set par(leading: 0.45em, spacing: 0.55em)
#show heading: it => it.body

#let text-area() = (width: page.width - 2 * margin.x, height: page.height - margin.top - margin.bottom)

// Keep a block on one page unless it is taller than a page. Measuring is slow, so a block whose
// source data is short is assumed to fit.
#let keep-together(source, body, ..style) = context {
  let encoded = json.encode(source, pretty: false)
  let may-be-tall = encoded.len() / 50 + encoded.matches("\\n").len() > 40
  let tall = may-be-tall and measure(block(width: text-area().width, body)).height > text-area().height - 24mm
  block(width: 100%, breakable: tall, ..style, body)
}

#let head(army) = {
  let colour = verdicts.at(army.verdict)
  let summary = {
    if army.heading != "" { par(text(fill: accent, strong(army.heading))) }
    block(below: 0.75em, heading(text(size: if army.name.len() > 80 { 0.9em } else { 1.45em }, army.name)))
    par(army.about)
    block(above: 0.75em, below: 0.75em, {
      box(stroke: 0.8pt + colour, radius: 2pt, inset: (x: 0.45em), outset: (y: 0.3em), text(fill: colour, strong(army.verdict_name)))
      h(0.8em)
      text(size: 1.25em, strong(army.total))
      h(0.8em)
      join-parts(..army.other_totals)
    })
    par(small(join-parts(army.release, army.house_rules, army.sample_note)))
  }
  if army.link == "" { summary } else {
    grid(columns: (1fr, 27mm), column-gutter: 4mm, summary, align(center, {
      link(army.link, image(bytes(army.qr_code), format: "svg", width: 25mm, alt: army.link))
      block(above: 1pt, text(size: 7pt, fill: muted, army.link_label))
    }))
  }
  note(army.notes)
  for (findings, colour) in ((army.problems, colour), (army.warnings, muted)) {
    if findings.len() > 0 {
      block(above: 0.9em, stroke: (left: 1.5pt + colour), inset: (left: 0.6em, y: 0.15em), {
        for finding in findings { par(text(size: 0.92em, finding)) }
      })
    }
  }
}

#let datasheets(sheets) = context sheets.map(sheet => datasheet(sheet, text-area().width)).join()

#let unit-block(unit) = {
  let name = text(size: if data.full { 1.12em } else { 1em }, strong(unit.name))
  let entry = if unit.entry_name == "" { "" } else { "(" + unit.entry_name + ")" }
  name-and-cost([#name#sample(unit.is_sample) #h(0.4em) #small(join-parts(entry, unit.category))], unit.cost)
  {
    set text(size: 0.92em)
    set par(spacing: 0.45em)
    if unit.choices.len() > 0 { par(unit.choices.join(", ")) }
    if unit.remarks.len() > 0 { par(text(fill: caution, unit.remarks.join(" "))) }
    if unit.leaders.len() > 0 { note(words.led_by + " " + unit.leaders.join(", ") + ".") }
    note(unit.notes)
  }
  datasheets(unit.datasheets)
}

// A unit and its attached leaders share a block, with a bar down its side.
#let group-block(units, first) = keep-together(
  units,
  spacing: 0pt,
  inset: (x: 0.4em, y: if data.full { 0.7em } else { 0.45em }),
  stroke: (
    top: if not first { if data.full { 0.7pt + muted } else { hairline } },
    left: if units.len() > 1 { 1.5pt + accent },
  ),
  units.map(unit-block).join(v(0.4em)),
)

#let band(body, sticky: true) = block(
  width: 100%, above: 0.9em, below: 0pt, sticky: sticky, inset: 0.4em,
  fill: shade, stroke: (top: 1pt + accent), body,
)

#let is-continued(part) = part.at("is_continued", default: false)

#let force-block(force) = if is-continued(force) { force.units.map(units => group-block(units, false)).join() } else {
  band(sticky: force.units.len() > 0, name-and-cost(
    [#("› " * force.depth)#text(size: 1.1em, fill: accent, strong(force.name)) #h(0.4em) #small(force.about)],
    force.cost,
  ))
  let has-own = force.setup != "" or force.notes != "" or force.datasheets.len() > 0
  if has-own {
    keep-together((force.setup, force.notes, force.datasheets), spacing: 0pt, inset: 0.45em, {
      if force.setup != "" { par(text(size: 0.92em, force.setup)) }
      note(force.notes)
      datasheets(force.datasheets)
    })
  }
  for (at, units) in force.units.enumerate() { group-block(units, at == 0 and not has-own) }
}

#let rules(army) = if army.rules.len() > 0 {
  if not army.at("are_rules_continued", default: false) { band(text(size: 1.1em, fill: accent, strong(words.rules))) }
  set text(size: 0.9em)
  for (passage, units) in army.rules {
    let page = if passage.page.match(regex("^\d")) != none { words.page + " " + passage.page } else { "" }
    keep-together((passage, units), above: 0.85em, inset: (x: 0.45em), {
      par[#strong(passage.name)#sample(passage.is_sample) #h(0.4em) #small(join-parts(units, page))]
      if passage.text != "" { par(passage.text) }
    })
  }
}

#let sheet(army, size) = {
  set text(size: size)
  if not is-continued(army) { head(army) }
  army.forces.map(force-block).join()
  rules(army)
}

// Set the short form in the largest type that keeps it to one page.
#let fit-to-page(army) = context {
  let fits(size) = measure(block(width: text-area().width, sheet(army, size))).height < text-area().height - 2pt
  sheet(army, if fits(7pt) { (11pt, 10pt, 9pt, 8.5pt, 8pt, 7.5pt, 7pt).find(fits) } else { 9pt })
}

#for army in data.lists {
  // An entry's heading names its player, so that a loose page finds its way back to them.
  let name = (if army.heading != "" { army.heading } else { army.name }).clusters()
  let footer = context text(size: 7.5pt, fill: muted, grid(
    columns: (1fr, auto),
    column-gutter: 1em,
    join-parts(name.slice(0, calc.min(50, name.len())).join(default: ""), army.verdict_name, army.release, army.link),
    if data.is_part { h(10mm) } else { counter(page).display("1 / 1", both: true) }, // `merge.typ` numbers parts.
  ))
  page(footer: footer, if data.full { sheet(army, 10pt) } else if data.is_part { sheet(army, 9pt) } else { fit-to-page(army) })
}
