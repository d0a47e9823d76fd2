# Effects that change the table, and those that steer other effects.

procedures:
  leave_early: |
    for n in 1..5
      if n == 3 then stop
      note("loop")
    note("never")

variants:
  herald:
    name: Herald
    text: Moves that end things.
    actions:
      hush:
        during: counter
        does: |
          end phase
          note("hushed")
      yield:
        during: main
        does: |
          end turn
          if phase == main then note("still open")
      falter:
        during: main
        does: |
          note("begun")
          stop
          note("never")
      triumph:
        during: main
        does: |
          win me
          me.glory = 99
    rules: on falter do note("answered")

examples:
  assigning:
    steps:
      - given: |
          table.tally = 10
          table.tally += 5
          table.tally -= 2
          table.notes = ["a", "b"]
          table.notes += "c"
          table.notes -= "a"
          ford.lord = south
      - expect: [table.tally == 13, 'table.notes == ["b", "c"]', ford.lord == south]

  let_keeps_a_value_and_can_be_changed:
    steps:
      - given: |
          let before = north.power
          north.power = 0
          for n in 1..3 do before += n
          table.tally = before
      - expect: table.tally == 16

  if_and_else:
    steps:
      - given: |
          for n in 1..3
            if n == 1 then note("one")
            else if n == 2
              note("two")
              note("again")
            else
              note("more")
      - expect: table.notes == ["one", "two", "again", "more"]

  an_else_belongs_to_the_if_above_it:
    steps:
      - given: |
          if north.power == 0
            if south.power == 0 then note("inner")
          else note("outer")
      - expect: table.notes == ["outer"]

  for_takes_its_list_once:
    steps:
      - given: |
          field([knight, squire])
          for who in north.camp
            put who in north.grave
            field([archer])
      - expect: ["north.grave == [knight, squire]", "north.camp == [archer]"]

  where_is_tested_at_each_items_turn:
    steps:
      - given: for n in 1..5 where table.tally < 3 do table.tally += n
      - expect: table.tally == 3

  repeat_counts_once:
    steps:
      - given: |
          table.tally = 3
          repeat table.tally times do table.tally += 1
          repeat 0 times
            note("never")
      - expect: [table.tally == 6, table.notes is empty]

  stop_leaves_only_its_procedure:
    steps:
      - given: |
          leave_early()
          note("after")
      - expect: table.notes == ["loop", "loop", "after"]

  stop_leaves_a_does_but_not_its_triggers:
    variants: [herald]
    steps:
      - play: falter
      - expect: table.notes == ["begun", "answered"]

  put_adds_at_the_end_the_top_or_a_position:
    steps:
      - given: |
          put knight in north.grave
          put squire in north.grave
          put archer in north.grave
      - expect: north.grave == [knight, squire, archer]
      - given: put sword on top of north.grave
      - expect: north.grave == [sword, knight, squire, archer]
      - given: put fury in north.grave at 2
      - expect: [sword not in north.deck, "north.grave == [sword, fury, knight, squire, archer]"]

  a_list_keeps_its_order_when_put:
    steps:
      - given: |
          put [knight, squire] in north.grave
          put [ogre, rat] on top of north.grave
          put [sword, fury] in north.grave at 2
      - expect: north.grave == [ogre, sword, fury, rat, knight, squire]

  put_moves_a_piece_within_its_zone:
    steps:
      - given: |
          put [knight, squire, archer] in north.grave
          put knight in north.grave at 2
      - expect: north.grave == [squire, knight, archer]
      - given: put squire in north.grave
      - expect: north.grave == [knight, archer, squire]

  shuffle_changes_the_order_and_nothing_else:
    steps:
      - given: |
          put fighters in north.grave
          shuffle north.grave
      - expect:
          - north.grave != fighters
          - count(north.grave) == count(fighters) and fighters - north.grave == []

  end_turn_waits_until_the_move_is_done:
    variants: [herald]
    steps:
      - play: yield
      - to_act: [2]
      - expect: table.notes == ["still open"]

  end_phase_closes_the_innermost_phase_for_all:
    variants: [herald]
    players: 3
    steps:
      - given: |
          field([knight])
          hold([meteor])
      - play: [pass, cast meteor knight, 3 hush]
      - to_act: [2]
      - expect: [phase == main, knight in north.grave, 'table.notes == ["hushed"]']

  win_ends_the_game_at_once:
    variants: [herald]
    steps:
      - play: [boast 2, triumph]
      - winners: [1]
      - scores: [2, 0]
      - {refuse: pass, because: over}

  several_seats_can_win:
    players: 3
    steps:
      - given: south.glory = 1
      - play: concede
      - winners: [2, 3]

  the_round_repeats_until_the_game_ends:
    with: {rounds: 2}
    steps:
      - play: [pass, boast 3, pass, boast 1, pass]
      - expect: table.round == 2
      - play: pass
      - winners: []
      - scores: [1, 3]
