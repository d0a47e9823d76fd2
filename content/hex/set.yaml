format: 1
name: Hex
description: Join your two sides of the board, for two players.
rules: hex
language: en

scenarios:
  standard: {name: Standard}

looks:
  set: {icon: circle, colour: red}
  choices.stone.red: {icon: circle, colour: red}
  choices.stone.blue: {icon: circle, colour: blue}

examples:
  the_short_diagonal_is_a_chain:
    steps:
      - play: [place g1, place a1, place f2, place a2, place e3, place a3, place d4, place a4]
      - play: [place c5, place a5, place b6, place a6, place a7]
      - winners: [1]

  the_long_diagonal_is_not:
    steps:
      - play: [place a1, place b1, place b2, place c1, place c3, place d1, place d4, place e1]
      - play: [place e5, place f1, place f6, place g2, place g7]
      - to_act: [2]
