# What a scenario says, and how the table is set up from it (rules 1 to 3).

kinds:
  scenario:  # one game to play: who, where, and for how long
    printed:
      crew: {type: list of character, min: 3, max: 5}  # three to five characters
      vehicle: vehicle  # what the crew travels in
      base: location  # where everyone starts, and where team equipment stands
      goal: location  # where the crew and the vehicle must be to escape
      map: {type: list of location, default: catalogue(location)}  # the places in the game; by default all
      deck:  # the situations in the game; by default all that have no `pack`
        type: list of situation
        default: those card in catalogue(situation) where card.pack == nothing
        repeats: yes
      start: optional map of figure to location  # where a character or the vehicle starts, if not at the base
      stack.situations: {type: optional list of situation, seen: secret, repeats: yes}  # the cards that are dealt first, in order
      stack.placements: {type: optional list of placement, seen: secret}  # the places that are dealt to first, in order

settings:
  rounds: {type: number, min: 1, tune: easier}  # everyone loses when this round ends
  effort: {type: number, default: 10, min: 0, tune: easier}  # the team's effort in each round
  paths: {type: number, default: 3, min: 0, tune: harder}  # the path cards that are needed to escape
  seats: {type: number, default: 5, min: 0}  # the most characters aboard
  cargo: {type: number, default: 2, min: 0}  # the most items in the hold
  slots: {type: number, default: 2, min: 0}  # the most items that one character carries
  opening: {type: number, default: 4, min: 0}  # the situations that are dealt at the start
  arrivals: {type: number, default: 2, min: 0}  # the situations that are dealt in each cleanup
  active: {type: number, default: 4, min: 0}  # a cleanup deals only while fewer situations than this lie on the map
  sail_range: {type: number, default: 2, min: 0}  # the links that the vehicle covers in one move
  placement: {type: placing, default: printed}  # `any` ignores the cards' `places`

choices:
  placing: [printed, any]  # whether a card lies only at its `places`, or anywhere

values:
  starting_place:  # where a character or the vehicle starts
    params: {who: figure}
    is: scenario.start[who] if who in scenario.start else scenario.base

procedures:
  set_up: |  # lays out the table, and deals the opening situations
    put locations in table.map
    for who in characters do put who in starting_place(who).ashore
    put vehicle in starting_place(vehicle).harbour
    stack_situations()
    stack_placements()
    announce round_began(1)
    repeat scenario.opening times do deal()

  # The cards of the scenario's `stack` go first, and the shuffled rest under them. What a campaign has brought stays.
  stack_situations: |
    put situations - (characters.items + characters.skills + vehicle.hold + locations.equipment) in table.discards
    shuffle table.discards
    for wanted in scenario.stack.situations
      put first(those card in table.discards where card == wanted) in table.deck
    put table.discards in table.deck

  stack_placements: |  # shuffles the placement deck, with the scenario's `stack` on top
    put placements in table.placements
    shuffle table.placements
    put scenario.stack.placements on top of table.placements
