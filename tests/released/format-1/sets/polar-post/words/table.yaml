# The rules have plain words for everything. Here they get ours, under the same keys:
#
#   round → stage    vehicle → sledge    crew → posties    path card → mailbag    link → trail
#
# This file has what the screen and the log say. A key that is left out keeps the rules' own words.

texts:
  en:
    choices:
      role: {pilot: musher, heal: first-aider, repair: mender, scout: tracker}
      health: {healthy: well, weakened: shivering, immobile: worn out}
      soundness: {sound: in good shape, damaged: creaky, broken: broken}
      situation_type: {path: mailbag, opportunity: luck, threat: trouble}
      reward: {team: office equipment}
      signal_kind: {distress: a whistle, lights: a lantern, warning: the dogs growl, unknown: faint bells}

    kinds:
      team: {name: Posties}
      character: {name: Postie}
      vehicle: {name: Sledge}

    fields:
      team: {round: Stage, paths_won: Mailbags}
      character: {aboard: Riding}
      vehicle: {hold: Basket}
      location: {harbour: Sledge, ground: In the snow}

    screen:
      status:
        text: >-
          Stage {round} of {scenario.rounds} · Effort {effort} · Mailbags {paths_won} of {scenario.paths}
          · Goal: {scenario.goal}
      crew: {name: Posties}
      vehicle: {name: Sledge}
      won: {name: Mailbags collected}

    payment:
      refusal: That takes {cost} effort, and you have {available}.

    events:
      round_began:
        text: The next stage begins, with {scenario.effort} effort. None carries over.
        log: Stage {round} begins.
      harmed: {log: "Brr! {who} is now {condition}."}
      healed: {log: "{who} warms up, and is now {condition}."}
      damaged: {log: "Crack! The sledge is now {condition}."}
      repaired: {log: "The sledge is mended, and is now {condition}."}
      drifted: {text: Each trouble moves to a neighbouring place that chance picks.}
      escaped: {log: The mail is delivered!}
      time_ran_out:
        text: If that was stage {scenario.rounds}, you have lost.
        log: The last stage is over.
