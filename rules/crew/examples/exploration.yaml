# Finding cards. The cards here are in a pack, so that the other examples never draw them.

abilities:
  scouting: {name: Scouting, role: scout}

characters:
  di: {name: Di, ability: scouting}

situations:
  spyglass: {name: Spyglass, type: opportunity, needs: [], effort: 1, reward: item, grants: scouting, pack: mist}
  castaway: {name: Castaway, type: path, needs: [medicine], effort: 1, appears: signal, signal: distress, pack: mist}
  beacon: {name: Beacon, type: path, needs: [carpentry], effort: 1, appears: revealed, pack: mist}
  shark: {name: Shark, type: threat, needs: [sailing], effort: 1, appears: hidden, pack: mist}

scenarios:
  misty:
    name: Misty Waters
    based_on: calm
    crew: [ada, bo, cy, di]
    deck: [chart, wreck, fever, saw, herbs, spyglass, castaway, beacon, shark]
    variants: [exploration]

examples:
  without_exploration_every_card_is_revealed:
    steps:
      - given: arrive(chart, port)
      - expect: known(chart)

  rule_14_nobody_knows_that_a_hidden_card_is_there:
    scenario: misty
    players: 2
    steps:
      - given: arrive(chart, rock)
      - expect: [chart.waiting, "no seat in seats where notices(seat, chart)"]

  rule_14_a_signal_shows_its_sort_and_urgency_but_not_the_card:
    scenario: misty
    steps:
      - given: arrive(castaway, rock)
      - play: end_round
      - expect:
          - notices(seats[1], castaway)
          - known(castaway.signal) and known(castaway.urgent)
          - not known(castaway) and not known(castaway.effort) and not known(castaway.type)

  rule_15_by_default_only_a_threat_arrives_revealed:
    scenario: misty
    steps:
      - given: for card in [fever, chart, saw] do arrive(card, port)
      - expect:
          - known(fever)
          - not notices(seats[1], chart)
          - not notices(seats[1], saw)

  rule_15_a_card_may_say_how_it_appears:
    scenario: misty
    steps:
      - given: for card in [shark, castaway, beacon] do arrive(card, port)
      - expect:
          - not notices(seats[1], shark)
          - known(castaway.signal) and not known(castaway)
          - known(beacon)

  rule_15_the_signal_follows_the_type_unless_the_card_gives_one:
    scenario: misty
    steps:
      - expect: [saw.signal == lights, fever.signal == warning, chart.signal == unknown, castaway.signal == distress]

  rule_16_the_places_where_the_crew_starts_are_explored:
    scenario: misty
    with: {start: {bo: reef, gull: port}}
    steps:
      - expect: [home.explored, reef.explored, not rock.explored, not port.explored]

  rule_16_a_visit_explores_for_good_and_reveals_every_card:
    scenario: misty
    steps:
      - given: for card in [chart, castaway] do arrive(card, rock)
      - play: [move ada rock, move ada home, end_round]
      - expect: [rock.explored, known(chart), known(castaway)]

  rule_16_a_card_dealt_to_a_character_is_revealed:
    scenario: misty
    with: {opening: 1, stack: {situations: [chart], placements: [home]}}
    steps:
      - expect: known(chart)

  rule_16_a_card_dealt_to_an_empty_explored_place_is_hidden:
    scenario: misty
    with: {arrivals: 1, stack: {situations: [chart], placements: [rock]}}
    steps:
      - play: [move ada rock, move ada home, end_round]
      - expect: [chart.place == rock, "not notices(seats[1], chart)"]

  rule_16_the_vehicle_explores_where_it_stops_but_not_on_the_way:
    scenario: misty
    steps:
      - given: |
          arrive(chart, rock)
          arrive(wreck, reef)
      - play: [board ada, sail reef]
      - expect: [reef.explored, known(wreck), not rock.explored, "not notices(seats[1], chart)"]

  rule_17_a_scout_scans_two_links_far:
    scenario: misty
    steps:
      - &a_card_at_each_distance
        given: |
          arrive(chart, rock)
          arrive(wreck, reef)
          arrive(saw, port)
      - play: scan di
      - expect:
          - team.effort == 9
          - known(chart.signal) and known(wreck.signal)
          - not known(chart) and not rock.explored
          - not notices(seats[1], saw)

  rule_17_anyone_else_scans_one_link_far_and_only_from_aboard:
    scenario: misty
    steps:
      - *a_card_at_each_distance
      - {refuse: scan bo, because: equipped}
      - play: [board bo, scan bo]
      - expect: [known(chart.signal), "not notices(seats[1], wreck)"]

  rule_17_a_scout_keeps_its_range_aboard:
    scenario: misty
    steps:
      - *a_card_at_each_distance
      - play: [board di, scan di]
      - expect: known(wreck.signal)

  rule_17_a_scan_may_find_nothing:
    scenario: misty
    steps:
      - play: [scan di, scan di]
      - expect: team.effort == 8

  rule_17_a_revealed_card_stays_revealed:
    scenario: misty
    steps:
      - given: arrive(fever, rock)
      - play: scan di
      - expect: known(fever)

  rule_18_a_survey_explores_one_place_and_reveals_its_cards:
    scenario: misty
    steps:
      - *a_card_at_each_distance
      - play: survey di reef
      - expect:
          - team.effort == 9 and di.place == home
          - reef.explored and known(wreck)
          - not rock.explored and not notices(seats[1], chart)
      - {refuse: resolve wreck, because: attended}

  rule_18_a_survey_reaches_one_or_two_links:
    scenario: misty
    steps:
      - {refuse: [survey di home, survey di port], because: in_range}
      - play: [survey di rock, survey di reef]

  rule_18_an_explored_place_may_be_surveyed_again:
    scenario: misty
    steps:
      - play: survey di rock
      - given: arrive(chart, rock)
      - play: survey di rock
      - expect: known(chart)

  rule_18_only_a_scout_surveys_even_from_aboard:
    scenario: misty
    steps:
      - play: board ada
      - {refuse: survey ada rock, because: scout}

  a_weakened_scout_needs_an_item_to_scout:
    scenario: misty
    steps:
      - given: di.condition = weakened
      - {refuse: scan di, because: equipped}
      - {refuse: survey di rock, because: scout}
      - given: put spyglass in di.items
      - play: [scan di, survey di rock]

  an_immobile_character_neither_scans_nor_surveys:
    scenario: misty
    steps:
      - given: |
          di.condition = immobile
          put spyglass in di.items
      - play: board di
      - {refuse: [scan di, survey di rock], because: able}

  scans_and_surveys_belong_to_the_scouts_player:
    scenario: misty
    players: 2
    steps:
      - {refuse: [1 scan di, 1 survey di rock], because: yours}
      - play: [2 scan di, 2 survey di rock]

  rule_19_a_healthy_character_reads_a_signal_from_anywhere:
    scenario: misty
    steps:
      - given: arrive(castaway, port)
      - expect: [known(castaway.needs), not known(castaway)]

  rule_19_one_of_the_needs_is_enough:
    scenario: misty
    steps:
      - given: |
          ada.condition = weakened
          arrive(wreck, reef)
      - expect: not known(wreck.needs)
      - play: scan di
      - expect: known(wreck.needs)

  rule_19_an_item_reads_nothing_but_healing_does:
    scenario: misty
    steps:
      - given: |
          bo.condition = weakened
          put herbs in ada.items
          arrive(castaway, port)
      - expect: [known(castaway.signal), not known(castaway.needs)]
      - play: heal bo
      - expect: known(castaway.needs)

  rule_19_what_was_read_stays_read:
    scenario: misty
    steps:
      - given: |
          arrive(castaway, port)
          arrive(fever, home)
          fever.urgent = yes
      - play: end_round
      - expect: [bo.condition == weakened, known(castaway.needs)]

  rule_20_nobody_can_count_the_deck:
    scenario: misty
    steps:
      - expect: [table.deck is not empty, "no card in table.deck where notices(seats[1], card)"]

  rule_20_a_hidden_threat_harms_and_is_never_named:
    scenario: misty
    with: {start: {gull: port}}
    steps:
      - given: arrive(shark, port)
      - play: [end_round, end_round]
      - expect: [vehicle.condition == damaged, shark in table.discards, "not notices(seats[1], shark)"]

  rule_20_a_hidden_card_is_refused_like_one_in_the_deck:
    scenario: misty
    steps:
      - given: arrive(chart, rock)
      - {refuse: [resolve chart, resolve wreck], because: known}

  hidden_cards_count_towards_the_active_limit:
    scenario: misty
    with: {arrivals: 2, active: 2}
    steps:
      - given: arrive(chart, port)
      - play: end_round
      - expect: count(locations.situations) == 2

  a_card_that_comes_back_is_hidden_again:
    scenario: misty
    with: {deck: [chart], opening: 1, arrivals: 1, stack: {placements: [home, port]}}
    steps:
      - expect: known(chart)
      - play: [end_round, end_round]
      - expect: [chart.place == port, "not notices(seats[1], chart)"]
