# Situations, and resolving them.

choices:
  situation_type: [path, opportunity, threat]
  reward: [item, skill, site, team]

kinds:
  situation:
    section: situations
    copies: yes
    pieces: scenario.deck
    # The rules on a card apply from its arrival until it is discarded.
    in_play: this.place != nothing or this in team.paths
    printed:
      type: situation_type
      needs: list of ability
      effort: {type: number, min: 0}
      places: optional list of location
      pack: optional word
      reward: optional reward
      grants: optional ability
    changing:
      urgent: switch
    values:
      place: holder(this, location)
      carrier: holder(this, character)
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
  resolved:
    params: {card: situation, place: location, receiver: character}
    does: |
      if card.type == path then put card in team.paths
      else if card.type == threat then discard(card)
      else if card.reward == item then put card in receiver.items
      else if card.reward == skill then put card in receiver.skills
      else if card.reward == site then put card in place.equipment
      else put card in scenario.base.equipment
