# Checks that a scenario's places hang together, and of who starts where.
# `wrong` and `right` are files to add to ../starter, which `vlastovka explain` shows. The words are in ../texts/checks.

values:
  reachable:
    params: {place: location}
    is: distance(scenario.base, place, neighbours) < count(locations)

checks:
  base_on_map:
    holds: scenario.base in scenario.map
    at: scenario.base
    wrong: |
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          map: [gull_rock, wreck, lighthouse]
    right: |
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          map: [village, gull_rock, wreck, lighthouse]

  goal_reachable:
    holds: scenario.base not in scenario.map or reachable(scenario.goal)
    at: scenario.goal
    wrong: |
      locations:
        cove: {name: Cove}
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          goal: cove
    right: |
      locations:
        cove: {name: Cove, links: [wreck]}
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          goal: cove

  start_reachable:
    for: {who: figure}
    holds: who not in scenario.start or scenario.base not in scenario.map or reachable(scenario.start[who])
    at: scenario.start
    wrong: |
      locations:
        cove: {name: Cove}
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          start: {bo: cove}
    right: |
      locations:
        cove: {name: Cove, links: [wreck]}
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          start: {bo: cove}

  start_in_crew:
    for: {who: figure}
    holds: who not in scenario.start or who in scenario.crew or who == scenario.vehicle
    at: scenario.start
    wrong: |
      characters:
        dan: {name: Dan, ability: cooking}
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          start: {dan: wreck}
    right: |
      characters:
        dan: {name: Dan, ability: cooking}
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          crew: [ada, bo, cleo, dan]
          start: {dan: wreck}
