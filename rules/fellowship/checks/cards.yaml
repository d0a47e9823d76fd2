# Checks of one card by itself.
# `wrong` and `right` are files to add to ../starter, which `vlastovka explain` shows. The words are in ../texts/*/checks.yaml.

checks:
  copies_in_deck:
    for: {card: card}
    holds: count(copies(card)) == sum(player.decklist.cards[card] for player in seats)
    wrong: |
      companions:
        owl: {name: Owl, nature: animal, copies: 4}
      decks:
        hunters:
          name: Hunters
          adventure: cienie_nad_zelinem
          cards: {
            karczma_na_szlaku: 5, bandyci: 5, zasadzka: 5, wrzosowiska_zelinu: 5, sakwa_polnych_ziol: 5,
            swiety_gaj: 5, prastary_dab: 5, czarcie_mokradla: 5, drummer: 5, lowczyni: 5, drwal: 5,
            bitwa_o_wioske: 3, owl: 4}
      scenarios:
        hunt: {name: The Hunt, deck_1: hunters, deck_2: watch}
    right: |
      companions:
        owl: {name: Owl, nature: animal}
      decks:
        hunters:
          name: Hunters
          adventure: cienie_nad_zelinem
          cards: {
            karczma_na_szlaku: 5, bandyci: 5, zasadzka: 5, wrzosowiska_zelinu: 5, sakwa_polnych_ziol: 5,
            swiety_gaj: 5, prastary_dab: 5, czarcie_mokradla: 5, drummer: 5, lowczyni: 5, drwal: 5,
            bitwa_o_wioske: 3, owl: 4}
      scenarios:
        hunt: {name: The Hunt, deck_1: hunters, deck_2: watch}

  power_has_colours:
    for: {card: card}
    holds: colour.any not in card.power
    at: card.power
    wrong: |
      locations:
        spring:  # allow card-in-no-deck: its deck comes later
          name: Hidden Spring
          site: seat_of_power
          power: [any]
    right: |
      locations:
        spring:  # allow card-in-no-deck: its deck comes later
          name: Hidden Spring
          site: seat_of_power
          power: [nature]

  is_free:
    for: {card: card}
    holds: card.cost + count(card.colours) == 0 or not (card is effect or (card is location and card.site == seat_of_power))
    wrong: |
      locations:
        spring:  # allow card-in-no-deck: its deck comes later
          name: Hidden Spring
          site: seat_of_power
          power: [nature]
          cost: 2
    right: |
      locations:
        spring:  # allow card-in-no-deck: its deck comes later
          name: Hidden Spring
          site: seat_of_power
          power: [nature]

  force_in_battle:
    for: {card: magic}
    holds: card.force == 0 or card.sort == battle
    at: card.force
    wrong: |
      spells:
        spark:  # allow card-in-no-deck: its deck comes later
          name: Spark
          domain: black
          force: 2
    right: |
      spells:
        spark:  # allow card-in-no-deck: its deck comes later
          name: Spark
          domain: black
          sort: battle
          force: 2

  card_in_no_deck:
    for: {card: card}
    severity: warning
    holds: any deck in catalogue(deck) where card in deck.cards
    at: card
    wrong: |
      companions:
        owl: {name: Owl, nature: animal}
    right: |
      companions:
        owl: {name: Owl, nature: animal}
      decks:
        hunters:
          name: Hunters
          adventure: cienie_nad_zelinem
          cards: {
            karczma_na_szlaku: 5, bandyci: 5, zasadzka: 5, wrzosowiska_zelinu: 5, sakwa_polnych_ziol: 5,
            swiety_gaj: 5, prastary_dab: 5, czarcie_mokradla: 5, drummer: 5, lowczyni: 5, drwal: 5,
            bitwa_o_wioske: 3, owl: 4}
