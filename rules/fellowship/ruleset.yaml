# Each player leads a party through its adventure, and sets enemies on the others' parties.
# The numbers in the comments are those of the reference, docs/fellowship.md.
format: 1
name: The Fellowship
language: en

flow:
  players: scenario.fewest_players..scenario.most_players
  setup: deal()
  round: |
    table.round += 1
    for player in seats do play_round(player)
    # Rule 9
    if table.round >= scenario.rounds
      announce time_ran_out
      end game

settings:
  rounds: {type: number, default: 40, min: 1}
  hand_size: {type: number, default: 7, min: 0, max: 12}
  first_draw: {type: number, default: 13, min: 0, max: 20}

kinds:
  # Rule 1
  scenario:
    printed:
      fewest_players: {type: number, default: 2, min: 2, max: 4}
      most_players: {type: number, default: this.fewest_players, min: 2, max: 4}

  # Rule 4
  table:
    single: yes
    changing:
      round: number
      active: seat  # whose round it is
    zones:
      path: {type: location, ordered: yes}
      resolving: card  # a card that is being played

  seat:
    zones:
      deck: {type: card, seen: face_down}
      hand: {type: card, seen: owner}
      inn: hero
      graveyard: card
      deeds: event  # the pile of adventure events

procedures:
  # Rule 5
  deal: |
    for player in seats
      for card in player.decklist.cards
        put (those copy in copies(card) where copy.owner == player) in player.deck
      shuffle player.deck
      draw(player, scenario.first_draw)
    for player in seats
      repeat count(player.hand) - scenario.hand_size times
        ask player for card in player.hand saying first_hand(count(player.hand) - scenario.hand_size)
        put card under player.deck

  # Rule 9: an empty deck gives no cards.
  draw:
    params: {player: seat, wanted: number}
    does: if min(wanted, count(player.deck)) > 0 then announce drew(player, min(wanted, count(player.deck)))

questions:
  first_hand: {params: {left: number}}

events:
  drew:
    params: {player: seat, cards: number}
    does: repeat cards times do put first(player.deck) in player.hand
  time_ran_out: {}
