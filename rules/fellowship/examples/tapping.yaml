# Tapping a card, and using its abilities (rule 7).

examples:
  rule_7_a_tapped_card_gains_its_tapped_ability_and_loses_the_others:
    steps:
      - given: stand(field, [herald, knight])
      - {play: pass, until: phase == equipping}
      - expect: knight.life == 5
      - play: tap herald
      - expect: [seat_1.points == 2, knight.life == 4]
      - {refuse: [tap herald, use herald], because: untapped}

  rule_7_a_card_stays_tapped_until_its_owners_next_round:
    steps:
      - given: lodge([herald])
      - {play: pass, until: phase == equipping}
      - play: tap herald
      - {play: pass, until: table.active == seat_2 and phase == response}
      - expect: herald.tapped
      - {play: pass, until: table.round == 2}
      - expect: not herald.tapped

  rule_7_a_tapped_hero_neither_fights_nor_travels:
    steps:
      - given: |
          stand(field, [herald, orc_8])
          lay([ford])
      - {play: pass, until: phase == equipping}
      - play: [tap herald, pass]
      - {refuse: attack field, because: ready}
      - {play: pass, until: phase == travel}
      - {refuse: travel herald ford, because: untapped}
      - {refuse: march field ford, because: group}

  rule_7_a_tapped_hero_cannot_use_its_attachments:
    steps:
      - given: |
          stand(field, [herald])
          carry(herald, [sword, flask])
      - {play: pass, until: phase == equipping}
      - expect: herald.attack == 5
      - play: tap herald
      - expect: herald.attack == 3
      - {refuse: [use flask, tap flask], because: untapped}

  rule_7_a_card_may_tap_after_it_has_acted:
    steps:
      - given: |
          stand(field, [herald, orc_1])
          lay([ford])
      - {play: use herald}
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass, pick nothing, pass, pass, travel herald ford, tap herald]
      - expect: seat_1.points == 1 + 2

  rule_7_tapping_is_for_phases_3_to_5:
    steps:
      - given: lodge([herald])
      - {refuse: tap herald, because: timely, play: pass}
      - {refuse: tap herald, because: timely, play: pass}
      - {moves: [tap herald, use herald, pass], play: [pass, 2 pass]}
      - {moves: [tap herald, use herald, pass], play: pass}
      - {moves: [tap herald, use herald, pass], play: pass}
      - {refuse: tap herald, because: timely}

  rule_7_variant_early_tapping_is_for_phases_2_to_4:
    variants: [early_tapping]
    steps:
      - given: lodge([herald])
      - {refuse: tap herald, because: timely, play: pass}
      - {moves: [tap herald, use herald, pass], play: pass}
      - {moves: [tap herald, use herald, pass], play: [pass, 2 pass]}
      - {moves: [tap herald, use herald, pass], play: pass}
      - {refuse: tap herald, because: timely}

  rule_7_an_enemy_taps_in_an_opponents_fourth_phase_and_then_cannot_attack:
    steps:
      - given: stand(field, [pilgrim, wolf])
      - {play: pass, until: phase == ambush}
      - play: tap wolf
      - expect: pilgrim.wounded
      - {refuse: attack field, because: ready}

  rule_7_the_defender_taps_during_an_attack:
    steps:
      - given: stand(field, [pilgrim, herald, orc_1])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick pilgrim, 2 pass, tap herald]
      - expect: [seat_1.points == 2, table.window == attack]

  rule_7_one_who_is_fighting_taps_only_afterwards_but_its_gear_need_not_wait:
    steps:
      - given: |
          stand(field, [herald, wolf])
          carry(herald, [flask])
      - {play: pass, until: phase == ambush}
      - play: attack field
      - {refuse: 2 tap wolf, because: not_fighting, play: 2 pass}
      - {refuse: 1 tap herald, because: not_fighting}
      - play: [tap flask, 1 pass, pick nothing, tap wolf, 2 pass, tap herald]

  rule_7_the_attacker_taps_an_enemy_that_stayed_out:
    steps:
      - given: |
          stand(field, [pilgrim, orc_1, wolf])
          stand(ford, [herald])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_1, pick nothing, 2 tap wolf, pick herald]
      - expect: [herald.wounded, table.window == attack]

  rule_7_the_attacker_taps_no_hero:
    steps:
      - given: stand(field, [herald, bandits, last(copies(swordsman))])
      - {play: pass, until: table.active == seat_2 and phase == ambush}
      - play: 1 attack field
      - {refuse: 1 tap herald, because: timely}

  rule_7_nobody_taps_in_the_window_at_the_end_of_a_round:
    steps:
      - given: stand(field, [herald, wolf])
      - {play: pass, until: phase == response}
      - {refuse: 2 tap wolf, because: timely, play: 2 pass}
      - {refuse: 1 tap herald, because: timely}

  only_ones_own_card_on_the_table_that_says_so_is_tapped_or_used:
    steps:
      - given: |
          stand(field, [pilgrim, wolf])
          hold([herald])
      - {play: pass, until: phase == equipping}
      - {refuse: [tap herald, use herald, tap wolf, use wolf], because: on_table}
      - {refuse: [tap pilgrim, use pilgrim], because: able}

  an_ability_that_aims_needs_a_target:
    steps:
      - given: stand(field, [wolf])
      - {play: pass, until: phase == ambush}
      - {refuse: [tap wolf, use wolf], because: target}

  an_ability_is_used_once_a_round:
    steps:
      - given: lodge([herald])
      - play: use herald
      - {refuse: use herald, because: once}
      - {play: pass, until: table.round == 2}
      - play: use herald

  ability_destroyed_sends_a_card_to_the_graveyard_once_used:
    steps:
      - given: |
          lodge([pilgrim])
          carry(pilgrim, [flask])
      - play: use flask
      - expect: [seat_1.points == 1, flask in seat_1.graveyard]

  ability_destroyed_sends_a_card_to_the_graveyard_once_tapped:
    steps:
      - given: |
          lodge([pilgrim])
          carry(pilgrim, [flask])
      - {play: pass, until: phase == equipping}
      - play: tap flask
      - expect: [seat_1.points == 1, flask in seat_1.graveyard]

  a_fighter_that_goes_back_to_the_hand_comes_again_untapped:
    steps:
      - given: lodge([herald])
      - {play: pass, until: phase == equipping}
      - play: [use herald, tap herald]
      - given: |
          restore(herald)
          hold([herald])
      - expect: [not herald.tapped, not herald.used]
