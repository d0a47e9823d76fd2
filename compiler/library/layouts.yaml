# The built-in layouts, for a poker card of 63 by 88 mm. A set's own can extend them; see docs/layouts.md.

# A coloured frame, a picture, and the words under it.
classic:
  boxes:
    ground: {at: [0, 0], size: [63, 88], fill: own}
    sheet: {at: [3, 8], size: [57, 77], fill: paper, round: 2}
    kind: {at: [4, 3], size: [55, 5], show: [kind], points: 9, bold: yes, colour: white, anchor: middle}
    name: {at: [5, 9], size: [53, 10], show: [name], points: 14, bold: yes, align: centre, anchor: middle}
    picture: {at: [3, 19], size: [57, 26], show: [picture], fill: pale, colour: own}
    corner: {at: [4, 20], size: [22, 24], show: [corner], points: 13}
    text: {at: [5, 47], size: [53, 34], show: [facts, text, flavour, details], points: 10}
    footer: {at: [5, 81], size: [53, 4], show: [set], points: 6, align: centre, colour: grey}

# The picture fills the card, and the words lie on it.
poster:
  boxes:
    ground: {at: [0, 0], size: [63, 88], fill: own}
    picture: {at: [0, 0], size: [63, 56], show: [picture], fill: own, colour: pale}
    corner: {at: [4, 4], size: [22, 30], show: [corner], points: 13}
    sheet: {at: [3, 47], size: [57, 38], fill: paper, round: 3}
    name: {at: [6, 40], size: [51, 10], show: [name], points: 13, bold: yes, align: centre, anchor: middle, fill: ink, colour: white, round: 3}
    text: {at: [5, 52], size: [53, 28], show: [facts, text, flavour, details], points: 10, align: centre, anchor: middle}
    kind: {at: [5, 80], size: [53, 4], show: [kind], points: 7, align: centre, colour: own, bold: yes}

# Little ink, and the most room for words.
plain:
  boxes:
    sheet: {at: [3, 3], size: [57, 82], border: own, round: 3}
    icon: {at: [5, 5], size: [12, 12], show: [picture], colour: own}
    name: {at: [19, 5], size: [39, 12], show: [name], points: 14, bold: yes, anchor: middle, colour: own}
    kind: {at: [3, 18], size: [57, 6], show: [kind], points: 8, bold: yes, align: centre, anchor: middle, fill: pale}
    text: {at: [6, 26], size: [51, 54], show: [corner, facts, text, flavour, details], points: 12}
    footer: {at: [5, 80], size: [53, 4], show: [set], points: 6, align: centre, colour: grey}

# A back.
emblem:
  boxes:
    ground: {at: [0, 0], size: [63, 88], fill: own}
    sheet: {at: [5, 5], size: [53, 78], border: white, round: 3}
    picture: {at: [17, 14], size: [29, 29], show: [icon], colour: white}
    name: {at: [8, 45], size: [47, 34], show: [name, kind, text], points: 14, bold: yes, align: centre, colour: white}
