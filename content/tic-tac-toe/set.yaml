format: 1
name: Tic-tac-toe
description: Three in a line, for two players.
rules: tic-tac-toe
language: en

squares:
  a1: {name: A1, column: 1, row: 1}
  b1: {name: B1, column: 2, row: 1}
  c1: {name: C1, column: 3, row: 1}
  a2: {name: A2, column: 1, row: 2}
  b2: {name: B2, column: 2, row: 2}
  c2: {name: C2, column: 3, row: 2}
  a3: {name: A3, column: 1, row: 3}
  b3: {name: B3, column: 2, row: 3}
  c3: {name: C3, column: 3, row: 3}

lines:
  top: {name: Top row, squares: [a1, b1, c1]}
  middle: {name: Middle row, squares: [a2, b2, c2]}
  bottom: {name: Bottom row, squares: [a3, b3, c3]}
  left: {name: Left column, squares: [a1, a2, a3]}
  centre: {name: Centre column, squares: [b1, b2, b3]}
  right: {name: Right column, squares: [c1, c2, c3]}
  falling: {name: Falling diagonal, squares: [a1, b2, c3]}
  rising: {name: Rising diagonal, squares: [a3, b2, c1]}

scenarios:
  standard: {name: Standard}

examples:
  a_diagonal_wins:
    steps:
      - play: [mark a1, mark a2, mark b2]
      - refuse: mark b2
        because: free
      - play: [mark a3, mark c3]
      - winners: [1]

  a_full_board_is_a_draw:
    steps:
      - play: [mark a1, mark b2, mark c3, mark b1, mark b3, mark a3, mark c1, mark c2, mark a2]
      - winners: []
