# Two players drop discs into upright columns. Four in a line win.
format: 1
name: Connect four
language: en

settings:
  height: {type: number, default: 6, min: 1, name: Discs in a column}
  line: {type: number, default: 4, min: 2, name: Discs in a winning line}

kinds:
  column:
    section: columns
    zones: {discs: {type: disc, ordered: yes}}
  disc:
    section: discs
    copies: yes
    printed: {player: number}
    changing: {winning: switch}
  seat:
    zones: {supply: disc}

flow:
  players: 2
  setup: for disc in discs do put disc in seats[disc.player].supply
  round: for player in seats do offer turn to player

phases:
  turn: {}

actions:
  drop:
    name: Drop a disc
    text: It falls to the lowest free place of its column.
    params: {column: column}
    requires:
      room: count(column.discs) < scenario.height
    refusals:
      room: Column {column} is full.
    log: "{me} drops a disc into column {column}."
    does: |
      put first(me.supply) in column.discs
      let x = position(column, columns)
      let y = count(column.discs)
      if wins(x, y, 0, 1) or any slope in -1..1 where wins(x, y, 1, slope)
        mark_lines(x, y)
        win me
      if seats.supply is empty or all other in columns have count(other.discs) == scenario.height
        end game
      end turn

procedures:
  mark_lines:
    params: {x: number, y: number}
    does: |
      for right in -1..1
        for up in -1..1 where (right != 0 or up != 0) and wins(x, y, right, up)
          for step in 0..run(x, y, right, up) do columns[x + step * right].discs[y + step * up].winning = yes

values:
  player_at:
    params: {x: number, y: number}
    is: columns[x].discs[y].player
  # How many discs of the same player follow the one at x, y in a direction.
  run:
    params: {x: number, y: number, right: number, up: number}
    is: >
      first(those step in 1..scenario.line
      where step == scenario.line or player_at(x + step * right, y + step * up) != player_at(x, y)) - 1
  wins:
    params: {x: number, y: number, right: number, up: number}
    is: run(x, y, right, up) + 1 + run(x, y, -right, -up) >= scenario.line

overview:
  goal: {text: "Take turns. {scenario.line} of your discs in a line win, across, upright or slanting."}

screen:
  board: {of: column, as: stacks, fields: [discs]}

looks:
  fields.disc.winning: {icon: star}

box:
  columns: {name: Columns, of: column}
  discs: {name: Discs, as: tokens, of: disc}
