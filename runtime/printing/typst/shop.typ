// The PDF for a print shop: each side of each piece on a page of its own size, which is its trim box.

#import "style.typ": data, size-of
#import "faces.typ": drawn

#set document(title: data.title, date: none)
#let bleed = data.bleed * 1mm
#for index in (data.cards, data.tokens.map(pile => pile.faces), data.boards).flatten() {
  let face = data.faces.at(index)
  let (width, height) = size-of(face)
  page(width: width, height: height, margin: 0mm, bleed: bleed, place(drawn(face, bleed: bleed)))
}
