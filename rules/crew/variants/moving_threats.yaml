# Threats wander during the cleanup.

variants:
  moving_threats:
    rules: |
      on aged
        for card in locations.situations where card.type == threat and card.place.neighbours is not empty
          put card in random(card.place.neighbours).situations
          announce drifted(card, card.place)
      on drifted when playing(exploration) do slip_away(card)
      modify could_lie_at to yes when card.type == threat

    events:
      drifted: {params: {card: situation, place: location}}  # a threat has moved to `place`

    procedures:
      slip_away:  # a threat fades, unless it `appears` revealed
        params: {card: situation}
        does: if card.appears != revealed then fade(card)

texts:
  en:
    variants:
      moving_threats:
        name: Moving threats
        text: In each cleanup the threats wander to neighbouring places.
    procedures:
      slip_away: {text: "A revealed threat that did not arrive revealed becomes a signal, unless somebody is where it goes."}
    events:
      drifted:
        text: Each threat moves to a neighbouring place that chance picks.
        log: "Moves to {place}: {card}."
  cs:
    variants:
      moving_threats:
        name: Pohyblivé hrozby
        text: Při každém úklidu se hrozby stěhují na sousední místa.
    procedures:
      slip_away: {text: "Z odhalené hrozby, která nepřišla odhalená, se stane signál, pokud na novém místě nikdo není."}
    events:
      drifted:
        text: Každá hrozba se přestěhuje na náhodné sousední místo.
        log: "Stěhuje se na místo {place}: {card}."
  pl:
    variants:
      moving_threats:
        name: Wędrujące zagrożenia
        text: Przy każdych porządkach zagrożenia przenoszą się do sąsiednich miejsc.
    procedures:
      slip_away: {text: "Odkryte zagrożenie, które nie przyszło jawnie, staje się sygnałem, jeśli w nowym miejscu nikogo nie ma."}
    events:
      drifted:
        text: Każde zagrożenie przenosi się do losowego sąsiedniego miejsca.
        log: "Przenosi się do miejsca {place}: {card}."
