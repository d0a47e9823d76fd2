# Closing an adventure (rule 33).

kinds:
  event:
    values:
      closes: this in catalogue(adventure).closing  # it is the closing card of an adventure

  seat:
    values:
      # Its adventure's five cards that are not yet on the table, whoever plays them.
      missing: those card in this.adventure.cards - this.adventure.closing where card not in laid_out
      # Its adventure's locations that its heroes have not been to.
      unvisited: those place in this.adventure.locations where place not in this.visited

values:
  laid_out: table.path + seats.enemies + seats.fighters.gear + seats.deeds  # the cards that count towards an adventure

actions:
  close:
    during: [placing, recruiting, equipping, defence, travel, summary]
    params: {card: event}
    shows: {price: card.price}
    requires:
      in_hand: card in me.hand
      own: card == me.adventure.closing
      on_path: me.party is not empty
      visited: me.unvisited is empty
      complete: me.missing is empty
      payable: can_pay(me, card.price)
    does: |
      buy(me, card)
      announce closing_began(me, card)

events:
  closing_began:  # a closing card is played, and everyone may respond
    params: {player: seat, card: event}
    does: |
      open_window(closing, player.rivals + player)
      if player.missing is empty and player.party is not empty
        put card in player.deeds
        announce triumphed(player)
        win player
      announce foiled(player, card)
      put card in player.deck

  triumphed:  # a player is about to win
    params: {player: seat}
    shows: {adventure: player.adventure}
  foiled: {params: {player: seat, card: event}}  # a response has spoilt the closing, and the card goes under the deck
