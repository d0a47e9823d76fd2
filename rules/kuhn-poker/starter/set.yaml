# Poker with one card each and one bet, here with a deck of four.
# Change something, save, and run `vlastovka validate` in this folder. It says what is wrong, and how to mend it.

format: 1
name: Four-card Poker
rules: kuhn-poker
language: en

# The higher `rank` wins. Give each card a rank of its own, as the rules know no ties.
cards:
  jack: {name: Jack, rank: 1}
  queen: {name: Queen, rank: 2}
  king: {name: King, rank: 3}
  ace: {name: Ace, rank: 4}

scenarios:
  standard: {name: Standard}

# An example plays a few moves, and says what must then be true. `vlastovka test` runs them all.
examples:
  the_ace_beats_the_king:
    steps:
      # Take back what was dealt, and hand out these two.
      - given: |
          put cards in table.deck
          put king in seats[1].hand
          put ace in seats[2].hand
      - play: [bet, call]
      - winners: [2]
      - scores: [-2, 2]
