# Heroes, and the party that they form (rules 13 to 17).

examples:
  rule_13_before_the_start_there_are_no_events_spells_or_gifts:
    steps:
      - given: |
          lodge([mage, druid])
          make_points(seat_1)
          hold([fair, glow, prayer])
      - {refuse: [play fair, cast glow mage, cast prayer druid], because: started}

  rule_13_all_else_is_allowed_before_the_start:
    steps:
      - given: hold([cheer, field, knight, sword, bandits])
      - play: [play cheer, place field, pass, recruit knight, pass, equip sword knight]
      - {play: pass, until: table.active == seat_2 and phase == ambush}
      - play: 1 summon bandits
      - expect: [seat_1.hand is empty, not seat_1.started]

  a_hero_comes_from_the_hand_to_the_inn_at_its_cost:
    steps:
      - given: |
          hold([merchant])
          seat_1.points = 1
      - {play: pass, refuse: recruit merchant, because: payable}
      - given: seat_1.points = 2
      - play: recruit merchant
      - expect: [merchant in seat_1.inn, seat_1.points == 0]
      - {refuse: recruit merchant, because: in_hand}

  rule_14_starting_needs_the_opening_card_and_three_heroes:
    steps:
      - given: lodge([knight, scout])
      - {play: pass, refuse: set_out, because: opened}
      - given: lay([tavern])
      - {refuse: set_out, because: three_heroes}
      - {refuse: send knight, because: started}
      - given: lodge([rogue])
      - play: set_out
      - {refuse: set_out, because: not_started}

  rule_14_three_heroes_go_unasked_to_the_first_location_with_their_attachments:
    steps:
      - given: |
          lay([field, tavern])
          lodge([knight, scout, rogue])
          carry(knight, [sword])
      - play: [pass, set_out]
      - expect: ["field.heroes == [knight, scout, rogue]", sword.bearer.place == field]
      - moves: [pass]

  rule_14_three_must_go_and_the_others_may_stay:
    steps:
      - given: |
          lay([tavern])
          lodge([knight, scout, rogue, mage])
      - play: [pass, set_out, pick knight, pick scout]
      - moves: [pick rogue, pick mage]
      - play: [pick mage, pick nothing]
      - expect: seat_1.inn == [rogue]

  rule_14_no_more_than_five_go:
    steps:
      - given: |
          lay([tavern])
          lodge([knight, scout, rogue, mage, druid, warrior])
      - play: [pass, set_out, pick knight, pick scout, pick rogue, pick mage, pick druid]
      - {moves: [pass], expect: "seat_1.inn == [warrior]"}

  rule_15_the_sixth_hero_stays_off_the_path:
    steps:
      - given: |
          stand(field, [knight, scout])
          stand(ford, [rogue, mage])
          lodge([druid, warrior])
      - play: [pass, send druid]
      - {refuse: send warrior, because: room}

  rule_15_the_eleventh_hero_stays_off_the_table:
    steps:
      - given: |
          stand(field, [knight, scout, rogue, mage])
          lodge([druid, warrior, witch, shaman, pilgrim])
          hold([king, herald])
      - play: [pass, recruit king]
      - {refuse: recruit herald, because: room}

  rule_15_a_later_hero_enters_at_the_first_location_and_joins_a_group_that_it_meets:
    steps:
      - given: |
          lay([field, ford, hill])
          stand(ford, [knight])
          lodge([scout])
      - play: [pass, send scout]
      - expect: scout.place == field
      - {refuse: send scout, because: in_inn}
      - {play: pass, until: phase == travel}
      - play: march field ford
      - {play: pass, until: table.round == 2 and phase == travel}
      - play: march ford hill
      - expect: hill.heroes == [knight, scout]

  rule_15_a_party_may_split:
    steps:
      - given: |
          lay([field, ford, hill])
          stand(ford, [knight, scout, rogue])
      - {play: pass, until: phase == travel}
      - play: [travel scout field, march ford hill]
      - expect: ["field.heroes == [scout]", "hill.heroes == [knight, rogue]"]

  a_tapped_hero_does_not_leave_the_inn:
    variants: [early_tapping]
    steps:
      - given: |
          lay([tavern])
          lodge([knight, rogue, herald])
      - play: [pass, tap herald]
      - {refuse: set_out, because: three_heroes}
      - given: lodge([mage])
      - play: set_out
      - {refuse: send herald, because: untapped}

  rule_16_a_party_has_two_of_a_profession_even_in_two_groups:
    steps:
      - given: |
          lay([field])
          stand(ford, [knight])
          lodge([king, paladin])
      - play: [pass, send king]
      - {refuse: send paladin, because: profession}

  rule_16_priests_druids_and_shamans_count_together:
    steps:
      - given: |
          stand(field, [pilgrim, druid])
          lodge([shaman, green_priest, mage])
      - {play: pass, refuse: [send shaman, send green_priest], because: profession}
      - play: send mage

  rule_16_a_priest_of_the_stones_takes_no_shaman_or_priest_of_nature:
    steps:
      - given: |
          stand(field, [stone_priest])
          lodge([shaman, green_priest, druid])
      - {play: pass, refuse: [send shaman, send green_priest], because: peace}
      - play: send druid

  rule_16_nor_does_a_priest_of_the_stones_join_them:
    steps:
      - given: |
          stand(field, [shaman])
          lodge([stone_priest])
      - {play: pass, refuse: send stone_priest, because: peace}

  rule_16_three_copies_of_a_warrior_are_no_party:
    steps:
      - given: |
          lay([tavern])
          lodge(copies(hero.warrior))
      - {play: pass, refuse: set_out, because: three_heroes}
      - given: lodge([scout])
      - play: [set_out, pick warrior, pick warrior]
      - expect: ["seat_1.party.profession == [warrior, warrior, scout]", count(seat_1.inn) == 1]
      - moves: [pass]

  rule_16_the_limits_hold_while_setting_out:
    steps:
      - given: |
          lay([tavern])
          lodge([stone_priest, shaman, knight, king, paladin])
      - play: [pass, set_out, pick stone_priest, pick knight]
      - moves: [pick king, pick paladin]
      - play: pick king
      - {moves: [pass], expect: "seat_1.inn == [shaman, paladin]"}

  rule_16_the_only_three_who_can_go_together_go_unasked:
    steps:
      - given: |
          lay([tavern])
          lodge([stone_priest, shaman, green_priest, knight])
      - play: [pass, set_out]
      - {moves: [pass], expect: "seat_1.inn == [stone_priest]"}

  rule_16_cards_may_lift_the_limits:
    steps:
      - given: |
          stand(field, [stone_priest, druid])
          lodge([shaman])
          modify seat.profession_limit by 1 until round_ended
          modify feud to no until round_ended
      - play: [pass, send shaman]

  rule_17_a_named_hero_appears_once_and_stays_dead:
    steps:
      - given: hold(copies(king))
      - play: [pass, recruit king]
      - given: destroy(first(seat_1.inn))
      - expect: count(seat_1.hand) == 1
      - moves: [pass]

  rule_17_a_second_copy_of_a_named_hero_is_refused:
    steps:
      - given: hold(copies(king))
      - play: [pass, recruit king]
      - {refuse: recruit king, because: first_time}

  rule_17_each_player_may_have_the_same_named_hero:
    steps:
      - given: hold(copies(swordsman))
      - play: [pass, recruit swordsman]
      - {play: pass, until: table.active == seat_2}
      - play: [pass, recruit swordsman]
      - expect: [count(seat_1.inn) == 1, count(seat_2.inn) == 1]

  rule_17_nameless_heroes_have_no_limit:
    steps:
      - given: hold(copies(hero.warrior))
      - play: [pass, recruit warrior, recruit warrior, recruit warrior]
      - expect: count(seat_1.inn) == 3
