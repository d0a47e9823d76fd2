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
  rounds: {type: number, default: 40, min: 1}  # nobody wins once each player has had so many rounds
  hand_size: {type: number, default: 7, min: 0, max: 12}  # the cards that a player draws up to
  first_draw: {type: number, default: 13, min: 0, max: 20}  # the cards that the first hand is chosen from

kinds:
  scenario:  # who plays with which deck (rule 1)
    printed:
      fewest_players: {type: number, default: 2, min: 2, max: 4}  # the fewest who can play it
      most_players: {type: number, default: this.fewest_players, min: 2, max: 4}  # the most who can play it

  table:  # what all the players share (rule 4)
    single: yes
    changing:
      round: number  # counted from 1; it goes up once every player has had a round
      active: seat  # whose round it is
    zones:
      path: {type: location, ordered: yes}  # the locations, in order
      resolving: card  # a card that is being played

  seat:  # a player
    zones:
      deck: {type: card, seen: face_down}  # the cards that it has yet to draw
      hand: {type: card, seen: owner}  # the cards that only it sees
      inn: hero  # its heroes that are not on the path
      graveyard: card  # its spent and destroyed cards
      deeds: event  # the pile of adventure events

procedures:
  deal: |  # shuffles the decks, and deals the first hands (rule 5)
    for player in seats
      for card in player.decklist.cards
        put (those copy in copies(card) where copy.owner == player) in player.deck
      shuffle player.deck
      draw(player, scenario.first_draw)
    for player in seats
      repeat count(player.hand) - scenario.hand_size times
        ask player for card in player.hand saying first_hand(count(player.hand) - scenario.hand_size)
        put card in player.deck

  draw:  # a player draws cards; an empty deck gives none (rule 9)
    params: {player: seat, wanted: number}
    does: if min(wanted, count(player.deck)) > 0 then announce drew(player, min(wanted, count(player.deck)))

questions:
  first_hand: {params: {left: number}}

events:
  drew:  # a player draws so many cards
    params: {player: seat, cards: number}
    does: repeat cards times do put first(player.deck) in player.hand
  time_ran_out: {}  # the last round is over, and nobody wins
