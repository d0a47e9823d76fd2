# Threats wander. Home and port have one neighbour each, so chance has no say there.

examples:
  only_a_threat_moves_in_the_cleanup:
    variants: [moving_threats]
    steps:
      - given: for card in [fever, chart] do arrive(card, port)
      - play: end_round
      - expect: [fever.place == reef, fever.urgent, chart.place == port, not playing(exploration)]

  a_threat_moves_one_link:
    variants: [moving_threats]
    steps:
      - given: arrive(fever, rock)
      - play: end_round
      - expect: fever.place in [home, reef]

  a_threat_harms_where_it_went_and_does_not_move_first:
    variants: [moving_threats]
    with: {start: {bo: rock}}
    steps:
      - given: arrive(fever, home)
      - play: [end_round, end_round]
      - expect: characters.condition == [healthy, weakened, healthy]

  a_new_threat_does_not_move_yet:
    variants: [moving_threats]
    with: {arrivals: 1, stack: {situations: [fever], placements: [port]}}
    steps:
      - play: end_round
      - expect: fever.place == port

  a_threats_places_do_not_bind_its_move:
    scenario: eddies
    variants: [moving_threats]
    steps:
      - play: end_round
      - expect: eddy.place == reef

  a_found_threat_becomes_a_signal_unless_it_appears_revealed:
    scenario: misty
    variants: [moving_threats]
    steps:
      - given: for card in [shark, fever] do arrive(card, home)
      - expect: known(shark)
      - play: end_round
      - expect: [not known(shark), known(shark.signal), known(fever)]

  a_hidden_threat_moves_unnoticed:
    scenario: misty
    variants: [moving_threats]
    steps:
      - given: arrive(shark, port)
      - play: end_round
      - expect: [shark.place == reef, "not notices(seats[1], shark)"]

  a_threat_that_comes_to_a_character_is_revealed:
    scenario: misty
    variants: [moving_threats]
    with: {start: {bo: reef}}
    steps:
      - given: arrive(shark, port)
      - play: end_round
      - expect: known(shark)

scenarios:
  eddies: {name: Eddies, based_on: calm, deck: [eddy], opening: 1}

situations:
  eddy: {name: Eddy, type: threat, needs: [sailing], effort: 1, places: [port], pack: mist}
