# How situations come to the map (rules 4 and 5).

kinds:
  table:
    single: yes
    zones:
      map: location
      deck: {type: situation, seen: face_down}
      placements: {type: placement, seen: face_down}
      discards: situation

  placement:
    section: placements
    one_for_each: location
    pieces: those card in catalogue(placement) where card.location in scenario.map

values:
  allowed_at:
    params: {card: situation, place: location}
    is: scenario.placement == placing.any or card.places is empty or place in card.places

procedures:
  deal: |
    if table.deck is empty
      put table.discards in table.deck
      shuffle table.deck
    let card = first(table.deck)
    if card == nothing then stop
    for turned in table.placements
      put turned under table.placements
      if allowed_at(card, turned.location)
        arrive(card, turned.location)
        stop

  arrive:
    params: {card: situation, place: location}
    does: |
      put card in place.situations
      announce dealt(card, place)

  discard:
    params: {card: situation}
    does: |
      put card in table.discards
      card.urgent = no
      forget card

events:
  dealt:
    params: {card: situation, place: location}
