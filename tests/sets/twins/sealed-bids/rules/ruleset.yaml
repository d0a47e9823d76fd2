format: 1
name: Sealed bids
language: en
kinds:
  table: {single: yes, changing: {lot: number}}
  seat:
    changing:
      money: {type: number, default: 1000}
      points: number
      bid: {type: number, seen: owner}
flow:
  players: 2..4
  score: seat.points
  round: |
    table.lot += 1
    offer bidding to seats
    for buyer in (best player in seats by player.bid) do announce sold(buyer, buyer.bid)
    for player in seats do player.bid = 0
    if table.lot == 5 then win best player in seats by player.points
phases: {bidding: {}}
actions:
  bid:
    params: {amount: {type: number, between: 0..me.money}}
    does: |
      me.bid = amount
      end turn
events:
  sold:
    params: {player: seat, price: number}
    log: "{player} buys for {price}."
    does: |
      player.money -= price
      player.points += table.lot
