format: 1
name: Fireworks
language: en
choices:
  colour: [red, yellow, green, white, blue]
kinds:
  card: {section: cards, copies: yes, printed: {colour: colour, rank: number}}
  table:
    single: yes
    changing: {hints: {type: number, default: 8}, lives: {type: number, default: 3}, last_turns: number}
    zones: {deck: {type: card, seen: face_down}, built: card, discards: card}
  seat: {zones: {hand: {type: card, seen: face_down, ordered: yes}}}
flow:
  players: 2..5
  score: count(table.built) if table.lives > 0 else 0
  setup: |
    put cards in table.deck
    shuffle table.deck
    for player in seats do repeat (5 if count(seats) < 4 else 4) times do draw(player)
  round: |
    for player in seats
      if table.deck is empty then table.last_turns += 1
      offer turn to player
      if count(table.built) == 25 then win seats
      if table.lives == 0 or table.last_turns == count(seats) then end game
procedures:
  draw:
    params: {player: seat}
    does: |
      reveal first(table.deck) to seats - player
      put first(table.deck) in player.hand
phases: {turn: {}}
actions:
  play:
    params: {slot: {type: number, from: 1..count(me.hand)}}
    does: |
      let card = me.hand[slot]
      if card.rank == count(those other in table.built where other.colour == card.colour) + 1
        put card in table.built
        if card.rank == 5 and table.hints < 8 then table.hints += 1
        announce built(me, slot, card)
      else
        put card in table.discards
        table.lives -= 1
        announce misfired(me, slot, card)
      draw(me)
      end turn
  discard:
    params: {slot: {type: number, from: 1..count(me.hand)}}
    requires: {room: table.hints < 8}
    does: |
      put me.hand[slot] in table.discards
      announce discarded(me, slot, last(table.discards))
      table.hints += 1
      draw(me)
      end turn
  tell_colour:
    params: {whom: {type: seat, from: seats - me}, colour: colour}
    requires: {token: table.hints > 0, touches: colour in whom.hand.colour}
    log: "{me} tells {whom} about {colour}."
    does: |
      table.hints -= 1
      reveal whether whom.hand.colour is colour
      end turn
  tell_rank:
    params: {whom: {type: seat, from: seats - me}, rank: {type: number, from: 1..5}}
    requires: {token: table.hints > 0, touches: rank in whom.hand.rank}
    log: "{me} tells {whom} about {rank}s."
    does: |
      table.hints -= 1
      reveal whether whom.hand.rank is rank
      end turn
events:
  built: {params: {player: seat, slot: number, card: card}, log: "{player} builds {card} from slot {slot}."}
  misfired: {params: {player: seat, slot: number, card: card}, log: "{player} misfires {card} from slot {slot}."}
  discarded: {params: {player: seat, slot: number, card: card}, log: "{player} discards {card} from slot {slot}."}
bots:
  together: yes
  progress: 10 * count(table.built) + 15 * table.lives + table.hints
screen:
  status: {of: table, fields: [hints, lives, built, discards]}
  hands: {name: Hands, of: seat.hand, fields: [holder, colour, rank]}
