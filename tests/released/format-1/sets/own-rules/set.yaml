format: 1
name: Windfall
description: Dice and secret choices under a fruit tree, for two to four players.
license: MIT
rules: ./rules
language: en

dice:
  apple: {name: Apple}
  cherry: {name: Cherry}
  pear: {name: Pear}
  plum: {name: Plum}

faces:
  one: {name: "1", pips: 1}
  two: {name: "2", pips: 2}
  three: {name: "3", pips: 3}
  four: {name: "4", pips: 4}
  five: {name: "5", pips: 5}
  six: {name: "6", pips: 6}

scenarios:
  standard: {name: Standard, intro: The wind is up. Reach for the fruit that the others will leave.}

looks:
  dice.apple: {colour: green}
  dice.cherry: {colour: red}
  dice.pear: {colour: yellow}
  dice.plum: {colour: purple}
  faces.one: {icon: dice-1}
  faces.two: {icon: dice-2}
  faces.three: {icon: dice-3}
  faces.four: {icon: dice-4}
  faces.five: {icon: dice-5}
  faces.six: {icon: dice-6}
