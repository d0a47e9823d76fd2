# The first scan of each round costs nothing.

examples:
  only_the_teams_first_scan_is_free:
    scenario: misty
    variants: [free_scan]
    steps:
      - play: scan di
      - expect: team.effort == 10
      - play: [board ada, scan ada]
      - expect: team.effort == 9

  each_round_has_a_free_scan_even_with_no_effort:
    variants: [free_scan]
    with: {effort: 0}
    steps:
      - play: [board ada, scan ada]
      - {refuse: scan ada, because: affordable}
      - play: [end_round, scan ada]

  a_survey_is_not_free_and_leaves_the_free_scan:
    scenario: misty
    variants: [free_scan]
    steps:
      - play: [survey di rock, scan di]
      - expect: team.effort == 9
