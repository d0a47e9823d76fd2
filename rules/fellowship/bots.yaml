# How bots judge a position, and why a game was lost.

bots:
  idle: pass
  discards: [bury]
  side: seat.decklist
  progress: quest(seat) + company(seat) + means(seat) + menace(seat) + prospects(seat)
  losses:
    never_started: not seat.started
    no_party: seat.party is empty
    cards_missing: seat.missing is not empty
    not_visited: seat.unvisited is not empty
    not_closed: yes

values:
  quest:
    params: {player: seat}
    is: >
      (400 if player.started else 0) - 200 * count(player.missing)
      - sum(250 + 25 * steps_to(player, place) for place in player.unvisited)

  # From the nearest hero, or from the start of the path, to the nearest copy.
  steps_to:
    params: {player: seat, wanted: design of location}
    is: >
      min([8] + ((max(place.step - start, start - place.step) for start in footholds(player))
      for place in table.path where place == wanted))

  footholds:
    params: {player: seat}
    is: player.party.place.step if player.party is not empty else [1]

  company:
    params: {player: seat}
    is: >
      100 * min(count(player.heroes), 3) + 120 * min(count(player.party), 1) + 15 * count(player.party)
      + sum(vigour(hero) + 30 for hero in player.heroes) - 12 * count(distinct(player.party.place))

  vigour:
    params: {who: fighter}
    is: 7 * who.attack + 7 * who.life + 8 * count(who.gear) - (25 if who.wounded else 0) - (30 if who.poison > 0 else 0)

  means:
    params: {player: seat}
    is: >
      30 * (sum(player.locations.points) + sum(player.heroes.points) + count(player.locations.power))
      + 30 * count(player.heroes.power) + 2 * (player.points + count(player.power))

  menace:
    params: {player: seat}
    is: sum(vigour(enemy) / 2 + (25 if enemy.place in player.rivals.party.place else 0) for enemy in player.enemies)

  # What is in the hand counts a little, so that the right card is kept. A second copy does not.
  prospects:
    params: {player: seat}
    is: >
      60 * count(those card in player.missing + player.adventure.closing where card in player.hand)
      + sum(promise(card) for card in player.hand)

  promise:
    params: {card: card}
    is: >
      20 if card is location and card.site == seat_of_power
      else 18 - 2 * card.cost if card is hero
      else 0 if card in card.owner.adventure.cards
      else 3

texts:
  en:
    bots:
      losses:
        never_started: the adventure was never started
        no_party: no hero was left on the path
        cards_missing: some of the adventure's cards were not on the table
        not_visited: a location was not visited
        not_closed: all was ready but for the closing card or its price
  pl:
    bots:
      losses:
        never_started: przygoda w ogóle się nie zaczęła
        no_party: na ścieżce nie został żaden bohater
        cards_missing: na stole brakowało kart przygody
        not_visited: drużyna nie odwiedziła którejś lokacji
        not_closed: brakowało tylko karty zamykającej albo punktów na nią
