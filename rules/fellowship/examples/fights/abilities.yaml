# The abilities and professions that change a fight.

examples:
  ability_flying_adds_3_against_a_hero_on_foot:
    steps:
      - given: |
          stand(field, [pilgrim, orc_1])
          grant(orc_1, flying)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass]
      - expect: ["table.forces == [1 + 3, 3]", not orc_1.wounded]

  ability_flying_adds_2_in_variant_low_flight:
    variants: [low_flight]
    steps:
      - given: |
          stand(field, [pilgrim, orc_1])
          grant(orc_1, flying)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass]
      - expect: table.forces == [1 + 2, 3]

  ability_flying_adds_nothing_against_a_flying_hero_nor_to_a_hero:
    steps:
      - given: |
          stand(field, [warrior, orc_1, orc_2])
          grant(warrior, flying)
          grant(orc_1, flying)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_1, pick orc_2, pick orc_1, pass, pass]
      - expect: table.forces == [1, 3, 2, 3]

  ability_fights_flyers_cancels_the_bonus:
    steps:
      - given: |
          stand(field, [pilgrim, orc_1])
          grant(orc_1, flying)
          grant(pilgrim, fights_flyers)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass]
      - expect: ["table.forces == [1, 3]", orc_1.wounded]

  rule_28_ability_sixth_sense_strikes_first_and_the_enemy_strikes_back:
    steps:
      - given: |
          stand(field, [pilgrim, orc_2])
          grant(pilgrim, sixth_sense)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass]
      - expect: table.forces == [3, 2 / 2]

  ability_sixth_sense_strikes_one_enemy_before_the_sum_is_taken:
    steps:
      - given: |
          stand(field, [pilgrim, orc_3, orc_5])
          carry(pilgrim, [dagger])
          grant(pilgrim, sixth_sense)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_3, pick orc_5, pick orc_3, pass, pass, 1 pick orc_3]
      - expect: ["table.forces == [4, 5]", orc_3 in seat_2.graveyard]

  ability_sixth_sense_reaches_a_quick_attacker:
    steps:
      - given: |
          stand(field, [pilgrim, orc_3])
          carry(pilgrim, [dagger])
          grant(pilgrim, sixth_sense)
          grant(orc_3, quick_attack)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass]
      - expect: ["table.forces == [4]", orc_3 in seat_2.graveyard]

  ability_raid_attacks_right_after_the_enemies_have:
    steps:
      - given: |
          stand(field, [pilgrim, mage, orc_2])
          grant(mage, raid)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick pilgrim, pass, pass]
      - {to_act: [1], moves: [pick orc_2, pick nothing]}
      - play: pick orc_2
      - expect: table.forces == [2, 3, 3, 1]

  ability_raid_keeps_the_weapon_chosen_for_the_fight:
    steps:
      - given: |
          stand(field, [pilgrim, mage, orc_1, orc_4])
          carry(pilgrim, [sword, axe])
          grant(pilgrim, raid)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_1, pick orc_4, pick orc_1, pick pilgrim, pick sword, pass, pass]
      - play: pick orc_4
      - expect: table.forces == [1, 5, 4, 3, 5]

  ability_raid_lets_a_hero_who_stayed_out_split_its_power:
    steps:
      - given: |
          stand(field, [pilgrim, paladin, orc_4])
          grant(paladin, raid)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick pilgrim, pass, pass, pick orc_4, pick 2]
      - expect: ["table.forces == [4, 3, 3 + 2]", orc_4 in seat_2.graveyard]

  ability_raid_goes_in_the_order_that_the_owner_chooses_and_once_for_each_hero:
    steps:
      - given: |
          stand(field, [pilgrim, copies(hero.warrior)[1], copies(hero.warrior)[2], orc_4])
          carry(copies(hero.warrior)[2], [dagger])
          for hero in field.heroes do grant(hero, raid)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick pilgrim, pass, pass]
      - moves: [pick pilgrim, pick warrior.1, pick warrior.2, pick nothing]
      - play: pick warrior.2
      - moves: [pick pilgrim, pick warrior, pick nothing]
      - play: [pick pilgrim, pick orc_4]
      - {expect: "table.forces == [4, 3, 3 + 1, 4, 3, 4, 3, 4]", to_act: [2]}

  ability_raid_is_declined_for_the_whole_party_at_once:
    steps:
      - given: |
          stand(field, [pilgrim, mage, knight, orc_4])
          for hero in field.heroes do grant(hero, raid)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick pilgrim, pass, pass, 1 pick nothing]
      - {expect: "table.forces == [4, 3]", to_act: [2]}

  ability_raid_reaches_only_the_enemies_that_attacked:
    steps:
      - given: |
          stand(field, [pilgrim, orc_1, orc_4])
          grant(pilgrim, raid)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_4, pick nothing, pass, pass]
      - moves: [pick orc_4, pick nothing]

  ability_selective_attack_lets_the_enemys_owner_pick_the_hero:
    steps:
      - given: |
          stand(field, [pilgrim, mage, orc_5])
          grant(orc_5, selective_attack)
      - {play: pass, until: phase == ambush}
      - play: [attack field, 2 pick mage, pass, pass]
      - expect: mage.wounded

  rule_25_ability_selective_attack_leaves_the_order_to_the_defender:
    steps:
      - given: |
          stand(field, [warrior, orc_2, orc_5])
          grant(orc_5, selective_attack)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_2, pick orc_5, 1 pick orc_2, pass, pass]
      - expect: table.forces == [2, 3, 5, 2]

  rule_25_ability_selective_attack_leaves_the_other_enemies_to_the_free_heroes:
    steps:
      - given: |
          stand(field, [pilgrim, mage, orc_2, orc_5])
          grant(orc_5, selective_attack)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_2, pick orc_5, 2 pick mage, 1 pick orc_2]
      - expect: [orc_2.foe == pilgrim, orc_5.foe == mage, table.window == attack]

  ability_quick_attack_gets_no_blow_back_and_no_raid:
    steps:
      - given: |
          stand(field, [pilgrim, orc_2])
          grant(orc_2, quick_attack)
          grant(pilgrim, raid)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass]
      - {expect: "table.forces == [2]", to_act: [2]}

  ability_quick_attack_leaves_the_blow_back_to_a_slower_enemy:
    steps:
      - given: |
          stand(field, [pilgrim, orc_1, orc_2])
          grant(orc_1, quick_attack)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_1, pick orc_2, pick orc_1, pass, pass]
      - expect: [orc_2.wounded, not orc_1.wounded]

  ability_scout_dodges_the_first_hit_of_each_attack:
    steps:
      - given: stand(field, [scout, orc_8])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass, pick nothing]
      - {play: pass, until: table.round == 2 and phase == ambush}
      - play: [attack field, pass, pass]
      - expect: ["table.forces == [8, 3, 8, 3]", scout.place == field]

  ability_scout_wastes_no_dodge_on_a_miss_and_has_no_second:
    steps:
      - given: |
          stand(field, [scout, orc_3, orc_5, orc_8])
          modify scout.fights_at_once to 3 until fight_ended
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_3, pick orc_5, pick orc_8, pick orc_3, pick orc_8, pass, pass]
      - expect: ["table.forces == [3, 3, 8, 3, 5, 2]", scout.wounded]

  ability_rogue_may_stay_out_even_of_a_selective_attack_by_many:
    steps:
      - given: |
          stand(field, [rogue, pilgrim, orc_1, orc_2, orc_3])
          grant(orc_3, selective_attack)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_1, pick orc_2, pick orc_3]
      - {to_act: [1], moves: [pick rogue, pick nothing]}
      - play: [pick rogue, pick orc_1, pick orc_2]
      - expect: [count(pilgrim.foes) == 3, table.window == attack]

  ability_rogue_alone_leaves_nobody_to_strike_and_may_fight_next_time:
    steps:
      - given: |
          stand(field, [rogue, orc_5])
          hold([lull])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick rogue]
      - {refuse: play lull, because: target}
      - play: [pass, pass, pick nothing]
      - expect: table.forces is empty
      - {play: pass, until: table.round == 2 and phase == ambush}
      - play: [attack field, pick nothing, pass, pass]
      - expect: rogue.wounded
