format: 1
name: Rerolls
language: en
kinds:
  die: {section: dice, faces: 1..6}
  table: {single: yes, changing: {rolls: number}}
  seat: {changing: {points: number, used: list of number}}
flow:
  players: 1..4
  score: seat.points
  round: |
    for player in seats
      roll dice
      table.rolls = 1
      offer turn to player
    if count(last(seats).used) == 6 then win best player in seats by player.points
phases: {turn: {}}
actions:
  reroll:
    params: {some: {type: list of die, from: dice}}
    requires: {left: table.rolls < 3}
    does: |
      roll some
      table.rolls += 1
  score:
    params: {face: {type: number, from: (1..6) - me.used}}
    does: |
      me.points += sum(die.face for die in dice where die.face == face)
      me.used += [face]
      end turn
