// Draws any face, and finds the size of type at which nothing on it is cut off.

#import "style.typ": *
#import "board.typ": board
#import "card.typ": card, card-fits, sizes
#import "layout.typ": laid, layout-sizes
#import "tokens.typ": die, token, token-fits

// `bleed` is how far a card's colour runs on beyond the cut.
#let drawn(face, bleed: 0mm, zoom: 1) = box(width: size-of(face).at(0), height: size-of(face).at(1), {
  if face.boxes != none { laid(face, bleed) } else if face.form in ("front", "back") { card(face, bleed) } else if face.form == "board" { board(face, zoom: zoom) } else if face.form == "die" { die(face) } else { token(face) }
})

// It must be called in a context.
#let fitting(face) = if face.boxes != none { layout-sizes(face) } else if face.form == "board" { 10 } else if face.form in ("front", "back") {
  sizes.find(size => card-fits((..face, size: size)))
} else {
  (..sizes, 6.5, 6, 5.5, 5).find(size => (if face.form == "die" { face.sides } else { (face,) }).all(it => token-fits((..it, size: size))))
}
