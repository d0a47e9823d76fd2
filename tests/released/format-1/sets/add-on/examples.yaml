# An example arranges the table, plays a few moves, and says what must then be true. `vlastovka test` runs them all.

examples:
  the_drummer_draws_a_card:
    # Nothing is dealt, and no phase is passed unasked.
    with: {first_draw: 0, hand_size: 0, skip_idle: no}
    steps:
      - play: pass
      - given: |
          put seats[1].hand in seats[1].deck
          put drummer in seats[1].hand
          seats[1].points = drummer.cost
      - play: recruit drummer
      - expect:
          - drummer in seats[1].inn
          - count(seats[1].hand) == 1
