# Cards lie hidden until the crew finds them (rules 14 to 20).

variants:
  exploration:
    choices:
      appearance: [hidden, signal, revealed]  # how much of a card shows when it arrives
      signal_kind: [distress, lights, warning, unknown]  # what a signal looks like

    settings:
      scan_range: {type: number, default: 2, min: 0}  # the links that a scout's scan reaches
      aboard_scan_range: {type: number, default: 1, min: 0}  # the links that anyone else's scan reaches from aboard
      survey_range: {type: number, default: 2, min: 0}  # the links that a survey reaches

    kinds:
      # Rules 14 and 20: nobody sees what lies in these, or how much.
      table:
        zones: {deck: {seen: secret}, discards: {seen: secret}}
      location:
        zones: {situations: {seen: secret}}
        changing:
          explored: switch  # it has been visited or surveyed
          looked_at: number  # the last round in which that happened, or in which a scan reached it

      character:
        tells: this.player

      situation:
        # Rule 15
        printed:
          # By default `revealed` for a threat, and else `hidden` (rule 15).
          appears: {type: appearance, default: revealed if this.type == threat else hidden}
          signal:  # by default `lights` for an opportunity, `warning` for a threat and `unknown` for a path
            type: signal_kind
            default: lights if this.type == opportunity else warning if this.type == threat else unknown
        values:
          # A healthy character's own ability is among its needs.
          readable: any who in characters where who.condition == healthy and who.ability in this.needs
        # What a nameless card may be, for a bot's guess.
        plausible: >
          could_lie_at(this, this.place)
          and (known(this.needs) or not this.readable if known(this.signal) else this.appears == hidden)

    values:
      could_lie_at:  # for a bot's guess: the card may have come to this place
        params: {card: situation, place: location}
        is: allowed_at(card, place)

      staleness:  # for how many rounds nobody has looked at the place
        params: {place: location}
        is: team.round - place.looked_at

      # For a bot: how much of the map could hide a path card that it still needs.
      unsearched: sum(min(staleness(place), 2) for place in locations) if team.paths_won < scenario.paths else 0

    actions:
      scan:  # hidden cards in range become signals (rule 17)
        params: {who: character}
        by: who.player
        costs: 1
        reveals: yes
        requires:
          able: who.able
          equipped: can(who, scout) or who.aboard
        does: |
          let range = scenario.scan_range if can(who, scout) else scenario.aboard_scan_range
          for place in locations where known(place) and distance(who.place, place, neighbours) <= range
            for card in place.situations where not known(card) and not known(card.signal)
              signal(card)
              announce signalled(card, place)
          for place in within(range, who.place) do place.looked_at = team.round

      survey:  # a scout explores a place from afar (rule 18)
        params: {who: character, place: location}
        by: who.player
        costs: 1
        reveals: yes
        requires:
          able: who.able
          scout: can(who, scout)
          in_range: place in within(scenario.survey_range, who.place)
        does: look_at(place, who.place.present)

    rules:
      arrival: |
        before dealt
          announce appeared(card)
          if place.present is not empty then announce shown(card, place.present)
      presence: |
        on round_began when round == 1 do look_around()
        before settled do look_around()
        before waiting do look_around()
      hidden_cards: on guessing do imagine_cards(me)

      # Bots look where a card could have come unseen, and wait for none that they have only imagined.
      search: |
        modify looking_about by -70 * unsearched
        modify prospect to 0 when not known(card) and not known(card.signal)

    procedures:
      look_around: |  # explores where the characters are, and reads the signals (rules 16 and 19)
        for place in distinct(characters.place) do look_at(place, place.present)
        for card in locations.situations do read(card)

      look_at:  # explores a place, and shows its cards to the witnesses
        params: {place: location, witnesses: list of character}
        does: |
          if not place.explored then announce explored(place)
          if place.looked_at < team.round then place.looked_at = team.round
          for card in place.situations where not all who in witnesses have knows(who, card)
            announce shown(card, witnesses)
            announce found(card, place)

      signal:  # turns a hidden card into a signal
        params: {card: situation}
        does: |
          reveal card.signal
          reveal card.urgent
          read(card)

      read:  # shows a signal's needs, if it is `readable`
        params: {card: situation}
        does: if not known(card) and known(card.signal) and card.readable then reveal card.needs

      # Turns a revealed card back into a signal, for variants and cards.
      fade:
        params: {card: situation}
        does: |
          let seen = any who in characters where knows(who, card)
          if seen then announce faded(card, card.place)
          hide card
          if seen or card.appears == revealed then signal(card)

      # A bot's guess: as many cards as were dealt lately, each where it could have stayed unnoticed.
      imagine_cards:
        params: {player: seat}
        does: |
          put (those card in table.discards + locations.situations where not notices(player, card)) in table.deck
          for age in 0..min(team.round - 1, 1)
            let dealt = scenario.opening if team.round - age == 1 else scenario.arrivals
            repeat dealt - count(those card in locations.situations where card.urgent == (age == 1)) times
              if team.round == 1 or count(locations.situations) < scenario.active
                imagine_card(player, age == 1)

      imagine_card:
        params: {player: seat, urgent: switch}
        does: |
          let card = first(those card in table.deck where not notices(player, card))
          let place = random(those place in locations where staleness(place) > (1 if urgent else 0) and could_lie_at(card, place))
          if card == nothing or place == nothing then stop
          put card in place.situations
          announce appeared(card)
          if notices(player, card)
            forget card
            put card in table.deck
          else card.urgent = urgent

    events:
      appeared:  # a card arrives, and shows as much as its `appears` says
        params: {card: situation}
        does: |
          if card.appears == revealed then reveal card
          else if card.appears == signal then signal(card)
      shown:  # a card is revealed to these characters
        params: {card: situation, witnesses: list of character}
        does: reveal card
      explored:  # a place is explored for the first time
        params: {place: location}
        reveals: yes
        does: place.explored = yes
      found: {params: {card: situation, place: location}}  # a card has been revealed by a visit or a survey
      signalled: {params: {card: situation, place: location}}  # a scan has turned a hidden card into a signal
      faded: {params: {card: situation, place: location}}  # a revealed card turns back into a signal

    screen:
      map: {fields: [explored]}

    box:
      situations: {notes: [appears, signal]}
      signals: {as: tokens, of: signal_kind, count: 3}
      unexplored: {as: tokens, count: count(locations) - 1}

    looks:
      box.unexplored: {icon: question-mark, colour: yellow}
      actions.scan: {icon: radar}
      actions.survey: {icon: binoculars}
      choices.signal_kind.distress: {icon: life-buoy, colour: orange}
      choices.signal_kind.lights: {icon: sparkles, colour: yellow}
      choices.signal_kind.warning: {icon: triangle-alert, colour: red}
      choices.signal_kind.unknown: {icon: question-mark, colour: purple}
      kinds.location: {covered: explored}
      kinds.situation: {by: [type, signal]}

    overview:
      exploration: {}
