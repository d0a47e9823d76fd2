# Reversi, on a board of eight by eight.
# Change something, save, and run `vlastovka validate` in this folder. It says what is wrong, and how to mend it.

format: 1
name: My Reversi
rules: reversi
language: en

scenarios:
  standard: {name: Standard}
  # A scenario may have rules of its own.
  head_start:
    name: A Corner for Black
    rules: on setup do a1.disc = black

# An example plays a few moves, and says what must then be true. `vlastovka test` runs them all.
examples:
  the_first_disc_turns_one:
    steps:
      - play: place d3
      - expect: d4.disc == black
