# A small upright board, on which three in a line win.
# Change something, save, and run `vlastovka validate` in this folder. It says what is wrong, and how to mend it.

format: 1
name: Connect Three
rules: connect-four
language: en

# The columns stand in the order of their ids. Players type one, as in `drop c`.
columns:
  a: {name: A}
  b: {name: B}
  c: {name: C}
  d: {name: D}
  e: {name: E}

# A disc is drawn as its name. The game is a draw when they run out, so add copies if the board grows.
discs:
  red: {name: X, player: 1, copies: 10}
  yellow: {name: O, player: 2, copies: 10}

scenarios:
  small:
    name: Small Board
    height: 4  # discs in a column
    line: 3    # discs in a winning line

# An example plays a few moves, and says what must then be true. `vlastovka test` runs them all.
examples:
  three_in_a_column_win:
    steps:
      - play: [drop a, drop b, drop a, drop b, drop a]
      - winners: [1]
