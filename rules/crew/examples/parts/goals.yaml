examples:
  a_foe_goes_through_its_stages_before_the_crew_may_escape:
    variants: [foe]
    with: {foe: kraken, goal: home}
    steps:
      - play: [end_round, end_round]
      - expect: [kraken.place == home, not kraken.urgent]
      - {refuse: escape, because: forbidden}
      - given: put saw in cy.items
      - play: resolve kraken
      - expect: ["kraken.needs == [carpentry]", bo.condition == weakened]
      - play: resolve kraken
      - {refuse: resolve kraken, because: skilled}
      - given: put herbs in bo.items
      - play: resolve kraken
      - expect: team.effort == 2
      - play: escape
      - winners: [1]

  a_visit_is_remembered:
    variants: [tasks]
    with: {tasks: [see_the_reef], goal: home}
    steps:
      - {refuse: escape, because: forbidden}
      - play: [move bo rock, move bo reef, move bo rock, move bo home, escape]
      - winners: [1]

  a_task_counts_how_often_its_card_is_resolved:
    variants: [tasks]
    with: {tasks: [beat_the_gale, make_a_friend]}
    steps:
      - given: arrive(gale, home)
      - play: resolve gale
      - expect: [not beat_the_gale.met, not make_a_friend.met]
      - given: |
          arrive(gale, home)
          befriended.raised = yes
      - play: resolve gale
      - expect: [beat_the_gale.met, make_a_friend.met]

  a_task_is_met_only_while_all_of_it_holds:
    variants: [tasks]
    with: {tasks: [keep_the_saw]}
    steps:
      - given: put saw in ada.items
      - expect: not keep_the_saw.met
      - play: end_round
      - expect: keep_the_saw.met
      - given: harm(cy)
      - expect: not keep_the_saw.met
      - play: [heal cy, drop saw]
      - expect: not keep_the_saw.met
      - play: [take saw ada, end_round]
      - expect: not keep_the_saw.met

  a_mission_is_finished_anywhere:
    variants: [mission]
    with: {tasks: [see_the_reef], start: {ada: reef}}
    steps:
      - given: vehicle.condition = broken
      - play: escape
      - winners: [1]

  only_those_win_who_have_met_their_secret_goals:
    variants: [secret_goals]
    players: 2
    with: {goal: home}
    steps:
      - given: |
          put explorer in seats[1].ambition
          put collector in seats[2].ambition
          put saw in ada.items
      # Only a player's own characters count.
      - expect: not collector.met
      - play: [give saw bo, escape]
      - winners: [2]
