# Situations, and resolving them.

choices:
  situation_type: [path, opportunity, threat]  # a path counts towards winning, an opportunity rewards, a threat harms
  reward: [item, skill, site, team]  # carried; learnt for good; equipment where it lay; equipment at the base

kinds:
  situation:  # a card that is dealt to the map, for the crew to resolve
    section: situations
    copies: yes
    pieces: scenario.deck
    # The rules on a card apply from its arrival until it is discarded.
    in_play: this.place != nothing or this in team.paths
    printed:
      type: situation_type  # a path counts towards winning, an opportunity rewards, and a threat harms when it expires
      needs: list of ability  # the characters at the card must have all of these between them
      effort: {type: number, min: 0}  # what resolving it costs
      places: optional list of location  # where it may be dealt; by default anywhere
      pack: optional word  # keeps it out of the deck, unless a scenario or a variant adds it
      reward: optional reward  # what an opportunity becomes once it is resolved
      grants: optional ability  # the ability that an opportunity's reward gives
    changing:
      urgent: switch  # it expires in the next cleanup
    values:
      place: holder(this, location)  # where it lies or is carried; `nothing` for a discard or a won path
      carrier: holder(this, character)  # who has it as an item or a skill
      # It lies on the map and is not yet resolved.
      waiting: this in this.place.situations

actions:
  resolve:
    params:
      card: situation
      receiver: {type: character, when: "card.reward in [item, skill]"}
    by: receiver.player
    costs: card.effort
    shows: {lacking: card.needs - card.place.present.abilities}
    requires:
      on_map: card in locations.situations
      attended: card.place.present is not empty
      skilled: all need in card.needs have need in card.place.present.abilities
      receiver_present: receiver.place == card.place
      free_slot: card.reward != item or receiver.has_free_slot
    does: |
      card.urgent = no
      reveal card
      announce resolved(card, card.place, receiver)

events:
  resolved:  # a card is won, or discarded if a threat; `place` is where it lay, and `receiver` gets an item or a skill
    params: {card: situation, place: location, receiver: character}
    shows: {receivers: 0 if receiver == nothing else 1}
    does: |
      if card.type == path then put card in team.paths
      else if card.type == threat then discard(card)
      else if card.reward == item then put card in receiver.items
      else if card.reward == skill then put card in receiver.skills
      else if card.reward == site then put card in place.equipment
      else put card in scenario.base.equipment
