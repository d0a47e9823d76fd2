// The PDF for a printer at home: the booklet, sheets of cards with their backs, the tokens and the boards.

#import "style.typ": *
#import "faces.typ": drawn
#import "booklet.typ": booklet, page-size

#set document(title: data.title, date: none)
#set page(..page-size)
#show: typeset

#if data.booklet != none {
  booklet(data.booklet)
  pagebreak(to: "odd")
}

// What most printers cannot reach, with room for the crop marks.
#let edge = 7mm
#let bleed = data.bleed * 1mm
#let pieces = data.faces.map(face => drawn(face, bleed: bleed))
#let mark(x, y, angle) = place(dx: x, dy: y, line(length: 3.5mm, angle: angle, stroke: 0.3pt))

// Cards of one size. The paper is turned over its long edge, so the backs run from the right.
#let sheets(cards) = {
  let (width, height) = size-of(data.faces.at(cards.first().first()))
  let cell = (width: width + 2 * bleed, height: height + 2 * bleed)
  let across = calc.floor((page-size.width - 2 * edge) / cell.width)
  let down = calc.floor((page-size.height - 2 * edge) / cell.height)
  let origin = (x: (page-size.width - across * cell.width) / 2, y: (page-size.height - down * cell.height) / 2)
  let in-slot(slot, side, body) = {
    let column = if side == 0 { calc.rem(slot, across) } else { across - 1 - calc.rem(slot, across) }
    place(dx: origin.x + column * cell.width + bleed, dy: origin.y + calc.quo(slot, across) * cell.height + bleed, body)
  }
  let crop-marks = {
    for column in range(across) {
      for x in (bleed, bleed + width).map(each => origin.x + column * cell.width + each) {
        mark(x, origin.y - 4mm, 90deg) + mark(x, page-size.height - origin.y + 0.5mm, 90deg)
      }
    }
    for row in range(down) {
      for y in (bleed, bleed + height).map(each => origin.y + row * cell.height + each) {
        mark(origin.x - 4mm, y, 0deg) + mark(page-size.width - origin.x + 0.5mm, y, 0deg)
      }
    }
  }
  for sheet in cards.chunks(across * down) {
    for side in (0, 1) {
      page(margin: 0mm, {
        for (slot, faces) in sheet.enumerate() { in-slot(slot, side, pieces.at(faces.at(side))) }
        // A thin line shows the cut where cards of one colour touch, and round any other shape.
        for (slot, (front, _)) in sheet.enumerate() {
          let face = data.faces.at(front)
          let stroke = 0.25pt + if data.ink and face.boxes == none { white } else { luma(190) }
          if side == 0 and (bleed == 0mm or face.shape != "card") { in-slot(slot, 0, outline(face, stroke: stroke)) }
        }
        crop-marks
        if side == 0 { place(dx: origin.x - 3.5mm, dy: origin.y + 5mm, rotate(-90deg, reflow: true, text(size: 6pt, fill: faint, data.note))) }
      })
    }
  }
}

// A board over as few sheets as can be. Each is cut at its marks, and the half circles of neighbours meet.
#let in-parts(index) = {
  let face = data.faces.at(index)
  let room = (page-size.width - 20mm, page-size.height - 24mm)
  let counts(size) = size.zip(room).map(((length, most)) => calc.ceil(length / most))
  let is-turned = counts(size-of(face).rev()).product() < counts(size-of(face)).product()
  let size = if is-turned { size-of(face).rev() } else { size-of(face) }
  let whole = if is-turned { rotate(90deg, reflow: true, pieces.at(index)) } else { pieces.at(index) }
  let (across, down) = counts(size)
  let (wide, high) = (size.at(0) / across, size.at(1) / down)
  let name(x, y) = numbering("A1", x + 1, y + 1)
  for y in range(down) {
    for x in range(across) {
      pagebreak(weak: true, to: "odd")
      page(margin: 0mm, {
        place(dx: 10mm, dy: 6mm, text(size: 8pt, fill: faint, face.title + if across * down > 1 { " · " + name(x, y) + " / " + name(across - 1, down - 1) }))
        place(dx: 10mm, dy: 14mm, box(width: wide, height: high, clip: true, {
          place(top + left, dx: -x * wide, dy: -y * high, box(width: size.at(0), height: size.at(1), whole))
          let joints = ((x > 0, 0mm, high / 2), (x + 1 < across, wide, high / 2), (y > 0, wide / 2, 0mm), (y + 1 < down, wide / 2, high))
          for (_, left, top) in joints.filter(joint => joint.first()) { place(dx: left - 1.5mm, dy: top - 1.5mm, circle(radius: 1.5mm, fill: white, stroke: 0.5pt)) }
        }))
        for (left, top) in ((0mm, 0mm), (wide, 0mm), (0mm, high), (wide, high)) {
          mark(10mm + left, if top == 0mm { 10mm } else { 14.5mm + top }, 90deg) + mark(if left == 0mm { 6mm } else { 10.5mm + left }, 14mm + top, 0deg)
        }
      })
    }
  }
}

#for cards in data.cards { sheets(cards) }

#if data.tokens != () {
  // Each sheet has a blank back, as the printer is set to use both sides.
  let room = (width: page-size.width - 28mm, height: page-size.height - 28mm)
  let rows = data.tokens.map(pile => {
    let (width, height) = (0, 1).map(axis => calc.max(..pile.faces.map(index => size-of(data.faces.at(index)).at(axis))))
    pile.faces.chunks(calc.floor(room.width / (width + 1mm))).enumerate().map(((number, faces)) => (
      height: height + if number == 0 { 9mm } else { 2mm },
      body: { if number == 0 { block(height: 7mm, align(bottom, text(size: 10pt, fill: faint, pile.name))) }; block(above: 2mm, stack(dir: ltr, spacing: 1mm, ..faces.map(index => pieces.at(index)))) },
    ))
  })
  let filled-sheets = ((),)
  for row in rows.flatten() {
    if (..filled-sheets.last(), row).map(each => each.height).sum() > room.height { filled-sheets.push(()) }
    filled-sheets.last().push(row)
  }
  for sheet in filled-sheets {
    pagebreak(weak: true, to: "odd")
    page(margin: 14mm, stack(..sheet.map(row => block(height: row.height, spacing: 0mm, { set block(spacing: 0mm); row.body }))))
  }
}

#for index in data.boards { in-parts(index) }
