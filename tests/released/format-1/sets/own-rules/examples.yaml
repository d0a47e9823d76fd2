examples:
  a_die_chosen_alone_scores_its_pips:
    players: 2
    with: {rounds: 1}
    steps:
      - &roll
        given: |
          apple.face = six
          cherry.face = three
          pear.face = three
          plum.face = one
      - play: [1 choose apple, 2 choose plum]
      - winners: [1]
      - scores: [6, 1]

  all_choose_before_anyone_scores:
    players: 3
    steps:
      - to_act: [1, 2, 3]
      - play: 2 choose apple
      - to_act: [1, 3]
      - expect: sum(seats.points) == 0
      - refuse: 2 choose pear
        because: turn

  a_shared_die_is_squashed:
    players: 3
    with: {rounds: 1}
    steps:
      - *roll
      - play: [1 choose apple, 2 choose apple, 3 choose plum]
      - scores: [0, 0, 1]

  a_choice_rests_for_one_round:
    players: 2
    with: {rounds: 3}
    steps:
      - *roll
      - play: [1 choose apple, 2 choose apple]  # 0 and 0
      - refuse: 1 choose apple
        because: fresh
      - *roll
      - play: [1 choose pear, 2 choose plum]    # 3 and 1
      - *roll
      - play: [1 choose apple, 2 choose pear]   # 6 and 3
      - scores: [9, 4]

  ties_share_the_win:
    players: 4
    with: {rounds: 1}
    steps:
      - *roll
      - play: [1 choose apple, 2 choose cherry, 3 choose pear, 4 choose apple]
      - winners: [2, 3]
