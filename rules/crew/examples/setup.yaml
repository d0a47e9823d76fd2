# How a game starts.

examples:
  rule_2_all_start_ashore_and_healthy_at_the_base:
    steps:
      - expect:
          - home.ashore == [ada, bo, cy]
          - all who in characters have who.condition == healthy
          - vehicle.place == home
          - vehicle.condition == sound

  rule_2_the_first_round_has_full_effort:
    with: {effort: 7}
    steps:
      - expect: [team.round == 1, team.effort == 7]

  the_first_moves:
    steps:
      - moves: [move ada rock, move bo rock, move cy rock, board ada, board bo, board cy, end_round]

  a_scenario_may_start_some_elsewhere:
    with: {start: {bo: reef, gull: rock}}
    steps:
      - expect: [ada.place == home, bo.place == reef, vehicle.place == rock]

  rule_3_the_opening_is_dealt_even_past_the_active_limit:
    with: {opening: 5, active: 2}
    steps:
      - expect:
          - count(locations.situations) == 5
          - count(table.deck) == count(situations) - 5

  rule_3_each_place_on_the_map_has_one_placement_card:
    with: {map: [home, rock, reef], goal: reef}
    steps:
      - expect:
          - count(table.placements) == 3
          - all place in [home, rock, reef] have place in table.placements.location

  rule_3_nobody_knows_the_shuffled_decks:
    steps:
      - expect:
          - no card in table.deck where known(card)
          - no card in table.placements where known(card)

  a_stack_lies_on_top_of_its_deck:
    with: {stack: {situations: [saw, chart], placements: [port, home]}}
    steps:
      - expect:
          - table.deck[1] == saw and table.deck[2] == chart
          - table.placements[1].location == port and table.placements[2].location == home

  the_deck_leaves_out_packs:
    steps:
      - expect: [chart in table.deck, fog not in situations]
