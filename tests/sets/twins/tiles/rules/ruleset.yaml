format: 1
name: Tiles
language: en
choices: {edge: [field, road, city]}
kinds:
  tile: {section: tiles, copies: yes, grid: endless, printed: {edges: {type: list of edge, repeats: yes}}, changing: {turn: number}}
  table: {single: yes, zones: {bag: {type: tile, seen: face_down}, drawn: tile}}
  seat: {changing: {points: number}}
values:
  edge_of: {params: {tile: tile, turn: number, side: direction}, is: "tile.edges[(position(side, sides) + 3 - turn) mod 4 + 1]"}
  facing: {params: {at: spot, side: direction}, is: "first(edge_of(tile, tile.turn, opposite(side)) for tile in [laid_at(step(at, side))])"}
flow:
  players: 2
  score: seat.points
  setup: |
    put tiles in table.bag
    shuffle table.bag
    lay_at(first(table.bag), spot(0, 0))
  round: |
    for player in seats
      if table.bag is empty then win best other in seats by other.points
      put first(table.bag) in table.drawn
      offer laying to player
phases: {laying: {}}
actions:
  lay:
    params: {at: {type: spot, from: open_spots}, turn: {type: number, from: 0..3}}
    requires: {fits: "all side in sides have facing(at, side) in [nothing, edge_of(first(table.drawn), turn, side)]"}
    does: |
      first(table.drawn).turn = turn
      lay_at(first(table.drawn), at)
      me.points += count(laid_at(at).neighbours)
      end turn
screen:
  drawn: {of: table.drawn, fields: [edges]}
  map: {of: board.laid, as: grid, fields: [column, row, edges]}
