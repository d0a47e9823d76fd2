# Vzhled karet: stará námořní mapa v provazovém rámu. Viz docs/layouts.md.

looks:
  layouts.mapa:
    extends: classic
    boxes:
      ground: {art: obrazky/more.svg, fill: own}
      sheet: {at: [3, 3], size: [57, 82], art: obrazky/pergamen.svg, fill: "#f3e2b8", round: 2}
      kind: {at: [6, 6], size: [51, 4], points: 8, colour: own, align: centre}
      name: {at: [6, 10], size: [51, 9], points: 15, colour: "#3b2410"}
      picture: {at: [20, 20], size: [23, 23], fill: own, colour: "#f3e2b8", border: "#3b2410", round: 12}
      corner: {at: [6, 21], size: [14, 20]}
      text: {at: [6, 45], size: [51, 35], align: centre, anchor: middle, colour: "#3b2410"}
      footer: {at: [6, 80], size: [51, 3], colour: brown}
      krizek: {at: [47, 22], size: [9, 9], art: obrazky/pozor.svg, when: {type: threat}}
  layouts.rub:
    extends: emblem
    boxes:
      ground: {art: obrazky/more.svg}
      sheet: {border: "#f3e2b8"}
      picture: {colour: "#f3e2b8"}
      name: {colour: "#f3e2b8"}
