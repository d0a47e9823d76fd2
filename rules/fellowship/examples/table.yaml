# Decks and the table (rules 1 to 5), and the end of the decks and of the time (rule 9).

examples:
  rule_1_each_of_four_players_has_a_round_in_seat_order:
    players: 4
    steps:
      - to_act: [1]
      - {play: pass, until: table.active != seat_1}
      - to_act: [2]
      - {play: pass, until: table.active != seat_2}
      - to_act: [3]
      - {play: pass, until: table.active != seat_3}
      - {to_act: [4], expect: table.round == 1}
      - {play: pass, until: table.round == 2}
      - to_act: [1]

  rule_1_each_player_has_a_party_and_plays_enemies_against_the_others:
    steps:
      - given: stand(field, [pilgrim, orc_5, bandits, last(copies(swordsman))])
      - expect: [count(seat_1.party) == 1, count(seat_2.party) == 1]
      - {play: pass, until: phase == ambush}
      - play: [2 attack field, pass, pass, pick nothing]
      - {play: pass, until: phase == ambush and table.active == seat_2}
      - play: 1 attack field
      - expect: [pilgrim.wounded, bandits.foe.owner == seat_2]

  rule_2_a_seat_has_62_cards_and_an_adventure_outside_them:
    steps:
      - expect: [count(seat_1.deck) == 62, count(seat_2.deck) == 62]
      - expect: [seat_1.adventure == rescue, seat_2.adventure == heist, "knows(seat_2, seat_1.adventure)"]
      - expect:
          - count(those card in seat_2.deck where card == cheer) == 5
          - count(those card in seat_1.deck where card == cheer) == 2
          - count(those card in seat_2.deck where card in heist.cards) == 6 * 3

  rule_3_each_type_of_card_is_played_in_its_own_way:
    steps:
      - given: |
          stand(field, [mage, druid])
          make_points(seat_1)
          hold([hill, knight, sword, dog, fair, cheer, glow, prayer, orc_1])
      - {refuse: [play hill, play glow, play prayer], because: sort}
      - play: [place hill, play fair, play cheer, cast glow mage, cast prayer druid, pass]
      - play: [recruit knight, pass, equip sword mage, equip dog druid, pass, summon orc_1, pick hill]
      - expect: [seat_1.hand is empty, seat_2.hand is empty]

  rule_4_a_deck_is_hidden_from_all_and_a_hand_from_the_others:
    steps:
      - given: hold([king])
      - expect:
          - knows(seat_1, king) and not knows(seat_2, king)
          - not knows(seat_1, pilgrim) and not knows(seat_2, pilgrim)

  rule_4_the_other_zones_are_open_and_the_table_is_the_inn_and_the_path:
    steps:
      - given: |
          lodge([king])
          stand(field, [pilgrim])
          put sword in seat_1.graveyard
          put omen in seat_1.deeds
      - expect: [known(king), known(pilgrim), known(field), known(sword), known(omen)]
      - expect: seat_1.cards == [field, pilgrim, king]

  rule_5_a_player_draws_13_and_puts_six_under_the_deck:
    scenario: usual
    steps:
      - expect: [count(seat_1.hand) == 13, count(seat_2.hand) == 13]
      - play: [1 pick field, 1 pick ford, 1 pick hill, 1 pick farm, 1 pick crypt, 1 pick grove]
      - play: [2 pick bank, 2 pick bank, 2 pick bank, 2 pick den, 2 pick den, 2 pick mine]
      - expect: [count(seat_1.hand) == 7, count(seat_2.hand) == 7, phase == placing]
      - expect: (seat_1.deck[place] for place in 50..55) == [field, ford, hill, farm, crypt, grove]

  rule_9_an_empty_deck_gives_no_cards:
    with: {hand_size: 7}
    steps:
      - given: |
          put seat_1.deck in seat_1.graveyard
          put [knight, scout] in seat_1.deck
      - {play: pass, until: table.active == seat_2}
      - expect: [count(seat_1.hand) == 2, seat_1.deck is empty]
      - {play: pass, until: table.round == 3}
      - expect: [count(seat_1.hand) == 2, count(seat_1.graveyard) == 60]

  rule_9_the_round_limit_ends_the_game_as_a_draw:
    with: {rounds: 2}
    steps:
      - {play: pass, until: table.round == 2 and table.active == seat_2 and phase == response}
      - play: [1 pass, 2 pass]
      - winners: []
