# The map is found place by place: home - rock - reef - port.

examples:
  the_base_its_neighbours_and_the_goal_are_known:
    variants: [hidden_map]
    steps:
      - expect: [known(home), known(rock), known(port), "not notices(seats[1], reef)"]

  an_empty_base_is_known_but_not_its_neighbours:
    variants: [hidden_map]
    with: {start: {ada: port, bo: port, cy: port}}
    steps:
      - expect: [known(home), known(reef), not known(rock)]

  exploring_a_place_shows_its_neighbours_and_links:
    scenario: misty
    variants: [hidden_map]
    steps:
      - expect: rock.routes == [home]
      - play: survey di rock
      - expect: [known(reef), "reef.routes == [rock]", port.routes is empty]

  sail_and_survey_follow_known_links_only:
    about: The goal is known and two links away, but the second link has no explored end.
    scenario: misty
    variants: [hidden_map]
    with: {goal: reef}
    steps:
      - play: board ada
      - {refuse: [sail reef, survey di reef], because: in_range}
      - play: [survey di rock, survey di reef, sail reef]

  a_scan_follows_unknown_links:
    scenario: misty
    variants: [hidden_map]
    with: {goal: reef}
    steps:
      - given: arrive(wreck, reef)
      - play: scan di
      - expect: [known(wreck.signal), reef.routes is empty]

  a_scan_finds_nothing_at_an_unknown_place:
    scenario: misty
    variants: [hidden_map]
    steps:
      - given: arrive(wreck, reef)
      - play: [scan di, move ada rock]
      - expect: [known(reef), "not notices(seats[1], wreck)"]

  a_threat_or_a_signal_shows_only_once_its_place_is_known:
    scenario: misty
    variants: [hidden_map]
    steps:
      - given: for card in [fever, castaway] do arrive(card, reef)
      - expect: no card in reef.situations where notices(seats[1], card)
      - play: move ada rock
      - expect: [known(fever), known(castaway.signal), not known(castaway)]

  the_vehicle_does_not_show_at_an_unknown_place:
    variants: [hidden_map]
    with: {start: {gull: reef}}
    steps:
      - expect: not notices(seats[1], vehicle)
      - play: move ada rock
      - expect: known(vehicle)
