# Playing events and effects, and the abilities of cards on the table (rules 6 to 8 and 13).

choices:
  # `any_phase` is of one's own round; `any_moment` is of anyone's.
  timing: [any_phase, any_moment]
  # Whom a card may target; `attacker` and `defender` are those of a fight.
  aim: [own_hero, rival_hero, hero, own_enemy, rival_enemy, enemy, attacker, defender]

kinds:
  card:
    printed:
      aim: optional aim  # whom it is played on, or whom its ability is used on
      usable: optional timing  # it has an ability to use once a round, with `on used(this)`
      taps: optional switch  # it has a tapped ability, with `on tapped(this)`
    changing:
      tapped: switch  # it does nothing else until its owner's next round
      used: switch  # its `usable` ability or its healing is spent for this round
    values:
      # Rule 7: neither it nor its bearer is tapped.
      working: not this.tapped and not holder(this, fighter).tapped

  event:
    printed:
      timing: {type: timing, default: any_phase}  # in its owner's round only, or in anyone's

values:
  tapping_phases: "[phase.equipping, phase.defence, phase.travel]"  # when cards may be tapped

  # Its owner may tap it now. An attack counts as the defender's `defence`, and as the attacker's `ambush`.
  time_to_tap:
    params: {card: card}
    is: >
      phase in tapping_phases or (phase == ambush and card is enemy)
      or (table.window == attack and card.owner == table.active and phase.defence in tapping_phases)
      or (table.window == attack and card.owner in attackers.owner and card is enemy)

  timely:  # the player may now play a card with this timing
    params: {timing: timing, player: seat}
    is: timing == any_moment or player == table.active

  in_reach:  # the fighters that an aim covers
    params: {aim: aim, player: seat}
    is: >
      player.heroes if aim == own_hero
      else player.rivals.party if aim == rival_hero
      else player.heroes + player.rivals.party if aim == aim.hero
      else player.enemies if aim == own_enemy
      else player.rivals.enemies if aim == rival_enemy
      else table.path.enemies if aim == aim.enemy
      else attackers if aim == attacker
      else defenders if aim == defender
      else []

  # A card narrows its aim by modifying this.
  suits:
    params: {card: card, target: fighter}
    is: yes

  targets:  # the fighters that a card may be aimed at now
    params: {card: card}
    is: those target in in_reach(card.aim, card.owner) where suits(card, target)

  has_target:  # it needs no target, or has one
    params: {card: card}
    is: card.aim == nothing or targets(card) is not empty

actions:
  play:
    params: {card: card}
    shows: {price: card.price}
    requires:
      in_hand: card in me.hand
      sort: card is effect or (card is event and not card.closes)
      started: card is effect or me.started
      timely: card is not event or timely(card.timing, me)
      payable: can_pay(me, card.price)
      target: has_target(card)
    does: |
      buy(me, card)
      resolve(card)

  tap:
    params: {card: card}
    requires:
      on_table: card in me.cards
      able: card.taps
      timely: time_to_tap(card)
      not_fighting: card not in attackers + defenders
      untapped: card.working
      target: has_target(card)
    does: |
      ask me for target in targets(card) saying whom(card)
      announce tapped(card, me, target)
      wear_out(card)

  use:
    params: {card: card}
    requires:
      on_table: card in me.cards
      able: card.usable != nothing
      timely: timely(card.usable, me)
      untapped: card.working
      once: not card.used
      target: has_target(card)
    does: |
      card.used = yes
      ask me for target in targets(card) saying whom(card)
      announce used(card, me, target)
      wear_out(card)

procedures:
  # For an event, an effect, a spell or a gift that has been paid for.
  resolve:
    params: {card: card}
    does: |
      card.owner.points += card.points
      ask card.owner for target in targets(card) saying whom(card)
      if target != nothing then announce aimed(card, target)
      announce played(card, card.owner, target)
      if card is event and card in seats.adventure.event then put card in card.owner.deeds
      else put card in card.owner.graveyard

  wear_out:  # destroys a card that has the ability `destroyed`
    params: {card: card}
    does: if ability.destroyed in card.abilities then destroy(card)

events:
  aimed: {params: {card: card, target: fighter}}  # a target has been chosen, and the card has not yet worked
  used: {params: {card: card, player: seat, target: fighter}}  # a card's `usable` ability is used
  tapped:  # a card is tapped for its ability
    params: {card: card, player: seat, target: fighter}
    does: card.tapped = yes

questions:
  whom: {params: {card: card}}
