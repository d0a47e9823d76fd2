# Three dice under a tree, and one side of each has a wasp.
# Change something, save, and run `vlastovka validate` in this folder. It says what is wrong, and how to mend it.

format: 1
name: Wasps in the Orchard
rules: windfall
language: en

# Players type a die's id, as in `choose pear`. Give at least two.
dice:
  apple: {name: Apple}
  pear: {name: Pear}
  plum: {name: Plum}

# Every die has these faces, each as likely as the others.
faces:
  wasp: {name: Wasp, pips: -1}
  small: {name: Small, pips: 2}
  big: {name: Big, pips: 5}

scenarios:
  short: {name: Short Game, rounds: 3}

# An example plays a few moves, and says what must then be true. `vlastovka test` runs them all.
examples:
  a_wasp_stings:
    with: {rounds: 1}
    steps:
      - given: |
          apple.face = big
          pear.face = wasp
      - play: [1 choose apple, 2 choose pear]
      - scores: [5, -1]
