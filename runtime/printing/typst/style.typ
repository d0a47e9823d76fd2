// The data, and what all templates share. Authors' text arrives as strings, which Typst never reads as markup.

#let data = json("data.json")
#let ink = rgb("#1f2733")
#let faint = rgb("#545d6b")
#let paper = if data.ink { rgb("#fffaf0") } else { white }

#let typeset(body) = {
  set text(font: "Libertinus Serif", lang: data.language, fill: ink, hyphenate: false, ligatures: false)
  body
}

#let icon(name, size, colour, weight: 2) = if name != none {
  let start = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' stroke-linecap='round' "
  let pen = "stroke-linejoin='round' stroke-width='" + str(weight) + "' stroke='" + colour.to-hex() + "' color='" + colour.to-hex() + "'>"
  box(image(bytes(start + pen + data.icons.at(name) + "</svg>"), format: "svg", width: size, height: size))
}

// A filled area and what is drawn on it. To save ink, the area stays white.
#let filled(colour) = if data.ink { (colour, white) } else { (white, colour) }
