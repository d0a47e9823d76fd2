# Making points and paying with them (rules 10 to 12).

examples:
  rule_10_heroes_and_locations_make_adventure_points_in_the_inn_too:
    steps:
      - given: |
          lay([farm, mine])
          lodge([merchant])
      - {play: pass, until: table.round == 2}
      - expect: [seat_1.points == 2 + 1, seat_2.points == 3, seat_1.power is empty]
      - given: stand(mine, [merchant])
      - {play: pass, until: table.round == 3}
      - expect: seat_1.points == 2 + 1

  rule_10_seats_of_power_and_casters_make_power:
    steps:
      - given: |
          stand(crypt, [mage, paladin])
          lodge([stone_priest, druid, shaman])
      - {play: pass, until: table.round == 2}
      - expect: seat_1.power == [black, mind, mind, life, nature, nature]
      - expect: [seat_1.points == 0, paladin.mana is empty]

  rule_11_power_pays_for_anything:
    steps:
      - given: |
          lay([tower])
          make_points(seat_1)
          hold([merchant])
      - play: [pass, recruit merchant]
      - expect: seat_1.power is empty

  rule_11_adventure_points_do_not_pay_for_spells_or_gifts:
    steps:
      - given: |
          stand(field, [mage, druid])
          seat_1.points = 9
          hold([glow, prayer])
      - {refuse: [cast glow mage, cast prayer druid], because: payable}

  rule_11_a_colour_in_a_price_needs_power_of_that_colour:
    steps:
      - given: |
          lodge([pilgrim])
          hold([wand])
          seat_1.points = 9
          seat_1.pool = [black]
      - {play: pass, until: phase == equipping}
      - {refuse: equip wand pilgrim, because: payable}
      - given: seat_1.pool = [black, mind]
      - play: equip wand pilgrim
      - expect: [seat_1.points == 8, "seat_1.pool == [black]"]

  rule_11_one_point_does_not_pay_both_a_colour_and_the_rest:
    steps:
      - given: |
          lodge([pilgrim])
          hold([wand])
          seat_1.pool = [mind]
      - {play: pass, until: phase == equipping}
      - {refuse: equip wand pilgrim, because: payable}

  rule_12_a_card_makes_points_from_its_owners_next_round:
    steps:
      - given: |
          hold([farm, crypt, mage])
          seat_1.points = 1
      - play: [place farm, place crypt, pass, recruit mage]
      - {play: pass, until: table.active == seat_2 and phase == response}
      - expect: [seat_1.points == 0, seat_1.power is empty]
      - {play: pass, until: table.round == 2}
      - expect: [seat_1.points == 2, "seat_1.power == [black, mind, mind]"]

  rule_12_what_is_left_pays_in_the_others_rounds_and_does_not_pile_up:
    steps:
      - given: |
          lay([mine])
          hold([thugs])
      - {play: pass, until: table.round == 2 and phase == ambush}
      - play: summon thugs
      - expect: seat_2.points == 3 - 2
      - {play: pass, until: table.active == seat_2}
      - expect: seat_2.points == 3

  rule_12_an_events_points_come_at_once_and_once:
    steps:
      - given: |
          seat_1.started = yes
          hold([fair, farm])
      - play: play fair
      - expect: seat_1.points == 2
      - {play: pass, until: table.round == 2}
      - expect: seat_1.points == 0

  rule_12_adventure_points_go_first_and_then_the_seats_power:
    steps:
      - given: |
          stand(farm, [mage])
          lay([tower])
          make_points(seat_1)
          hold([feast])
      - play: play feast
      - expect: [seat_1.points == 0, "seat_1.pool == [mind]", "mage.mana == [mind, mind]"]

  rule_12_the_casters_pay_last:
    steps:
      - given: |
          stand(crypt, [mage])
          lay([grove])
          make_points(seat_1)
          hold([feast])
      - play: play feast
      - expect: [seat_1.pool is empty, "mage.mana == [mind]", feast in seat_1.graveyard]

  rule_12_the_player_is_asked_when_the_colours_left_would_differ:
    steps:
      - given: |
          lay([crypt, tower])
          make_points(seat_1)
          hold([farm])
      - {play: place farm, moves: [pick black, pick mind]}
      - play: pick mind
      - expect: seat_1.pool == [black, mind]

  rule_12_the_player_is_asked_when_the_casters_left_would_differ:
    steps:
      - given: |
          lodge([druid, shaman, witch])
          make_points(seat_1)
          hold([merchant])
      - {play: [pass, recruit merchant], moves: [pick druid, pick shaman, pick witch]}
      - {play: pick shaman, moves: [pick druid, pick witch]}
      - {play: pick witch, moves: [pick black, pick mind]}
      - play: pick black
      - expect: ["druid.mana == [nature]", shaman.mana is empty, "witch.mana == [mind]"]

  rule_12_nobody_is_asked_when_all_the_power_goes:
    steps:
      - given: |
          stand(crypt, [druid, shaman])
          make_points(seat_1)
          hold([feast])
      - play: play feast
      - expect: [seat_1.power is empty, feast in seat_1.graveyard]

  rule_12_nobody_is_asked_when_only_one_caster_has_the_colour:
    steps:
      - given: |
          lodge([druid, witch])
          make_points(seat_1)
          seat_1.points = 1
          hold([wand])
      - play: [pass, pass, equip wand druid]
      - expect: ["seat_1.power == [nature, black]", wand.bearer == druid]

  rule_12_nobody_is_asked_between_two_like_casters:
    steps:
      - given: |
          lodge(copies(hero.mage))
          make_points(seat_1)
          hold([farm])
      - play: place farm
      - expect: [count(seat_1.power) == 3, farm in table.path]

  rule_12_a_colour_is_taken_from_a_seat_before_a_caster:
    steps:
      - given: |
          lodge([mage])
          lay([tower, farm])
          make_points(seat_1)
          hold([wand])
      - play: [pass, pass, equip wand mage]
      - expect: [seat_1.points == 1, "seat_1.pool == [mind]", "mage.mana == [mind, mind]"]

  a_casters_power_stays_when_it_is_tapped_and_goes_when_it_dies:
    steps:
      - given: |
          lodge([mage, druid])
          make_points(seat_1)
          mage.tapped = yes
          destroy(druid)
      - expect: seat_1.power == [mind, mind]
