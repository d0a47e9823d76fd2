# How bots judge a position, and why a game was lost.

bots:
  together: yes
  idle: end_round
  progress: progress
  # The first that holds is told. A set may forbid the escape or end the game, so none is taken for granted.
  losses:
    ended_early: team.round < scenario.rounds
    too_few_paths: team.paths_won < scenario.paths
    vehicle_broken: vehicle.condition == broken and vehicle.place != nothing
    out_of_time: not vehicle.arrived or any who in characters where not who.arrived
    held_back: yes

values:
  progress: >
    1000 * min(team.paths_won, scenario.paths) + 40 * team.effort - harm_taken + 30 * count(rewards_won)
    + looking_about + errands + (prospects + 130 * turnover if team.paths_won < scenario.paths else 0) - way_left * haste

  harm_taken: >
    sum(position(who.condition, [weakened, immobile]) * 150 for who in characters)
    + position(vehicle.condition, [damaged, broken]) * 120

  rewards_won: characters.items + characters.skills + locations.equipment

  # Variants that hide cards reward finding them.
  looking_about: 0

  # Scenarios and variants with a goal of their own reward getting nearer to it.
  errands: 0

  # Path cards come only if the map has room for them.
  turnover: >
    min(scenario.arrivals, scenario.active - count(those card in locations.situations where not card.urgent))
    - count(table.deck)

  # A plan is judged when the next round begins. The cards that are fresh then were dealt only in the bot's head.
  prospects: >
    sum(prospect(card) for card in locations.situations
    where card.type == path and (card.urgent or team.effort < scenario.effort))

  # A path card is worth more the nearer its needs are.
  prospect:
    params: {card: situation}
    is: max(0, 400 - 25 * card.effort - 45 * sum(nearest(need, card.place) for need in card.needs))

  nearest:
    params: {need: ability, place: location}
    is: min([5] + (steps(who.place, place) for who in characters where need in who.abilities))

  steps:
    params: {one: location, other: location}
    is: min(distance(one, other, neighbours), 9)

  # Those beside the vehicle can ride.
  way_left: >
    2 * steps(vehicle.place, scenario.goal)
    + sum(steps(who.place, scenario.goal) for who in characters where not who.aboard)

  haste: >
    60 if team.paths_won >= scenario.paths
    else 35 if team.round >= scenario.rounds
    else 12 if team.round + 1 == scenario.rounds
    else 3

texts:
  en:
    bots:
      losses:
        ended_early: a rule of the scenario, a variant or a card ended the game early
        too_few_paths: too few path cards
        vehicle_broken: enough path cards, but the vehicle was broken
        out_of_time: enough path cards, but not all reached the goal
        held_back: at the goal with enough path cards, but another condition was not met, or nobody chose to escape
  cs:
    bots:
      losses:
        ended_early: pravidlo scénáře, varianty nebo karty ukončilo hru předčasně
        too_few_paths: málo karet cesty
        vehicle_broken: karet cesty dost, ale vozidlo bylo mimo provoz
        out_of_time: karet cesty dost, ale ne všichni došli do cíle
        held_back: v cíli a karet cesty dost, ale nebyla splněna další podmínka, nebo nikdo nezvolil únik
  pl:
    bots:
      losses:
        ended_early: reguła scenariusza, wariantu lub karty zakończyła grę przed czasem
        too_few_paths: za mało kart drogi
        vehicle_broken: dość kart drogi, ale pojazd miał awarię
        out_of_time: dość kart drogi, ale nie wszyscy dotarli do celu
        held_back: u celu i z kartami drogi, ale inny warunek nie był spełniony albo nikt nie wybrał ucieczki
