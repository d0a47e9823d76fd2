// A card that has a layout: boxes, each with the largest type at which its words fit.

#import "style.typ": *
#import "card.typ": side-labels, strip

#let smallest = 6
#let pen(it) = if it.colour == none or (not data.ink and oklab(rgb(it.colour)).components().at(0) > 70%) { ink } else { rgb(it.colour) }
#let padding(it) = if it.fill != none or it.border != none { 1mm } else { 0mm }
#let has-words(it) = it.content.any(each => "picture" not in each)

#let styled(it, points, body) = sized(points, it.font, {
  set text(fill: pen(it))
  set text(weight: "bold") if it.bold
  set text(style: "italic") if it.italic
  body
})

#let words(it, points) = styled(it, points, {
  set align((left: left, centre: center, right: right).at(it.align))
  let parts = it.content.filter(each => "picture" not in each).map(each => block(width: 100%, {
    if "spans" in each { rich(each.spans) } else if "facts" in each { pad(y: 0.3em, facts(each.facts, points, colour: pen(it))) } else {
      text(style: "italic", size: calc.max(0.88 * points, calc.min(points, smallest)) * 1pt, fill: pen(it).transparentize(20%), each.values().first())
    }
  }))
  stack(spacing: 0.6em, ..parts)
})

// The labels of a card's turned sides take a strip from each box that is not its ground.
#let area-of(face, it) = {
  let (x, y, wide, high) = it.area.map(each => each * 1mm)
  let (width, height) = size-of(face)
  if face.sides == () or (wide, high) == (width, height) { return (x, y, wide, high) }
  let (left, bottom, right) = range(3).map(side => if face.sides.len() > side { strip } else { 0mm })
  let (across, down) = ((width - left - right) / width, (height - bottom) / height)
  (left + x * across, y * down, wide * across, high * down)
}

// It must be called in a context.
#let layout-sizes(face) = face.boxes.map(it => {
  if not has-words(it) { return it.points }
  let (_, _, wide, high) = area-of(face, it)
  let (wide, high) = (wide - 2 * padding(it), high - padding(it))
  let texts = it.content.map(each => if "spans" in each { plain(each.spans) } else { each.at("flavour", default: each.at("detail", default: "")) })
  let fits(points) = measure(words(it, points), width: wide).height + 0.25pt * points <= high and narrow(texts.join(" "), word => styled(it, points, word), wide)
  let tried = range(0, 40).map(step => it.points * calc.pow(0.94, step)).filter(points => points > smallest)
  (..tried, calc.min(it.points, smallest)).find(fits)
})

#let laid-box(face, it, points, bleed) = {
  let (x, y, wide, high) = area-of(face, it)
  let (width, height) = size-of(face)
  // What touches an edge of the card runs on into the bleed.
  let (left, top, right, bottom) = (x, y, width - x - wide, height - y - high).map(gap => if gap < 0.1mm { bleed } else { 0mm })
  let (whole-width, whole-height) = (wide + left + right, high + top + bottom)
  let picture = it.content.find(each => "picture" in each)
  let (fill, border) = (it.fill, it.border).map(each => if each != none { rgb(each) })
  if not data.ink { (fill, border) = (none, if border != none or (fill != none and it.round > 0) { rgb(face.colour) }) }
  place(dx: x - left, dy: y - top, box(width: whole-width, height: whole-height, fill: fill, stroke: if border != none { 0.8pt + border }, radius: it.round * 1mm, clip: it.round > 0, {
    if it.art != none and data.ink { place(cropped(it.art, whole-width, whole-height, (50, 50))) }
    if picture != none and picture.picture != none and data.ink { place(cropped(picture.picture, whole-width, whole-height, face.focus)) }
  }))
  place(dx: x, dy: y, box(width: wide, height: high, inset: (x: padding(it), y: padding(it) / 2), {
    if picture != none and (picture.picture == none or not data.ink) {
      let size = calc.min(wide, high) * if it.fill == none { 1 } else { 0.72 }
      let initial = styled(it, size / 1pt, strong(face.title.clusters().at(0, default: "")))
      place(center + horizon, if face.icon == none { initial } else { icon(face.icon, size, pen(it), weight: 1.3) })
    }
    if has-words(it) { align((top: std.top, middle: horizon, bottom: std.bottom).at(it.anchor), words(it, points)) }
  }))
}

#let laid(face, bleed) = {
  let (width, height) = size-of(face)
  place(dx: -bleed, dy: -bleed, rect(width: width + 2 * bleed, height: height + 2 * bleed, fill: white, stroke: none))
  for (it, points) in face.boxes.zip(face.size) { laid-box(face, it, points, bleed) }
  sized(9, face.font, side-labels(face))
}
