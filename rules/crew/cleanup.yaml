# The end of a round (rules 10 to 13).

procedures:
  clean_up: |  # all that happens between two rounds
    announce round_ended(team.round)
    expire()
    announce aged
    announce settled
    if team.round >= scenario.rounds
      announce time_ran_out
      end game
    announce round_began(team.round + 1)
    replenish()

  expire: |  # every urgent situation expires
    for place in locations
      for card in place.situations where card.urgent do announce expired(card, place)

  strike:  # harms every character and the vehicle at a place
    params: {place: location}
    does: |
      for who in characters where who.place == place do harm(who)
      if vehicle.place == place then damage()

  replenish: |  # deals the new situations of a round
    repeat scenario.arrivals times
      if count(locations.situations) < scenario.active then deal()

events:
  round_ended:  # the cleanup starts; nothing has expired yet
    params: {round: number}

  expired:  # an urgent card is discarded, and a threat strikes; `place` is where it lay
    params: {card: situation, place: location}
    does: |
      discard(card)
      if card.type == threat then strike(place)

  aged:  # the fresh situations become urgent
    does: for card in locations.situations do card.urgent = yes

  # Whatever was to move on the map has moved.
  settled: {}

  time_ran_out: {}  # the last round is over, and everyone is about to lose

  round_began:  # effort is refilled, before new situations are dealt; also in round 1
    params: {round: number}
    does: |
      team.round = round
      team.effort = scenario.effort
