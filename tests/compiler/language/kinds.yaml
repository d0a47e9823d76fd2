# Kinds, their fields, and how their pieces are named in moves.

kinds:
  # Each seat has its own coins: all those that are worth no more than its number.
  coin:
    section: coins
    copies: yes
    per_seat: yes
    pieces: those coin in catalogue(coin) where coin.worth <= position(seat, seats)
    printed:
      worth: number

coins:
  penny: {name: Penny, worth: 1}
  crown: {name: Crown, worth: 2, copies: 2}

fighters:
  giant: {name: Giant, side: 9, attack: 9}

variants:
  parade:
    name: Parade
    text: A seat may call a fighter out of its line.
    kinds:
      seat:
        zones:
          line: {type: fighter, ordered: yes}
    actions:
      call_out:
        during: main
        params:
          who: {type: fighter, from: me.line}
        does: put who in me.camp

  tolls:
    name: Tolls
    text: A seat may pass a coin on.
    kinds:
      seat:
        zones:
          purse: coin
    rules: on setup do put coins in north.purse
    actions:
      pay:
        during: main
        params:
          coin: {type: coin, from: me.purse}
        does: put coin in me.rival.purse

values:
  militias: those who in fighters where who == militia

examples:
  a_kind_has_the_fields_of_the_kind_that_it_is:
    steps:
      - expect: [knight.cost == 3, knight in cards, sword in cards, "count(cards) == count(fighters + items + spells)"]

  defaults:
    steps:
      - expect:
          - archer.cost == 1 and rat.cost == 0
          - squire.life == 2 and knight.life == 3
          - ford.tide == rising
          - table.tally == 0 and ford.flooded == no and ford.lord == nothing and table.notes == []

  a_mutual_list_is_written_on_one_end:
    steps:
      - expect: [keep in ford.roads, ford in mill.roads, keep not in mill.roads, ford.rivers is empty]

  entries_are_ordered_by_id:
    steps:
      - expect: places == [ford, island, keep, mill]

  the_catalogue_also_has_what_is_not_in_the_game:
    steps:
      - expect: [giant not in fighters, giant in catalogue(fighter)]

  one_for_each:
    steps:
      - expect: [banners.place == places, banner.mill.place == place.mill]

  each_seat_owns_its_own_pieces:
    players: 3
    steps:
      - expect:
          - (count(those coin in coins where coin.owner == player) for player in seats) == [1, 3, 3]
          - (coin.owner for coin in coins where coin == crown) == [seats[2], seats[2], seats[3], seats[3]]
          - everyone == seats and count(seats) == 3

  an_owner_stays_when_the_piece_moves:
    variants: [tolls]
    steps:
      - expect: (coin.owner for coin in north.purse where coin == crown) == [south, south]

  copies_differ_by_their_owner:
    variants: [tolls]
    with: {power: 0}
    steps:
      - moves: [pay crown, pay penny.1, pay penny.2, pass]

  an_id_stands_for_all_its_copies:
    steps:
      - given: field([militias[2]])
      - expect:
          - count(militias) == 3
          - militias[1] != militias[2]
          - militia in north.camp and militia not in south.camp

  interchangeable_copies_give_one_move:
    with: {power: 1}
    steps:
      - given: hold(militias)
      - moves: [muster militia, boast 1, pass]
      - play: muster militia
      - expect: [count(north.camp) == 1, count(north.hand) == 2]

  copies_that_differ_are_numbered_as_they_come_into_sight:
    with: {power: 1}
    steps:
      - given: |
          field([militias[3], militias[1], rat])
          militias[1].wounded = yes
      - moves: [attack militia.1 rat, attack militia.2 rat, boast 1, pass]
      - play: attack militia.2 rat
      - expect: ["militias[1].tapped", "not militias[3].tapped"]

  what_a_copy_holds_makes_it_differ:
    with: {power: 1}
    steps:
      - given: field([militias[1], militias[2], rat])
      - moves: [attack militia rat, boast 1, pass]
      - given: put sword in militias[2].gear
      - moves: [attack militia.1 rat, attack militia.2 rat, boast 1, pass]

  copies_in_an_ordered_zone_differ:
    variants: [parade]
    with: {power: 0}
    steps:
      - given: put [militias[1], militias[2]] in north.line
      - moves: [call_out militia.1, call_out militia.2, pass]
      - play: call_out militia.2
      - expect: north.line == [militias[1]]
