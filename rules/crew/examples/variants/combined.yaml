# Variants together.

examples:
  a_face_down_card_does_not_show_at_an_unknown_place:
    variants: [face_down, hidden_map]
    steps:
      - given: arrive(wreck, reef)
      - expect: not notices(seats[1], wreck)
      - play: move ada rock
      - expect: ["notices(seats[1], wreck)", not known(wreck.signal)]

  a_threat_that_moves_to_an_unknown_place_is_lost_from_sight:
    variants: [hidden_map, moving_threats]
    steps:
      - given: arrive(fever, port)
      - expect: known(fever)
      - play: end_round
      - expect: not notices(seats[1], fever)
      - play: move ada rock
      - expect: known(fever)

  a_threat_moves_before_it_is_forgotten:
    about: The gale leaves the crew and is forgotten. The fever goes where Bo has been, and is not.
    variants: [forgetting, moving_threats]
    with: {start: {bo: reef}}
    steps:
      - given: |
          arrive(gale, home)
          arrive(fever, port)
      - play: [move bo port, end_round]
      - expect: [known(fever), not known(gale), known(gale.signal)]

  a_moving_threat_is_known_only_to_those_it_comes_to:
    scenario: misty
    players: 2
    variants: [moving_threats, private_knowledge]
    with: {start: {ada: port, bo: reef}}
    steps:
      - given: arrive(shark, port)
      - expect: ["knows(seats[1], shark)", "not knows(seats[2], shark)"]
      - play: 1 end_round
      - expect: ["not knows(seats[1], shark)", "knows(seats[2], shark)"]

  a_private_card_is_forgotten_too:
    scenario: misty
    players: 2
    variants: [forgetting, private_knowledge]
    with: {start: {di: port}}
    steps:
      - given: arrive(chart, reef)
      - play: 2 survey di reef
      - expect: ["knows(seats[2], chart)", "not knows(seats[1], chart)"]
      - play: 2 end_round
      - expect: ["not knows(seats[2], chart)", known(chart.signal)]

  a_retired_character_reveals_nothing:
    variants: [exploration, retirement]
    with: {start: {ada: rock, bo: rock}}
    steps:
      - given: bo.condition = immobile
      - play: [retire ada bo, move ada home]
      - given: arrive(chart, rock)
      - expect: not notices(seats[1], chart)
