# What it takes to play at a real table.
overview:
  goal:
    name: Goal
    text: Two to four players gather fallen fruit. After {scenario.rounds} rounds the most points win, and ties share the win.
  setup:
    name: Setting up
    text: >
      Find paper and a pencil, and an ordinary die for each fruit. Lay the grass cards face up in the middle, with a die on each.
      Each player takes one choice card of each fruit. Count the rounds with a coin on the track.
  round:
    name: A round
    actions: yes
    text: >
      Roll each die, and put it back on its card. Everyone lays a card from their hand face down, and then all turn them over together.
      If you alone chose a die, score its pips. If several chose it, it is squashed and scores nothing.
      Your card stays face up through the next round, so you cannot choose the same die twice running. Then take it back.

box:
  grass: {name: In the grass, of: die}
  hands: {name: Choices, of: die, count: 4}
  rounds: {name: Rounds, as: track, count: scenario.rounds}

looks:
  set: {icon: apple, colour: green}
  kinds.die: {icon: dices, by: face}
  kinds.seat: {corner: points}
  fields.seat.points: {icon: apple, colour: red}
  fields.tree.round: {icon: hourglass, up_to: rounds}
  box.grass: {icon: dices, colour: green}
  box.hands: {icon: apple, colour: orange}
