# Blows and what they do (rules 21 to 24, 27 and 28). `table.forces` lists every blow's force.

examples:
  rule_21_attack_includes_every_modifier:
    steps:
      - given: |
          stand(field, [pilgrim, orc_5])
          carry(pilgrim, [sword])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass]
      - expect: ["table.forces == [5, 3 + 2]", not pilgrim.wounded]

  rule_21_life_includes_every_modifier:
    steps:
      - given: |
          stand(field, [pilgrim, orc_8])
          carry(pilgrim, [mail])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass]
      - expect: [pilgrim.wounded, pilgrim.place == field]

  rule_22_an_equal_attack_misses:
    steps:
      - given: stand(field, [pilgrim, orc_3])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass]
      - expect: ["table.forces == [3, 3]", not orc_3.wounded]

  rule_22_a_greater_attack_hits_and_one_above_the_life_wounds:
    steps:
      - given: stand(field, [pilgrim, orc_2])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass]
      - expect: [orc_2.wounded, orc_2.place == field]

  rule_22_a_hit_equal_to_the_life_does_nothing:
    steps:
      - given: stand(field, [pilgrim, orc_4])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass]
      - expect: ["table.forces == [4, 3]", not pilgrim.wounded]

  rule_22_a_hit_just_short_of_twice_the_life_wounds:
    steps:
      - given: stand(field, [pilgrim, orc_7])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass]
      - expect: [pilgrim.wounded, pilgrim.place == field]

  rule_22_rule_24_a_hit_of_twice_the_life_destroys_and_gets_no_blow_back:
    steps:
      - given: stand(field, [pilgrim, orc_8])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass]
      - expect: [pilgrim in seat_1.graveyard, "table.forces == [8]"]

  rule_22_twice_the_life_does_nothing_if_it_misses:
    steps:
      - given: |
          stand(field, [pilgrim, orc_7])
          carry(pilgrim, [axe])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass]
      - expect: ["table.forces == [7, 7]", orc_7.place == field, not orc_7.wounded]

  rule_23_a_wound_halves_the_attack_rounding_up_for_striking_and_for_being_struck:
    steps:
      - given: |
          stand(field, [pilgrim, orc_5])
          carry(pilgrim, [dagger])
          orc_5.wounded = yes
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass]
      - expect: ["table.forces == [3, 4]", orc_5 in seat_2.graveyard]

  rule_23_a_second_wound_does_nothing_more:
    steps:
      - given: |
          stand(field, [pilgrim, orc_7])
          pilgrim.wounded = yes
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass]
      - expect: ["table.forces == [7, 2]", pilgrim.place == field]

  rule_24_a_hero_just_wounded_strikes_back_with_half_its_whole_attack:
    steps:
      - given: |
          stand(field, [pilgrim, orc_7])
          carry(pilgrim, [sword])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass]
      - expect: table.forces == [7, 3]

  rule_27_a_physical_attack_leaves_the_power_out:
    steps:
      - given: stand(field, [mage, orc_5])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass]
      - expect: ["table.forces == [5, 2]", mage.wounded]

  rule_27_a_magical_attack_has_its_power_in_place_of_its_attack:
    steps:
      - given: stand(field, [pilgrim, wraith])
      - {play: pass, until: phase == ambush}
      - play: attack field
      - {to_act: [2], moves: [pick 0, pick 1, pick 2, pick 3, pick 4, pick 5]}
      - play: pick 2
      - expect: [wraith.attack == 2, wraith.life == 2 + 3]
      - play: [pass, pass]
      - expect: ["table.forces == [2, 3]", not wraith.wounded]

  rule_27_a_combined_attack_adds_the_power_to_both_printed_values_for_one_fight:
    steps:
      - given: stand(field, [paladin, orc_5])
      - {play: pass, until: phase == ambush}
      - play: attack field
      - {to_act: [1], moves: [pick 0, pick 1, pick 2]}
      - play: [pick 1, pass, pass]
      - expect: ["table.forces == [5, 3 + 1]", not paladin.wounded]
      - play: pick nothing
      - expect: [paladin.attack == 3, paladin.life == 4]

  rule_28_heroes_never_attack_first:
    steps:
      - given: |
          stand(field, [pilgrim, orc_1])
          carry(pilgrim, [axe])
      - {refuse: attack field, because: phase}
      - {play: pass, until: table.round == 2 and phase == ambush}
      - expect: table.forces is empty
      - play: [attack field, pass, pass]
      - expect: table.forces == [1, 7]
