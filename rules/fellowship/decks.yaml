# Decks and adventures (rule 2).

settings:
  deck_1: deck  # the first player's
  deck_2: deck  # the second player's
  deck_3: {type: deck, default: this.deck_1}  # the third player's
  deck_4: {type: deck, default: this.deck_2}  # the fourth player's

kinds:
  deck:  # a player's list of cards
    section: decks
    pieces: seats.decklist
    printed:
      adventure: adventure  # the adventure that its player must close
      cards: map of card to number  # each card with its number of copies, 62 in all

  adventure:  # six cards that win the game together
    section: adventures
    pieces: seats.adventure
    printed:
      colours: list of colour  # the colours of power that it belongs to
      opening: location  # must be on the path before the party sets out, and must be visited
      enemy: enemy  # must be on the path to close the adventure
      event: event  # must have been played
      location: location  # must be on the path, and must be visited
      item: equipment  # must be borne by a fighter
      closing: event  # played last, to win
    values:
      locations: "[this.opening, this.location]"  # the two that must be visited
      cards: "[this.opening, this.enemy, this.event, this.location, this.item, this.closing]"  # all six

  seat:
    values:
      # The deck that it plays.
      decklist: "[scenario.deck_1, scenario.deck_2, scenario.deck_3, scenario.deck_4][position(this, seats)]"
      adventure: this.decklist.adventure  # the adventure of its deck
