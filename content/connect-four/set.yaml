format: 1
name: Connect four
description: Four in a line on an upright board, for two players.
rules: connect-four
language: en

# Entries are ordered by id, so the columns stand from a to g.
columns:
  a: {name: A}
  b: {name: B}
  c: {name: C}
  d: {name: D}
  e: {name: E}
  f: {name: F}
  g: {name: G}

discs:
  red: {name: X, player: 1, copies: 21}
  yellow: {name: O, player: 2, copies: 21}

scenarios:
  standard: {name: Standard}

examples:
  four_in_a_column:
    steps:
      - play: [drop a, drop b, drop a, drop b, drop a, drop b, drop a]
      - winners: [1]

  a_gap_is_filled_in_a_row:
    steps:
      - play: [drop g, drop a, drop g, drop b, drop g, drop d, drop f, drop c]
      - winners: [2]

  a_rising_diagonal:
    steps:
      - play: [drop a, drop b, drop b, drop c, drop c, drop d, drop c, drop d, drop d, drop g, drop d]
      - winners: [1]

  a_falling_diagonal:
    steps:
      - play: [drop g, drop f, drop f, drop e, drop e, drop d, drop e, drop d, drop d, drop a, drop d]
      - winners: [1]

  a_full_column_takes_no_more:
    steps:
      - play: [drop a, drop a, drop a, drop a, drop a, drop a]
      - refuse: drop a
        because: room

  a_full_board_is_a_draw:
    with: {height: 1}
    steps:
      - play: [drop a, drop b, drop c, drop d, drop e, drop f, drop g]
      - winners: []

looks:
  set: {icon: circle, colour: red}
  fields.column.discs: {up_to: height}
  discs.red: {icon: x, colour: red}
  discs.yellow: {icon: circle, colour: yellow}
