# How situations come to the map (rules 4 and 5).

kinds:
  table:  # the map and the decks
    single: yes
    zones:
      map: location  # the places in the game
      deck: {type: situation, seen: face_down}  # the situations that are yet to be dealt
      placements: {type: placement, seen: face_down}  # the deck that picks each situation's place
      discards: situation  # shuffled into a new deck when the deck runs out

  placement:  # a card that picks where a situation lies; each place has one, with the same id
    section: placements
    one_for_each: location
    pieces: those card in catalogue(placement) where card.location in scenario.map

values:
  allowed_at:  # the card may be dealt to this place
    params: {card: situation, place: location}
    is: scenario.placement == placing.any or card.places is empty or place in card.places

procedures:
  deal: |  # deals the top situation to a place that the placement deck picks
    if table.deck is empty
      put table.discards in table.deck
      shuffle table.deck
    let card = first(table.deck)
    if card == nothing then stop
    for turned in table.placements
      put turned in table.placements
      if allowed_at(card, turned.location)
        arrive(card, turned.location)
        stop

  arrive:  # puts this card at this place, wherever it was
    params: {card: situation, place: location}
    does: |
      if card != nothing
        put card in place.situations
        announce dealt(card, place)

  discard:  # puts a card in the discards; a threat does no harm by it
    params: {card: situation}
    does: |
      put card in table.discards
      card.urgent = no
      forget card

events:
  dealt:  # a situation has come to the map
    params: {card: situation, place: location}
