# For a grid without edges, on which the pieces of the kind are laid. A spot is a word such as `-1,2`.
kinds:
  board:
    single: yes
    zones: {laid: "$KIND"}
  "$KIND":
    changing: {spot: word, column: number, row: number}
    values:
      neighbours: laid_at(step(this.spot, way)) for way in sides where this.spot != nothing
values:
  taken_spots: one.spot for one in board.laid
  open_spots: distinct(spots_beside(one) for one in taken_spots) - taken_spots
  spots_beside:
    params: {start: word}
    is: step(start, way) for way in sides
  step:
    params: {start: word, way: direction}
    is: spot(column_of(start) + columns_towards(way), row_of(start) + rows_towards(way))
  laid_at:
    params: {place: word}
    is: board.laid[position(place, taken_spots)]
  group:
    params: {start: "$KIND", among: list of $KIND}
    is: connected(start, among, neighbours)
procedures:
  lay_at:
    params: {piece: "$KIND", place: word}
    does: |
      piece.spot = place
      piece.column = column_of(place)
      piece.row = row_of(place)
      put piece in board.laid
