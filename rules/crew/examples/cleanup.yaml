# What end_round sets off.

examples:
  rule_10_an_urgent_card_is_discarded_and_only_a_threat_harms:
    steps:
      - given: |
          arrive(chart, home)
          chart.urgent = yes
      - play: end_round
      - expect: [chart in table.discards, ada.condition == healthy, vehicle.condition == sound]

  rule_10_an_urgent_threat_harms_all_at_its_place:
    about: Ada is aboard, Bo is ashore, and Cy is out of its reach.
    with: {start: {cy: rock}}
    steps:
      - given: |
          arrive(fever, home)
          fever.urgent = yes
      - play: [board ada, end_round]
      - expect:
          - fever in table.discards
          - characters.condition == [weakened, weakened, healthy]
          - vehicle.condition == damaged

  rule_10_each_threat_harms_by_one_step:
    with: {start: {gull: rock}}
    steps:
      - given: for card in [fever, gale] do arrive(card, home)
      - play: [end_round, end_round]
      - expect: [ada.condition == immobile, vehicle.condition == sound]

  rule_11_a_fresh_card_becomes_urgent_and_does_no_harm_yet:
    steps:
      - given: arrive(fever, home)
      - play: end_round
      - expect: [fever.waiting, fever.urgent, ada.condition == healthy]

  a_card_that_is_won_never_expires:
    steps:
      - given: arrive(shed, home)
      - play: [end_round, resolve shed, end_round]
      - expect: shed in home.equipment

  rule_12_effort_is_full_again_and_none_carries_over:
    steps:
      - play: [move ada rock, end_round]
      - expect: [team.round == 2, team.effort == 10]

  end_round_is_free:
    with: {effort: 0}
    steps:
      - play: end_round
      - expect: team.round == 2

  rule_12_after_the_last_round_everyone_loses:
    players: 2
    steps:
      - play: [1 end_round, 1 end_round]
      - to_act: [1, 2]
      - play: 1 end_round
      - winners: []

  rule_13_new_cards_arrive_fresh:
    with: {arrivals: 2}
    steps:
      - play: end_round
      - expect:
          - count(locations.situations) == 2
          - no card in locations.situations where card.urgent

  rule_13_arrivals_stop_at_the_active_limit:
    with: {opening: 3, arrivals: 2, active: 4}
    steps:
      - play: end_round
      - expect: count(locations.situations) == 4

  rule_13_expired_cards_make_room_first:
    with: {opening: 4, arrivals: 2, active: 4}
    steps:
      - play: [end_round, end_round]
      - expect: [count(table.discards) == 4, count(locations.situations) == 2]

  an_expired_card_comes_back_fresh:
    with: {deck: [chart], opening: 1, arrivals: 1}
    steps:
      - play: end_round
      - expect: chart.urgent
      - play: end_round
      - expect: [chart.waiting, not chart.urgent]
