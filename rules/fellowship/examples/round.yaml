# The six phases of a round.

examples:
  the_phases_come_in_order_and_each_opponent_opens_the_fourth:
    players: 3
    steps:
      - {play: pass, until: table.active == seat_2}
      - {expect: phase == placing, play: 2 pass}
      - {expect: phase == recruiting, play: 2 pass}
      - {expect: phase == equipping, play: 2 pass}
      - {expect: phase == ambush, play: 3 pass}
      - {expect: phase == ambush, play: 1 pass}
      - {expect: phase == defence, play: 2 pass}
      - {expect: phase == travel, play: 2 pass}
      - {expect: phase == summary, play: 2 pass}
      - expect: table.window == end_of_round

  each_phase_has_its_own_moves:
    steps:
      - given: |
          stand(field, [pilgrim])
          lay([ford])
          hold([hill, knight, sword, orc_1])
      - {moves: [place hill, pass], play: pass}
      - {moves: [recruit knight, pass], play: pass}
      - {moves: [equip sword pilgrim, pass], play: pass}
      - {moves: [summon orc_1, pass], play: pass}
      - {moves: [pass], play: pass}
      - {moves: [march field ford, travel pilgrim ford, pass], play: pass}
      - moves: [bury hill, bury knight, bury sword, pass]

  three_seats_of_power_are_free_and_the_fourth_waits_a_round:
    steps:
      - given: hold([crypt, grove, tower, shrine, field])
      - play: [place crypt, place grove, place tower]
      - {refuse: place shrine, because: three_seats}
      - play: place field
      - {play: pass, until: table.round == 2}
      - play: place shrine

  other_locations_come_in_any_number_at_their_cost:
    steps:
      - given: hold([field, ford, hill, meadow, farm, crypt])
      - play: [place field, place ford, place hill, place meadow, place crypt]
      - {refuse: place field, because: in_hand}
      - {refuse: place farm, because: payable}
      - given: seat_1.points = 1
      - play: place farm
      - expect: [count(table.path) == 6, seat_1.points == 0]

  the_summary_buries_one_card_and_fills_the_hand:
    with: {hand_size: 7}
    steps:
      - given: |
          hold([knight, scout])
          lay([field])
      - {play: pass, until: phase == summary}
      - {refuse: bury field, because: in_hand}
      - play: bury knight
      - expect: [phase == response, last(seat_1.deck) == knight, scout in seat_1.hand]
      - expect: [count(seat_1.hand) == 7, seat_2.hand is empty]

  a_full_hand_draws_nothing_and_loses_nothing:
    with: {hand_size: 1}
    steps:
      - given: hold([knight, scout])
      - {play: pass, until: table.active == seat_2}
      - expect: seat_1.hand == [knight, scout]
