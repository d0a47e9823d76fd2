scenarios:
  znovu: {name: Znovu, based_on: temná_noc}
campaigns:
  cesta: {name: Cesta, scenarios: [temná_noc, znovu], lives: 2}
looks:
  set: {icon: "game:galleon", layout: poster, back: emblem}
  kinds.situation: {layout: moje, size: bridge, focus: [50, 20]}
  layouts.moje:
    extends: classic
    boxes:
      cena: {at: [48, 20], size: [11, 11], show: [effort], fill: "#b3261e", colour: white, when: {type: threat}}
