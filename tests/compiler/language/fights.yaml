# Fights, the windows that they open, and paying for responses.

spells:
  fury:
    name: Fury
    text: A fighter has +4 strength until the end of the fight.
    side: 1
    aimed: yes
    cost: 2
    rules: on unleashed(this) do modify strength(target) by 4 until fight_ended

  meteor:
    name: Meteor
    text: Destroy a fighter.
    side: 2
    aimed: yes
    slow: yes
    cost: 5
    rules: on unleashed(this) when target in seats.camp do announce destroyed(target)

  denial:
    name: Denial
    text: Counter the spell under this one.
    side: 1
    slow: yes
    cost: 2
    rules: &counter_a_spell |
      forbid cast(this) when phase != counter
      on unleashed(this) do table.stack[2].countered = yes

  defiance:
    name: Defiance
    text: Counter the spell under this one.
    side: 2
    cost: 2
    rules: *counter_a_spell

examples:
  a_miss_is_answered_by_a_wound:
    steps:
      - given: field([knight, ogre])
      - play: [attack knight ogre, pass]
      - expect: [not ogre.wounded, knight.wounded, strength(knight) == 2, north.power == 9]
      - {refuse: attack knight ogre, because: ready}

  twice_the_life_destroys_and_gets_no_blow_back:
    steps:
      - given: field([squire, wyvern, knight])
      - play: [attack knight wyvern, pass]
      - expect: [wyvern in south.grave, not knight.wounded]

  a_wounded_fighter_strikes_back_at_half_strength:
    steps:
      - given: |
          field([knight, ogre])
          hold([sword])
      - play: [equip sword knight, attack knight ogre, pass]
      - expect: [strength(knight) == 6, ogre.wounded, strength(ogre) == 3]

  flight_counts_only_against_those_on_the_ground:
    steps:
      - expect:
          - force(wyvern, knight) == 5
          - force(wyvern, seer) == 2

  a_quick_attack_gets_no_blow_back:
    steps:
      - given: field([archer, ogre])
      - play: [attack archer ogre, pass]
      - expect: archer in north.camp

  a_sixth_sense_strikes_first:
    steps:
      - given: field([squire, seer])
      - play: [attack squire seer, pass]
      - expect: [squire in north.grave, seer in south.camp]

  a_window_holds_the_action_until_it_closes:
    steps:
      - given: field([knight, rat])
      - play: attack knight rat
      - to_act: [2]
      - moves: [pass]
      - expect: [phase == response, knight.tapped, rat in south.camp]
      - {refuse: 1 pass, because: turn}
      - {refuse: boast 1, because: phase}
      - play: pass
      - to_act: [1]
      - expect: [phase == main, rat in south.grave]

  a_response_is_paid_from_what_the_turn_left:
    steps:
      - given: |
          field([knight, ogre])
          hold([fury])
      - play: [boast 3, pass, attack ogre knight, cast fury knight]
      - to_act: [1]
      - expect: [north.power == 5, south.power == 9, strength(knight) == 8]
      - play: pass
      - expect: [ogre in south.grave, not knight.wounded, strength(knight) == 4]
      - play: pass
      - expect: north.power == 10

  a_spent_seat_cannot_respond:
    with: {power: 4}
    steps:
      - given: |
          field([knight, ogre])
          hold([fury])
      - play: [boast 3, pass, attack ogre knight]
      - {refuse: cast fury knight, because: affordable}

  a_response_can_open_a_window_of_its_own:
    steps:
      - &a_meteor_answers_an_attack
        given: |
          field([knight, rat])
          hold([meteor, denial, defiance])
        play: [attack knight rat, cast meteor knight]
      - to_act: [1]
      - expect: [phase == counter, knight in north.camp]
      - play: 1 pass
      - expect: [phase == response, knight in north.grave]
      - play: 2 pass
      - expect: [phase == main, rat in south.camp]

  a_phase_can_open_inside_itself:
    steps:
      - *a_meteor_answers_an_attack
      - play: 1 cast denial
      - expect: ["table.stack == [denial, meteor]", phase == counter]
      - play: [2 pass, 1 pass, 2 pass]
      - expect: [knight in north.camp, rat in south.grave, north.power == 7, south.power == 5]

  the_last_response_is_the_first_to_work:
    steps:
      - *a_meteor_answers_an_attack
      - play: [1 cast denial, 2 cast defiance, 2 pass, 1 pass, 2 pass]
      - expect: [knight in north.grave, rat in south.camp, table.stack is empty]

  a_rule_can_ask_for_the_phase:
    steps:
      - given: hold([denial])
      - {refuse: cast denial, because: forbidden}

  a_window_for_several_seats_waits_for_them_all:
    players: 3
    steps:
      - given: |
          field([knight])
          hold([meteor])
      - play: [pass, cast meteor knight]
      - to_act: [1, 3]
      - play: 3 pass
      - to_act: [1]
      - expect: knight in north.camp
      - play: 1 pass
      - to_act: [2]
      - expect: knight in north.grave
