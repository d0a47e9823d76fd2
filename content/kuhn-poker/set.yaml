format: 1
name: Kuhn poker
description: Poker with three cards and one bet, for two players.
rules: kuhn-poker
language: en

cards:
  jack: {name: Jack, rank: 1}
  queen: {name: Queen, rank: 2}
  king: {name: King, rank: 3}

scenarios:
  standard: {name: Standard}

examples:
  the_higher_card_takes_a_called_bet:
    steps:
      - &jack_against_king
        given: |
          put cards in table.deck
          put jack in seats[1].hand
          put king in seats[2].hand
      - expect: not knows(seats[1], king)
      - play: [bet, call]
      - expect: knows(seats[1], king)
      - winners: [2]
      - scores: [-2, 2]

  a_bluff_wins_unseen:
    steps:
      - *jack_against_king
      - refuse: fold
        because: phase
      - play: [bet, fold]
      - expect: not knows(seats[2], jack)
      - scores: [1, -1]

  two_checks_show_the_cards:
    steps:
      - *jack_against_king
      - play: [check, check]
      - scores: [-1, 1]

looks:
  set: {icon: spade, colour: green}
  cards.jack: {icon: chess-knight, colour: blue}
  cards.queen: {icon: chess-queen, colour: red}
  cards.king: {icon: chess-king, colour: purple}
