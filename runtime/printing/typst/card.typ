// A card that has no layout. Its picture shrinks to make room for its words.

#import "style.typ": *

#let card-width = 63mm
#let card-height = 88mm
#let margin = 3mm
#let padding = 2.2mm
#let strip = 5mm
#let least-picture = 15mm
// In points. The last is the smallest that is still readable.
#let sizes = (10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7)

// The room that the labels of the turned sides leave.
#let inner(face) = {
  let (left, bottom, right) = range(3).map(side => if face.sides.len() > side { strip } else { 0mm })
  (x: margin + left, width: card-width - 2 * margin - left - right, height: card-height - 2 * margin - bottom)
}

#let above(face) = {
  let (area, pen) = filled(rgb(face.colour))
  block(width: 100%, fill: area, inset: (x: padding, top: 0.6mm + if data.ink { 0mm } else { 1mm }, bottom: 1.6mm), {
    set text(size: 9pt, weight: "bold", fill: pen)
    grid(columns: (auto, 1fr), column-gutter: 1mm, align: horizon, icon(face.badge, 4mm, pen), upper(face.heading))
  })
  block(width: 100%, fill: paper, inset: (x: padding, y: 2.2mm), align(center, text(size: 1.35em, weight: "bold", face.title)))
}

#let below(face) = block(width: 100%, fill: paper, inset: (x: padding, top: 2.4mm, bottom: 1.4mm), {
  if face.facts != () { block(below: 2.4mm, facts(face.facts, face.size)) }
  if face.text != () { block(below: 2.2mm, rich(face.text)) }
  if face.flavour != "" { block(below: 2.2mm, text(fill: faint, style: "italic", face.flavour)) }
  for line in face.small { block(below: 2mm, text(size: calc.max(0.8 * face.size, 7) * 1pt, style: "italic", line)) }
  align(center, text(size: 6pt, fill: faint, face.footer))
})

#let picture(face, height) = {
  let colour = rgb(face.colour)
  let sky = if data.ink { gradient.radial(colour.lighten(90%), colour.lighten(68%)) }
  block(width: 100%, height: height, fill: if face.art == none { sky } else { paper }, clip: true, {
    if face.art != none and data.ink { cropped(face.art, inner(face).width, height, face.focus) } else {
      let size = calc.min(0.78 * height, 30mm)
      let initial = text(size: size, weight: "bold", fill: colour, face.title.clusters().at(0, default: ""))
      align(center + horizon, if face.icon == none { initial } else { icon(face.icon, size, colour, weight: 1.3) })
    }
    let numbers = face.corner.map(it => text(size: 13pt, chip(if it.icon == none { (..it, text: it.label + " " + it.text) } else { it })))
    place(top + left, dx: 1.5mm, dy: 2.4mm, stack(spacing: 3.7mm, ..numbers))
  })
}

#let side-label(it) = {
  let (area, pen) = filled(rgb(if it.colour == none { "#525a66" } else { it.colour }))
  set text(size: 9pt, weight: "bold", fill: pen)
  box(fill: area, stroke: 0.5pt + pen, radius: 2mm, height: strip - 0.8mm, inset: (x: 3mm), align(horizon, stack(dir: ltr, spacing: 1mm, icon(it.icon, 3.2mm, pen), upper(it.text))))
}

// Each label is upright once the card has been turned so many times to the right.
#let side-labels(face) = {
  let spots = ((left + horizon, margin - 0.3mm, 0mm), (bottom + center, 0mm, 0.3mm - margin), (right + horizon, 0.3mm - margin, 0mm))
  for (turns, (it, (spot, dx, dy))) in face.sides.zip(spots).enumerate(start: 1) {
    place(spot, dx: dx, dy: dy, rotate(-90deg * turns, reflow: true, side-label(it)))
  }
}

#let front(face) = {
  let room = inner(face)
  let outline = if not data.ink { 0.8pt + rgb(face.colour) }
  place(dx: room.x, dy: margin, block(width: room.width, height: room.height, stroke: outline, radius: 2mm, clip: true, {
    grid(rows: (auto, 1fr, auto), above(face), layout(area => picture(face, area.height)), below(face))
  }))
  side-labels(face)
}

#let back-width = card-width - 16mm
#let back-words(face) = {
  let pen = filled(rgb(face.colour)).at(1)
  set text(fill: pen)
  set align(center)
  let parts = (
    icon(face.icon, if face.text == () { 26mm } else { 10mm }, pen, weight: 1.3),
    text(size: 1.4em, weight: "bold", face.title),
    if face.heading != "" { upper(face.heading) },
    if face.text != () { rich(face.text) },
  )
  stack(spacing: 3.5mm, ..parts.filter(part => part != none))
}

#let back(face) = {
  let pen = filled(rgb(face.colour)).at(1)
  place(center + horizon, rect(width: card-width - 10mm, height: card-height - 10mm, radius: 3mm, stroke: 0.8pt + pen))
  place(center + horizon, block(width: back-width, back-words(face)))
}

#let card(face, bleed) = sized(face.size, face.font, {
  let (width, height) = size-of(face)
  let area = filled(rgb(face.colour)).at(0)
  place(dx: -bleed, dy: -bleed, rect(width: width + 2 * bleed, height: height + 2 * bleed, fill: area, stroke: none))
  if face.form == "front" { front(face) } else if face.art == none or not data.ink { back(face) } else {
    place(dx: -bleed, dy: -bleed, box(cropped(face.art, width + 2 * bleed, height + 2 * bleed, (50, 50))))
  }
})

// It must be called in a context.
#let card-fits(face) = {
  let height(body, width) = measure(sized(face.size, face.font, body), width: width).height
  let fit(words, style, width) = narrow(words, word => sized(face.size, face.font, style(word)), width)
  let title = word => text(size: 1.4em, weight: "bold", word)
  if face.form == "front" {
    let room = inner(face)
    let line = room.width - 2 * padding
    let chips = face.facts.map(fact => fact.chips.map(it => it.text + " " + fact.label)).flatten().join(" ", default: "")
    let least = calc.max(least-picture, 7mm * face.corner.len() + 1mm)
    (
      height(above(face) + below(face), room.width) + least <= room.height
        and fit(face.title, title, line)
        and fit((plain(face.text), face.flavour, face.footer, ..face.small).join(" "), word => word, line)
        and fit(chips, word => text(weight: "semibold", word), line - 6mm)
        and fit(face.heading, word => text(size: 9pt, weight: "bold", upper(word)), line - 5mm)
        and face.sides.all(it => measure(side-label(it)).width <= room.width)
    )
  } else {
    height(back-words(face), back-width) <= card-height - 15mm and fit(face.title, title, back-width) and fit(plain(face.text) + " " + face.heading, upper, back-width)
  }
}
