format: 1
name: Hidden roles
language: en
kinds:
  role: {section: roles, copies: yes, printed: {evil: optional switch}}
  table: {single: yes, zones: {deck: {type: role, seen: face_down}}}
  seat:
    changing: {dead: switch, vote: {type: seat, seen: owner}}
    zones: {card: {type: role, seen: owner}}
values:
  alive: those player in seats where not player.dead
  wolves: those player in alive where first(player.card).evil
flow:
  players: 7
  team: first(seat.card).evil
  setup: |
    put roles in table.deck
    shuffle table.deck
    for player in seats do put first(table.deck) in player.card
    reveal wolves.card secretly to wolves
  round: |
    offer night secretly to wolves among alive
    kill()
    offer day to alive
    kill()
procedures:
  kill: |
    announce died(random(best player in alive by count(those other in alive where other.vote == player)))
    for player in seats do player.vote = nothing
    if wolves is empty then win alive
    if 2 * count(wolves) >= count(alive) then win wolves
phases: {night: {}, day: {}}
actions:
  vote:
    params: {whom: {type: seat, from: alive - me}}
    does: |
      me.vote = whom
      end turn
events:
  died:
    params: {player: seat}
    log: "{player} dies."
    does: |
      player.dead = yes
      reveal player.card
