examples:
  a_story_offers_only_the_choices_that_are_possible:
    variants: [stories, market]
    with: {deck: [siren], gold: 2}
    steps:
      - given: arrive(siren, home)
      - play: resolve siren
      - moves: [pick cast_a_net, pick sing_along]
      - play: pick sing_along
      - expect: [befriended.raised, team.effort == 7]
      - given: |
          arrive(siren, home)
          team.gold = 3
          damage()
      - play: resolve siren
      - moves: [pick ask_a_favour, pick cast_a_net, pick pay_her]
      - play: pick ask_a_favour
      - expect: vehicle.condition == sound

  a_card_with_a_pack_waits_until_an_outcome_brings_it:
    variants: [stories]
    with: {place_stories: {rock: song}}
    steps:
      - expect: eel in table.aside
      - play: [move bo rock, pick cast_a_net]
      - expect: [eel.place == rock, vehicle.condition == damaged]
      # The story of a place is told once.
      - play: [move cy rock, end_round]

  a_scenario_may_open_with_a_story:
    variants: [stories]
    with: {story: slip}
    steps:
      - expect: all who in characters have who.condition == weakened

  an_event_happens_as_the_round_begins:
    variants: [event_deck]
    with: {event_cards: [feast]}
    steps:
      - expect: team.effort == 12
      # The deck is shuffled again when it runs out.
      - play: end_round
      - expect: [team.effort == 12, feast in table.today]

  the_rules_of_an_event_hold_for_its_round:
    variants: [event_deck]
    steps:
      - given: |
          put feast in table.coming
          put calm_sea in table.today
      - play: board ada
      - {refuse: sail rock, because: forbidden}
      - play: [end_round, sail rock]

  a_failed_test_costs_the_effort_and_leaves_the_card:
    variants: [dice_tests]
    with: {deck: [rope], helping: 0}
    steps:
      - given: arrive(rope, home)
      - play: resolve rope
      - expect: [rope.waiting, team.effort == 8, ada.condition == weakened]

  each_character_at_the_card_helps_with_a_test:
    variants: [dice_tests]
    with: {deck: [rope], helping: 4}
    steps:
      - given: arrive(rope, home)
      - play: resolve rope
      - expect: rope in team.paths

  an_item_is_discarded_after_its_last_use:
    variants: [used_up]
    with: {deck: [tonic, saw]}
    steps:
      - {refuse: use tonic, because: known}
      - given: |
          put [tonic, saw] in bo.items
          bo.condition = immobile
      - {refuse: use saw, because: usable}
      - play: use tonic
      - expect: [bo.condition == weakened, tonic in bo.items]
      - play: use tonic
      - expect: [bo.condition == healthy, tonic in table.discards]
      - {refuse: use tonic, because: carried}
