// The PDF: the booklet, sheets of cards with their backs, and the tokens.

#import "style.typ": *
#import "faces.typ": card, card-height, card-width, token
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
#let cell = (width: card-width + 2 * bleed, height: card-height + 2 * bleed)
#let across = calc.floor((page-size.width - 2 * edge) / cell.width)
#let down = calc.floor((page-size.height - 2 * edge) / cell.height)
#let origin = (x: (page-size.width - across * cell.width) / 2, y: (page-size.height - down * cell.height) / 2)

#let crop-marks = {
  let mark(x, y, angle) = place(dx: x, dy: y, line(length: 3.5mm, angle: angle, stroke: 0.3pt))
  for column in range(across) {
    for x in (bleed, bleed + card-width).map(each => origin.x + column * cell.width + each) {
      mark(x, origin.y - 4mm, 90deg) + mark(x, page-size.height - origin.y + 0.5mm, 90deg)
    }
  }
  for row in range(down) {
    for y in (bleed, bleed + card-height).map(each => origin.y + row * cell.height + each) {
      mark(origin.x - 4mm, y, 0deg) + mark(page-size.width - origin.x + 0.5mm, y, 0deg)
    }
  }
}

#let drawn = data.faces.map(face => if face.form in ("front", "back") { card(face, bleed: bleed) } else { token(face) })

// The paper is turned over its long edge, so the backs run from the right.
#for sheet in data.cards.chunks(across * down) {
  for side in (0, 1) {
    page(margin: 0mm, {
      for (slot, faces) in sheet.enumerate() {
        let column = calc.rem(slot, across)
        let x = origin.x + (if side == 0 { column } else { across - 1 - column }) * cell.width + bleed
        place(dx: x, dy: origin.y + calc.quo(slot, across) * cell.height + bleed, drawn.at(faces.at(side)))
      }
      // Where cards of one colour touch, a thin line shows the cut.
      if side == 0 and bleed == 0mm {
        for slot in range(sheet.len()) {
          let outline = rect(width: card-width, height: card-height, stroke: 0.25pt + if data.ink { white } else { luma(190) })
          place(dx: origin.x + calc.rem(slot, across) * card-width, dy: origin.y + calc.quo(slot, across) * card-height, outline)
        }
      }
      crop-marks
      if side == 0 { place(dx: origin.x - 3.5mm, dy: origin.y + 5mm, rotate(-90deg, reflow: true, text(size: 6pt, fill: faint, data.note))) }
    })
  }
}

#if data.tokens != () {
  page(margin: 14mm, for pile in data.tokens {
    block(sticky: true, above: 5mm, below: 2mm, text(size: 10pt, fill: faint, pile.name))
    par(leading: 2.5mm, pile.faces.map(index => drawn.at(index)).join(h(1mm) + sym.zws))
  })
}
