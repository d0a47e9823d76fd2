# A board for tic-tac-toe: its squares, and the lines that win.
# Change something, save, and run `vlastovka validate` in this folder. It says what is wrong, and how to mend it.

format: 1
name: Four Corners
rules: tic-tac-toe
language: en

# Players type a square's id, as in `mark b2`. `column` and `row` say where it is drawn.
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

# Whoever marks all the squares of a line wins. A line may have any shape.
lines:
  top: {name: Top row, squares: [a1, b1, c1]}
  middle: {name: Middle row, squares: [a2, b2, c2]}
  bottom: {name: Bottom row, squares: [a3, b3, c3]}
  left: {name: Left column, squares: [a1, a2, a3]}
  centre: {name: Centre column, squares: [b1, b2, b3]}
  right: {name: Right column, squares: [c1, c2, c3]}
  falling: {name: Falling diagonal, squares: [a1, b2, c3]}
  rising: {name: Rising diagonal, squares: [a3, b2, c1]}
  corners: {name: Four corners, squares: [a1, c1, a3, c3]}

scenarios:
  standard: {name: Standard, intro: Three in a line win. So do the four corners.}

# An example plays a few moves, and says what must then be true. `vlastovka test` runs them all.
examples:
  the_corners_win:
    steps:
      - play: [mark a1, mark b1, mark c1, mark a2, mark a3, mark b3]
      - refuse: mark a1  # this move must not be allowed
        because: free
      - play: mark c3
      - winners: [1]
