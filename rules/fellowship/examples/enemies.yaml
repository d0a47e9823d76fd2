# Enemies and equipment (rules 19 and 20).

examples:
  rule_19_an_enemy_goes_to_any_location_before_the_start_and_need_not_attack:
    steps:
      - given: |
          lay([field, mine])
          hold([orc_1])
      - {play: pass, until: phase == ambush}
      - {play: summon orc_1, moves: [pick field, pick mine]}
      - play: [pick field, pass]
      - expect: [orc_1.place == field, phase == defence]

  an_enemy_needs_a_path_and_its_price:
    steps:
      - given: hold([thugs])
      - {play: pass, until: phase == ambush}
      - {refuse: summon thugs, because: path}
      - given: |
          lay([field])
          seat_2.points = 1
      - {refuse: summon thugs, because: payable}
      - given: seat_2.points = 2
      - play: summon thugs
      - {refuse: summon thugs, because: in_hand}

  rule_19_an_enemy_attacks_only_heroes_at_its_location:
    steps:
      - given: |
          stand(field, [pilgrim])
          stand(ford, [orc_5])
          lodge([knight])
      - {play: pass, until: phase == ambush}
      - {refuse: attack field, because: enemies}
      - {refuse: attack ford, because: ready}

  rule_19_the_owner_chooses_how_many_attack:
    steps:
      - given: stand(field, [pilgrim, orc_4, orc_5, orc_8])
      - {play: pass, until: phase == ambush}
      - {play: attack field, moves: [pick orc_4, pick orc_5, pick orc_8]}
      - {play: pick orc_5, moves: [pick orc_4, pick orc_8, pick nothing]}
      - play: [pick nothing, pass, pass]
      - expect: table.forces == [5, 2]

  rule_19_the_owner_leaves_or_destroys_each_survivor_and_wounds_stay:
    steps:
      - given: stand(field, [warrior, orc_1, orc_2])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_1, pick orc_2, pick orc_1, pass, pass]
      - moves: [pick orc_1, pick orc_2, pick nothing]
      - play: [pick orc_1, pick nothing]
      - {play: pass, until: table.round == 3}
      - expect: [orc_1 in seat_2.graveyard, orc_2.place == field, orc_2.wounded]

  rule_19_an_enemy_attacks_once_in_a_round_and_again_in_later_ones:
    steps:
      - given: stand(field, [pilgrim, orc_4])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass, pick nothing]
      - {refuse: attack field, because: ready}
      - {play: pass, until: table.round == 2 and phase == ambush}
      - play: attack field

  rule_19_an_enemy_never_attacks_its_owner:
    steps:
      - given: stand(field, [pilgrim, bandits])
      - {play: pass, until: phase == ambush}
      - {refuse: attack field, because: enemies}
      - {play: pass, until: table.active == seat_2 and phase == ambush}
      - {refuse: 1 attack field, because: ready}

  rule_19_an_enemy_attacks_each_opponent_in_that_opponents_round:
    players: 3
    steps:
      - given: stand(field, [pilgrim, last(copies(swordsman)), orc_5])
      - {play: pass, until: phase == ambush}
      - play: [2 attack field, pass, pass, pass, pick nothing]
      - expect: [pilgrim.wounded, not first(seat_3.party).wounded]
      - {play: pass, until: table.active == seat_3 and phase == ambush}
      - play: [1 pass, 2 attack field, pass, pass, pass]
      - expect: first(seat_3.party).wounded

  rule_20_an_enemy_carries_equipment_but_has_no_companion:
    steps:
      - given: |
          stand(field, [pilgrim, orc_2, last(copies(swordsman))])
          hold([club, imp])
      - {play: pass, until: phase == ambush}
      - {refuse: equip club orc_2, because: payable}
      - given: seat_2.points = 1
      - {refuse: equip imp orc_2, because: hero_only}
      - {refuse: [equip club pilgrim, equip club swordsman], because: own}
      - play: equip club orc_2
      - {refuse: equip club orc_2, because: in_hand}
      - play: [attack field, pass, pass]
      - expect: table.forces == [5, 2]

  rule_20_a_fighter_carries_many_weapons_and_picks_one_for_each_fight:
    steps:
      - given: |
          stand(field, [pilgrim, orc_8])
          hold([dagger, sword, axe, mail])
      - {play: pass, until: phase == equipping}
      - play: [equip dagger pilgrim, equip sword pilgrim, equip axe pilgrim, equip mail pilgrim]
      - expect: pilgrim.attack == 3 + 1
      - {play: [pass, attack field], moves: [pick dagger, pick sword, pick axe]}
      - play: pick axe
      - expect: [pilgrim.attack == 3 + 4, pilgrim.life == 4 + 1]
      - play: [pass, pass, pick nothing]
      - {play: pass, until: table.round == 2 and phase == ambush}
      - play: [attack field, pick sword]
      - expect: pilgrim.attack == 3 + 2

  rule_20_nobody_is_asked_between_two_copies_of_a_weapon:
    steps:
      - given: |
          stand(field, [pilgrim, orc_1])
          carry(pilgrim, copies(sword))
      - {play: pass, until: phase == ambush}
      - play: attack field
      - expect: [table.window == attack, pilgrim.attack == 3 + 2]

  rule_20_ability_ambidextrous_fights_with_two_weapons:
    steps:
      - given: |
          stand(field, [pilgrim, orc_1])
          carry(pilgrim, [dagger, sword, axe])
          grant(pilgrim, ambidextrous)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick axe, pick sword, pass, pass]
      - expect: table.forces == [1, 3 + 4 + 2]
