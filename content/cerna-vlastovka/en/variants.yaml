# The set's own variants in English.
texts:
  en:
    variants:
      expedition:
        name: Expedition pack
        text: The Castaway, the Signal Tower and the Smugglers' Cache are shuffled into the deck.
      treasure_hunt:
        name: Treasure hunt
        text: >-
          A treasure is buried at a random place other than the base and the goal, which only the keeper knows. You may not sail to safety
          until you dig it up. Each hole gets a clue token: hot at the treasure, warm beside it, and else cold.

    situations:
      trosecnik:
        name: Castaway
        text: He is glad to repay you. While you have this card, you get 1 more effort each morning.
      signalni_vez:
        name: Signal Tower
        text: Once it is resolved, sailing here is free. With exploration, you also explore the neighbouring places at once.
      paseracka_skrys:
        name: Smugglers' Cache
        text: A sack of biscuits! You gain 3 effort when you resolve it, and the rest are good for bargaining.

    choices:
      stopa: {sama_voda: cold, prihoriva: warm, hori: hot}

    fields:
      location: {stopa: Clue}

    keeper:
      location: {stopa: "Note down the clue at {piece}: {value}."}

    actions:
      kopat:
        word: dig
        name: Dig
        text: >-
          A character ashore digs a hole. Either the treasure is there, or you are "warm" (it is at a neighbouring place),
          or you are "cold" (it is further off).
        log: "{kdo} swings a spade."
        refusals:
          pri_sile: "{kdo} cannot hold a spade just now."
          na_brehu: No digging on deck! {kdo} must go ashore first.
          nove_misto: You have dug here already.

    events:
      trosecnik_pomaha: {log: The castaway has been scrubbing the deck since dawn. You have 1 more effort today.}
      svacina: {log: "Crunch, crunch! After that snack you have 3 more effort."}
      prazdna_jama: {log: "{misto}: {stopa}!"}
      poklad_nalezen: {log: "Hot! The spade clangs on a chest, and the treasure is yours."}
