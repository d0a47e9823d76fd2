# resolve, and its rewards.

examples:
  a_path_joins_the_paths_won:
    steps:
      - given: arrive(chart, home)
      - play: resolve chart
      - expect: [chart in team.paths, team.paths_won == 1, team.effort == 8]

  a_threat_is_discarded:
    steps:
      - given: arrive(gale, home)
      - play: resolve gale
      - expect: [gale in table.discards, team.effort == 9]

  an_item_goes_to_any_receiver_there:
    steps:
      - given: arrive(saw, home)
      - play: resolve saw ada
      - expect: [saw in ada.items, team.effort == 9]

  a_skill_takes_no_slot:
    with: {slots: 0}
    steps:
      - given: arrive(lesson, home)
      - play: resolve lesson bo
      - expect: [lesson in bo.skills, sailing in bo.abilities]

  site_equipment_stays_at_its_place:
    steps:
      - given: arrive(shed, rock)
      - play: [move cy rock, resolve shed]
      - expect: [shed in rock.equipment, rock.situations is empty]

  rule_8_team_equipment_stands_at_the_base:
    steps:
      - given: arrive(clinic, rock)
      - play: [move bo rock, resolve clinic]
      - expect: [clinic in home.equipment, medicine in ada.abilities]

  those_at_the_card_pool_their_abilities:
    with: {start: {ada: reef, cy: rock}}
    steps:
      - given: arrive(wreck, reef)
      - {refuse: resolve wreck, because: skilled}
      - play: [move cy reef, resolve wreck]
      - expect: [wreck in team.paths, team.effort == 6]

  rule_6_those_aboard_help_at_the_vehicles_place:
    steps:
      - given: arrive(chart, reef)
      - play: [board ada, sail reef, resolve chart]
      - expect: chart in team.paths

  a_card_in_the_deck_cannot_be_named:
    steps:
      - {refuse: resolve chart, because: known}

  a_card_is_resolved_only_once:
    steps:
      - given: arrive(chart, home)
      - play: resolve chart
      - {refuse: resolve chart, because: on_map}

  someone_must_be_at_the_card:
    steps:
      - given: arrive(chart, rock)
      - {refuse: resolve chart, because: attended}

  only_an_item_or_a_skill_has_a_receiver:
    steps:
      - given: for card in [chart, saw, lesson] do arrive(card, home)
      - {refuse: [resolve chart ada, resolve saw, resolve lesson], because: form}

  the_receiver_must_be_there:
    with: {start: {bo: rock}}
    steps:
      - given: arrive(saw, home)
      - {refuse: resolve saw bo, because: receiver_present}

  the_receiver_of_an_item_needs_a_free_slot:
    steps:
      - given: |
          arrive(saw, home)
          put [compass, herbs] in ada.items
      - {refuse: resolve saw ada, because: free_slot}

  resolve_needs_the_cards_effort:
    with: {effort: 1}
    steps:
      - given: arrive(chart, home)
      - {refuse: resolve chart, because: affordable}
