# What a scenario says, and how the table is set up from it (rules 1 to 3).

kinds:
  scenario:
    printed:
      crew: {type: list of character, min: 3, max: 5}
      vehicle: vehicle
      base: location
      goal: location
      map: {type: list of location, default: catalogue(location)}
      deck:
        type: list of situation
        default: those card in catalogue(situation) where card.pack == nothing
        repeats: yes
      start: optional map of figure to location
      stack.situations: {type: optional list of situation, seen: secret, repeats: yes}
      stack.placements: {type: optional list of placement, seen: secret}

settings:
  rounds: {type: number, min: 1, tune: easier}
  effort: {type: number, default: 10, min: 0, tune: easier}
  paths: {type: number, default: 3, min: 0, tune: harder}
  seats: {type: number, default: 5, min: 0}
  cargo: {type: number, default: 2, min: 0}
  slots: {type: number, default: 2, min: 0}
  opening: {type: number, default: 4, min: 0}
  arrivals: {type: number, default: 2, min: 0}
  active: {type: number, default: 4, min: 0}
  sail_range: {type: number, default: 2, min: 0}
  placement: {type: placing, default: printed}

choices:
  placing: [printed, any]

values:
  starting_place:
    params: {who: figure}
    is: scenario.start[who] if who in scenario.start else scenario.base

procedures:
  set_up: |
    put locations in table.map
    for who in characters do put who in starting_place(who).ashore
    put vehicle in starting_place(vehicle).harbour
    stack_situations()
    stack_placements()
    announce round_began(1)
    repeat scenario.opening times do deal()

  # The cards of the scenario's `stack` go first, and the shuffled rest under them.
  stack_situations: |
    put situations in table.discards
    shuffle table.discards
    for wanted in scenario.stack.situations
      put first(those card in table.discards where card == wanted) in table.deck
    put table.discards under table.deck

  stack_placements: |
    put placements in table.placements
    shuffle table.placements
    put scenario.stack.placements on top of table.placements
