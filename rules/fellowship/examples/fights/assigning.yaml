# Who fights whom (rules 25 and 26). The attacker first picks its enemies; the defender then picks an enemy and its hero in turn.

examples:
  rule_25_the_defender_chooses_the_heroes_and_the_order:
    steps:
      - given: stand(field, [pilgrim, mage, orc_4, orc_5])
      - {play: pass, until: phase == ambush}
      - play: [attack field, 2 pick orc_4, 2 pick orc_5]
      - {to_act: [1], moves: [pick orc_4, pick orc_5]}
      - play: [1 pick orc_5, 1 pick mage, pass, pass]
      - expect: ["table.forces == [5, 2, 4, 3]", mage.wounded, not pilgrim.wounded]

  rule_25_spare_heroes_stay_out:
    steps:
      - given: stand(field, [pilgrim, mage, knight, orc_5])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick mage, pass, pass]
      - expect: ["table.forces == [5, 2]", mage.wounded]

  rule_25_every_hero_takes_one_before_any_takes_two_and_those_add_up:
    steps:
      - given: stand(field, [pilgrim, mage, orc_1, orc_3, orc_5])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_1, pick orc_3, pick orc_5]
      - play: [pick orc_5, pick mage, pick orc_1]
      - expect: orc_1.foe == pilgrim
      - moves: [pick pilgrim, pick mage]
      - play: [pick mage, pass, pass]
      - expect: ["table.forces == [5 + 3, 1, 3]", mage in seat_1.graveyard]

  rule_25_a_tapped_hero_takes_no_enemy:
    steps:
      - given: |
          stand(field, [pilgrim, herald, orc_1, orc_2])
          herald.tapped = yes
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_1, pick orc_2, pick orc_1]
      - expect: pilgrim.foes == [orc_1, orc_2]

  rule_25_a_hero_whom_an_enemy_may_not_attack_is_passed_over:
    steps:
      - given: |
          stand(field, [pilgrim, mage, thugs])
          carry(pilgrim, [ring])
      - {play: pass, until: phase == ambush}
      - play: attack field
      - expect: thugs.foe == mage

  rule_25_a_hero_gets_the_only_enemy_that_may_attack_it:
    steps:
      - given: |
          stand(field, [knight, pilgrim, orc_1, copies(thugs)[1], copies(thugs)[2]])
          carry(pilgrim, [ring])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_1, pick thugs, pick thugs, pick orc_1]
      - expect: orc_1.foe == pilgrim

  rule_25_the_defender_has_a_choice_while_another_enemy_may_attack_that_hero:
    steps:
      - given: |
          stand(field, [knight, mage, pilgrim, orc_1, orc_2, thugs])
          carry(pilgrim, [ring])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_1, pick orc_2, pick thugs, pick orc_1]
      - moves: [pick knight, pick mage, pick pilgrim]
      - play: [pick knight, pick orc_2]
      - expect: [orc_2.foe == pilgrim, thugs.foe == mage]

  rule_25_copies_of_an_enemy_each_strike_and_are_struck_apart:
    steps:
      - given: stand(field, copies(orc_2) + pilgrim)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_2, pick orc_2, pass, pass]
      - expect: ["table.forces == [2 + 2 + 2, 2]", pilgrim.wounded]

  rule_26_a_hero_answers_an_added_blow_with_one_blow_at_one_enemy:
    steps:
      - given: stand(field, [pilgrim, orc_1, orc_2])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_1, pick orc_2, pick orc_1, pass, pass]
      - {to_act: [1], moves: [pick orc_1, pick orc_2]}
      - play: pick orc_2
      - expect: ["table.forces == [1 + 2, 3]", orc_2.wounded, not orc_1.wounded]

  rule_26_a_warrior_fights_two_with_separate_blows:
    steps:
      - given: stand(field, [warrior, orc_2, orc_4])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_2, pick orc_4, pick orc_2, pass, pass]
      - expect: ["table.forces == [2, 3, 4, 3]", not warrior.wounded]

  rule_26_a_third_enemy_on_a_warrior_adds_to_one_of_the_blows:
    steps:
      - given: stand(field, [warrior, orc_1, orc_2, orc_3])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_1, pick orc_2, pick orc_3, pick orc_1, pick orc_2]
      - {to_act: [1], moves: [pick orc_1, pick orc_2]}
      - play: [pick orc_2, pass, pass, pick orc_2]
      - expect: ["table.forces == [1, 3, 2 + 3, 2]", warrior.wounded]

  rule_26_a_knight_fights_three_and_a_fourth_adds:
    steps:
      - given: stand(field, [knight, orc_1, orc_2, orc_3, orc_4])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_1, pick orc_2, pick orc_3, pick orc_4]
      - play: [pick orc_4, pick orc_3, pick orc_2]
      - moves: [pick orc_2, pick orc_3, pick orc_4]
      - play: [pick orc_2, pass, pass, pick orc_1]
      - expect: table.forces == [4, 3, 3, 3, 2 + 1, 3]

  rule_26_a_warrior_who_falls_to_the_first_blow_fights_no_second:
    steps:
      - given: stand(field, [warrior, orc_1, orc_8])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_1, pick orc_8, pick orc_8, pass, pass]
      - expect: table.forces == [8]
