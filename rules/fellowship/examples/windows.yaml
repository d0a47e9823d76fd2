# When a card may be played, and the windows for responses (rule 6).

examples:
  rule_6_an_effect_is_free_in_anyones_round:
    steps:
      - given: hold(copies(cheer))
      - play: 1 play cheer
      - {play: pass, until: phase == ambush}
      - play: 2 play cheer
      - {play: pass, until: phase == response}
      - play: [2 play cheer, 2 pass, 1 play cheer]
      - expect: [count(seat_1.graveyard) == 2, count(seat_2.graveyard) == 2]

  rule_6_an_event_is_for_any_phase_of_ones_own_round:
    steps:
      - given: |
          hold([fair, omen, market])
          for player in seats do player.started = yes
      - play: play fair
      - {refuse: play fair, because: in_hand}
      - {play: pass, until: phase == ambush}
      - {refuse: play market, because: timely}
      - {play: pass, until: phase == summary}
      - play: play omen

  rule_6_what_says_any_moment_needs_only_the_points:
    steps:
      - given: |
          hold([storm])
          seat_2.started = yes
      - {play: pass, until: phase == response}
      - {refuse: 2 play storm, because: payable}
      - given: seat_2.points = 1
      - play: 2 play storm
      - expect: seat_2.points == 0

  rule_6_an_ability_is_used_in_any_phase_or_at_any_moment_as_it_says:
    steps:
      - given: stand(field, [herald, wolf])
      - {play: pass, until: table.active == seat_2}
      - {play: pass, until: phase == ambush}
      - {refuse: 1 use herald, because: timely}
      - {play: pass, until: table.round == 2 and phase == ambush}
      - play: 2 use wolf
      - expect: herald.tapped

  rule_6_the_window_at_a_rounds_end_starts_with_the_next_seat:
    players: 3
    steps:
      - {play: pass, until: table.active == seat_2 and phase == response}
      - expect: table.window == end_of_round
      - play: [3 pass, 1 pass, 2 pass]
      - expect: [table.active == seat_3, phase == placing]

  rule_6_the_window_of_an_attack_starts_with_the_attacker_and_precedes_the_blows:
    players: 3
    steps:
      - given: stand(field, [pilgrim, last(copies(orc_5))])
      - {play: pass, until: phase == ambush}
      - play: [2 pass, 3 attack field]
      - expect: table.window == attack
      - {refuse: 3 attack field, because: phase}
      - play: [3 pass, 1 pass]
      - expect: not pilgrim.wounded
      - play: 2 pass
      - expect: pilgrim.wounded

  rule_6_a_seat_is_asked_once_and_its_responses_resolve_at_once:
    players: 3
    steps:
      - given: |
          stand(field, [pilgrim])
          hold(copies(cheer) + smite)
      - {play: pass, until: phase == response}
      - play: [2 pass, 3 play cheer, 3 play cheer]
      - {to_act: [3], expect: count(seat_3.graveyard) == 2}
      - play: [3 pass, 1 play cheer, 1 pass]
      - expect: [table.active == seat_2, phase == placing]

  rule_6_a_seat_with_any_card_is_asked_and_one_with_none_is_not:
    players: 3
    with: {skip_idle: yes, first_draw: 1, hand_size: 1}
    steps:
      - given: |
          for player in seats do put player.hand in player.deck
          hold([knight, last(copies(orc_1))])
      - {play: pass, until: phase == response}
      - {to_act: [3], moves: [pass]}

  rule_6_declining_skips_the_rounds_other_windows:
    players: 3
    steps:
      - given: |
          stand(field, [pilgrim, orc_1])
          stand(ford, [knight, orc_2])
          hold(copies(cheer))
      - {play: pass, until: phase == ambush}
      - play: [attack field, 2 pass, 3 decline, 1 pass, pick nothing]
      - play: [attack ford, 2 pass, 1 pass, pick nothing]
      - play: [2 pass, 3 pass]
      - {play: pass, until: phase == response}
      - {refuse: 2 decline, because: more_to_come}
      - play: [2 pass, 1 pass]
      - expect: [table.active == seat_2, phase == placing]
      - {play: pass, until: phase == response}
      - to_act: [3]

  rule_6_who_has_declined_is_still_asked_when_attacked:
    players: 3
    steps:
      - given: |
          stand(field, [pilgrim, orc_1])
          stand(ford, [knight, orc_2])
          hold(copies(cheer))
      - {play: pass, until: phase == ambush}
      - play: [attack field, 2 decline, 3 decline, 1 decline, pick nothing, attack ford]
      - {to_act: [1], expect: table.window == attack}
      - {refuse: decline, because: more_to_come}

  rule_6_a_closing_card_opens_a_window_even_for_those_who_declined:
    players: 3
    steps:
      - given: |
          near_victory()
          stand(moor, [orc_1])
          hold(copies(cheer))
      - {play: pass, until: phase == ambush}
      - play: [attack moor, 2 decline, 3 decline, 1 decline, pick nothing, 2 pass, 3 pass, close victory]
      - expect: table.window == closing
      - play: [2 pass, 3 pass, 1 pass]
      - winners: [1]

  a_card_that_aims_needs_a_target_and_asks_only_among_several:
    steps:
      - given: hold(copies(smite))
      - {play: pass, until: phase == ambush}
      - {refuse: play smite, because: target}
      - given: stand(field, [knight, scout])
      - {play: play smite, moves: [pick knight, pick scout]}
      - play: [pick scout, play smite]
      - expect: seat_1.graveyard == [scout, knight]
