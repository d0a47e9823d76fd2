# For a set that has `campaigns`. They are entries like any other, but never pieces of a game.
kinds:
  $KIND:
    section: campaigns
    name: {en: Campaign, cs: Kampaň, pl: Kampania}
    pieces: "[]"
    printed:
      scenarios:
        type: list of scenario
        name: {en: Scenarios, cs: Scénáře, pl: Scenariusze}
      if_won:
        type: optional map of scenario to scenario
        name: {en: If won, cs: Po výhře, pl: Po wygranej}
      if_lost:
        type: optional map of scenario to scenario
        name: {en: If lost, cs: Po prohře, pl: Po przegranej}
      lives:
        type: optional number
        name: {en: Lives, cs: Životy, pl: Życia}
      carry:
        type: optional list of word
        name: {en: Carry over, cs: Přenáší se, pl: Przechodzi dalej}
