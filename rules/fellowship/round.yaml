# A player's round, and the windows in which the others may respond (rule 6).

phases:
  placing: {}
  recruiting: {}
  equipping: {}
  ambush: {}  # phase 4 opens with this, for each opponent
  defence: {}
  travel: {}
  summary: {}
  response: {}

settings:
  skip_idle: {type: switch, default: yes}  # a player with no cards and no other move passes unasked

choices:
  occasion: [attack, closing, end_of_round]  # what a window for responses is opened for

kinds:
  table:
    changing:
      window: optional occasion  # what the players may respond to just now
  seat:
    changing:
      declined: switch  # it has asked for fewer chances to respond in this round
    values:
      # The others, in seat order from this one on.
      rivals: seats[(position(this, seats) + step - 1) mod count(seats) + 1] for step in 1..count(seats) - 1

procedures:
  play_round:
    params: {player: seat}
    does: |
      table.active = player
      announce round_began(player)
      offer placing to player
      offer recruiting to player
      offer equipping to player
      for rival in player.rivals do offer ambush to rival
      offer defence to player
      offer travel to player
      offer summary to player
      draw(player, scenario.hand_size - count(player.hand))
      open_window(end_of_round, player.rivals + player)
      announce round_ended(player)

  open_window:
    params: {occasion: occasion, order: list of seat}
    does: |
      table.window = occasion
      for player in order
        let concerned = occasion == closing or (occasion == attack and player == table.active)
        if concerned or not player.declined then offer response to player
      table.window = nothing

events:
  round_began:  # a player's round starts: its cards untap, and make their points
    params: {player: seat}
    shows: {round: table.round}
    does: |
      for card in player.cards
        card.tapped = no
        card.used = no
      for who in player.fighters
        who.moved = no
        if who.wounded and regeneration in who.abilities then announce healed(who)
      player.seats_placed = 0
      make_points(player)

  round_ended:  # a player's round is over, and poison works
    params: {player: seat}
    does: |
      for hero in player.heroes where hero.poison > 0 do poison_works(hero)
      for enemy in table.path.enemies do enemy.attacked = no
      for other in seats do other.declined = no

actions:
  # Who holds a card is always asked, or the others would learn that it is of no use now.
  pass:
    automatic: scenario.skip_idle and me.hand is empty
    does: end turn

  decline:
    during: response
    passes: yes
    requires:
      more_to_come: table.window != end_of_round and not me.declined and me.hand is not empty
    does: |
      me.declined = yes
      end turn

  bury:
    during: summary
    params: {card: card}
    requires:
      in_hand: card in me.hand
    does: |
      put card in me.deck
      end turn
