# Harm, heal and repair.

examples:
  rule_7_harm_takes_a_character_down_a_step_at_a_time:
    steps:
      - given: harm(ada)
      - expect: ada.condition == weakened
      - given: harm(ada)
      - expect: ada.condition == immobile
      - given: harm(ada)
      - expect: ada.condition == immobile

  rule_7_harm_takes_the_vehicle_down_a_step_at_a_time:
    steps:
      - given: damage()
      - expect: vehicle.condition == damaged
      - given: damage()
      - expect: vehicle.condition == broken
      - given: damage()
      - expect: vehicle.condition == broken

  heal_mends_one_step_for_one_effort:
    steps:
      - given: ada.condition = immobile
      - play: heal ada
      - expect: [ada.condition == weakened, team.effort == 9]
      - play: heal ada
      - expect: [ada.condition == healthy, team.effort == 8]
      - {refuse: heal ada, because: hurt}

  the_healer_must_be_there:
    with: {start: {bo: rock}}
    steps:
      - given: ada.condition = weakened
      - {refuse: heal ada, because: healer}

  nobody_heals_themselves:
    steps:
      - given: |
          bo.condition = weakened
          put herbs in bo.items
      - {refuse: heal bo, because: healer}
      - play: [give herbs ada, heal bo]
      - expect: bo.condition == healthy

  repair_mends_one_step_for_one_effort:
    steps:
      - given: vehicle.condition = broken
      - play: repair
      - expect: [vehicle.condition == damaged, team.effort == 9]
      - play: repair
      - expect: [vehicle.condition == sound, team.effort == 8]
      - {refuse: repair, because: needed}

  the_repairer_must_be_there:
    with: {start: {cy: rock}}
    steps:
      - given: vehicle.condition = damaged
      - {refuse: repair, because: repairer}

  rule_6_healing_and_repairing_work_from_aboard:
    steps:
      - given: |
          ada.condition = weakened
          vehicle.condition = damaged
      - play: [board bo, board cy, heal ada, repair]
      - expect: [ada.condition == healthy, vehicle.condition == sound]

  care_needs_the_effort:
    with: {effort: 0}
    steps:
      - given: |
          ada.condition = weakened
          vehicle.condition = damaged
      - {refuse: [heal ada, repair], because: affordable}
