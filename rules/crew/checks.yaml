# Mistakes in a set that no schema can see. `validate` tries each check on every scenario.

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
    holds: >
      card not in scenario.deck or scenario.placement == placing.any or card.places is empty
      or any place in card.places where place in scenario.map
    at: card.places

  stack_in_deck:
    for: {card: situation}
    holds: >
      count(those stacked in scenario.stack.situations where stacked == card)
      <= count(those copy in situations where copy == card)
    at: scenario.stack.situations

  stack_on_map:
    for: {card: placement}
    holds: card not in scenario.stack.placements or card.location in scenario.map
    at: scenario.stack.placements

  enough_paths:
    holds: count(those card in situations where card.type == path) >= scenario.paths
    at: scenario.paths

values:
  reachable:
    params: {place: location}
    is: distance(scenario.base, place, neighbours) < count(locations)
