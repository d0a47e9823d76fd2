# An example plays a few moves, and says what must then be true. `vlastovka test` runs them all.
# Write one for each card that has `rules`, and you will know that it does what its text says.

examples:
  the_walrus_is_in_the_way:
    # Deal just one card, and let it be the walrus at Gull Rock.
    with:
      opening: 1
      stack: {situations: [walrus], placements: [gull_rock]}
    steps:
      - play: board ada
      - refuse: sail gull_rock      # this move must not be allowed
        because: forbidden
      - play: move cleo gull_rock   # so Cleo walks over with a snack
      - play: resolve walrus
      - play: sail gull_rock
      - expect: vehicle.place == gull_rock
