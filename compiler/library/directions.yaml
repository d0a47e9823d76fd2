# For every grid.
choices:
  direction: [$OPTIONS]
values:
  directions: "[$DIRECTIONS]"
  sides: "[$SIDES]"
  opposite:
    params: {way: direction}
    is: directions[(position(way, directions) + $HALF - 1) mod count(directions) + 1]
  columns_towards:
    params: {way: direction}
    is: "[$ACROSS][position(way, directions)]"
  rows_towards:
    params: {way: direction}
    is: "[$DOWN][position(way, directions)]"
