# Each character knows its own cards. With four players, seats 1 to 4 have Ada, Bo, Cy and Di.

examples:
  a_card_that_one_finds_is_a_signal_to_the_others:
    players: 3
    variants: [private_knowledge]
    steps:
      - given: arrive(chart, rock)
      - play: 1 move ada rock
      - expect:
          - knows(seats[1], chart)
          - not knows(seats[2], chart) and knows(seats[2], chart.signal)

  a_player_sees_what_any_of_their_characters_knows:
    players: 2
    variants: [private_knowledge]
    steps:
      - given: arrive(chart, rock)
      - play: 1 move cy rock
      - expect: ["knows(seats[1], chart)", "not knows(ada, chart)", "not knows(seats[2], chart)"]

  a_survey_tells_those_beside_the_scout:
    scenario: misty
    players: 4
    variants: [private_knowledge]
    with: {start: {ada: port}}
    steps:
      - given: arrive(chart, rock)
      - play: 4 survey di rock
      - expect: ["knows(seats[2], chart)", "knows(seats[4], chart)", "not knows(seats[1], chart)"]

  a_card_that_appears_revealed_is_known_to_all:
    players: 3
    variants: [private_knowledge]
    with: {start: {ada: port}}
    steps:
      - given: for card in [fever, chart] do arrive(card, port)
      - expect: [known(fever), not known(chart)]

  characters_who_meet_share_all_that_they_know:
    about: Ada tells Bo, and Bo passes it on to Cy.
    players: 3
    variants: [private_knowledge]
    with: {start: {ada: port, bo: reef}}
    steps:
      - given: arrive(chart, port)
      - play: [1 move ada reef, 2 move bo rock]
      - expect: ["knows(seats[2], chart)", "not knows(seats[3], chart)"]
      - play: 2 move bo home
      - expect: knows(seats[3], chart)

  only_a_player_who_knows_a_card_resolves_it_and_then_all_see_it:
    players: 2
    variants: [private_knowledge]
    steps:
      - given: arrive(chart, rock)
      - play: 1 move ada rock
      - {refuse: 2 resolve chart, because: known}
      - play: 1 resolve chart
      - expect: known(chart)
