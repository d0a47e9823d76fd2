# The path, and travelling along it (rule 18).

examples:
  rule_18_all_players_locations_form_one_path_in_the_order_played:
    steps:
      - given: hold([ford, field, mine, hill])
      - play: [place ford, place field]
      - {play: pass, until: table.active == seat_2}
      - play: place mine
      - {play: pass, until: table.round == 2}
      - play: place hill
      - expect: table.path == [ford, field, mine, hill]

  rule_18_a_location_of_ones_adventure_goes_anywhere:
    steps:
      - given: |
          lay([field, ford])
          hold([moor] + copies(tavern))
      - {play: place moor, moves: [pick field, pick ford, pick nothing]}
      - play: [pick ford, place tavern, pick field, place tavern, pick nothing]
      - expect: table.path == [tavern, field, moor, ford, last(copies(tavern))]

  rule_18_nobody_is_asked_where_the_first_location_goes:
    steps:
      - given: hold([tavern])
      - {play: place tavern, moves: [pass]}

  rule_18_a_location_of_a_rivals_adventure_goes_to_the_end:
    with: {deck_1: thieving, deck_2: heroic}
    steps:
      - given: |
          lay([field])
          hold([moor])
      - play: place moor
      - expect: table.path == [field, moor]

  rule_18_a_group_moves_to_either_neighbour_once_a_round:
    steps:
      - given: |
          lay([field, ford, hill, moor])
          stand(ford, [knight, scout])
      - {play: pass, until: phase == travel}
      - {refuse: [march ford moor, march ford ford, travel knight moor], because: neighbour}
      - play: march ford hill
      - {refuse: march hill moor, because: group}
      - {refuse: travel knight moor, because: once}
      - {play: pass, until: table.round == 2 and phase == travel}
      - play: march hill ford
      - expect: ford.heroes == [knight, scout]

  rule_18_the_paths_ends_do_not_meet:
    steps:
      - given: |
          lay([field, ford, hill])
          stand(field, [knight])
      - {play: pass, until: phase == travel}
      - moves: [march field ford, travel knight ford, pass]

  a_group_leaves_behind_the_tapped_and_all_who_are_not_its_own:
    steps:
      - given: |
          stand(field, [knight, herald, bandits, last(copies(swordsman))])
          lay([ford])
      - {play: pass, until: phase == travel}
      - play: [tap herald, march field ford]
      - expect: ["ford.heroes == [knight]", ford.enemies is empty]

  a_player_moves_its_own_enemies_one_location:
    steps:
      - given: |
          stand(field, [bandits, orc_1])
          lay([ford, hill])
          lodge([knight])
      - {play: pass, until: phase == travel}
      - {refuse: [travel orc_1 ford, travel knight field], because: on_path}
      - play: travel bandits ford
      - {refuse: travel bandits hill, because: once}
      - expect: [bandits.place == ford, seat_1.visited is empty]

  rule_18_one_hero_on_any_copy_visits_a_location_for_good:
    with: {deck_2: thieving}
    steps:
      - given: |
          lay([field, last(copies(moor))])
          stand(field, [knight, scout])
      - {play: pass, until: phase == travel}
      - expect: moor in seat_1.unvisited
      - play: travel scout moor
      - given: destroy(scout)
      - expect: [moor not in seat_1.unvisited, seat_2.visited is empty]
