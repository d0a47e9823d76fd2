# The end of a round (rules 10 to 13).

procedures:
  clean_up: |
    announce round_ended(team.round)
    expire()
    announce aged
    announce settled
    if team.round >= scenario.rounds
      announce time_ran_out
      end game
    announce round_began(team.round + 1)
    replenish()

  expire: |
    for place in locations
      for card in place.situations where card.urgent do announce expired(card, place)

  strike:
    params: {place: location}
    does: |
      for who in characters where who.place == place do harm(who)
      if vehicle.place == place then damage()

  replenish: |
    repeat scenario.arrivals times
      if count(locations.situations) < scenario.active then deal()

events:
  round_ended:
    params: {round: number}

  expired:
    params: {card: situation, place: location}
    does: |
      discard(card)
      if card.type == threat then strike(place)

  aged:
    does: for card in locations.situations do card.urgent = yes

  # Whatever was to move on the map has moved.
  settled: {}

  time_ran_out: {}

  round_began:
    params: {round: number}
    does: |
      team.round = round
      team.effort = scenario.effort
