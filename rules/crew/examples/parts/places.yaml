examples:
  a_place_closes_in_its_round_and_can_only_be_left:
    variants: [closing]
    with: {closes: {home: 2}}
    steps:
      - given: arrive(chart, home)
      - play: [end_round, move ada rock]
      - expect: [home.closed, chart.place == rock]
      - {refuse: move ada home, because: linked}

  a_card_whose_places_are_closed_lies_elsewhere:
    variants: [closing]
    with: {deck: [wreck], closes: {reef: 1}, opening: 1}
    steps:
      - expect: [wreck.waiting, wreck.place != reef]

  an_outcome_closes_one_place_and_infects_its_own:
    variants: [stories, closing, plague]
    with: {story: landslide, infections: 0}
    steps:
      - expect: [reef.closed, home.sickness == 1]

  a_place_that_floods_twice_sinks_and_harms:
    variants: [flood]
    with: {low_lying: [home]}
    steps:
      - play: end_round
      - expect: [home.flooded, not home.closed]
      - play: end_round
      - expect: [home.closed, ada.condition == weakened, vehicle.condition == damaged]

  a_drained_place_is_dry_again:
    variants: [flood]
    with: {low_lying: [rock], start: {bo: port}}
    steps:
      - {refuse: drain ada rock, because: wet}
      - play: end_round
      - {refuse: drain bo rock, because: near}
      - given: cy.condition = immobile
      - {refuse: drain cy rock, because: able}
      - play: [drain ada rock, end_round]
      - expect: [rock.flooded, not rock.closed]

  an_outbreak_harms_and_spreads:
    variants: [plague]
    with: {infections: 0}
    steps:
      - given: |
          home.sickness = 2
          rock.sickness = 2
          infect(home)
      - expect: [team.outbreaks == 2, ada.condition == weakened, home.sickness == 2, reef.sickness == 1]

  too_many_outbreaks_lose_the_game:
    variants: [plague]
    with: {infections: 0, outbreaks: 1}
    steps:
      - given: repeat 3 times do infect(port)
      - winners: []

  a_healer_cures_all_and_another_one:
    variants: [plague]
    with: {infections: 0, outbreak_at: 3}
    steps:
      - {refuse: cure ada, because: sick}
      - given: |
          home.sickness = 3
          cy.condition = immobile
      - {refuse: cure cy, because: able}
      - play: cure ada
      - expect: home.sickness == 2
      - play: cure bo
      - expect: home.sickness == 0

  a_card_that_spreads_comes_next_door:
    variants: [plague]
    with: {infections: 0, deck: [rats]}
    steps:
      - given: arrive(rats, reef)
      - play: [end_round, end_round]
      - expect: [rats in rock.situations, rats in port.situations, reef.situations is empty]

  wares_are_bought_at_the_market_with_gold:
    variants: [market]
    with: {market: rock, slots: 1}
    steps:
      - {refuse: buy oar bo, because: at_market}
      - play: move bo rock
      - {refuse: buy course bo, because: enough_gold}
      - given: put saw in bo.items
      - {refuse: buy oar bo, because: free_slot}
      - {refuse: buy saw bo, because: on_sale}
      - play: [drop saw, buy oar bo]
      - expect: [sailing in bo.abilities, team.gold == 0]

  a_threat_earns_gold:
    variants: [market]
    steps:
      - given: arrive(gale, home)
      - play: [resolve gale, buy course cy]
      - expect: [course in cy.skills, team.gold == 0]
