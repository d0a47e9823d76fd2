# Mistakes in a set that no schema can see. The first three are rule 2.

values:
  deck_size:
    params: {deck: deck}
    is: sum(deck.cards[card] for card in deck.cards)

  # All the power that a deck's seats and casters can have on the table at once.
  deck_power:
    params: {deck: deck}
    is: >
      (card.power for copy in 1..min(deck.cards[card], 5)) for card in deck.cards
      where card is location or (card is hero and card.profession in [mage, priest, druid, shaman])

  could_cast:
    params: {deck: deck, card: design of magic}
    is: >
      any hero in deck.cards where hero is hero and card.domain in hero.domains
      and (hero.profession == mage if card is spell else hero.profession in [priest, druid, shaman])
      and remainder(card.colours - colour.any, hero.power + (hero.power if meditation in hero.abilities else [])) is empty
      and card.cost + count(card.colours) <= count(hero.power) * (2 if meditation in hero.abilities else 1)

checks:
  deck_size:
    for: {deck: deck}
    holds: deck_size(deck) == 62
    at: deck.cards
    shows: {size: deck_size(deck)}

  deck_copies:
    for: {deck: deck, card: card}
    holds: card not in deck.cards or deck.cards[card] in 1..5
    at: deck.cards
    shows: {copies: "deck.cards[card]"}

  deck_holds_adventure:
    for: {deck: deck, card: card}
    holds: card not in deck.adventure.cards or card in deck.cards
    at: deck.adventure
    shows: {adventure: deck.adventure}

  copies_in_deck:
    for: {card: card}
    holds: count(copies(card)) == sum(player.decklist.cards[card] for player in seats)

  power_has_colours:
    for: {card: card}
    holds: colour.any not in card.power
    at: card.power

  is_free:
    for: {card: card}
    holds: card.cost + count(card.colours) == 0 or not (card is effect or (card is location and card.site == seat_of_power))

  force_in_battle:
    for: {card: magic}
    holds: card.force == 0 or card.sort == battle
    at: card.force

  price_payable:
    for: {deck: deck, card: card}
    severity: warning
    holds: card not in deck.cards or card is magic or remainder(card.colours - colour.any, deck_power(deck)) is empty
    at: deck.cards
    shows: {lacking: "remainder(card.colours - colour.any, deck_power(deck))"}

  has_caster:
    for: {deck: deck, card: magic}
    severity: warning
    holds: card not in deck.cards or could_cast(deck, card)
    at: deck.cards

  card_in_no_deck:
    for: {card: card}
    severity: warning
    holds: any deck in catalogue(deck) where card in deck.cards
    at: card
