# The steps of difficulty. The scenarios have 3 rounds and 10 effort.

examples:
  more_rounds_gives_one_more:
    variants: [more_rounds]
    steps:
      - play: [end_round, end_round, end_round, end_round]
      - winners: []

  fewer_rounds_takes_one_away:
    variants: [fewer_rounds]
    steps:
      - play: [end_round, end_round]
      - winners: []

  more_effort_gives_one_more_each_round:
    variants: [more_effort]
    steps:
      - expect: team.effort == 11
      - play: end_round
      - expect: team.effort == 11

  less_effort_takes_one_away_each_round:
    variants: [less_effort]
    steps:
      - expect: team.effort == 9
      - play: end_round
      - expect: team.effort == 9

  fewer_paths_asks_for_one_card_less:
    variants: [fewer_paths]
    with: {base: port, paths: 2}
    steps:
      - {refuse: escape, because: paths_won}
      - given: put chart in team.paths
      - play: escape
      - winners: [1]

  a_smaller_crew_leaves_out_the_last_character:
    scenario: misty
    variants: [smaller_crew]
    steps:
      - expect: home.ashore == [ada, bo, cy]

  a_smaller_crew_may_leave_out_another_and_the_seats_close_up:
    scenario: misty
    players: 2
    variants: [smaller_crew]
    with: {absent: bo}
    steps:
      - expect:
          - home.ashore == [ada, cy, di]
          - characters.player == [seats[1], seats[2], seats[1]]

  steps_of_difficulty_combine:
    variants: [more_effort, fewer_rounds]
    steps:
      - expect: team.effort == 11
      - play: [end_round, end_round]
      - winners: []
