# Each player also has a goal that the others do not know.

variants:
  secret_goals:
    requires: [aims]

    kinds:
      secret_goal:  # what one player must meet, to share in the crew's win
        is: aim
        section: secret_goals
        pieces: catalogue(secret_goal) if playing(secret_goals) else []
      seat:
        zones:
          ambition: {type: secret_goal, seen: owner}  # the player's secret goal
      table:
        zones:
          other_goals: {type: secret_goal, seen: face_down}  # those that nobody got

    rules: |
      before round_began when round == 1
        put secret_goals in table.other_goals
        shuffle table.other_goals
        for player in seats do put first(table.other_goals) in player.ambition
      before waiting do note_visits(seats.ambition)
      on resolved do note_card(seats.ambition, card)
      on escaped
        reveal seats.ambition
        for player in seats do for goal in player.ambition do announce judged(player, goal, goal.met)
        win those player in seats where all goal in player.ambition have goal.met

    events:
      judged: {params: {player: seat, goal: secret_goal, met: switch}}  # after the escape

    screen:
      ambition: {of: seat.ambition, as: list, fields: [holder, text, resolve, times, visit, holding, items, paths, from_round, by_round, unharmed, undamaged, flag]}

    box:
      secret_goals: {of: secret_goal, face: [], listed: [resolve, times, visit, holding, items, paths, from_round, by_round, unharmed, undamaged, flag]}

    looks:
      kinds.secret_goal: {icon: venetian-mask, colour: purple}

texts:
  en:
    variants:
      secret_goals:
        name: Secret goals
        text: >-
          Each player gets a goal in secret, for which only their own characters count. When the crew escapes,
          only those win who have met theirs.
    kinds: {secret_goal: {name: Secret goal, plural: Secret goals, unknown: A secret goal}}
    screen: {ambition: {name: Secret goals}}
    box: {secret_goals: {name: Secret goals}}
    events: {judged: {log: "{player} had the goal {goal}. Met: {met}."}}
  cs:
    variants:
      secret_goals:
        name: Tajné cíle
        text: >-
          Každý hráč dostane potají cíl, do kterého se počítají jen jeho postavy. Když posádka unikne,
          vyhrají jen ti, kdo ten svůj splnili.
    kinds: {secret_goal: {name: Tajný cíl, plural: Tajné cíle, unknown: Tajný cíl}}
    screen: {ambition: {name: Tajné cíle}}
    box: {secret_goals: {name: Tajné cíle}}
    events: {judged: {log: "{player} má cíl {goal}. Splněno: {met}."}}
  pl:
    variants:
      secret_goals:
        name: Tajne cele
        text: >-
          Każdy gracz dostaje w tajemnicy cel, do którego liczą się tylko jego postacie. Gdy załoga ucieknie,
          wygrywają tylko ci, którzy swój spełnili.
    kinds: {secret_goal: {name: Tajny cel, plural: Tajne cele, unknown: Tajny cel}}
    screen: {ambition: {name: Tajne cele}}
    box: {secret_goals: {name: Tajne cele}}
    events: {judged: {log: "{player} ma cel {goal}. Spełniony: {met}."}}
