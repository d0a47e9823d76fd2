# Checks that a deck can play each of its cards.
# `wrong` and `right` are files to add to ../starter, which `vlastovka explain` shows. The words are in ../texts/*/checks.yaml.

values:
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
  price_payable:
    for: {deck: deck, card: card}
    severity: warning
    holds: card not in deck.cards or card is magic or remainder(card.colours - colour.any, deck_power(deck)) is empty
    at: deck.cards
    shows: {lacking: "remainder(card.colours - colour.any, deck_power(deck))"}
    wrong: |
      companions:
        owl: {name: Owl, nature: animal, colours: [mind]}
      decks:
        hunters:
          name: Hunters
          adventure: cienie_nad_zelinem
          cards: {
            karczma_na_szlaku: 5, bandyci: 5, zasadzka: 5, wrzosowiska_zelinu: 5, sakwa_polnych_ziol: 5,
            swiety_gaj: 5, prastary_dab: 5, czarcie_mokradla: 5, drummer: 5, lowczyni: 5, drwal: 5,
            bitwa_o_wioske: 3, owl: 4}
    right: |
      companions:
        owl: {name: Owl, nature: animal, colours: [nature]}
      decks:
        hunters:
          name: Hunters
          adventure: cienie_nad_zelinem
          cards: {
            karczma_na_szlaku: 5, bandyci: 5, zasadzka: 5, wrzosowiska_zelinu: 5, sakwa_polnych_ziol: 5,
            swiety_gaj: 5, prastary_dab: 5, czarcie_mokradla: 5, drummer: 5, lowczyni: 5, drwal: 5,
            bitwa_o_wioske: 3, owl: 4}

  has_caster:
    for: {deck: deck, card: magic}
    severity: warning
    holds: card not in deck.cards or could_cast(deck, card)
    at: deck.cards
    wrong: |
      spells:
        spark: {name: Spark, domain: black, sort: battle, force: 2}
      decks:
        hunters:
          name: Hunters
          adventure: cienie_nad_zelinem
          cards: {
            karczma_na_szlaku: 5, bandyci: 5, zasadzka: 5, wrzosowiska_zelinu: 5, sakwa_polnych_ziol: 5,
            swiety_gaj: 5, prastary_dab: 5, czarcie_mokradla: 5, drummer: 5, lowczyni: 5, drwal: 5,
            bitwa_o_wioske: 3, spark: 4}
    right: |
      spells:
        spark: {name: Spark, domain: black, sort: battle, force: 2}
      heroes:
        witch: {name: Witch, profession: mage, attack: 1, life: 2, domains: [black], power: [black]}
      decks:
        hunters:
          name: Hunters
          adventure: cienie_nad_zelinem
          cards: {
            karczma_na_szlaku: 5, bandyci: 5, zasadzka: 5, wrzosowiska_zelinu: 5, sakwa_polnych_ziol: 5,
            swiety_gaj: 5, prastary_dab: 5, czarcie_mokradla: 5, drummer: 5, lowczyni: 5, drwal: 5,
            bitwa_o_wioske: 3, spark: 2, witch: 2}
