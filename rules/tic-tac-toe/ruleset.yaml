# Two players take turns to mark a square. Three marks in a line win.
format: 1
name: Tic-tac-toe
language: en

choices:
  mark: {cross: X, nought: O}

kinds:
  square:
    section: squares
    printed: {column: number, row: number}
    changing: {mark: optional mark}
    values:
      lines: those line in lines where this in line.squares
  line:
    section: lines
    printed: {squares: list of square}
  seat:
    values:
      mark: cross if this == first(seats) else nought

flow:
  players: 2
  round: for player in seats do offer turn to player

phases:
  turn: {}

actions:
  mark:
    name: Mark a square
    text: Put your mark on a free square.
    params: {square: square}
    requires:
      free: square.mark == nothing
    refusals:
      free: "{square} is taken."
    log: "{me} marks {square}."
    does: |
      square.mark = me.mark
      if any line in square.lines where all other in line.squares have other.mark == me.mark
        win me
      if no other in squares where other.mark == nothing then end game
      end turn

overview:
  goal: {text: Take turns. Three of your marks in a line win.}

screen:
  board: {of: square, as: grid, fields: [column, row, mark]}

looks:
  set: {icon: tic-tac-toe, colour: orange}
  choices.mark.cross: {icon: x, colour: red}
  choices.mark.nought: {icon: circle, colour: blue}

box:
  squares: {name: Squares, of: square, face: []}
  marks: {name: Marks, as: tokens, of: mark, count: 5}
