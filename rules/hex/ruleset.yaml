# Red joins the top and the bottom edge with a chain of stones, and Blue the left and the right.
format: 1
name: Hex
language: en

choices:
  stone: {red: Red, blue: Blue}

kinds:
  cell: {section: cells, grid: hex 7x7, changing: {stone: optional stone}}
  seat:
    values:
      stone: red if this == first(seats) else blue
      one_side: top_edge if this.stone == red else left_edge
      other_side: bottom_edge if this.stone == red else right_edge

flow:
  players: 2
  round: for player in seats do offer turn to player

phases: {turn: {}}

actions:
  place:
    params: {cell: cell}
    requires: {free: cell.stone == nothing}
    refusals: {free: "{cell} is taken."}
    log: "{me} places a stone on {cell}."
    does: |
      cell.stone = me.stone
      let chain = group(cell, those other in cells where other.stone == me.stone)
      if (any end in chain where end in me.one_side) and any end in chain where end in me.other_side then win me
      end turn

overview:
  goal: {text: "Take turns to place a stone. Red wins by joining the top and the bottom, and Blue the left and the right."}

screen:
  board: {of: cell, as: grid, fields: [column, row, stone]}
