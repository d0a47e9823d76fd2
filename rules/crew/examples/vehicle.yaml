# board, leave and sail.

examples:
  boarding_and_leaving_are_free:
    steps:
      - play: board ada
      - expect: [ada in vehicle.passengers, ada not in home.ashore]
      - play: leave ada
      - expect: [ada in home.ashore, team.effort == 10]

  board_needs_one_ashore_beside_the_vehicle:
    with: {start: {bo: rock}}
    steps:
      - play: board ada
      - {refuse: [board ada, board bo], because: beside}

  board_needs_a_free_seat:
    with: {seats: 2}
    steps:
      - play: [board ada, board bo]
      - {refuse: board cy, because: free_seat}

  only_those_aboard_leave:
    steps:
      - {refuse: leave ada, because: aboard}

  rule_6_passengers_and_the_hold_travel_with_the_vehicle:
    steps:
      - given: put saw in vehicle.hold
      - play: [board ada, board bo, sail reef]
      - expect: [ada.place == reef, bo.place == reef, saw.place == reef, cy.place == home]
      - play: leave bo
      - expect: bo in reef.ashore

  sail_covers_one_or_two_links_for_one_effort:
    steps:
      - play: [board ada, sail rock]
      - expect: [vehicle.place == rock, team.effort == 9]
      - play: sail port
      - expect: [vehicle.place == port, team.effort == 8]

  sail_neither_goes_further_nor_stays:
    steps:
      - play: board ada
      - {refuse: [sail port, sail home], because: in_range}

  a_damaged_vehicle_sails_for_two_effort:
    with: {effort: 3}
    steps:
      - given: vehicle.condition = damaged
      - play: [board ada, sail rock]
      - expect: team.effort == 1
      - {refuse: sail home, because: affordable}

  a_broken_vehicle_is_boarded_but_does_not_sail:
    steps:
      - given: vehicle.condition = broken
      - play: board ada
      - {refuse: sail rock, because: seaworthy}

  the_pilot_must_be_aboard:
    steps:
      - play: board bo
      - {refuse: sail rock, because: piloted}

  a_weakened_pilot_needs_an_item:
    steps:
      - given: ada.condition = weakened
      - play: board ada
      - {refuse: sail rock, because: piloted}
      - given: put compass in ada.items
      - play: sail rock
