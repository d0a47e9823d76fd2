# Decks and adventures (rule 2).

settings:
  deck_1: deck
  deck_2: deck
  deck_3: {type: deck, default: this.deck_1}
  deck_4: {type: deck, default: this.deck_2}

kinds:
  deck:
    section: decks
    pieces: seats.decklist
    printed:
      adventure: adventure
      cards: map of card to number

  adventure:
    section: adventures
    pieces: seats.adventure
    printed:
      colours: list of colour
      opening: location
      enemy: enemy
      event: event
      location: location
      item: equipment
      closing: event
    values:
      locations: "[this.opening, this.location]"
      cards: "[this.opening, this.enemy, this.event, this.location, this.item, this.closing]"

  seat:
    values:
      decklist: "[scenario.deck_1, scenario.deck_2, scenario.deck_3, scenario.deck_4][position(this, seats)]"
      adventure: this.decklist.adventure
