# Spells and gifts of faith (rules 29 to 32).

kinds:
  magic:
    printed:
      domain: colour  # the caster must have this among its `domains`
      sort: {type: magic_type, default: other}  # `battle` and `defensive` are cast only when one's heroes are attacked
      force: {type: number, default: 0, min: 0}  # the strength of a battle spell

  fighter:
    changing:
      trance: list of colour  # the second helping of power that meditation gives
      spell_force: number  # of the battle spells that wait to strike it, or that add to its attack
    values:
      reserve: this.trance + this.mana  # all the power that it can cast with

  hero:
    printed:
      domains: {type: list of colour, default: distinct(this.power)}  # the colours of magic that it can cast
    changing:
      casts: number  # how often it has cast in this fight
      entranced: switch  # it has had its `trance`, and has had meditation ever since

actions:
  cast:
    params: {card: magic, caster: hero}
    shows: {price: card.price}
    requires:
      in_hand: card in me.hand
      started: me.started
      timely: card.sort == other or (table.window == attack and me == table.active)
      on_path: caster in me.party
      trained: caster.profession == mage if card is spell else caster.calling == priest
      domain: card.domain in caster.domains
      untapped: not caster.tapped
      breath: table.window != attack or caster.casts < count(caster.power)
      payable: count(card.price) <= count(caster.reserve) and remainder(card.price - colour.any, caster.reserve) is empty
      target: has_target(card)
    does: |
      put card in table.resolving
      if table.window == attack then caster.casts += 1
      announce invoked(caster, card)
      if card.force > 0 then aim_force(card)
      resolve(card)

events:
  invoked:  # a caster pays for a spell or a gift
    params: {caster: hero, card: magic}
    shows: {price: card.price}
    does: |
      let price = card.price
      if count(price) == count(caster.reserve)
        caster.trance = []
        caster.mana = []
        stop
      for colour in price - colour.any do drain(caster, colour)
      repeat count(price) - count(price - colour.any) times
        ask caster.owner for colour in distinct(caster.reserve) saying which_colour
        drain(caster, colour)

procedures:
  drain:
    params: {caster: hero, colour: colour}
    does: |
      if colour in caster.trance then caster.trance = remainder(caster.trance, colour)
      else caster.mana = remainder(caster.mana, colour)

  # Rule 32. On an enemy it is a blow of its own, with any other spells there; on a hero it adds to the attack.
  aim_force:
    params: {card: magic}
    does: |
      ask card.owner for target in lingering_attackers + distinct(defenders + ready_raiders)
        saying where_to_strike(card)
      if target == nothing then stop
      announce aimed(card, target)
      target.spell_force += card.force

values:
  changing_trance: >
    those hero in table.path.heroes + seats.inn where hero.entranced != (meditation in hero.abilities)

rules:
  # Rule 31: they act on the hero's blows, and not on the blows at it.
  battle_spells: modify hero.attack by hero.spell_force when hero.striking

  # Meditation that comes in the middle of a round doubles the power that is left, and its half goes when it does.
  meditation: |
    on waiting
      for hero in changing_trance
        hero.entranced = not hero.entranced
        hero.trance = hero.mana if hero.entranced else []

questions:
  where_to_strike:
    params: {card: magic}
    shows: {force: card.force}
