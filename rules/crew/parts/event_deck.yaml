# Each round begins with an event card.

variants:
  event_deck:
    requires: [outcomes]

    kinds:
      scenario:
        printed:
          event_cards: {type: list of event_card, default: catalogue(event_card), repeats: yes}  # by default all
      event_card:  # it happens to the whole crew, at the vehicle's place, and its `rules` hold for that round
        is: happening
        section: event_cards
        copies: yes
        pieces: scenario.event_cards if playing(event_deck) else []
        in_play: this in table.today
      table:
        zones:
          coming: {type: event_card, seen: face_down}  # the event deck
          today: event_card  # the card of this round
          past: event_card  # shuffled into a new event deck when that runs out

    rules: |
      on round_began do turn_event()

    procedures:
      turn_event: |
        put table.today in table.past
        if table.coming is empty
          put event_cards in table.coming
          shuffle table.coming
        let card = first(table.coming)
        if card == nothing then stop
        put card in table.today
        announce event_turned(card)
        befall(card, characters, vehicle.place)

    events:
      event_turned: {params: {card: event_card}}

    screen:
      today: {of: table.today, fields: [text]}

    box:
      event_cards:
        of: event_card
        face: [effort]
        listed: [only_if, unless, harms, heals, damages, repairs, brings, raises, choices]

    looks:
      kinds.event_card: {icon: sunrise, colour: yellow}

texts:
  en:
    variants: {event_deck: {name: Event deck, text: "Each round begins with an event, which lasts for that round."}}
    kinds: {event_card: {name: Event, plural: Events}}
    fields: {scenario: {event_cards: Events}}
    box: {event_cards: {name: Events}}
    screen: {today: {name: Event of this round}}
    keeper: {table: {today: "Turn up the event {piece}."}}
    procedures: {turn_event: {text: "Turn up the next event card, and do what it says. Shuffle them all again when they run out."}}
    events: {event_turned: {log: "Event: {card}."}}
  cs:
    variants: {event_deck: {name: Balíček událostí, text: "Každé kolo začíná událostí, která platí do jeho konce."}}
    kinds: {event_card: {name: Událost, plural: Události}}
    fields: {scenario: {event_cards: Události}}
    box: {event_cards: {name: Události}}
    screen: {today: {name: Událost tohoto kola}}
    keeper: {table: {today: "Vyložte událost {piece}."}}
    procedures: {turn_event: {text: "Otočte další kartu události a udělejte, co říká. Když dojdou, všechny znovu zamíchejte."}}
    events: {event_turned: {log: "Událost: {card}."}}
  pl:
    variants: {event_deck: {name: Talia wydarzeń, text: "Każda runda zaczyna się wydarzeniem, które trwa do jej końca."}}
    kinds: {event_card: {name: Wydarzenie, plural: Wydarzenia}}
    fields: {scenario: {event_cards: Wydarzenia}}
    box: {event_cards: {name: Wydarzenia}}
    screen: {today: {name: Wydarzenie tej rundy}}
    keeper: {table: {today: "Wyłóżcie wydarzenie {piece}."}}
    procedures: {turn_event: {text: "Odkryjcie następne wydarzenie i zróbcie, co mówi. Gdy się skończą, potasujcie wszystkie."}}
    events: {event_turned: {log: "Wydarzenie: {card}."}}
