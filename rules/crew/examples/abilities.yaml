# What a character can do.

examples:
  rule_8_an_own_ability_needs_health:
    steps:
      - expect: ada.abilities == [sailing]
      - given: ada.condition = weakened
      - expect: ada.abilities is empty

  rule_8_items_and_skills_work_in_any_condition:
    steps:
      - given: |
          put saw in bo.items
          put lesson in bo.skills
          bo.condition = immobile
      - expect: [carpentry in bo.abilities, sailing in bo.abilities, medicine not in bo.abilities]

  rule_8_equipment_serves_those_at_its_place:
    steps:
      - given: put shed in rock.equipment
      - play: move ada rock
      - expect: [carpentry in ada.abilities, carpentry not in bo.abilities]

  rule_8_items_on_the_ground_or_in_the_hold_give_nothing:
    steps:
      - given: |
          put saw in home.ground
          put herbs in vehicle.hold
      - play: board ada
      - expect: ada.abilities == [sailing]

  rule_6_equipment_also_serves_those_aboard:
    steps:
      - given: put shed in home.equipment
      - play: board ada
      - expect: carpentry in ada.abilities

  rule_9_an_immobile_character_still_helps_to_resolve:
    with: {start: {bo: rock}}
    steps:
      - given: |
          arrive(chart, rock)
          put compass in bo.items
          bo.condition = immobile
      - play: resolve chart
      - expect: chart in team.paths

  rule_9_an_immobile_character_handles_items_boards_and_leaves:
    steps:
      - given: |
          put saw in home.ground
          bo.condition = immobile
      - play: [take saw bo, board bo]
      - expect: [saw in bo.items, bo.aboard]
      - play: [leave bo, give saw ada]
      - expect: [saw in ada.items, not bo.aboard]

  rule_9_an_immobile_character_does_nothing_else:
    about: Bo has all three abilities, and can use none of them.
    with: {start: {bo: rock, gull: rock}}
    steps:
      - given: |
          put [herbs, saw] in bo.items
          put lesson in bo.skills
          bo.condition = immobile
          ada.condition = weakened
          vehicle.condition = damaged
      - play: [move ada rock, board bo]
      - {refuse: heal ada, because: healer}
      - {refuse: repair, because: repairer}
      - {refuse: sail home, because: piloted}
