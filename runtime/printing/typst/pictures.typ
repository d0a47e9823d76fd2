// Pages that become pictures: single pieces, or sheets of cards without gaps.

#import "style.typ": data, size-of
#import "faces.typ": drawn

#let bleed = data.bleed * 1mm
#set page(width: auto, height: auto, margin: bleed, fill: white)
#for slots in data.pages {
  let (width, height) = size-of(data.faces.at(str(slots.first())))
  page(grid(columns: (width,) * data.across, rows: height, ..slots.map(index => if index == none [] else { drawn(data.faces.at(str(index)), bleed: bleed) })))
}
