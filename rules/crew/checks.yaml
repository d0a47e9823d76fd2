# Mistakes in a set that no schema can see. `validate` tries each check on every scenario.

values:
  reachable:
    params: {place: location}
    is: distance(scenario.base, place, neighbours) < count(locations)

  # The abilities that some abilities lead to, through the rewards that they can win.
  with_rewards:
    params: {had: list of ability}
    is: >
      distinct(had + (card.grants for card in rewards
      where card.grants not in had and card.effort <= scenario.effort and card.needs - had is empty))

  rewards: those card in situations where card.grants != nothing

  obtainable: with_rewards(with_rewards(with_rewards(with_rewards(with_rewards(characters.ability)))))

  path_cards: count(those card in situations where card.type == path)

  # In a game in which the map is never too full for a new card, leaving out those that are stacked.
  dealt_by_chance: scenario.opening + scenario.arrivals * (scenario.rounds - 1) - count(scenario.stack.situations)
  stacked_paths: count(those card in scenario.stack.situations where card.type == path)
  odds_of_paths: >
    odds(scenario.paths - stacked_paths, dealt_by_chance, path_cards - stacked_paths,
    count(situations) - count(scenario.stack.situations))

checks:
  reward_named:
    for: {card: situation}
    holds: card.type != opportunity or (card.reward != nothing and card.grants != nothing)
    at: card

  reward_misplaced:
    for: {card: situation}
    holds: card.type == opportunity or (card.reward == nothing and card.grants == nothing)
    at: card.type

  base_on_map:
    holds: scenario.base in scenario.map
    at: scenario.base

  goal_reachable:
    holds: scenario.base not in scenario.map or reachable(scenario.goal)
    at: scenario.goal

  start_reachable:
    for: {who: figure}
    holds: who not in scenario.start or scenario.base not in scenario.map or reachable(scenario.start[who])
    at: scenario.start

  start_in_crew:
    for: {who: figure}
    holds: who not in scenario.start or who in scenario.crew or who == scenario.vehicle
    at: scenario.start

  has_a_place:
    for: {card: situation}
    holds: all copy in copies(card) have any place in locations where allowed_at(copy, place)
    at: card.places

  stack_in_deck:
    for: {card: situation}
    holds: count(those stacked in scenario.stack.situations where stacked == card) <= count(copies(card))
    at: scenario.stack.situations

  stack_on_map:
    for: {card: placement}
    holds: card not in scenario.stack.placements or card.location in scenario.map
    at: scenario.stack.placements

  enough_paths:
    holds: path_cards >= scenario.paths
    at: scenario.paths
    shows: {found: path_cards}

  vehicle_has_seat:
    holds: starting_place(vehicle) == scenario.goal or scenario.seats > 0
    at: scenario.seats

  vehicle_has_pilot:
    holds: starting_place(vehicle) == scenario.goal or pilot in obtainable.role
    at: scenario.crew

  needs_met:
    for: {card: situation}
    severity: warning
    holds: copies(card) is empty or card.needs - obtainable is empty
    at: card.needs
    shows: {lacking: card.needs - obtainable}

  effort_affordable:
    for: {card: situation}
    severity: warning
    holds: copies(card) is empty or card.effort <= scenario.effort
    at: card.effort
    shows: {effort: card.effort}

  paths_in_time:
    severity: warning
    holds: path_cards < scenario.paths or odds_of_paths >= 90
    at: scenario.paths
    shows: {short: 100 - odds_of_paths}

  card_unused:
    for: {card: situation}
    severity: warning
    anywhere: yes
    holds: copies(card) is not empty
    at: card
