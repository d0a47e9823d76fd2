// Tokens, the steps of a track, and dice to fold.

#import "style.typ": *

#let token-words(face) = {
  let pen = filled(rgb(face.colour)).at(1)
  set text(fill: pen, weight: "bold")
  let size = if face.title == "" { 14mm } else if face.heading == "" { 9mm } else { 6mm }
  let is-number(words) = words.len() <= 4 and words.match(regex("^-?\\d+$")) != none
  let large(words) = if words != "" { text(size: if is-number(words) { 2em } else { 1em }, words) }
  align(center, stack(spacing: 1.2mm, ..(icon(face.icon, size, pen), large(face.title), large(face.heading)).filter(part => part != none)))
}

#let token(face) = sized(face.size, face.font, {
  let (colour, (width, height)) = (rgb(face.colour), size-of(face))
  let radius = if face.shape == "round" { 50% } else { 2mm }
  box(width: width, height: height, radius: radius, fill: filled(colour).at(0), stroke: 0.6pt + colour, clip: face.art != none, {
    if face.art != none and data.ink { place(cropped(face.art, width, height, face.focus)) }
    if face.art == none or not data.ink { place(center + horizon, block(width: width - 4mm, token-words(face))) } else {
      place(center + bottom, dy: -3.5mm, box(fill: colour, outset: 0.7mm, radius: 1mm, text(fill: white, size: 7pt, face.title)))
    }
  })
})

// It must be called in a context.
#let token-fits(face) = {
  let width = size-of(face).first() - 4mm
  let fit = narrow(face.title + " " + face.heading, word => sized(face.size, face.font, strong(word)), width)
  fit and measure(sized(face.size, face.font, token-words(face)), width: width).height <= width - 1mm
}

// A cross of six squares, with tabs for glue.
#let die(face) = {
  let side = 25mm
  let spots = ((1, 0), (0, 1), (1, 1), (3, 1), (2, 1), (1, 2))
  for (x, y) in spots { place(dx: x * side, dy: y * side, rect(width: side + 6mm, height: side + 6mm, radius: 3mm, fill: luma(235))) }
  for (it, (x, y)) in face.sides.zip(spots) {
    place(dx: x * side + 3mm, dy: y * side + 3mm, token((..it, size: face.size)))
    place(dx: x * side + 3mm, dy: y * side + 3mm, rect(width: side, height: side, stroke: 0.5pt + luma(120)))
  }
  place(right + top, block(width: 45mm, align(right, sized(10, face.font, face.title))))
}
