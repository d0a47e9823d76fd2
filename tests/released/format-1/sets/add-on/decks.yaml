# A deck has exactly 62 cards, and at most 5 of each. The ids of the game's own cards are Polish.

decks:
  watch:
    name: The Woodland Watch
    adventure: cienie_nad_zelinem
    cards:
      # The six cards of its adventure, which it must hold
      karczma_na_szlaku: 3
      bandyci: 3
      zasadzka: 3
      wrzosowiska_zelinu: 3
      sakwa_polnych_ziol: 3
      bitwa_o_wioske: 3
      # Seats of power, which pay the colours in prices
      swiety_gaj: 5
      prastary_dab: 4
      czarcie_mokradla: 4
      # Heroes
      drummer: 4
      lowczyni: 4
      drwal: 4
      zielarka: 3
      # Enemies to set on your rival
      wataha_wilkow: 4
      niedzwiedz: 3
      krolowa_zmij: 2
      # Equipment and companions
      cisowy_luk: 3
      sokol: 2
      wilczarz: 2
