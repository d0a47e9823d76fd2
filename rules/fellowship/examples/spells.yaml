# Spells and gifts of faith (rules 29 to 32).

examples:
  rule_29_only_a_mage_casts_spells_and_only_a_cleric_uses_gifts:
    steps:
      - given: |
          stand(field, [mage, druid, knight])
          stand(ford, [shaman, green_priest])
          make_points(seat_1)
          hold([glow, prayer])
      - {refuse: [cast glow druid, cast glow knight, cast prayer mage, cast prayer knight], because: trained}
      - moves: [cast glow mage, cast prayer druid, cast prayer shaman, cast prayer green_priest, pass]

  rule_29_a_caster_keeps_to_its_domains:
    steps:
      - given: |
          stand(field, [mage, witch, stone_priest, orc_1])
          make_points(seat_1)
          hold([hex, prayer])
      - {refuse: [cast hex mage, cast prayer stone_priest], because: domain}
      - play: cast hex witch
      - expect: orc_1 in seat_2.graveyard

  a_spell_needs_a_caster_on_the_path_and_a_target:
    steps:
      - given: |
          stand(field, [witch])
          lodge([mage])
          make_points(seat_1)
          hold([glow, hex])
          put flare in seat_1.graveyard
      - {refuse: cast glow mage, because: on_path}
      - {refuse: cast hex witch, because: target}
      - {refuse: cast flare witch, because: in_hand}

  rule_30_a_caster_pays_from_its_own_power_only:
    steps:
      - given: |
          stand(tower, [mage, witch])
          make_points(seat_1)
          hold([flare, glow])
      - {refuse: cast flare witch, because: payable}
      - play: cast flare mage
      - {refuse: cast glow mage, because: payable}
      - expect: seat_1.power == [mind, mind, black, mind]

  rule_30_a_caster_is_asked_for_a_colour_only_when_it_has_two:
    steps:
      - given: |
          stand(field, [mage, witch])
          make_points(seat_1)
          hold(copies(glow))
      - play: [cast glow mage, cast glow witch]
      - moves: [pick black, pick mind]
      - play: pick mind
      - expect: ["mage.mana == [mind]", "witch.mana == [black]"]

  rule_30_a_caster_casts_as_many_in_a_fight_as_it_has_power:
    steps:
      - given: |
          stand(field, [mage, orc_8])
          stand(ford, [pilgrim, orc_7])
          hold(copies(bolt))
      - {play: pass, until: phase == ambush}
      - play: [attack ford, pass, cast bolt mage, pick orc_7, cast bolt mage, pick orc_7]
      - {refuse: cast bolt mage, because: breath}
      - play: [pass, pick nothing, attack field, pass, cast bolt mage]

  rule_30_rule_7_a_tapped_caster_does_not_cast:
    steps:
      - given: |
          stand(field, [mage])
          make_points(seat_1)
          mage.tapped = yes
          hold([glow])
      - {refuse: cast glow mage, because: untapped}

  ability_meditation_gives_twice_the_power_for_spells:
    steps:
      - given: |
          stand(field, [mage])
          grant(mage, meditation)
          hold(copies(glow) + flare)
      - {play: pass, until: table.round == 2}
      - play: [cast flare mage, cast glow mage, cast glow mage]
      - {refuse: cast glow mage, because: payable}

  ability_meditation_gives_nothing_more_for_other_cards:
    steps:
      - given: |
          stand(field, [mage])
          grant(mage, meditation)
          hold([feast, flare, merchant])
      - {play: pass, until: table.round == 2}
      - {refuse: play feast, because: payable}
      - play: [cast flare mage, pass, recruit merchant]

  ability_meditation_that_comes_late_doubles_the_power_that_is_left:
    steps:
      - given: |
          stand(field, [mage])
          make_points(seat_1)
          hold(copies(glow))
      - play: cast glow mage
      - given: grant(mage, meditation)
      - expect: mage.reserve == [mind, mind]
      - play: [cast glow mage, cast glow mage]
      - expect: mage.reserve is empty

  ability_meditation_takes_its_power_with_it_when_it_goes:
    steps:
      - given: |
          stand(field, [mage])
          grant(mage, meditation)
          make_points(seat_1)
      - expect: count(mage.reserve) == 2 * 2
      - given: mage.granted = []
      - expect: mage.reserve == [mind, mind]

  rule_12_ability_meditation_gives_nothing_to_a_caster_that_has_just_come:
    steps:
      - given: |
          grant(mage, meditation)
          hold([mage])
      - play: [pass, recruit mage]
      - expect: mage.reserve is empty

  rule_30_ability_meditation_allows_no_more_casts_in_a_fight:
    steps:
      - given: |
          stand(field, [mage, orc_8])
          grant(mage, meditation)
          make_points(seat_1)
          hold(copies(glow))
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, cast glow mage, cast glow mage]
      - {refuse: cast glow mage, because: breath}

  rule_31_battle_and_defensive_spells_wait_for_an_attack_and_others_do_not:
    steps:
      - given: |
          stand(field, [mage, orc_1])
          make_points(seat_1)
          hold([bolt, barrier, glow])
      - {refuse: [cast bolt mage, cast barrier mage], because: timely}
      - {play: pass, until: table.active == seat_2 and phase == response}
      - {refuse: [cast bolt mage, cast barrier mage], because: timely}
      - play: 1 cast glow mage

  rule_31_battle_spells_are_not_for_a_rivals_fight:
    steps:
      - given: |
          stand(field, [mage, bandits, last(copies(swordsman))])
          hold([bolt])
      - {play: pass, until: table.active == seat_2 and phase == ambush}
      - play: 1 attack field
      - {refuse: 1 cast bolt mage, because: timely}

  rule_31_one_window_follows_the_assignment_and_a_defensive_spell_names_its_hero:
    steps:
      - given: |
          stand(field, [pilgrim, mage, orc_5, orc_8])
          hold([barrier])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_8, pick orc_5, pick orc_8, pick mage]
      - expect: [table.window == attack, orc_8.foe == mage, orc_5.foe == pilgrim]
      - play: [2 pass, cast barrier mage, pick mage, 1 pass]
      - expect: [mage.wounded, mage.place == field, pilgrim.wounded]
      - play: pick nothing
      - expect: mage.ward == 0

  rule_31_a_battle_spell_on_a_hero_does_not_turn_the_enemys_blow:
    steps:
      - given: |
          stand(field, [mage, orc_5])
          hold([bolt])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, cast bolt mage, pick mage, pass]
      - expect: [mage.wounded, "table.forces == [5, (3 + 3) / 2]"]

  rule_32_a_battle_spell_is_a_blow_of_its_own:
    steps:
      - given: |
          stand(field, [mage, orc_2])
          modify mage.attack to 1 until fight_ended
          hold([bolt])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, cast bolt mage, pick orc_2, pass]
      - expect: ["table.forces == [2, 1, 3]", orc_2.wounded]

  ability_quick_attack_is_no_target_for_a_battle_spell:
    steps:
      - given: |
          stand(field, [warrior, mage, orc_1, orc_2])
          grant(orc_2, quick_attack)
          hold([bolt])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_1, pick orc_2, pick orc_1, pick mage, pass, cast bolt mage]
      - moves: [pick orc_1, pick mage, pick warrior]

  ability_quick_attack_escapes_a_spell_that_was_aimed_before_it_became_quick:
    steps:
      - given: |
          stand(field, [mage, orc_2])
          hold([bolt])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, cast bolt mage, pick orc_2]
      - given: grant(orc_2, quick_attack)
      - play: pass
      - expect: ["table.forces == [2]", not orc_2.wounded]

  rule_32_battle_spells_add_up:
    steps:
      - given: |
          stand(field, [mage, orc_4])
          hold(copies(bolt))
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, cast bolt mage, pick orc_4, cast bolt mage, pick orc_4, pass]
      - expect: ["table.forces == [4, 3, 3 + 3]", orc_4 in seat_2.graveyard]

  rule_32_rule_30_a_caster_outside_the_fight_adds_a_spell_to_one_heros_attack:
    steps:
      - given: |
          stand(field, [pilgrim, mage, orc_4])
          hold([bolt])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick pilgrim, pass, cast bolt mage]
      - moves: [pick orc_4, pick pilgrim]
      - play: [pick pilgrim, pass]
      - expect: ["table.forces == [4, 3 + 3]", orc_4 in seat_2.graveyard, pilgrim.spell_force == 0]

  rule_32_a_battle_spell_joins_the_raid_of_a_hero_who_took_no_enemy:
    steps:
      - given: |
          stand(field, [pilgrim, mage, orc_4])
          grant(mage, raid)
          hold([bolt])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick pilgrim, pass, cast bolt mage]
      - moves: [pick orc_4, pick pilgrim, pick mage]
      - play: [pick mage, pass, pick orc_4]
      - expect: ["table.forces == [4, 3, 3 + 3]", orc_4 in seat_2.graveyard]

  rule_30_a_caster_reaches_a_fight_from_anywhere_on_the_path:
    steps:
      - given: |
          lay([field, ford, hill, moor])
          stand(field, [pilgrim, orc_4])
          stand(moor, [mage])
          hold([bolt])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, cast bolt mage, pick pilgrim, pass]
      - expect: table.forces == [4, 3 + 3]
