// Pages that become pictures: single cards, or sheets of them without gaps.

#import "style.typ": data
#import "faces.typ": card

#set page(width: auto, height: auto, margin: 0mm)
#for slots in data.pages {
  page(grid(columns: (63mm,) * data.across, rows: 88mm, ..slots.map(index => if index == none [] else { card(data.faces.at(index)) })))
}
