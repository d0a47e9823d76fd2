# What nobody has visited lately turns back into a signal.

variants:
  forgetting:
    requires: [exploration]

    settings:
      forget_after: {type: number, default: 1, min: 1}  # rounds without a visit; a card lives for two, so only 1 matters

    kinds:
      location:
        changing:
          last_visit: number  # the round in which a character was last here, or 0
        values:
          forgotten: this.last_visit == 0 or team.round - this.last_visit >= scenario.forget_after  # nobody has been here lately

    rules: |
      before waiting
        for place in characters.place do place.last_visit = team.round
      on settled do forget_cards()

    procedures:
      forget_cards: |  # the cards at forgotten places fade
        for card in locations.situations where card.place.forgotten do fade(card)

texts:
  en:
    variants:
      forgetting:
        name: Forgetting
        text: A revealed card turns back into a signal when nobody visits its place.
    settings:
      forget_after: {name: Rounds until a card is forgotten}
    procedures:
      forget_cards:
        text: >-
          A revealed card becomes a signal if nobody has been at its place
          for {scenario.forget_after} {scenario.forget_after|round|rounds}.
  cs:
    variants:
      forgetting:
        name: Zapomínání
        text: Když k odhalené kartě nikdo nepřijde, zbude z ní zase jen signál.
    settings:
      forget_after: {name: Kola do zapomenutí karty}
    procedures:
      forget_cards:
        text: >-
          Z odhalené karty se stane signál, pokud u ní
          {scenario.forget_after} {scenario.forget_after|kolo|kola|kol} nikdo nebyl.
  pl:
    variants:
      forgetting:
        name: Zapominanie
        text: Gdy nikt nie przyjdzie do odkrytej karty, znów zostaje z niej tylko sygnał.
    settings:
      forget_after: {name: Rundy do zapomnienia karty}
    procedures:
      forget_cards:
        text: >-
          Odkryta karta staje się sygnałem, jeśli przez {scenario.forget_after}
          {scenario.forget_after|rundę|rundy|rund} nikogo przy niej nie było.
