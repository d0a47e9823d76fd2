# What `print` makes: each deck with its copies, the adventures, and tokens.

box:
  cards:
    of: card
    decks: deck.cards
    face: [full_price, site, race, form, nature, sort, timing, named, faith, domain, domains, force, style, points, power, abilities]
  adventures: {of: adventure, face: [opening, enemy, event, location, item, closing]}
  points: {as: tokens, count: 21}
  power: {as: tokens, of: colour, count: 12, marks: [fighter.mana, fighter.trance, seat.pool]}
  wounds: {as: tokens, count: 7, marks: [fighter.wounded]}
  poison: {as: tokens, count: 7}

looks:
  box.adventures: {icon: map, colour: teal}
  box.points: {icon: coins, colour: yellow}
  box.wounds: {icon: bandage, colour: red}
  box.poison: {icon: flask-round, colour: green}

texts:
  en:
    box:
      adventures: {name: Adventures}
      points: {name: Adventure points}
      power: {name: Power}
      wounds: {name: Wounds}
      poison: {name: Poison}
    fields:
      card: {full_price: price}
      hero: {faith: faith}
      magic: {domain: domain}
      adventure: {opening: opening, enemy: enemy, event: event, location: location, item: item, closing: closing}
  pl:
    box:
      adventures: {name: Przygody}
      points: {name: Punkty przygody}
      power: {name: Moc}
      wounds: {name: Rany}
      poison: {name: Trucizna}
    fields:
      card: {full_price: koszt}
      hero: {faith: wiara}
      magic: {domain: domena}
      adventure: {opening: otwarcie, enemy: wróg, event: wydarzenie, location: lokacja, item: przedmiot, closing: zamknięcie}
