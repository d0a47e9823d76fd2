# Checks of what a scenario stacks, and that its path cards come in time.
# `wrong` and `right` are files to add to ../starter, which `vlastovka explain` shows. The words are in ../texts/checks.

values:
  path_cards: count(those card in situations where card.type == path)

  # In a game in which the map is never too full for a new card, leaving out those that are stacked.
  dealt_by_chance: scenario.opening + scenario.arrivals * (scenario.rounds - 1) - count(scenario.stack.situations)
  stacked_paths: count(those card in scenario.stack.situations where card.type == path)
  odds_of_paths: >
    odds(scenario.paths - stacked_paths, dealt_by_chance, path_cards - stacked_paths,
    count(situations) - count(scenario.stack.situations))

checks:
  stack_in_deck:
    for: {card: situation}
    holds: count(those stacked in scenario.stack.situations where stacked == card) <= count(copies(card))
    at: scenario.stack.situations
    wrong: |
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          stack: {situations: [walrus, walrus]}
    right: |
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          stack: {situations: [walrus, squall]}

  stack_on_map:
    for: {card: placement}
    holds: card not in scenario.stack.placements or card.location in scenario.map
    at: scenario.stack.placements
    wrong: |
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          map: [village, gull_rock, wreck]
          goal: wreck
          stack: {placements: [lighthouse]}
    right: |
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          map: [village, gull_rock, wreck]
          goal: wreck
          stack: {placements: [wreck]}

  enough_paths:
    holds: path_cards >= scenario.paths
    at: scenario.paths
    shows: {found: path_cards}
    wrong: |
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          paths: 6
    right: |
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          paths: 4

  paths_in_time:
    severity: warning
    holds: path_cards < scenario.paths or odds_of_paths >= 90
    at: scenario.paths
    shows: {short: 100 - odds_of_paths}
    wrong: |
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          rounds: 1
    right: |
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          rounds: 3
