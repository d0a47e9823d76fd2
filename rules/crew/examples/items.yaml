# give, take, drop and load. All four are free.

examples:
  give_hands_an_item_over:
    steps:
      - &ada_has_the_saw
        given: put saw in ada.items
      - play: give saw bo
      - expect: [saw in bo.items, ada.items is empty, team.effort == 10]

  rule_6_an_item_can_be_handed_aboard:
    steps:
      - *ada_has_the_saw
      - play: [board bo, give saw bo]
      - expect: saw in bo.items

  only_a_carried_item_is_given:
    steps:
      - given: |
          put saw in home.ground
          put lesson in ada.skills
      - {refuse: [give saw bo, give lesson bo], because: carried}

  give_needs_another_character_at_the_same_place:
    with: {start: {bo: rock}}
    steps:
      - *ada_has_the_saw
      - {refuse: give saw ada, because: another}
      - {refuse: give saw bo, because: together}

  two_items_fill_a_characters_slots:
    steps:
      - *ada_has_the_saw
      - given: put [compass, herbs] in bo.items
      - {refuse: give saw bo, because: free_slot}
      - play: drop saw
      - {refuse: take saw bo, because: free_slot}

  take_lifts_from_the_ground_or_the_hold:
    steps:
      - given: |
          put saw in home.ground
          put herbs in vehicle.hold
      - play: [take saw ada, take herbs ada]
      - expect: [saw in ada.items, herbs in ada.items, team.effort == 10]

  only_a_lying_item_is_taken:
    steps:
      - *ada_has_the_saw
      - given: put shed in home.equipment
      - {refuse: [take saw bo, take shed bo], because: lying}

  take_reaches_no_other_place:
    steps:
      - given: put saw in rock.ground
      - {refuse: take saw ada, because: together}

  drop_leaves_an_item_where_its_carrier_is:
    steps:
      - *ada_has_the_saw
      - play: [move ada rock, drop saw]
      - expect: [saw in rock.ground, team.effort == 9]
      - {refuse: drop saw, because: held}

  unloading_needs_someone_at_the_vehicle:
    with: {start: {gull: rock}}
    steps:
      - given: put saw in vehicle.hold
      - {refuse: drop saw, because: attended}
      - play: [move ada rock, drop saw]
      - expect: saw in rock.ground

  load_stows_a_carried_or_lying_item:
    steps:
      - *ada_has_the_saw
      - given: put herbs in home.ground
      - play: [load saw, load herbs]
      - expect: [saw in vehicle.hold, herbs in vehicle.hold, team.effort == 10]
      - {refuse: load saw, because: at_hand}

  load_needs_the_item_and_someone_at_the_vehicle:
    with: {start: {gull: rock}}
    steps:
      - *ada_has_the_saw
      - given: put herbs in rock.ground
      - {refuse: load saw, because: beside}
      - {refuse: load herbs, because: attended}

  two_items_fill_the_hold:
    steps:
      - *ada_has_the_saw
      - given: put [compass, herbs] in vehicle.hold
      - {refuse: load saw, because: room}
