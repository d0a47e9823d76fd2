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
        for place in distinct(characters.place)
          let news = those card in locations.situations where is_news(card, place.present)
          share knowledge among place.present
          for card in news do announce told(card, place)

    values:
      is_news:  # some of the group know the card, and some do not
        params: {card: situation, group: list of character}
        is: (any who in group where knows(who, card)) and any who in group where not knows(who, card)

    events:
      told: {params: {card: situation, place: location}}  # characters who met have told each other of a card

texts:
  en:
    variants:
      private_knowledge:
        name: Private knowledge
        text: >-
          Only the characters who find a card know it, and to the other players it is a signal.
          Characters who meet tell each other all that they know. Until then, do not talk about your cards.
    events:
      told: {log: "Talked over at {place}: {card}."}
  cs:
    variants:
      private_knowledge:
        name: Každý ví jen své
        text: >-
          Kartu znají jen postavy, které ji našly, a pro ostatní hráče je to signál.
          Postavy, které se potkají, si řeknou všechno, co vědí. Do té doby o svých kartách nemluvte.
    events:
      told: {log: "Na místě {place} si postavy povídají: {card}."}
  pl:
    variants:
      private_knowledge:
        name: Każdy wie swoje
        text: >-
          Kartę znają tylko postacie, które ją znalazły, a dla pozostałych graczy jest sygnałem.
          Postacie, które się spotkają, mówią sobie wszystko, co wiedzą. Do tego czasu nie rozmawiajcie o swoich kartach.
    events:
      told: {log: "W miejscu {place} postacie rozmawiają: {card}."}
