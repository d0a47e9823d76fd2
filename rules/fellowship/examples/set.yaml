# The Fellowship rules, shown one example at a time. Run them with `vlastovka test rules/fellowship/examples`.
# The cards are in cards.yaml. An example starts in seat 1's first phase, with every card in its deck.
format: 1
name: Fellowship examples
rules: ..
language: en

scenarios:
  # Nothing is dealt and nobody passes unasked, so each example lays out only the cards that it is about.
  bare:
    name: A Bare Table
    deck_1: heroic
    deck_2: hostile
    deck_3: hostile
    most_players: 4
    first_draw: 0
    hand_size: 0
    skip_idle: no
    rules: |
      modify fighter.abilities with fighter.granted
      on struck do table.forces += force

  # The locations come first, so an example can name what was drawn.
  usual:
    name: The Usual Deal
    deck_1: heroic
    deck_2: hostile
    rules: before drew do put (those card in player.deck where card is location) on top of player.deck

default_scenario: bare

kinds:
  table:
    changing:
      forces: list of number  # of every blow so far, in order
  fighter:
    changing:
      granted: list of ability

values:
  seat_1: seats[1]
  seat_2: seats[2]
  seat_3: seats[3]

procedures:
  hold:
    params: {cards: list of card}
    does: for card in cards do put card in card.owner.hand

  lay:
    params: {places: list of location}
    does: put places in table.path

  lodge:
    params: {guests: list of hero}
    does: for hero in guests do put hero in hero.owner.inn

  # Fighters stand at a location, which joins the path if need be. A hero's owner has then started.
  stand:
    params: {place: location, fighters: list of fighter}
    does: |
      if place not in table.path then put place in table.path
      for who in fighters
        announce arrived(who, place)
        if who is hero then who.owner.started = yes

  carry:
    params: {who: fighter, items: list of attachment}
    does: put items in who.gear

  grant:
    params: {who: fighter, ability: ability}
    does: who.granted += ability

  # Seat 1 has only to play `victory`, which it holds and can pay for. Its pilgrim is on the moor.
  near_victory: |
    let hero = first(copies(pilgrim))
    stand(first(copies(tavern)), [hero, first(copies(bandits))])
    stand(first(copies(moor)), [hero])
    carry(hero, copies(pouch))
    put copies(omen) in seat_1.deeds
    hold(copies(victory))
    seat_1.points = 1
