# A card's text overrides the rules, and a prohibition overrides everything.

variants:
  mud:
    name: Mud
    text: Walking costs 3 effort.
    rules: modify cost of move to 3

scenarios:
  fair_weather:
    based_on: calm
    name: Fair Weather
    text: Walking costs 2 effort.
    deck: [chart, bog, current, fog]
    rules: modify cost of move to 2

situations:
  bog:
    name: Bog
    text: Walking costs 4 effort.
    type: threat
    needs: [carpentry]
    effort: 1
    pack: weather
    rules: modify cost of move to 4

  current:
    name: Current
    text: The vehicle needs no pilot to sail here.
    type: threat
    needs: [sailing]
    effort: 1
    pack: weather
    rules: waive piloted of sail when to == this.place

  fog:
    name: Fog
    text: Nobody can sail here.
    type: threat
    needs: [sailing]
    effort: 1
    pack: weather
    rules: forbid sail when to == this.place

examples:
  a_variant_overrides_the_rules:
    variants: [mud]
    steps:
      - play: move ada rock
      - expect: team.effort == 10 - 3

  a_scenario_overrides_a_variant:
    scenario: fair_weather
    variants: [mud]
    steps:
      - play: move ada rock
      - expect: team.effort == 10 - 2

  a_card_overrides_a_scenario:
    scenario: fair_weather
    variants: [mud]
    steps:
      - given: arrive(bog, port)
      - play: move ada rock
      - expect: team.effort == 10 - 4

  a_discarded_card_overrides_nothing:
    scenario: fair_weather
    steps:
      - given: arrive(bog, home)
      - play: [resolve bog, move ada rock]
      - expect: team.effort == 10 - 1 - 2

  a_card_waives_a_requirement:
    scenario: fair_weather
    steps:
      - given: arrive(current, rock)
      - {refuse: sail reef, because: piloted}
      - play: sail rock
      - expect: vehicle.place == rock

  the_other_requirements_still_apply:
    scenario: fair_weather
    steps:
      - given: arrive(current, port)
      - {refuse: sail port, because: in_range}

  a_card_forbids_what_the_rules_allow:
    scenario: fair_weather
    steps:
      - given: arrive(fog, rock)
      - play: board ada
      - {refuse: sail rock, because: forbidden}
      - play: sail reef

  a_prohibition_overrides_a_cards_waiver:
    scenario: fair_weather
    steps:
      - given: for card in [fog, current] do arrive(card, rock)
      - {refuse: sail rock, because: forbidden}
