# What `validate` and `explain` tell authors about the checks.
texts:
  en:
    checks:
      vehicle_has_seat:
        about: The vehicle must reach the goal, and it moves only with a pilot aboard.
        message: "{scenario.vehicle} can never reach the goal, as it has no seat for a pilot."
        fix: Write 1 or more.
      vehicle_has_pilot:
        about: The vehicle must reach the goal, so someone must have a pilot's ability or be able to win one.
        message: "{scenario.vehicle} can never reach the goal, as nobody in this crew can pilot it or learn to."
        fix: "Add a character whose ability has `role: pilot`, or an opportunity that grants one."
      needs_met:
        about: A card needs an ability that no character has and no reward within reach grants, so it can never be resolved.
        message: "{card} can never be resolved. Neither the crew nor a reward that it can win has: {lacking}."
        fix: Add a character or an opportunity with that ability, or change `needs`.
      effort_affordable:
        about: Effort is not saved from round to round, so a card that costs more than one round gives can never be resolved.
        message: "{card} takes {effort} effort, but a round has only {scenario.effort}."
        fix: Lower the card's `effort`, or raise the scenario's.
      reward_named:
        about: An opportunity must say what sort of reward it is, and which ability it grants.
        message: "{card} is an opportunity, but does not say what it gives."
        fix: Add `reward` (item, skill, site or team) and `grants` (an ability).
      reward_misplaced:
        about: Only an opportunity gives a reward. On a path card or a threat, `reward` and `grants` would do nothing.
        message: "{card} has a reward, which only an opportunity can have."
        fix: "Write `type: opportunity`, or remove `reward` and `grants`."
      has_a_place:
        about: A card with `places` is dealt only there, so one of them must be on the map of each scenario that uses it.
        message: "{card} can never be dealt, as none of its places is on the scenario's map."
        fix: Add a place that is on the map, or leave the card out of the scenario's `deck`.
      card_unused:
        about: No scenario and no variant brings this card into the game. A card with a `pack` is not in the deck by itself.
        message: "{card} is in the deck of no scenario, and no variant adds it."
        fix: Add it to a scenario's `deck`, add its `pack` with a variant, or remove it.
      stack_in_deck:
        about: "`stack` only puts cards of the deck in order. It cannot add a card, or another copy of one."
        message: "{card} is stacked more often than it is in the deck."
        fix: Remove it from `stack`, or add it to `deck`.
      stack_on_map:
        about: There is a placement card only for each place on the map, so no other can be stacked.
        message: "{card} is stacked, but that place is not on the map."
        fix: Remove it from `stack`, or add it to `map`.
      enough_paths:
        about: The deck must hold at least as many path cards as it takes to win.
        message: The deck has {found} path {found|card|cards}, but it takes {scenario.paths} to win.
        fix: Add path cards to the deck, or lower `paths`.
      paths_in_time:
        about: In more than one game in ten, too few path cards are dealt before time runs out, however well the players do.
        message: In {short}% of deals, fewer than {scenario.paths} path {scenario.paths|card comes|cards come} before the last round ends.
        fix: Add path cards, take other cards out, or raise `rounds`.
      base_on_map:
        about: A scenario that lists its `map` must list its base there too.
        message: The base, {scenario.base}, is not on this scenario's map.
        fix: Add it to `map`, or choose another base.
      goal_reachable:
        about: Links must lead from the base to the goal through places on the scenario's map, or nobody can win.
        message: No chain of links on this map leads from {scenario.base} to the goal, {scenario.goal}.
        fix: Add the missing place to `map`, or the missing link to a place's `links`.
      start_reachable:
        about: Whoever starts away from the base must start at a place that links join to it.
        message: "{who} starts at a place that is cut off from the base."
        fix: Add the missing place to `map`, or the missing link to a place's `links`.
      start_in_crew:
        about: "`start` may name only the scenario's own characters and its vehicle."
        message: "{who} has a starting place, but does not take part in this scenario."
        fix: Remove it from `start`, or add it to the scenario.
