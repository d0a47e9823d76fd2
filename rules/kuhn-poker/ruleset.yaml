# The smallest poker: one card each, and at most one bet.
format: 1
name: Kuhn poker
language: en

kinds:
  card:
    section: cards
    printed: {rank: number}
  table:
    single: yes
    zones:
      deck: {type: card, seen: face_down}
  seat:
    changing:
      stake: {type: number, default: 1}
      winnings: number
    zones:
      hand: {type: card, seen: owner}
    values:
      rival: first(seats - this)
      rank: sum(this.hand.rank)

flow:
  players: 2
  score: seat.winnings
  setup: |
    put cards in table.deck
    shuffle table.deck
    for player in seats do put first(table.deck) in player.hand
  round: |
    for player in seats do offer opening to player
    showdown()

phases:
  opening: {name: Check or bet}
  answer: {name: Call or fold}

actions:
  check:
    during: opening
    text: Stake no more. If both check, the cards are shown.
    log: "{me} checks."
    does: end turn
  bet:
    during: opening
    text: Stake another chip. Your rival must call or fold.
    log: "{me} bets."
    does: |
      me.stake += 1
      offer answer to me.rival
  call:
    during: answer
    text: Match the bet, and show the cards.
    log: "{me} calls."
    does: |
      me.stake += 1
      showdown()
  fold:
    during: answer
    text: Give up your stake.
    log: "{me} folds."
    does: announce pot_taken(me.rival, me.stake)

procedures:
  showdown: |
    reveal seats.hand
    let best = first(those player in seats where player.rank > player.rival.rank)
    announce pot_taken(best, best.rival.stake)

events:
  pot_taken:
    params: {winner: seat, chips: number}
    log: "{winner} wins {chips} {chips|chip|chips}."
    does: |
      winner.winnings = chips
      winner.rival.winnings = -chips
      win winner

overview:
  goal: {text: Each player stakes a chip and gets a card. The higher card takes the stakes.}

screen:
  players: {name: Players, of: seat, fields: [hand, stake]}
