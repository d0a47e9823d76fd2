# How situations come to the map.

examples:
  rule_4_the_top_card_goes_fresh_to_the_top_place:
    with: {opening: 1, stack: {situations: [fever], placements: [rock]}}
    steps:
      - expect:
          - rock.situations == [fever]
          - not fever.urgent
          - last(table.placements).location == rock

  rule_4_places_are_turned_until_one_allows_the_card:
    about: The wreck can lie only on the reef.
    with: {opening: 1, stack: {situations: [wreck], placements: [home, rock, reef, port]}}
    steps:
      - expect:
          - wreck.place == reef
          - table.placements.location == [port, home, rock, reef]

  rule_4_a_place_holds_any_number_of_cards:
    with: {opening: 2, stack: {situations: [fever, wreck], placements: [reef]}}
    steps:
      - expect: reef.situations == [fever, wreck]

  placement_any_ignores_the_printed_places:
    with: {opening: 1, placement: any, stack: {situations: [wreck], placements: [home]}}
    steps:
      - expect: wreck.place == home

  rule_5_an_empty_deck_is_replaced_by_the_discards:
    with: {deck: [chart, fever, gale], arrivals: 1}
    steps:
      - given: put situations in table.discards
      - play: end_round
      - expect: [count(locations.situations) == 1, count(table.deck) == 2, table.discards is empty]

  rule_5_the_discards_wait_until_a_draw_finds_no_card:
    with: {deck: [chart, fever], arrivals: 1}
    steps:
      - given: discard(fever)
      - play: end_round
      - expect: [chart.waiting, table.deck is empty, "table.discards == [fever]"]

  rule_5_with_no_cards_left_nothing_is_dealt:
    with: {deck: [chart], opening: 3}
    steps:
      - expect: locations.situations == [chart]
