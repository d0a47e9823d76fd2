// The booklet: the players' part, the one-page aid, and the keeper's notes.

#import "style.typ": *
#import "faces.typ": drawn

#let page-margin = 17mm
#let gutter = 8mm

#let chapters(listed, colour) = {
  // A word that is wider than a column must break somewhere.
  show regex("\\S{28,}"): word => word.text.clusters().map(box).join(h(0pt))
  set par(leading: 0.52em, spacing: 0.8em)
  set list(marker: text(fill: colour, sym.bullet), spacing: 0.65em)
  set enum(spacing: 0.65em)
  for chapter in listed {
    if chapter.heading != "" { block(sticky: true, above: 1.3em, below: 0.65em, text(size: 1.25em, weight: "bold", fill: colour, chapter.heading)) }
    for paragraph in chapter.text.split("\n").filter(each => each != "") { par(paragraph) }
    let items = chapter.items.map(((name, about)) => if name == "" { about } else if about == "" { strong(name) } else { strong(name + ":") + " " + about })
    if items != () { (if chapter.numbered { enum } else { list })(..items) }
  }
}

#let band(title, colour, name: none) = {
  let (area, pen) = filled(colour)
  block(width: 100%, fill: area, stroke: 0.8pt + colour, radius: 2mm, inset: 3mm, sticky: true, above: 1.6em, {
    set text(fill: pen, size: 15pt)
    show heading: set text(size: 15pt)
    grid(columns: 2, column-gutter: if name == none { 0mm } else { 2mm }, align: horizon, icon(name, 6mm, pen), heading(title))
  })
}

#let page-size = if data.paper == "letter" { (width: 8.5in, height: 11in) } else { (width: 210mm, height: 297mm) }

// It must be called in a context.
#let columns-filled(listed, size) = {
  let column = (page-size.width - 2 * page-margin - gutter) / 2
  let room = page-size.height - 2 * page-margin - 30mm
  measure(typeset(text(size: size * 1pt, chapters(listed, black))), width: column).height / room
}

#let aid-size(aid) = (13, 12, 11, 10, 9, 8, 7).find(size => columns-filled(aid.chapters, size) <= 1.9)

// The second column starts with a chapter, where that leaves room for all.
#let aid-columns(aid, colour) = context {
  let halves = range(1, aid.chapters.len()).map(at => (aid.chapters.slice(0, at), aid.chapters.slice(at)))
  let parts = halves.find(parts => parts.all(part => columns-filled(part, aid.size) <= 1))
  text(size: aid.size * 1pt, (if parts == none { (aid.chapters,) } else { parts }).map(part => chapters(part, colour)).join(colbreak()))
}

// A face, so small that it fits an area.
#let small(face, width, height, ..more) = {
  let (wide, high) = size-of(face)
  let ratio = calc.min(width / wide, height / high)
  box(scale(ratio * 100%, reflow: true, drawn(face, ..more)))
}

#let contents(piles) = grid(
  columns: (15mm, 1fr), column-gutter: 3mm, row-gutter: 2mm, align: (center + horizon, left + horizon),
  ..piles.map(pile => {
    let face = data.faces.at(pile.face)
    let about = if pile.about != "" { linebreak() + text(size: 9pt, fill: faint, pile.about) }
    (grid.cell(breakable: false, small(face, 15mm, if face.form in ("token", "step") { 10mm } else { 17mm })), grid.cell(breakable: false, pile.name + about))
  }).flatten(),
)

#let laid-table(laid, colour) = {
  block(sticky: true, par(laid.text))
  let column = (page-size.width - 2 * page-margin - gutter) / 2
  for board in laid.boards { align(center, small(board, column, 95mm, zoom: calc.min(3, 0.55 * size-of(board).first() / column + 0.2))) }
  let zone(it) = box(width: column / 3 - 2mm, baseline: 100%, {
    set align(center)
    set text(size: 8pt)
    let (area, pen) = if it.names == "" { filled(colour) } else { (paper, ink) }
    block(width: 10mm, height: 14mm, fill: area, stroke: 0.6pt + colour, radius: 1mm, below: 1.5mm, align(horizon, text(fill: pen, size: 11pt, weight: "bold", str(it.count))))
    strong(it.name) + if it.names != "" { linebreak() + it.names }
  })
  par(laid.zones.map(zone).join(h(1mm) + sym.zws))
  if laid.steps != () { text(size: 10pt, enum(spacing: 0.6em, ..laid.steps)) }
}

#let booklet(book) = {
  let colour = rgb(book.cover.colour)
  let (area, pen) = filled(colour)
  let footer(words) = context text(size: 8pt, fill: faint, words + h(1fr) + counter(page).display())
  let across(body) = place(top, float: true, scope: "parent", clearance: 5mm, body)
  set columns(gutter: gutter)
  set page(margin: page-margin, columns: 2, footer: footer(book.credit))
  set text(size: 11pt)

  across(block(width: 100%, fill: area, stroke: 1pt + colour, radius: 4mm, inset: 8mm, {
    set text(fill: pen)
    let words = stack(spacing: 5mm, text(size: 30pt, weight: "bold", book.cover.title), text(size: 13pt, book.cover.text))
    grid(columns: (auto, 1fr), column-gutter: 8mm, align: horizon, icon(book.cover.icon, 30mm, pen, weight: 1.3), words)
  }))
  if book.contents.piles != () { band(book.contents.title, colour) + contents(book.contents.piles) }
  if book.table.boards + book.table.zones + book.table.steps != () { band(book.table.title, colour) + laid-table(book.table, colour) }
  for part in book.parts { band(part.title, colour) + chapters(part.chapters, colour) }
  block(above: 2em, text(size: 7pt, fill: faint, book.icons))

  pagebreak()
  across(band(book.aid.title, colour, name: "lightbulb"))
  aid-columns(book.aid, colour)

  if book.keeper.chapters != () {
    // On a leaf of their own, so that they can be taken out.
    pagebreak(to: "odd")
    set page(footer: footer(book.keeper.title))
    across(band(book.keeper.title, ink, name: "eye-off") + emph(book.keeper.text))
    chapters(book.keeper.chapters, ink)
  }
}
