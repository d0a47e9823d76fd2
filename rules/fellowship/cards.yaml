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
  card:  # any card of a deck
    copies: yes
    per_seat: yes
    pieces: (card for copy in 1..seat.decklist.cards[card]) for card in seat.decklist.cards
    in_play: no
    printed:
      abilities: optional list of ability  # keywords that the rules know, such as `flying`

  fighter:  # a hero or an enemy
    is: card
    # Rule 7: what is tapped has no other abilities.
    in_play: (this.place != nothing or this in seats.inn) and not this.tapped
    printed:
      attack: {type: number, min: 0}  # the strength of its blows, and what a blow must beat to hit it
      life: {type: number, min: 1}  # a hit above this wounds it, and a hit of twice this destroys it
      # `magical` fights with its power alone, and `combined` with its attack and its power.
      style: {type: style, default: physical}
    values:
      place: holder(this, location)  # where it is on the path; `nothing` in the inn

  hero:  # a fighter who is recruited to the inn, and travels with the party
    is: fighter
    section: heroes
    printed:
      profession: profession  # decides whether it casts, and how it fights
      faith: optional faith  # a priest's; those of the Thirteen Stones join no shaman and no priest of nature
      named: optional switch  # a player may recruit it only once in a game

  enemy:  # a fighter that is set on the other players' heroes
    is: fighter
    section: enemies
    printed:
      form: enemy_form  # one creature or a troop, for cards to mention
      race: enemy_race  # for cards to mention

  attachment:  # equipment or a companion
    is: card
    in_play: this.bearer != nothing and not this.bearer.tapped and not this.tapped and not this.stowed
    values:
      bearer: holder(this, fighter)  # the fighter that has it

  equipment:  # a thing that a hero or an enemy bears
    is: attachment
    section: equipment
    printed: {type: equipment_type}  # a fighter uses only as many weapons as it has `hands`
    values:
      counts_as_item: this.type in [item, artifact]  # an artifact is an item too

  companion:  # a creature that goes with a hero
    is: attachment
    section: companions
    printed: {nature: companion_type}  # for cards to mention

  location:  # a place on the path
    is: card
    section: locations
    in_play: this in table.path and not this.tapped
    printed:
      site: {type: location_type, default: ordinary}  # a player places at most `seat_limit` seats of power in a round
    zones: {heroes: hero, enemies: enemy}  # those who are here, of all players

  event: {is: card, section: event_cards}  # played once the adventure has started; it works by `on played(this)`
  effect: {is: card, section: effect_cards}  # played at any moment; it works by `on played(this)`
  magic: {is: card}  # a spell or a gift; it works by `on played(this)`
  spell: {is: magic, section: spells}  # cast by a mage
  gift: {is: magic, section: gifts}  # cast by a priest, a druid or a shaman

  seat:
    values:
      party: those hero in table.path.heroes where hero.owner == this  # its heroes on the path
      heroes: this.party + this.inn  # its heroes on the path and in the inn
      enemies: those enemy in table.path.enemies where enemy.owner == this  # the enemies that it has played
      locations: those place in table.path where place.owner == this  # the locations that it has placed
      fighters: this.heroes + this.enemies  # its heroes and its enemies
      # Rule 4: its cards on the table.
      cards: this.locations + this.fighters + this.fighters.gear

events:
  # A card has been paid for, and has come to where it belongs. `target` is what it aims at or is attached to.
  played: {params: {card: card, player: seat, target: fighter}}

  destroyed:  # a card leaves the table with its gear; `place` is where it was
    params: {card: card, place: location}
    does: |
      if card is fighter
        for item in card.gear do announce destroyed(item, place)
        restore(card)
      if card is attachment then card.stowed = no
      card.tapped = no
      card.used = no
      if card in card.owner.adventure.cards then put card in card.owner.deck
      else put card in card.owner.graveyard

procedures:
  destroy:  # destroys a card on the table, but never a location, as the path would break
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
      if who is hero then who.entranced = no
      if who is enemy then who.attacked = no
