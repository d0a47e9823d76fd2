# escape.

examples:
  a_whole_game:
    with: {paths: 1, opening: 1, stack: {situations: [chart], placements: [reef]}}
    steps:
      - play: [board ada, board bo, board cy, sail reef, resolve chart, sail port, escape]
      - winners: [1]
      - {refuse: end_round, because: over}

  escape_is_free_and_wins_for_every_player:
    players: 3
    with: {paths: 1, effort: 0, base: port}
    steps:
      - &a_path_is_won
        given: put chart in team.paths
      - play: 2 escape
      - winners: [1, 2, 3]
      - scores: [1, 1, 1]

  meeting_the_goal_wins_nothing_without_escape:
    with: {paths: 1, rounds: 1, base: port}
    steps:
      - *a_path_is_won
      - play: end_round
      - winners: []
      - scores: [0]

  escape_needs_enough_paths:
    with: {paths: 2, base: port}
    steps:
      - *a_path_is_won
      - {refuse: escape, because: paths_won}

  nobody_is_left_behind:
    with: {paths: 1, base: port, start: {cy: reef}}
    steps:
      - *a_path_is_won
      - {refuse: escape, because: crew_at_goal}

  the_vehicle_is_not_left_behind:
    with: {paths: 1, base: port, start: {gull: reef}}
    steps:
      - *a_path_is_won
      - {refuse: escape, because: vehicle_at_goal}

  a_damaged_vehicle_escapes_but_a_broken_one_does_not:
    with: {paths: 1, base: port}
    steps:
      - *a_path_is_won
      - given: vehicle.condition = broken
      - {refuse: escape, because: seaworthy}
      - play: [repair, escape]
      - winners: [1]
