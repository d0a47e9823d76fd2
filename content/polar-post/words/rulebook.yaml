# What `vlastovka rules polar-post` tells, and the names of the settings.

texts:
  en:
    overview:
      goal:
        text: >-
          You all win or lose together. Resolve {scenario.paths} mailbag {scenario.paths|card|cards},
          bring every postie and a working sledge to {scenario.goal}, and deliver the mail.
          You have until the end of stage {scenario.rounds}.
      setup:
        text: >-
          The posties are {scenario.crew}. They go to the players in turn, and set out from {scenario.base}.
          The game opens with {scenario.opening} {scenario.opening|situation|situations} on the map.
      round:
        name: A stage
        text: >-
          You have {scenario.effort} effort to share. There are no turns: talk it over, and take actions in any order
          while you can pay for them.
      situations:
        text: >-
          To deal a situation, take the top one of its shuffled pile. Turn placement cards, and put each back under their
          pile, until one shows a place where it may lie. It lies upright there, and sideways once it is urgent. A mailbag
          that you resolve counts towards the goal, and trouble is discarded. Luck gives its ability to one postie, as an
          item or a skill, or to everyone at a place: site equipment stays where it lay, and team equipment goes to the base.
      abilities:
        name: Abilities and the cold
        text: >-
          Trouble leaves a well postie shivering, and a shivering one worn out. Only posties who are well have their own
          ability, but items, skills and equipment always work. A worn-out postie still helps to resolve, handles items,
          and hops on and off the sledge. The sledge first gets creaky, and then breaks. A card's text wins over these
          rules, and what a card forbids stays forbidden.
      cleanup: {name: While you rest}

    box:
      goals:
        text: >-
          Pick up {scenario.paths} {scenario.paths|mailbag|mailbags}. Then bring every postie and a working sledge
          to {scenario.goal}, and deliver the mail. Turn this card over when you have.

    procedures:
      expire: {text: Urgent situations are discarded. Trouble among them harms every postie and the sledge at its place.}

    settings:
      rounds: {name: Stages}
      effort: {name: Effort each stage}
      paths: {name: Mailbags needed}
      seats: {name: Room on the sledge}
      cargo: {name: Items in the basket}
      slots: {name: Items for a postie}
      arrivals: {name: New situations each stage}
      sail_range: {name: Range of the sledge}
