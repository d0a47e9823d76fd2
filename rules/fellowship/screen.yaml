# What the players see: the screen from top to bottom, the menu, and the overview of the rules.

kinds:
  seat:
    values:
      in_hand: count(this.hand)  # how many cards it holds
      in_deck: count(this.deck)  # how many cards its deck has left
      in_graveyard: count(this.graveyard)  # how many cards its graveyard has
      winning_card: this.adventure.closing  # the card that closes its adventure
      # Only its closing card is lacking.
      about_to_win: this.party is not empty and this.missing is empty and this.unvisited is empty

screen:
  status: {of: table, as: line, fields: [round, active, window]}
  players: {of: seat, fields: [about_to_win, points, power, item_discount, in_hand, in_deck, in_graveyard]}
  adventures: {of: seat, as: list, fields: [adventure, started, missing, unvisited, winning_card]}
  path: {of: table.path, as: list, fields: [owner, points, power, abilities, tapped, heroes, enemies, text]}
  parties:
    of: location.heroes
    as: list
    fields: [owner, profession, attack, life, style, abilities, mana, trance, wounded, poison, tapped, gear, text]
  enemies:
    of: location.enemies
    as: list
    fields: [owner, race, form, attack, life, style, power, abilities, wounded, tapped, attacking, foe, gear, text]
  inns:
    of: seat.inn
    as: list
    fields: [owner, profession, attack, life, style, abilities, mana, trance, wounded, poison, tapped, gear, text]
  gear: {of: fighter.gear, as: list, fields: [holder, type, abilities, stowed, tapped, text]}
  resolving: {of: table.resolving, as: list, fields: [owner, text]}
  hand:
    of: seat.hand
    as: list
    fields:
      [kind, site, profession, race, form, type, nature, sort, price, domain, attack, life, force, style, points, power,
       abilities, named, text]

menu: [close, set_out, attack, place, recruit, send, equip, summon, cast, play, heal, use, tap, march, travel, ..., bury, decline, pass]

overview:
  goal: {}
  setup: {}
  points: {}
  round: {steps: play_round}
  party: {}
  fights: {steps: fight}
  magic: {}
  tapping: {}
  abilities: {}
  actions: {actions: yes}
