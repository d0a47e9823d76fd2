# Who sees what.

kinds:
  seat:
    zones:
      crypt: {type: card, seen: secret}
    changing:
      plan: {type: number, seen: owner}
      doom: {type: number, seen: secret}

  # What an agent learns, its master sees.
  agent:
    section: agents
    printed:
      side: number
    changing:
      master: seat
    tells: this.master

agents:
  crow: {name: Crow, side: 1}
  mole: {name: Mole, side: 2}

examples:
  each_zone_shows_its_pieces_in_its_own_way:
    steps:
      - given: |
          field([knight])
          hold([squire])
          put archer in north.crypt
      - expect:
          - (knows(north, card) for card in [knight, squire, archer, sword]) == [yes, yes, no, no]
          - (knows(south, card) for card in [knight, squire, archer, sword]) == [yes, no, no, no]
          - (known(card) for card in [knight, squire, archer, sword]) == [yes, no, no, no]

  a_field_can_be_concealed:
    steps:
      - expect:
          - known(north.power)
          - knows(north, north.plan) and not knows(south, north.plan)
          - not knows(north, north.doom)
      - given: reveal north.doom to south
      - expect: ["knows(south, north.doom)", "not knows(north, north.doom)", "not knows(south, south.doom)"]

  a_piece_inside_a_hidden_one_is_hidden:
    steps:
      - given: |
          hold([knight])
          put sword in knight.gear
      - expect: knows(north, sword) and not knows(south, sword)

  reveal_shows_to_everyone_and_forget_takes_it_back:
    steps:
      - given: reveal [knight, ogre]
      - expect: [known(knight), known(ogre), not known(squire)]
      - given: forget knight
      - expect: ["not knows(north, knight)", known(ogre)]

  reveal_to_some_seats:
    players: 3
    steps:
      - given: reveal knight to seats - north
      - expect: ["(knows(player, knight) for player in seats) == [no, yes, yes]", not known(knight)]

  reveal_one_field:
    steps:
      - given: reveal ogre.attack to north
      - expect:
          - knows(north, ogre.attack)
          - not knows(north, ogre.life) and not knows(north, ogre)
          - not knows(south, ogre.attack)
      - given: forget ogre
      - expect: not knows(north, ogre.attack)

  a_shuffle_makes_everyone_forget_that_zone:
    steps:
      - given: |
          reveal [knight, ogre]
          shuffle north.deck
      - expect: ["not knows(north, knight)", known(ogre)]

  a_piece_tells_its_seat_what_it_was_shown:
    steps:
      - given: |
          crow.master = north
          reveal ogre to crow
      - expect: knows(north, ogre) and not knows(south, ogre)
      - given: crow.master = south
      - expect: knows(south, ogre) and not knows(north, ogre)

  sharing_passes_on_what_was_shown:
    players: 3
    steps:
      - given: |
          hold([squire])
          reveal ogre to north
          reveal knight.life to south
          share knowledge among [north, south]
      - expect:
          - knows(south, ogre) and not knows(seats[3], ogre)
          - knows(north, knight.life) and not knows(north, knight)
          - not knows(south, squire)

  pieces_can_share_too:
    steps:
      - given: |
          for agent in agents do agent.master = seats[agent.side]
          reveal knight to crow
          reveal ogre to north
          share knowledge among agents
      - expect: knows(south, knight) and not knows(south, ogre)

  a_move_can_name_only_what_its_seat_sees:
    steps:
      - given: hold([ogre])
      - {refuse: [muster ogre, muster knight, muster nonesuch], because: known}
      - given: reveal [ogre, knight] to north
      - {refuse: muster ogre, because: yours}
      - {refuse: muster knight, because: in_hand}
