# How things look in the app and on paper. A set gives its own things icons in the same way.

looks:
  kinds.location: {as: place, icon: map-pin, colour: green, holds: situations}
  kinds.placement: {icon: map-pin, colour: brown}
  kinds.character: {as: figure, icon: smile, by: ability, holds: [items, skills]}
  kinds.vehicle: {as: figure, icon: sailboat, colour: brown, holds: [passengers, hold]}
  kinds.situation: {icon: question-mark, colour: grey, by: type, corner: effort, turned: urgent}

  choices.situation_type.path: {icon: route, colour: blue}
  choices.situation_type.opportunity: {icon: gem, colour: green}
  choices.situation_type.threat: {icon: zap, colour: red}
  choices.reward.item: {icon: backpack}
  choices.reward.skill: {icon: graduation-cap}
  choices.reward.site: {icon: tent}
  choices.reward.team: {icon: house}
  choices.health.weakened: {icon: bandage, colour: orange}
  choices.health.immobile: {icon: bed, colour: red}
  choices.soundness.damaged: {icon: hammer, colour: orange}
  choices.soundness.broken: {icon: ban, colour: red}

  fields.team.round: {icon: hourglass, colour: purple, up_to: rounds}
  fields.team.effort: {icon: biceps-flexed, colour: orange, up_to: effort}
  fields.team.paths_won: {icon: route, colour: blue, up_to: paths}
  fields.situation.effort: {icon: biceps-flexed, colour: orange}
  fields.situation.urgent: {icon: hourglass, colour: red}
  fields.scenario.goal: {icon: flag, colour: red}
  fields.scenario.base: {icon: house, colour: brown}

  actions.move: {icon: footprints}
  actions.escort: {icon: hand-helping}
  actions.board: {icon: log-in, of: vehicle}
  actions.leave: {icon: log-out, of: vehicle}
  actions.sail: {icon: navigation, of: vehicle}
  actions.repair: {icon: wrench, of: vehicle}
  actions.heal: {icon: heart-pulse}
  actions.resolve: {icon: check, colour: green}
  actions.give: {icon: gift}
  actions.take: {icon: hand-grab}
  actions.drop: {icon: arrow-down}
  actions.load: {icon: package}
  actions.escape: {icon: flag, colour: green}
  actions.end_round: {icon: moon}
