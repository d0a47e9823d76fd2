# What nobody visits turns back into a signal.

examples:
  a_surveyed_card_is_forgotten_in_the_cleanup:
    scenario: misty
    variants: [forgetting]
    steps:
      - given: arrive(chart, reef)
      - play: [survey di reef, end_round]
      - expect: [not known(chart), known(chart.signal), reef.explored]

  a_card_that_appears_revealed_is_forgotten_too:
    variants: [forgetting]
    steps:
      - given: arrive(fever, port)
      - play: end_round
      - expect: [not known(fever), known(fever.signal)]

  a_visit_during_the_round_keeps_a_card_revealed:
    variants: [forgetting]
    steps:
      - given: |
          arrive(fever, rock)
          arrive(gale, reef)
      - play: [move ada rock, move ada home, end_round]
      - expect: [known(fever), not known(gale)]

  a_visit_in_the_round_before_is_too_old:
    variants: [forgetting]
    steps:
      - play: [move ada rock, move ada home, end_round]
      - given: arrive(fever, rock)
      - play: end_round
      - expect: not known(fever)

  a_longer_memory_counts_the_round_before:
    variants: [forgetting]
    with: {forget_after: 2}
    steps:
      - play: [move ada rock, move ada home, end_round]
      - given: arrive(fever, rock)
      - play: end_round
      - expect: known(fever)

  forgetting_spares_new_cards_and_shows_no_hidden_one:
    variants: [forgetting]
    with: {arrivals: 1, stack: {situations: [fever], placements: [port]}}
    steps:
      - given: arrive(chart, port)
      - play: end_round
      - expect: [known(fever), "not notices(seats[1], chart)"]
