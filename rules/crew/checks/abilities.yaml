# Checks that the crew can do what a scenario asks of it.
# `wrong` and `right` are files to add to ../starter, which `vlastovka explain` shows. The words are in ../texts/checks.

values:
  # The abilities that some abilities lead to, through the rewards that they can win.
  with_rewards:
    params: {had: list of ability}
    is: >
      distinct(had + (card.grants for card in rewards
      where card.grants not in had and card.effort <= scenario.effort and card.needs - had is empty))

  rewards: those card in situations where card.grants != nothing

  obtainable: with_rewards(with_rewards(with_rewards(with_rewards(with_rewards(characters.ability)))))

checks:
  vehicle_has_seat:
    holds: starting_place(vehicle) == scenario.goal or scenario.seats > 0
    at: scenario.seats
    wrong: |
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          seats: 0
    right: |
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          seats: 1

  vehicle_has_pilot:
    holds: starting_place(vehicle) == scenario.goal or pilot in obtainable.role
    at: scenario.crew
    wrong: |
      characters:
        dan: {name: Dan, ability: cooking}
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          crew: [bo, cleo, dan]
          deck: [lens, key, matches]
    right: |
      characters:
        dan: {name: Dan, ability: cooking}
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          crew: [ada, bo, cleo, dan]
          deck: [lens, key, matches]

  needs_met:
    for: {card: situation}
    severity: warning
    holds: copies(card) is empty or card.needs - obtainable is empty
    at: card.needs
    shows: {lacking: card.needs - obtainable}
    wrong: |
      abilities:
        diving: {name: Diving}
      situations:
        net: {name: Tangled Net, type: threat, needs: [diving], effort: 2}
    right: |
      abilities:
        diving: {name: Diving}
      situations:
        net: {name: Tangled Net, type: threat, needs: [diving], effort: 2}
        mask: {name: Mask, type: opportunity, needs: [sailing], effort: 1, reward: item, grants: diving}

  effort_affordable:
    for: {card: situation}
    severity: warning
    holds: copies(card) is empty or card.effort <= scenario.effort
    at: card.effort
    shows: {effort: card.effort}
    wrong: |
      situations:
        whale:
          name: Stranded Whale
          type: threat
          needs: [sailing]
          effort: 8
    right: |
      situations:
        whale:
          name: Stranded Whale
          type: threat
          needs: [sailing]
          effort: 5
