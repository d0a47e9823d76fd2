# move and escort.

examples:
  move_walks_one_link_for_one_effort:
    steps:
      - play: move ada rock
      - expect: [ada.place == rock, bo.place == home, team.effort == 9]

  a_link_works_both_ways:
    steps:
      - play: [move ada rock, move ada home]
      - expect: [ada.place == home, team.effort == 8]

  move_needs_a_link:
    steps:
      - {refuse: [move ada reef, move ada home], because: linked}

  the_weakened_walk_but_the_immobile_do_not:
    steps:
      - given: |
          ada.condition = weakened
          bo.condition = immobile
      - play: move ada rock
      - {refuse: move bo rock, because: able}

  nobody_walks_from_aboard:
    steps:
      - play: board ada
      - {refuse: move ada rock, because: ashore}

  move_can_spend_the_last_effort_and_no_more:
    with: {effort: 1}
    steps:
      - play: move ada rock
      - {refuse: move bo rock, because: affordable}

  escort_walks_both_for_two_effort:
    steps:
      - &bo_is_immobile
        given: bo.condition = immobile
      - play: escort ada bo rock
      - expect: [ada.place == rock, bo.place == rock, team.effort == 8]

  an_escort_must_be_able:
    steps:
      - *bo_is_immobile
      - given: ada.condition = immobile
      - {refuse: escort ada bo rock, because: able}

  only_the_immobile_are_escorted:
    steps:
      - given: bo.condition = weakened
      - {refuse: escort ada bo rock, because: immobile}

  escort_needs_both_ashore:
    steps:
      - *bo_is_immobile
      - play: board ada
      - {refuse: escort ada bo rock, because: ashore}
      - play: [leave ada, board bo]
      - {refuse: escort ada bo rock, because: ashore}

  escort_needs_both_at_one_place:
    with: {start: {bo: reef}}
    steps:
      - *bo_is_immobile
      - {refuse: escort ada bo rock, because: together}

  escort_needs_a_link:
    steps:
      - *bo_is_immobile
      - {refuse: escort ada bo reef, because: linked}

  escort_needs_the_effort:
    with: {effort: 1}
    steps:
      - *bo_is_immobile
      - {refuse: escort ada bo rock, because: affordable}
