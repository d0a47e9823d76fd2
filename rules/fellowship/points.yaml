# Making points and paying with them (rules 10 to 12).

choices:
  # `any` stands only in a price.
  colour: [black, nature, mind, life, any]

kinds:
  card:
    printed:
      cost: {type: number, default: 0, min: 0, max: 20}  # its price in points of any sort
      colours: {type: optional list of colour, repeats: yes}  # the power that it costs besides
      points: {type: number, default: 0, min: 0}  # adventure points that it makes
      power: {type: optional list of colour, repeats: yes}  # power points that it makes, or fights with
    values:
      # Cards raise this to take points off a price, coloured ones first.
      rebate: 0
      full_price: this.colours + (colour.any for point in 1..this.cost)  # its `colours`, and `any` for each point of its `cost`
      price: >  # what is paid, after the `rebate`
        this.full_price if this.rebate == 0
        else (this.full_price[point] for point in this.rebate + 1..count(this.full_price))

  equipment:
    values:
      # How much of its owner's `item_discount` it would use: no more than the power in its price.
      discount_taken: min(this.owner.item_discount, count(this.colours - colour.any)) if this.counts_as_item else 0

  fighter:
    changing:
      mana: list of colour  # a caster's power that is not yet spent

  hero:
    values:
      caster: this.profession in [mage, priest, druid, shaman]  # it is a mage, a priest, a druid or a shaman

  seat:
    changing:
      points: number  # its unspent adventure points
      pool: list of colour  # the unspent power of its seats of power
      item_discount: number  # the power that comes off the prices of its next items
    values:
      casters: those hero in this.heroes where hero.mana is not empty  # its heroes that have power left
      power: this.pool + this.heroes.mana  # all its unspent power

values:
  can_pay:  # the player has the points and the power for this price
    params: {player: seat, price: list of colour}
    is: count(price) <= player.points + count(player.power) and remainder(price - colour.any, player.power) is empty

rules:
  item_discount: modify equipment.rebate by equipment.discount_taken

events:
  # A card leaves the hand. Each way of playing one starts with this.
  bought:
    params: {player: seat, card: card}
    shows: {price: card.price}
    does: |
      pay(player, card.price)
      if card is equipment then player.item_discount -= card.discount_taken

procedures:
  # Points come back only here, so a card makes none in the round in which it is played.
  make_points:
    params: {player: seat}
    does: |
      player.points = sum(player.locations.points) + sum(player.heroes.points)
      player.pool = player.locations.power
      for hero in player.heroes where hero.caster
        hero.mana = hero.power
        hero.entranced = meditation in hero.abilities
        hero.trance = hero.power if hero.entranced else []

  buy:  # takes a card from the hand, and pays for it
    params: {player: seat, card: card}
    does: |
      put card in table.resolving
      announce bought(player, card)

  # Adventure points go first, then the seats' power, then the casters'.
  pay:
    params: {player: seat, price: list of colour}
    does: |
      let colours = price - colour.any
      let from_casters = remainder(colours, player.pool)
      player.pool = remainder(player.pool, colours)

      let owed = max(0, count(price) - count(colours) - player.points)
      player.points -= count(price) - count(colours) - owed

      if owed >= count(player.pool)
        owed -= count(player.pool)
        player.pool = []
      else
        repeat owed times
          ask player for colour in distinct(player.pool) saying which_colour
          player.pool = remainder(player.pool, colour)
        owed = 0
      if owed > 0 or from_casters is not empty then drain_casters(player, from_casters, owed)

  # Nobody is asked who pays when all of them must.
  drain_casters:
    params: {player: seat, colours: list of colour, others: number}
    does: |
      if count(colours) + others == count(player.heroes.mana)
        for caster in player.casters do caster.mana = []
        stop
      for colour in distinct(colours)
        let owed = count(colours) - count(colours - colour)
        if owed == count(player.heroes.mana) - count(player.heroes.mana - colour)
          for caster in player.casters do caster.mana -= colour
        else
          repeat owed times
            ask player for caster in player.casters where colour in caster.mana saying which_caster(colour)
            caster.mana = remainder(caster.mana, colour)
      repeat others times
        ask player for caster in player.casters saying which_caster(colour.any)
        ask player for colour in distinct(caster.mana) saying which_colour
        caster.mana = remainder(caster.mana, colour)

questions:
  which_colour: {}
  which_caster: {params: {colour: colour}}
