# Dice fall like fruit, and everyone reaches for one at the same time.
format: 1
name: Windfall
language: en

settings:
  rounds: {type: number, default: 6, min: 1, name: Rounds}

kinds:
  face: {section: faces, printed: {pips: number}}
  die: {name: Fruit, section: dice, changing: {face: face}}
  tree: {single: yes, changing: {round: number}}
  seat:
    changing:
      points: number
      choice: {type: die, seen: owner}  # only this seat sees it
      last_choice: die

flow:
  players: 2..4
  score: seat.points
  # A phase offered to several seats waits for them all, in any order.
  round: |
    tree.round += 1
    for die in dice do die.face = random(faces)
    announce shaken(tree.round)
    offer choosing to seats
    for player in seats
      if any other in seats - player where other.choice == player.choice
        announce squashed(player, player.choice)
      else
        announce gathered(player, player.choice, player.choice.face.pips)
    for player in seats
      player.last_choice = player.choice
      player.choice = nothing
    if tree.round == scenario.rounds
      win best player in seats by player.points

# A bot does not see the others' choices, so it imagines them.
rules:
  imagined_choices: on guessing do for player in seats - me do player.choice = random(dice - player.last_choice)

phases:
  choosing: {name: Choose in secret}

actions:
  # A `log` here would make the die public, so an event tells only who has chosen.
  choose:
    name: Choose
    text: Take any die but the one that you chose last round.
    params: {die: die}
    shows: {face: die.face}
    label: "{die}, showing {face}"
    requires:
      fresh: die != me.last_choice
    refusals:
      fresh: You chose the {die} last round.
    does: |
      me.choice = die
      announce chosen(me)
      end turn

events:
  shaken:
    params: {round: number}
    shows: {fruit: dice, faces: dice.face}
    log: "Round {round}: {fruit} show {faces}."
  chosen:
    params: {player: seat}
    log: "{player} has chosen."
  squashed:
    params: {player: seat, die: die}
    log: "Splat! {player} squashes the {die}."
  gathered:
    params: {player: seat, die: die, pips: number}
    log: "{player} gathers the {die} for {pips} {pips|point|points}."
    does: player.points += pips

screen:
  round: {of: tree, as: line, fields: [round], text: "Round {round} of {scenario.rounds}"}
  grass: {name: In the grass, of: die, fields: [face]}
  players: {name: Players, of: seat, fields: [points, choice, last_choice]}
