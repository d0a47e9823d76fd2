# Wygląd kart: ciemna oprawa ze złotym ornamentem. Zobacz docs/layouts.md.

looks:
  layouts.kronika:
    boxes:
      ground: {at: [0, 0], size: [63, 88], fill: "#1b1722"}
      picture: {at: [4, 13], size: [55, 25], show: [picture], fill: own, colour: "#f2dfa7"}
      sheet: {at: [4, 44], size: [55, 37], fill: "#efe7d6", round: 1}
      frame: {at: [1, 1], size: [61, 86], art: obrazki/rama.svg}
      name: {at: [6, 4], size: [51, 9], show: [name], points: 14, bold: yes, align: centre, anchor: middle, colour: "#f2dfa7"}
      kind: {at: [5, 39], size: [53, 4], show: [kind], points: 8, italic: yes, align: centre, anchor: middle, colour: "#f2dfa7"}
      text: {at: [6, 45], size: [51, 35], show: [facts, text, flavour], points: 10}
      corner: {at: [5, 14], size: [16, 23], show: [corner], points: 13}
      footer: {at: [6, 81], size: [51, 4], show: [set], points: 6, align: centre, anchor: middle, colour: "#c9b47a"}
  layouts.rewers:
    boxes:
      ground: {at: [0, 0], size: [63, 88], fill: "#1b1722"}
      frame: {at: [1, 1], size: [61, 86], art: obrazki/rama.svg}
      sign: {at: [14, 18], size: [35, 35], show: [icon], colour: "#d4af55"}
      name: {at: [6, 58], size: [51, 18], show: [name, kind], points: 16, bold: yes, align: centre, colour: "#f2dfa7"}
