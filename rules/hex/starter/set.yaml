# Hex, on a board of seven by seven.
# Change something, save, and run `vlastovka validate` in this folder. It says what is wrong, and how to mend it.

format: 1
name: My Hex
rules: hex
language: en

scenarios:
  standard: {name: Standard}
  # A scenario may have rules of its own.
  no_centre:
    name: Not in the Centre
    rules: forbid place(d4)

# An example plays a few moves, and says what must then be true. `vlastovka test` runs them all.
examples:
  a_column_joins_the_top_and_the_bottom:
    steps:
      - play: [place a1, place b1, place a2, place b2, place a3, place b3, place a4, place b4]
      - play: [place a5, place b5, place a6, place b6, place a7]
      - winners: [1]
