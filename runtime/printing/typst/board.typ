// A map or a board. In the booklet it is drawn small, with larger type.

#import "style.typ": *

#let cell(it, zoom) = {
  let (colour, (width, height)) = (rgb(it.colour), size-of(it))
  let lying = it.small.map(line => block(above: 0.5em, line)).join()
  if it.form == "place" {
    let (area, pen) = filled(colour)
    block(width: width, height: height, fill: paper, stroke: 1.5pt + colour, radius: 5mm, clip: true, sized(14 * zoom, it.font, {
      if it.art != none and data.ink { place(cropped(it.art, width, height, it.focus)) } else if it.small == () {
        place(center + horizon, dy: 5mm, icon(it.icon, 36mm, colour.lighten(65%), weight: 1.2))
      }
      block(width: 100%, fill: area, inset: 3mm, align(center, text(fill: pen, weight: "bold", it.title)))
      pad(3mm, text(size: 0.85em, { facts(it.facts, 12 * zoom); lying }))
    }))
  } else {
    place(outline(it, fill: paper, stroke: 1pt + ink))
    if it.art != none and data.ink { place(center + horizon, cropped(it.art, width * 0.7, height * 0.7, it.focus)) }
    block(width: width, height: height, inset: (x: 1.5mm, y: if it.shape == "hex" { 6mm } else { 1.5mm }), clip: true, sized(7, it.font, {
      set align(center)
      // A name is read in play, and a coordinate seldom.
      if it.title.match(regex("^\\p{L}{0,2}[\\d ,-]+$")) != none { text(fill: faint, size: calc.min(zoom, 1.6) * 1em, it.title) } else {
        text(weight: "bold", size: calc.min(zoom, 1.4) * 1.3em, it.title)
      }
      if it.icon != none and it.small == () { block(above: 1mm, icon(it.icon, if it.text == () { 11mm } else { 6mm }, colour)) }
      if it.facts != () { block(above: 2.5mm, text(size: 9pt * calc.min(zoom, 1.3), facts(it.facts, 9))) }
      if it.text != () { block(above: 1.5mm, rich(it.text)) }
      if it.small != () { block(above: 2.5mm, text(size: zoom * 1.1em, weight: "bold", lying)) }
    }))
  }
}

#let board(face, zoom: 1) = {
  let colour = rgb(face.colour)
  place(outline(face, fill: if data.ink { colour.lighten(72%) }, stroke: 0.5pt + colour))
  for link in face.links {
    let (first, ..rest) = link.map(point => point.map(each => each * 1mm))
    place(curve(stroke: (paint: colour, thickness: 3mm, join: "round"), curve.move(first), ..rest.map(point => curve.line(point))))
  }
  for it in face.cells { place(dx: it.at.at(0) * 1mm, dy: it.at.at(1) * 1mm, box(width: size-of(it).at(0), height: size-of(it).at(1), cell(it, zoom))) }
}
