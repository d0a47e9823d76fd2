# Each scenario played to a win. A seed gives the same shuffle as long as the deck and the map stay the same.

examples:
  the_mail_gets_through:
    about: Everyone rides together, so every ability is at hand wherever the sledge stops.
    scenario: first_snow
    seed: 3
    steps:
      - play: [board inga, board otto, board maja, board niko, board bruno]
      - play: [sail birch_wood, resolve torn_sack]
      - play: [sail frozen_lake, sail blue_cave, resolve doctors_parcel]
      - play: end_round

      - play: sail northlight
      - refuse: escape
        because: paths_won
      - play: [resolve buried_postbox, escape]
      - winners: [1]

  a_light_in_the_polar_night:
    about: The mailbags are hidden, so Niko looks ahead before the dogs run.
    scenario: polar_night
    seed: 3
    steps:
      - play: [board inga, board otto, board maja, board niko, board bruno]
      - expect: not known(doctors_parcel)
      - play: [scan niko, survey niko blue_cave]
      - expect: known(doctors_parcel)
      - play: [sail birch_wood, resolve torn_sack]
      - play: end_round

      - play: [sail frozen_lake, sail blue_cave, resolve doctors_parcel]
      - play: [sail northlight, resolve buried_postbox, escape]
      - winners: [1]
