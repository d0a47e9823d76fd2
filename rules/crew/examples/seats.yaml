# Several players. A move may start with the seat that makes it.

examples:
  rule_1_characters_go_to_the_seats_in_turn:
    players: 2
    steps:
      - expect: characters.player == [seats[1], seats[2], seats[1]]

  there_are_no_turns:
    players: 3
    steps:
      - play: [3 move cy rock, 3 move cy reef, 1 board ada]
      - to_act: [1, 2, 3]
      - expect: team.effort == 8

  rule_1_a_character_is_moved_by_its_own_player:
    players: 2
    steps:
      - {refuse: [1 move bo rock, 1 board bo], because: yours}
      - play: 2 board bo
      - {refuse: 1 leave bo, because: yours}

  rule_1_a_move_belongs_to_the_first_character_named:
    players: 2
    steps:
      - given: bo.condition = immobile
      - {refuse: 2 escort ada bo rock, because: yours}
      - play: 1 escort ada bo rock

  rule_1_healing_belongs_to_the_patient:
    players: 2
    steps:
      - given: ada.condition = weakened
      - {refuse: 2 heal ada, because: yours}
      - play: 1 heal ada

  rule_1_an_item_is_claimed_by_its_receiver:
    players: 2
    steps:
      - given: |
          arrive(saw, home)
          put compass in ada.items
          put herbs in home.ground
      - {refuse: [1 resolve saw bo, 1 give compass bo, 1 take herbs bo], because: yours}
      - play: [2 resolve saw bo, 2 give compass bo]

  rule_1_a_move_that_names_no_character_is_anyones:
    about: Ada does all the work, and the second player makes the moves.
    players: 2
    steps:
      - given: |
          arrive(chart, rock)
          put saw in ada.items
      - play: [1 board ada, 2 load saw, 2 sail rock, 2 resolve chart, 2 end_round]
      - expect: [chart in team.paths, team.round == 2]
