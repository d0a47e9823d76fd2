# The types of card (rule 3), and what becomes of them (rule 8).

choices:
  ability:
    - ambidextrous
    - flying
    - fights_flyers
    - sixth_sense
    - raid
    - selective_attack
    - quick_attack
    - poisoned_weapon
    - regeneration
    - healing
    - meditation
    - destroyed
  profession: [knight, warrior, scout, mage, priest, druid, shaman, rogue]
  faith: [thirteen_stones, nature]
  style: [physical, magical, combined]
  enemy_form: [creature, troop]
  enemy_race: [darkness, undead, beast, magical, human]
  equipment_type: [artifact, weapon, armour, item]
  companion_type: [animal, magical]
  location_type: [ordinary, seat_of_power]
  magic_type: [battle, defensive, other]

kinds:
  card:
    copies: yes
    per_seat: yes
    pieces: (card for copy in 1..seat.decklist.cards[card]) for card in seat.decklist.cards
    in_play: no
    printed:
      abilities: optional list of ability

  fighter:
    is: card
    # Rule 7: what is tapped has no other abilities.
    in_play: (this.place != nothing or this in seats.inn) and not this.tapped
    printed:
      attack: {type: number, min: 0}
      life: {type: number, min: 1}
      style: {type: style, default: physical}
    values:
      place: holder(this, location)

  hero:
    is: fighter
    section: heroes
    printed:
      profession: profession
      faith: optional faith  # of a priest
      named: optional switch

  enemy:
    is: fighter
    section: enemies
    printed:
      form: enemy_form
      race: enemy_race

  attachment:
    is: card
    in_play: this.bearer != nothing and not this.bearer.tapped and not this.tapped and not this.stowed
    values:
      bearer: holder(this, fighter)

  equipment:
    is: attachment
    section: equipment
    printed: {type: equipment_type}

  companion:
    is: attachment
    section: companions
    printed: {nature: companion_type}

  location:
    is: card
    section: locations
    in_play: this in table.path and not this.tapped
    printed:
      site: {type: location_type, default: ordinary}
    zones: {heroes: hero, enemies: enemy}

  # These do their work as they are played, with `on played(this)`.
  event: {is: card, section: event_cards}
  effect: {is: card, section: effect_cards}
  magic: {is: card}
  spell: {is: magic, section: spells}
  gift: {is: magic, section: gifts}

  seat:
    values:
      party: those hero in table.path.heroes where hero.owner == this
      heroes: this.party + this.inn
      enemies: those enemy in table.path.enemies where enemy.owner == this
      locations: those place in table.path where place.owner == this
      fighters: this.heroes + this.enemies
      # Rule 4: its cards on the table.
      cards: this.locations + this.fighters + this.fighters.gear

events:
  # A card has been paid for, and has come to where it belongs. `target` is what it aims at or is attached to.
  played: {params: {card: card, player: seat, target: fighter}}

  # `place` is where it was.
  destroyed:
    params: {card: card, place: location}
    does: |
      if card is fighter
        for item in card.gear do announce destroyed(item, place)
        restore(card)
      if card is attachment then card.stowed = no
      card.tapped = no
      card.used = no
      if card in card.owner.adventure.cards then put card under card.owner.deck
      else put card in card.owner.graveyard

procedures:
  # Only what is on the table can be destroyed, and never a location, as the path would break.
  destroy:
    params: {card: card}
    does: |
      if card in card.owner.cards and card is not location then announce destroyed(card, holder(card, location))

  # Makes a fighter as it is printed, before it leaves the table.
  restore:
    params: {who: fighter}
    does: |
      leave_fight(who)
      who.tapped = no
      who.used = no
      who.wounded = no
      who.poison = 0
      who.moved = no
      who.mana = []
      who.trance = []
      if who is enemy then who.attacked = no
