# Places that close for good.

variants:
  closing:
    requires: [outcomes]

    kinds:
      scenario:
        printed:
          closes: optional map of location to number  # the round at whose start a place closes
      happening:
        printed:
          closes: optional location  # a place that it closes
      location:
        changing:
          closed: switch  # nobody can come here, and no card does; those who are here can leave

    rules: |
      on round_began do for place in locations where scenario.closes[place] == round do close(place)
      on happened do close(what.closes)
      modify location.neighbours without those place in locations where place.closed
      modify allowed_at to yes when all own in card.places have own.closed or own not in locations
      modify allowed_at to no when place.closed

    procedures:
      close:
        params: {place: location}
        does: if place in locations and not place.closed then announce shut(place)

    events:
      shut:  # a place closes, and its cards move next door
        params: {place: location}
        does: |
          place.closed = yes
          for card in place.situations
            if place.neighbours is empty then discard(card)
            else arrive(card, random(place.neighbours))

    screen:
      map: {fields: [closed]}

    box:
      scenarios: {listed: [closes]}
      outcomes: {listed: [closes]}
      closed: {as: tokens, count: count(locations) - 1}

    looks:
      fields.location.closed: {icon: ban, colour: red}
      box.closed: {icon: ban, colour: red}

    overview:
      closing: {}

texts:
  en:
    variants: {closing: {name: Closing places, text: Some places close for good.}}
    fields: {scenario: {closes: Closes in round}, happening: {closes: Closes}, location: {closed: Closed}}
    box: {closed: {name: Tokens for closed places}}
    keeper: {location: {closed: "Mark {piece} as closed: {value}."}}
    events: {shut: {log: "{place} is closed."}}
    overview:
      closing:
        name: Closed places
        text: >-
          Nobody can enter a closed place or pass through it, but whoever is there can leave. Each of its cards moves to
          a neighbouring place that chance picks. A new card whose places are all closed may lie anywhere else.
          Closing, each in its round: {scenario.closes or none}.
  cs:
    variants: {closing: {name: Uzavírání míst, text: Některá místa se natrvalo uzavřou.}}
    fields: {scenario: {closes: Uzavře se v kole}, happening: {closes: Uzavře}, location: {closed: Uzavřeno}}
    box: {closed: {name: Žetony uzavřených míst}}
    keeper: {location: {closed: "Označte místo {piece} jako uzavřené: {value}."}}
    events: {shut: {log: "Místo {place} se uzavírá."}}
    overview:
      closing:
        name: Uzavřená místa
        text: >-
          Na uzavřené místo nikdo nesmí, ani jím projít, ale kdo tam je, může odejít. Každá jeho karta se přestěhuje na
          náhodné sousední místo. Nová karta, jejíž místa jsou všechna uzavřená, smí ležet kdekoli jinde.
          Uzavřou se, každé ve svém kole: {scenario.closes or žádná}.
  pl:
    variants: {closing: {name: Zamykanie miejsc, text: Niektóre miejsca zamykają się na stałe.}}
    fields: {scenario: {closes: Zamyka się w rundzie}, happening: {closes: Zamyka}, location: {closed: Zamknięte}}
    box: {closed: {name: Żetony zamkniętych miejsc}}
    keeper: {location: {closed: "Oznaczcie miejsce {piece} jako zamknięte: {value}."}}
    events: {shut: {log: "Miejsce {place} zostaje zamknięte."}}
    overview:
      closing:
        name: Zamknięte miejsca
        text: >-
          Do zamkniętego miejsca nie można wejść ani przez nie przejść, ale kto tam jest, może je opuścić. Każda jego karta
          przenosi się do losowego sąsiedniego miejsca. Nowa karta, której wszystkie miejsca są zamknięte, może leżeć gdzie indziej.
          Zamykają się, każde w swojej rundzie: {scenario.closes or żadne}.
