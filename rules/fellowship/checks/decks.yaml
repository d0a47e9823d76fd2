# Checks that a deck is allowed (rule 2).
# `wrong` and `right` are files to add to ../starter, which `vlastovka explain` shows. The words are in ../texts/*/checks.yaml.

values:
  deck_size:
    params: {deck: deck}
    is: sum(deck.cards[card] for card in deck.cards)

checks:
  deck_size:
    for: {deck: deck}
    holds: deck_size(deck) == 62
    at: deck.cards
    shows: {size: deck_size(deck)}
    wrong: |
      decks:
        hunters:
          name: Hunters
          adventure: cienie_nad_zelinem
          cards: {
            karczma_na_szlaku: 5, bandyci: 5, zasadzka: 5, wrzosowiska_zelinu: 5, sakwa_polnych_ziol: 5,
            swiety_gaj: 5, prastary_dab: 5, czarcie_mokradla: 5, drummer: 5, lowczyni: 5, drwal: 5,
            bitwa_o_wioske: 3, sokol: 2}
    right: |
      decks:
        hunters:
          name: Hunters
          adventure: cienie_nad_zelinem
          cards: {
            karczma_na_szlaku: 5, bandyci: 5, zasadzka: 5, wrzosowiska_zelinu: 5, sakwa_polnych_ziol: 5,
            swiety_gaj: 5, prastary_dab: 5, czarcie_mokradla: 5, drummer: 5, lowczyni: 5, drwal: 5,
            bitwa_o_wioske: 3, sokol: 4}

  deck_copies:
    for: {deck: deck, card: card}
    holds: card not in deck.cards or deck.cards[card] in 1..5
    at: deck.cards
    shows: {copies: "deck.cards[card]"}
    wrong: |
      decks:
        hunters:
          name: Hunters
          adventure: cienie_nad_zelinem
          cards: {
            karczma_na_szlaku: 5, bandyci: 5, zasadzka: 5, wrzosowiska_zelinu: 5, sakwa_polnych_ziol: 5,
            swiety_gaj: 5, prastary_dab: 5, czarcie_mokradla: 5, drummer: 5, lowczyni: 5, drwal: 5,
            bitwa_o_wioske: 1, sokol: 6}
    right: |
      decks:
        hunters:
          name: Hunters
          adventure: cienie_nad_zelinem
          cards: {
            karczma_na_szlaku: 5, bandyci: 5, zasadzka: 5, wrzosowiska_zelinu: 5, sakwa_polnych_ziol: 5,
            swiety_gaj: 5, prastary_dab: 5, czarcie_mokradla: 5, drummer: 5, lowczyni: 5, drwal: 5,
            bitwa_o_wioske: 3, sokol: 4}

  deck_holds_adventure:
    for: {deck: deck, card: card}
    holds: card not in deck.adventure.cards or card in deck.cards
    at: deck.adventure
    shows: {adventure: deck.adventure}
    wrong: |
      decks:
        hunters:
          name: Hunters
          adventure: cienie_nad_zelinem
          cards: {
            karczma_na_szlaku: 5, bandyci: 5, zasadzka: 5, wrzosowiska_zelinu: 5, sakwa_polnych_ziol: 5,
            swiety_gaj: 5, prastary_dab: 5, czarcie_mokradla: 5, drummer: 5, lowczyni: 5, drwal: 5,
            wilczarz: 3, sokol: 4}
    right: |
      decks:
        hunters:
          name: Hunters
          adventure: cienie_nad_zelinem
          cards: {
            karczma_na_szlaku: 5, bandyci: 5, zasadzka: 5, wrzosowiska_zelinu: 5, sakwa_polnych_ziol: 5,
            swiety_gaj: 5, prastary_dab: 5, czarcie_mokradla: 5, drummer: 5, lowczyni: 5, drwal: 5,
            bitwa_o_wioske: 3, sokol: 4}
