# A disc turns every straight run of the rival's discs that it closes in. Most discs win.
format: 1
name: Reversi
language: en
choices: {disc: {black: Black, white: White}}
kinds:
  cell: {section: cells, grid: 8x8, changing: {disc: optional disc}}
  seat:
    values:
      disc: black if this == first(seats) else white
      discs: count(those cell in cells where cell.disc == this.disc)
values:
  run:  # the rival's discs that follow a cell in one direction
    params: {cell: cell, way: direction, own: disc}
    is: those other in ray(cell, way) while other.disc != nothing and other.disc != own
  closed_in:  # those that a disc here would turn
    params: {cell: cell, way: direction, own: disc}
    is: run(cell, way, own) if ray(cell, way)[count(run(cell, way, own)) + 1].disc == own else []
  turns_some:
    params: {cell: cell, own: disc}
    is: >
      cell.disc == nothing and any way in directions where step(cell, way).disc not in [nothing, own]
      and closed_in(cell, way, own) is not empty
flow:
  players: 2
  setup: for cell in [d4, e4, d5, e5] do cell.disc = white if cell in [d4, e5] else black
  round: |
    for player in seats
      if no cell in cells where turns_some(cell, player.disc) or turns_some(cell, first(seats - player).disc)
        win (best other in seats by other.discs) if seats[1].discs != seats[2].discs else []
      offer turn to player
phases: {turn: {}}
actions:
  place:
    params: {cell: cell}
    requires: {turning: "turns_some(cell, me.disc)"}
    refusals: {turning: "A disc needs a free cell, and must turn one of the rival's."}
    log: "{me} places a disc on {cell}."
    does: |
      for other in (closed_in(cell, way, me.disc) for way in directions) + cell do other.disc = me.disc
      end turn
  pass: {requires: {stuck: "no cell in cells where turns_some(cell, me.disc)"}, log: "{me} cannot move.", does: end turn}
screen:
  board: {of: cell, as: grid, fields: [column, row, disc]}
  players: {name: Players, of: seat, fields: [disc, discs]}
