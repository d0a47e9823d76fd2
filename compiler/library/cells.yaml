# For a grid with edges. Its cells are the entries of the kind. Nothing here reads the state, so all is looked up.
kinds:
  "$KIND":
    printed: {column: optional number, row: optional number}
    values:
      neighbours: step(this, way) for way in sides
      around: step(this, way) for way in directions
values:
  cells_by_row: sorted one in catalogue($KIND) by one.row * $COLUMNS + one.column
  cell_at:
    params: {column: number, row: number}
    is: cells_by_row[(row - 1) * $COLUMNS + column] if column >= 1 and column <= $COLUMNS else nothing
  step:
    params: {start: "$KIND", way: direction}
    is: nothing if start == nothing else cell_at(start.column + columns_towards(way), start.row + rows_towards(way))
  ray:
    params: {start: "$KIND", way: direction}
    is: >
      cell_at(start.column + n * columns_towards(way), start.row + n * rows_towards(way))
      for n in 1..($LONGEST if start != nothing else 0)
  line:
    params: {start: "$KIND", way: direction}
    is: reversed(ray(start, opposite(way))) + start + ray(start, way)
  top_edge: those one in cells_by_row where one.row == 1
  bottom_edge: those one in cells_by_row where one.row == $ROWS
  left_edge: those one in cells_by_row where one.column == 1
  right_edge: those one in cells_by_row where one.column == $COLUMNS
  in_a_row:
    params: {start: "$KIND", among: list of $KIND}
    is: >
      max(1 + count(those one in ray(start, way) while one in among)
      + count(those one in ray(start, opposite(way)) while one in among) for way in top($HALF, directions))
  group:
    params: {start: "$KIND", among: list of $KIND}
    is: connected(start, among, neighbours)
