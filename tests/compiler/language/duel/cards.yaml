# The cards, and playing them.

choices:
  trait: [flying, quick, sixth_sense]

kinds:
  card:
    section: cards
    name: card
    unknown: a card
    copies: yes
    pieces: those card in catalogue(card) where card.side <= count(seats)
    in_play: this in seats.camp or this in seats.camp.gear
    printed:
      side: {type: number, min: 1}
      cost: {type: number, default: 1, min: 0}
    values:
      player: seats[this.side]

  fighter:
    is: card
    section: fighters
    printed:
      attack: number
      life: {type: number, default: this.attack}
      traits: optional list of trait
    changing:
      wounded: switch
      tapped: switch
    zones:
      gear: item

  item:
    is: card
    section: items
    values:
      bearer: holder(this, fighter)

  spell:
    is: card
    section: spells
    printed:
      aimed: optional switch
      slow: optional switch
    changing:
      countered: switch

actions:
  muster:
    during: main
    params: {who: fighter}
    by: who.player
    requires:
      in_hand: who in me.hand
    costs: who.cost
    does: put who in me.camp

  equip:
    during: main
    params: {item: item, who: fighter}
    requires:
      in_hand: item in me.hand
      in_camp: who in me.camp
    costs: item.cost
    does: put item in who.gear

  # A slow spell waits on the stack for the other seats to respond.
  cast:
    params:
      spell: spell
      target: {type: fighter, when: spell.aimed}
    requires:
      in_hand: spell in me.hand
      in_camp: target in seats.camp
    costs: spell.cost
    does: |
      put spell on top of table.stack
      if spell.slow then offer counter to seats - me
      if not spell.countered then announce unleashed(spell, me, target)
      spell.countered = no
      put spell in me.grave

events:
  unleashed:
    params: {spell: spell, caster: seat, target: fighter}
    log: "{caster} unleashes {spell}."
