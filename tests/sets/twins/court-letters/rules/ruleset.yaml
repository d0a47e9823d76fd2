format: 1
name: Court letters
language: en
settings: {tokens: {type: number, default: 3, min: 1, name: Tokens to win}}
choices: {aim: [rival, anyone], role: [two, three, four, five, six, seven, eight]}
kinds:
  card: {section: cards, copies: yes, in_play: no, printed: {rank: number, role: optional role, aim: optional aim}}
  table: {single: yes, zones: {deck: {type: card, seen: face_down}, aside: {type: card, seen: face_down}, shown: card}}
  seat:
    changing: {tokens: number, shielded: switch}
    zones: {hand: {type: card, seen: owner}, discards: card}
    values: {rank: sum(this.hand.rank)}
values:
  targets:
    params: {card: card, player: seat}
    is: those other in remaining where not other.shielded and (card.aim == anyone or (card.aim == rival and other != player))
flow:
  players: 2..4
  turns: yes
  score: seat.tokens
  round: |
    put cards in table.deck
    shuffle table.deck
    put first(table.deck) in table.aside
    if count(seats) == 2 then put top(3, table.deck) in table.shown
    for player in seats
      player.out = no
      player.shielded = no
      put first(table.deck) in player.hand
    repeat until count(remaining) == 1 or table.deck is empty
      turns.active.shielded = no
      put first(table.deck) in turns.active.hand
      offer turn to turns.active
      next_turn()
    reveal seats.hand
    let favourites = best player in remaining by 100 * player.rank + sum(player.discards.rank)
    for player in favourites do announce favoured(player)
    turns.active = first(favourites)
    if max(seats.tokens) >= scenario.tokens then win best player in seats by player.tokens
phases: {turn: {name: Play a card}}
actions:
  play:
    name: Play a card
    params:
      card: {type: card, from: me.hand}
      target: {type: seat, from: "targets(card, me)", when: "targets(card, me) is not empty"}
      guess: {type: role, when: "card.rank == 1 and targets(card, me) is not empty"}
    requires: {countess: "card.rank not in [5, 6] or 7 not in me.hand.rank"}
    does: |
      put card in me.discards
      announce played(card, me, target, guess)
      end turn
events:
  played:
    params: {card: card, player: seat, target: seat, guess: role}
    log: "{player} plays {card} on {target or nobody}, naming {guess or nothing}."
  favoured: {params: {player: seat}, log: "{player} wins the round.", does: player.tokens += 1}
  eliminated:
    params: {player: seat}
    log: "{player} is out."
    does: |
      player.out = yes
      put player.hand in player.discards
bots: {progress: 10 * seat.tokens - (5 if seat.out else 0)}
