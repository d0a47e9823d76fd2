format: 1
name: Reversi
description: Turn your rival's discs, for two players.
rules: reversi
language: en

scenarios:
  standard: {name: Standard}

overview:
  goal: {text: "Place a disc so that it closes in a straight run of your rival's, and turn them. When nobody can, most discs win."}

looks:
  set: {icon: circle, colour: green}
  choices.disc.black: {icon: circle, colour: blue}
  choices.disc.white: {icon: circle, colour: orange}

examples:
  the_opening:
    steps:
      - moves: [place c4, place d3, place e6, place f5]
      - refuse: place e3
        because: turning
      - play: place d3
      - expect: [d4.disc == black, "seats[1].discs == 4", "seats[2].discs == 1"]

  the_shortest_game:
    steps:
      - play: [place e6, place f4, place e3, place f6, place g5, place d6, place e7, place f5, place c5]
      - winners: [1]
