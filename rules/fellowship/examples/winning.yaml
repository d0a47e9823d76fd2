# Closing an adventure (rule 33). `near_victory` is in set.yaml.

examples:
  rule_33_the_closing_card_wins:
    steps:
      - given: near_victory()
      - {refuse: play victory, because: sort}
      - play: [close victory, 2 pass, 1 pass]
      - winners: [1]

  rule_33_the_enemy_must_be_on_the_table:
    steps:
      - given: near_victory()
      - given: destroy(bandits)
      - {refuse: close victory, because: complete}

  rule_33_the_item_must_be_on_the_table_and_the_inn_will_do:
    steps:
      - given: near_victory()
      - given: hold([pouch])
      - {refuse: close victory, because: complete}
      - given: |
          lodge([knight])
          carry(knight, [pouch])
      - play: close victory

  rule_33_the_event_must_be_in_a_pile:
    steps:
      - given: near_victory()
      - given: put omen in seat_1.graveyard
      - {refuse: close victory, because: complete}

  rule_33_a_rivals_cards_count:
    with: {deck_2: thieving}
    steps:
      - given: |
          let thief = last(copies(bandits))
          stand(last(copies(tavern)), [pilgrim, thief])
          stand(last(copies(moor)), [pilgrim])
          carry(thief, [last(copies(pouch))])
          put last(copies(omen)) in seat_2.deeds
          hold([victory])
          seat_1.points = 1
      - play: [close victory, pass, pass]
      - winners: [1]

  rule_33_both_locations_must_have_been_visited:
    steps:
      - given: near_victory()
      - given: seat_1.visited -= moor
      - {refuse: close victory, because: visited}
      - given: |
          stand(moor, [pilgrim])
          seat_1.visited -= tavern
      - {refuse: close victory, because: visited}
      - {play: pass, until: phase == travel}
      - play: [march moor tavern, close victory]

  rule_33_a_hero_must_be_on_the_path:
    steps:
      - given: near_victory()
      - given: lodge([pilgrim])
      - {refuse: close victory, because: on_path}

  rule_33_the_closing_card_is_played_from_the_hand_at_its_price:
    steps:
      - given: near_victory()
      - given: seat_1.points = 0
      - {refuse: close victory, because: payable}
      - given: put victory in seat_1.graveyard
      - {refuse: close victory, because: in_hand}

  rule_33_a_rivals_closing_card_is_of_no_use:
    with: {deck_1: thieving, deck_2: heroic}
    steps:
      - given: hold([victory])
      - {refuse: close victory, because: own}
      - {refuse: play victory, because: sort}

  a_closing_card_is_never_a_response:
    steps:
      - given: near_victory()
      - {play: pass, until: phase == response}
      - {play: 2 pass, refuse: 1 close victory, because: phase}

  a_response_that_takes_a_card_away_sends_the_closing_card_under_the_deck:
    steps:
      - given: near_victory()
      - given: hold([banish])
      - play: [close victory, 2 play banish, 2 pass, 1 pass]
      - expect: [last(seat_1.deck) == victory, seat_1.points == 0, phase == placing]
      - to_act: [1]

  so_does_a_response_that_takes_the_last_hero_away:
    steps:
      - given: near_victory()
      - given: |
          carry(bandits, [pouch])
          hold([smite])
      - play: [close victory, 2 play smite, 2 pass, 1 pass]
      - expect: [seat_1.missing is empty, last(seat_1.deck) == victory]
