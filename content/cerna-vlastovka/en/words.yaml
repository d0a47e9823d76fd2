# The rules speak of rounds and a vehicle, and pirates of days and a ship. What is not reworded here stays as the rules have it.
texts:
  en:
    choices:
      role: {pilot: helmsman, scout: scout}
      soundness: {sound: sound, damaged: damaged, broken: broken}

    kinds:
      vehicle: {name: Ship}

    box:
      vehicles: {name: Ship}
      track: {name: Day track}
      marker: {name: Day marker}

    keeper:
      team: {round: "Put the day marker on {value}."}

    fields:
      scenario: {vehicle: Ship}
      team: {round: Day}
      character: {aboard: On deck}
      vehicle: {hold: In the hold}
      location: {ashore: Ashore, harbour: Ship}

    settings:
      rounds: {name: Days}
      effort: {name: Effort each day}
      seats: {name: Room on deck}
      cargo: {name: Items in the hold}
      arrivals: {name: New situations each day}
      sail_range: {name: Length of one voyage}
      scan_range: {name: Range of a scout's scan}
      aboard_scan_range: {name: Range of a scan from the deck}
      forget_after: {name: Days until a card is forgotten}

    variants:
      more_rounds: {name: One more day}
      fewer_rounds: {name: One day fewer}
      free_scan: {text: The first scan of each day takes no effort.}
      hidden_map:
        text: >-
          The map shows only the base, the goal, the explored places and their neighbours, and only the links that lead from
          an explored place. You sail and survey along known links only. Nothing shows at an unknown place.
      moving_threats: {text: Each evening the threats wander to neighbouring places.}
      retirement: {text: You may leave an immobile character or the broken ship behind. You can then win without them.}

    overview:
      goal:
        text: >-
          You all win or lose together. Resolve {scenario.paths} path {scenario.paths|card|cards}, bring the whole crew and
          the ship to {scenario.goal}, and sail to safety. You have until the end of day {scenario.rounds}.
      round:
        name: A day
        text: >-
          The team has {scenario.effort} effort to share. There are no turns: talk it over, and take actions in any order
          while the day's effort lasts.
      abilities:
        text: >-
          Harm makes a healthy character weakened, and a weakened one immobile. Only a healthy character has its own ability,
          but items, skills and equipment always work. An immobile character still helps to resolve, handles items, and
          goes aboard and ashore. The ship goes from sound to damaged to broken. A card's text wins over these rules,
          and what a card forbids stays forbidden.
      cleanup: {name: Evening cleanup}

    procedures:
      expire: {text: Urgent situations are discarded. A threat among them harms every character and the ship at its place.}
      forget_cards:
        text: >-
          A revealed card becomes a signal if nobody has been at its place
          for {scenario.forget_after} {scenario.forget_after|day|days}.

    screen:
      status:
        text: >-
          Day {round} of {scenario.rounds} · Effort {effort} · Path cards {paths_won} of {scenario.paths}
          · Goal: {scenario.goal}
      vehicle: {name: Ship}

    events:
      round_began:
        text: A new day begins, with {scenario.effort} effort. None carries over.
        log: The sun comes up on day {round}.
      harmed: {log: "Ouch! {who} is now {condition}."}
      damaged: {log: "Crash! {what} is now {condition}."}
      repaired: {log: "Tap, tap! {what} is now {condition}."}
      escaped: {log: "{scenario.vehicle} weighs anchor and sails to safety."}
      time_ran_out:
        text: If that was day {scenario.rounds}, you have lost.
        log: The sun has set on the last day.
