// The data, and what all templates share. Authors' text arrives as strings, which Typst never reads as markup.

#let data = json("data.json")
#let ink = rgb("#1f2733")
#let faint = rgb("#545d6b")
#let paper = if data.ink { rgb("#fffaf0") } else { white }

// One of the set's own, by the name of its file. The built-in one has the letters that it lacks.
#let in-font(name, body) = {
  let own = if name != none { data.fonts.at(name, default: none) }
  if own == none { return body }
  set text(font: (own.font, "Libertinus Serif"), weight: own.weight, style: own.style)
  body
}

#let typeset(body) = {
  set text(font: "Libertinus Serif", lang: data.language, fill: ink, hyphenate: false, ligatures: false)
  in-font(data.font, body)
}

#let icon(name, size, colour, weight: 2) = if name in data.outlines.keys() {
  let drawn = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 512 512'><path fill='" + colour.to-hex() + "' d='"
  box(image(bytes(drawn + data.outlines.at(name) + "'/></svg>"), format: "svg", width: size, height: size))
} else if name in data.icons.keys() {
  let start = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' stroke-linecap='round' "
  let pen = "stroke-linejoin='round' stroke-width='" + str(weight) + "' stroke='" + colour.to-hex() + "' color='" + colour.to-hex() + "'>"
  box(image(bytes(start + pen + data.icons.at(name) + "</svg>"), format: "svg", width: size, height: size))
}

// A filled area and what is drawn on it. To save ink, the area stays white.
#let filled(colour) = if data.ink { (colour, white) } else { (white, colour) }

// It covers an area, and is cut so that its focus stays in sight.
#let cropped(name, width, height, focus) = block(width: width, height: height, clip: true, {
  let ratio = data.ratios.at(name, default: none)
  if ratio == none { return image(name, width: width, height: height, fit: "cover") }
  let (wide, high) = (calc.max(width, height * ratio), calc.max(height, width / ratio))
  let shift(room, whole, share) = calc.max(room - whole, calc.min(0mm, room / 2 - whole * share / 100))
  place(top + left, dx: shift(width, wide, focus.at(0)), dy: shift(height, high, focus.at(1)), box(width: wide, height: high, image(name, width: wide, height: high)))
})

#let rich(spans) = for (style, words) in spans {
  if style == "icon" { box(height: 0.65em, move(dy: -0.17em, context icon(words, 1em, text.fill))) } else if style == "bold" { strong(words) } else if style == "italic" { emph(words) } else { words }
}

#let plain(spans) = spans.filter(((style, _)) => style != "icon").map(((_, words)) => words).join(default: "")

#let size-of(face) = face.mm.map(each => each * 1mm)

// The edge of a piece, where it is cut.
#let outline(face, ..style) = {
  let (width, height) = size-of(face)
  if face.shape == "round" { ellipse(width: width, height: height, ..style) } else if face.shape == "hex" {
    polygon(..style, (width / 2, 0mm), (width, height / 4), (width, height * 3 / 4), (width / 2, height), (0mm, height * 3 / 4), (0mm, height / 4))
  } else { rect(width: width, height: height, ..style) }
}

#let chip(it) = {
  let (area, pen) = if it.colour == none { (if data.ink { luma(232) } else { white }, ink) } else { filled(rgb(it.colour)) }
  box(fill: area, stroke: if not data.ink { 0.4pt + pen }, radius: 0.6em, inset: (x: 0.4em), outset: (top: 0.28em, bottom: 0.32em), {
    if it.icon != none { box(height: 0.65em, align(top, move(dy: -0.17em, icon(it.icon, 1em, pen)))) + h(0.2em) }
    text(fill: pen, weight: "semibold", it.text)
  })
}

#let facts(listed, points, colour: faint) = {
  set par(leading: 0.78em)
  let told = listed.map(fact => {
    let chips = fact.chips.map(chip)
    let label = if fact.label != "" { text(fill: colour, size: calc.max(0.9 * points, calc.min(points, 7)) * 1pt, fact.label + " ") }
    // A label stays beside its first value.
    (box(label + chips.first()), ..chips.slice(1)).join(" ")
  })
  told.join(h(0.25em) + " ")
}

#let sized(points, font, body) = typeset(in-font(font, {
  set text(size: points * 1pt)
  set par(leading: 0.45em)
  set block(spacing: 0pt)
  body
}))

// A word is never broken, so a long one could stick out at the side. It must be called in a context.
#let narrow(words, style, width) = words.split().filter(word => word.len() > 5).all(word => measure(style(word)).width <= width)
