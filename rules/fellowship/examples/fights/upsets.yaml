# Cards that destroy, tap or move a fighter in the middle of a fight.

examples:
  a_destroyed_defender_leaves_its_enemy_nobody_to_strike:
    steps:
      - given: |
          stand(field, [pilgrim, mage, orc_5])
          hold([smite])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick mage, play smite, pick mage, pass, pass, pick nothing]
      - expect: [table.forces is empty, phase == ambush, table.battlefield == nothing]

  a_destroyed_attacker_drops_out_of_an_added_blow:
    steps:
      - given: |
          stand(field, [pilgrim, orc_4, orc_5])
          hold([banish])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_4, pick orc_5, pick orc_5, play banish, pick orc_5, pass, pass]
      - expect: table.forces == [4, 3]

  a_fight_ends_quietly_when_its_only_attacker_is_destroyed:
    steps:
      - given: |
          stand(field, [witch, orc_8])
          grant(witch, raid)
          hold([hex, bolt])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, cast hex witch, cast bolt witch, pass]
      - expect: [table.forces is empty, phase == ambush, table.battlefield == nothing]

  a_tapped_defender_neither_strikes_nor_is_struck:
    steps:
      - given: |
          stand(field, [pilgrim, orc_8])
          grant(pilgrim, raid)
          hold([lull])
      - {play: pass, until: phase == ambush}
      - play: [attack field, play lull, pass, pass]
      - {expect: table.forces is empty, to_act: [2]}

  a_tapped_attacker_strikes_neither_first_nor_back:
    steps:
      - given: |
          stand(field, [pilgrim, orc_2])
          grant(pilgrim, raid)
          hold([stun])
      - {play: pass, until: phase == ambush}
      - play: [attack field, play stun, pass, pass, 1 pick orc_2]
      - expect: table.forces == [3]

  an_attacker_tapped_as_the_fight_begins_takes_up_no_hero:
    steps:
      - given: |
          stand(field, [pilgrim, orc_4, orc_5])
          carry(pilgrim, [snare])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_4, pick orc_5, pass, pass]
      - expect: table.forces == [5, 2]

  a_defender_who_is_moved_away_is_out_of_the_fight:
    steps:
      - given: |
          stand(field, [pilgrim, orc_8])
          lay([ford])
          hold(copies(lure))
      - {play: pass, until: phase == ambush}
      - play: [attack field, play lure]
      - {refuse: play lure, because: target}
      - play: [pass, pass]
      - expect: [table.forces is empty, pilgrim.place == ford]

  an_attacker_that_is_moved_away_is_out_of_the_fight:
    steps:
      - given: |
          stand(field, [pilgrim, orc_8])
          lay([ford])
          hold([scare])
      - {play: pass, until: phase == ambush}
      - play: [attack field, play scare, pass, pass]
      - expect: [table.forces is empty, not orc_8.attacking, orc_8.foe == nothing]

  a_hero_whom_a_blow_drives_away_does_not_strike_back:
    steps:
      - given: |
          stand(field, [coward, orc_5])
          lay([ford])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass]
      - expect: ["table.forces == [5]", coward.place == ford]

  a_spare_weapon_is_not_drawn_until_the_next_fight:
    steps:
      - given: |
          stand(field, [pilgrim, orc_4])
          carry(pilgrim, [sword, dagger])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick sword]
      - given: destroy(sword)
      - play: [pass, pass, pick nothing]
      - {play: pass, until: table.round == 2 and phase == ambush}
      - play: [attack field, pass, pass]
      - expect: table.forces == [4, 3, 4, 3 + 1]
