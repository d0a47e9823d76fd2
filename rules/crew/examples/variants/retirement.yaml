# Leaving an immobile character or the broken vehicle behind.

examples:
  a_retired_character_leaves_the_game_and_its_items_fall:
    variants: [retirement]
    steps:
      - &bo_is_immobile_with_a_saw
        given: |
          bo.condition = immobile
          put saw in bo.items
      - play: retire ada bo
      - expect: ["home.present == [ada, cy]", saw in home.ground, team.effort == 9]

  a_retired_passenger_frees_its_seat:
    variants: [retirement]
    with: {seats: 1}
    steps:
      - *bo_is_immobile_with_a_saw
      - play: [board bo, retire ada bo, board ada]

  the_items_of_the_retired_may_leave_the_game:
    variants: [retirement]
    with: {retired_items: vanish}
    steps:
      - *bo_is_immobile_with_a_saw
      - play: retire ada bo
      - expect: [saw.place == nothing, saw not in table.discards]

  a_retired_vehicle_leaves_its_passengers_and_hold_ashore:
    variants: [retirement]
    steps:
      - given: |
          vehicle.condition = broken
          put saw in vehicle.hold
      - play: [board ada, board bo, retire ada gull]
      - expect: [ada in home.ashore, bo in home.ashore, saw in home.ground, home.harbour is empty]
      - {refuse: board ada, because: beside}
      - {refuse: repair, because: repairer}

  the_goal_does_not_ask_for_a_retired_character:
    variants: [retirement]
    with: {base: port, paths: 0, start: {ada: reef, bo: reef}}
    steps:
      - *bo_is_immobile_with_a_saw
      - play: retire ada bo
      - {refuse: escape, because: crew_at_goal}
      - play: [move ada port, escape]
      - winners: [1]

  the_goal_does_not_ask_for_a_retired_vehicle:
    variants: [retirement]
    with: {base: port, paths: 0, start: {ada: reef, gull: reef}}
    steps:
      - given: vehicle.condition = broken
      - play: [retire ada gull, move ada port, escape]
      - winners: [1]

  only_the_immobile_and_the_broken_are_retired:
    variants: [retirement]
    steps:
      - given: |
          bo.condition = weakened
          vehicle.condition = damaged
      - {refuse: [retire ada bo, retire ada cy, retire ada gull], because: helpless}

  an_immobile_character_retires_nobody:
    variants: [retirement]
    steps:
      - given: for who in [ada, bo] do who.condition = immobile
      - {refuse: [retire ada bo, retire bo bo], because: able}

  nobody_is_retired_from_afar_or_twice:
    variants: [retirement]
    with: {start: {ada: rock}}
    steps:
      - *bo_is_immobile_with_a_saw
      - {refuse: retire ada bo, because: together}
      - play: retire cy bo
      - {refuse: retire cy bo, because: together}

  retiring_belongs_to_the_able_characters_player:
    players: 2
    variants: [retirement]
    steps:
      - *bo_is_immobile_with_a_saw
      - {refuse: 2 retire ada bo, because: yours}
      - play: 1 retire ada bo
