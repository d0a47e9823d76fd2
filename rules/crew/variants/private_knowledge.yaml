# Each character knows its own cards, and a player sees what their characters know.

variants:
  private_knowledge:
    requires: [exploration]
    rules: |
      before shown
        reveal card to witnesses
        signal(card)
        cancel
      on waiting
        for place in distinct(characters.place) do share knowledge among place.present

texts:
  en:
    variants:
      private_knowledge:
        name: Private knowledge
        text: >-
          Only the characters who find a card know it, and to the other players it is a signal.
          Characters who meet tell each other all that they know. Until then, do not talk about your cards.
  cs:
    variants:
      private_knowledge:
        name: Každý ví jen své
        text: >-
          Kartu znají jen postavy, které ji našly, a pro ostatní hráče je to signál.
          Postavy, které se potkají, si řeknou všechno, co vědí. Do té doby o svých kartách nemluvte.
