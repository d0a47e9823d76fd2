# `ask`. Each spell asks inside a trigger, inside the event `unleashed`, inside the action `cast`.

questions:
  whom_to_lose:
    params: {spell: spell}
    text: Whom do you lose to {spell}?

spells:
  sacrifice:
    name: Sacrifice
    text: Your rival destroys a fighter of their own.
    side: 1
    rules: |
      on unleashed(this)
        ask caster.rival for victim in caster.rival.camp
          saying whom_to_lose(this)
        if victim == nothing then note("nobody")
        else announce destroyed(victim)

  mercy:
    name: Mercy
    text: You may heal a fighter.
    side: 1
    rules: |
      on unleashed(this)
        ask caster for optional patient in seats.camp where patient.wounded
        if patient != nothing then patient.wounded = no

  silence:
    name: Silence
    text: Your rival discards a spell.
    side: 1
    rules: |
      on unleashed(this)
        ask caster.rival for card in caster.rival.hand where card is spell
        put card in caster.rival.grave

  tribute:
    name: Tribute
    text: Each seat in turn names up to 2 glory for you.
    side: 1
    rules: |
      on unleashed(this)
        let total = 0
        for player in seats
          ask player for gift in 0..2
          total += gift
        caster.glory += total

  moon:
    name: Moon
    text: Turn the tide at the ford.
    side: 1
    rules: |
      on unleashed(this)
        ask caster for level in [tide.low, tide.high]
        ford.tide = level

examples:
  a_question_stops_everything_until_it_is_answered:
    steps:
      - given: |
          field([ogre, rat])
          hold([sacrifice])
      - play: cast sacrifice
      - to_act: [2]
      - moves: [pick ogre, pick rat]
      - expect: sacrifice in table.stack
      - {refuse: 2 pass, because: answer}
      - {refuse: 1 pick rat, because: turn}
      - {refuse: pick nothing, because: answer}
      - play: pick rat
      - to_act: [1]
      - expect: ["south.camp == [ogre]", sacrifice in north.grave]

  a_forced_answer_from_an_open_list_is_skipped:
    steps:
      - given: |
          field([ogre])
          hold([sacrifice])
      - play: cast sacrifice
      - to_act: [1]
      - expect: ogre in south.grave

  interchangeable_copies_are_one_answer:
    steps:
      - given: |
          put militias in south.camp
          hold([sacrifice])
      - play: cast sacrifice
      - to_act: [1]
      - expect: count(south.camp) == 2

  with_no_answer_the_name_is_nothing:
    steps:
      - given: hold([sacrifice])
      - play: cast sacrifice
      - expect: table.notes == ["nobody"]

  an_optional_question_can_be_declined:
    steps:
      - &mercy_for_the_knight
        given: |
          field([knight, squire])
          knight.wounded = yes
          hold([mercy])
        play: cast mercy
      - moves: [pick knight, pick nothing]
      - play: pick nothing
      - expect: [knight.wounded, mercy in north.grave]

  an_optional_question_can_be_answered:
    steps:
      - *mercy_for_the_knight
      - play: pick knight
      - expect: not knight.wounded

  an_optional_question_with_nothing_to_pick_is_skipped:
    steps:
      - given: hold([mercy])
      - play: cast mercy
      - expect: mercy in north.grave

  a_forced_answer_from_a_hidden_hand_is_still_asked:
    steps:
      - given: hold([silence, meteor, ogre])
      - play: cast silence
      - to_act: [2]
      - moves: [pick meteor]
      - play: pick meteor
      - expect: south.grave == [meteor]

  a_hidden_hand_with_no_answer_is_still_asked:
    steps:
      - given: hold([silence, ogre])
      - play: cast silence
      - to_act: [2]
      - moves: [pick nothing]
      - play: pick nothing
      - expect: [ogre in south.hand, silence in north.grave]

  a_loop_keeps_its_place_and_its_locals_between_questions:
    players: 3
    steps:
      - given: hold([tribute])
      - play: cast tribute
      - moves: [pick 0, pick 1, pick 2]
      - {refuse: pick 3, because: answer}
      - play: [1 pick 2, 2 pick 0]
      - expect: north.glory == 0
      - play: 3 pick 1
      - expect: north.glory == 3

  an_answer_can_be_an_option:
    steps:
      - given: hold([moon])
      - play: cast moon
      - moves: [pick low, pick high]
      - play: pick high
      - expect: ford.tide == high

  a_question_inside_a_window_returns_to_that_window:
    steps:
      - given: |
          field([knight, ogre, rat])
          hold([sacrifice])
      - play: [pass, attack ogre knight, 1 cast sacrifice, 2 pick ogre]
      - to_act: [1]
      - expect: phase == response
      - play: pass
      - to_act: [2]
      - expect: not knight.wounded
