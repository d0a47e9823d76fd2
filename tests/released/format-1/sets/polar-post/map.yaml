#                Birch Wood ─── Reindeer Camp
#               ╱              ╱             ╲
#    Post Office ── Frozen Lake               Windy Pass ── Northlight
#                              ╲             ╱
#                               ─ Blue Cave ─
#
# A link works both ways, so each is written once.

locations:
  post_office:
    name: Post Office
    text: The last red door before the snow begins.
    links: [birch_wood, frozen_lake]

  birch_wood:
    name: Birch Wood
    text: White trees, white ground, and somewhere a white hare.
    links: [reindeer_camp]

  frozen_lake:
    name: Frozen Lake
    text: On cold nights the ice sings.
    links: [reindeer_camp, blue_cave]

  reindeer_camp:
    name: Reindeer Camp
    text: Three tents, three hundred reindeer, and a kettle that is always on.
    links: [windy_pass]

  blue_cave:
    name: Blue Cave
    text: It says everything twice. Twice.
    links: [windy_pass]

  windy_pass:
    name: Windy Pass
    text: Tie your hat on.
    links: [northlight]

  northlight:
    name: Northlight
    text: A village with a candle in every window and a child behind every candle.
