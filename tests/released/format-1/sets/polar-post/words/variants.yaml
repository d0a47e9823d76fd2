# Players may switch on any variant or step of difficulty, so those need our words too.

texts:
  en:
    variants:
      more_rounds: {name: One more stage}
      fewer_rounds: {name: One stage fewer}
      fewer_paths: {name: One mailbag fewer}
      smaller_crew: {name: One postie fewer, text: "{scenario.absent} stays behind to sort the letters."}
      free_scan: {text: The first scan of each stage takes no effort.}
      hidden_map:
        text: >-
          You know only the start, the goal, the explored places and their neighbours, and only the trails that touch
          an explored place. The sledge and surveys follow known trails. Nothing at an unknown place shows.
      private_knowledge:
        text: >-
          Only the posties who find a card know it, and to the other players it is a signal.
          Posties who meet tell each other all that they know. Until then, do not talk about your cards.
      moving_threats:
        name: Wandering trouble
        text: While you rest, trouble wanders to neighbouring places.
      retirement:
        name: Sent home
        text: A worn-out postie or the broken sledge may go home with the reindeer herders. You can then win without them.

    overview:
      exploration:
        text: >-
          A card on the map is hidden, a signal or revealed. Of a hidden card you know nothing, not even that it is there.
          A signal tells you its place, its sort and whether it is urgent; and also what it needs, once a postie who is
          well has one of those abilities as their own. Only a revealed card can be resolved. Wherever a postie stands,
          all cards are revealed. An explored place can get new hidden cards after you have left it.

    settings:
      scan_range: {name: Range of a tracker's scan}
      aboard_scan_range: {name: Range of a scan from the sledge}
      forget_after: {name: Stages until a card is forgotten}
      retired_items: {name: Items of those sent home}

    choices:
      leftovers: {fall: stay in the snow}

    procedures:
      slip_away: {text: "Revealed trouble that did not arrive revealed becomes a signal, unless somebody is where it goes."}
      forget_cards:
        text: >-
          A revealed card becomes a signal if nobody has been at its place
          for {scenario.forget_after} {scenario.forget_after|stage|stages}.

    actions:
      scan:
        word: scan
        text: >-
          Hidden cards nearby become signals. A tracker reaches {scenario.scan_range} {scenario.scan_range|trail|trails},
          and anyone else on the sledge {scenario.aboard_scan_range}.
        refusals:
          able: "{who} is too worn out to look."
          equipped: "{who} cannot track, and is not on the sledge."
      survey:
        word: survey
        text: >-
          A tracker explores a place up to {scenario.survey_range} {scenario.survey_range|trail|trails} away,
          and reveals its cards.
        refusals:
          able: "{who} is too worn out to look."
          scout: "{who} cannot track."
          in_range: A survey looks at another place, at most {scenario.survey_range} {scenario.survey_range|trail|trails} away.
      retire:
        word: home
        name: Send home
        text: >-
          A postie sends home a worn-out friend or the broken sledge from the same place.
          Riders hop off, and the items {scenario.retired_items}.
        log: "{target} goes safely home with the herders."
        refusals:
          able: "{who} is too worn out to help."
