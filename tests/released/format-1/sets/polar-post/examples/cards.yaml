# One example for each card with rules of its own. Each would fail without the card's rule.
# `stack` says which card is dealt and where; `opening: 1` deals only that one.

examples:
  postcards_get_harder_to_catch:
    with: {opening: 1, arrivals: 0, stack: {situations: flying_postcards, placements: frozen_lake}}
    steps:
      - expect: flying_postcards.effort == 2
      - play: [end_round, board inga, board niko, sail frozen_lake, resolve flying_postcards]
      - expect: team.effort == 10 - 1 - 3

  a_piano_is_easier_with_the_sledge:
    with: {opening: 1, stack: {situations: piano_parcel, placements: birch_wood}}
    steps:
      - expect: piano_parcel.effort == 4
      - play: [board inga, board otto, sail birch_wood, resolve piano_parcel]
      - expect: team.effort == 10 - 1 - 2

  cough_syrup_helps_only_those_nearby:
    with: {opening: 1, stack: {situations: doctors_parcel, placements: post_office}}
    steps:
      - play: move niko birch_wood
      - given: for postie in [inga, otto, niko] do harm(postie)
      - play: resolve doctors_parcel
      - expect: [inga.condition == healthy, otto.condition == healthy, niko.condition == weakened]

  biscuits_in_the_basket_make_the_dogs_run:
    with: {opening: 1, stack: {situations: dog_biscuits, placements: post_office}}
    steps:
      - play: [resolve dog_biscuits inga, board inga]
      - refuse: sail windy_pass
        because: in_range
      - play: [load dog_biscuits, sail windy_pass]

  snowshoes_help_a_friend_along:
    with: {opening: 1, stack: {situations: snowshoes, placements: post_office}}
    steps:
      - given: repeat 2 times do harm(bruno)
      - play: [resolve snowshoes otto, escort otto bruno birch_wood]
      - expect: team.effort == 10 - 2 - 1

  cocoa_gives_more_than_it_takes:
    with: {opening: 1, stack: {situations: cocoa_flask, placements: post_office}}
    steps:
      - play: resolve cocoa_flask bruno
      - expect: team.effort == 10 - 1 + 2

  the_igloo_keeps_the_frost_out:
    with: {opening: 1, stack: {situations: snug_igloo, placements: frozen_lake}}
    steps:
      - play: [move bruno frozen_lake, resolve snug_igloo]
      - given: |
          strike(frozen_lake)
          strike(post_office)
      - expect: [bruno.condition == healthy, inga.condition == weakened]

  the_dogs_sit_out_a_blizzard:
    with: {opening: 1, stack: {situations: blizzard, placements: post_office}}
    steps:
      - play: board inga
      - refuse: sail birch_wood
        because: forbidden
      - play: [resolve blizzard, sail birch_wood]

  the_sledge_races_across_thin_ice:
    with: {opening: 1, stack: {situations: thin_ice, placements: frozen_lake}}
    steps:
      - play: board inga
      - refuse: sail frozen_lake
        because: forbidden
      - play: sail blue_cave

  a_snowdrift_slows_walkers:
    with: {opening: 1, stack: {situations: snowdrift, placements: birch_wood}}
    steps:
      - play: move bruno birch_wood
      - expect: team.effort == 8
      - play: [resolve snowdrift, move maja birch_wood]
      - expect: team.effort == 8 - 2 - 1

  the_fox_pinches_a_shovel:
    with: {opening: 1, arrivals: 0, stack: {situations: playful_fox, placements: post_office}}
    steps:
      - given: put snow_shovel in otto.items
      - play: [end_round, end_round]
      - expect: snow_shovel in post_office.ground
