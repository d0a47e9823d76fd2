# There is no place to reach: the crew wins wherever it is, once its tasks are met and any foe is beaten.

variants:
  mission:
    requires: [tasks]

    rules: |
      waive crew_at_goal of escape
      waive vehicle_at_goal of escape
      waive seaworthy of escape
      modify haste at most 0

    checks:
      vehicle_has_seat: {holds: playing(mission)}
      vehicle_has_pilot: {holds: playing(mission)}

    texts:
      en:
        screen.status.text: Round {round} of {scenario.rounds} · Effort {effort} · Path cards {paths_won} of {scenario.paths}
        overview.goal.text: &goal_en >-
          You all win or lose together. Meet your tasks and win {scenario.paths} path {scenario.paths|card|cards}, and then
          finish, wherever you are. You lose when round {scenario.rounds} ends first.
        box.goals.text: *goal_en
        actions.escape: {name: Finish, text: "You all win, once your tasks are met and you have enough path cards."}
        events.escaped.log: The mission is accomplished.
      cs:
        screen.status.text: Kolo {round}/{scenario.rounds} · Úsilí {effort} · Karty cesty {paths_won}/{scenario.paths}
        overview.goal.text: &goal_cs >-
          Vyhráváte i prohráváte společně. Splňte úkoly, získejte {scenario.paths} {scenario.paths|kartu|karty|karet} cesty
          a pak výpravu dokončete, ať jste kdekoli. Stihnout to musíte do konce {scenario.rounds}. kola.
        box.goals.text: *goal_cs
        actions.escape: {name: Dokončit výpravu, text: "Všichni vyhrajete, pokud máte splněné úkoly a dost karet cesty."}
        events.escaped.log: Výprava je u konce a podařila se.
      pl:
        screen.status.text: Runda {round}/{scenario.rounds} · Wysiłek {effort} · Karty drogi {paths_won}/{scenario.paths}
        overview.goal.text: &goal_pl >-
          Wygrywacie i przegrywacie wspólnie. Spełnijcie zadania, zdobądźcie {scenario.paths} {scenario.paths|kartę|karty|kart} drogi
          i zakończcie misję, gdziekolwiek jesteście. Musicie zdążyć do końca {scenario.rounds}. rundy.
        box.goals.text: *goal_pl
        actions.escape: {name: Zakończ misję, text: "Wszyscy wygrywacie, jeśli macie spełnione zadania i dość kart drogi."}
        events.escaped.log: Misja zakończona powodzeniem.

texts:
  en: {variants: {mission: {name: Mission, text: You need not reach any place to win.}}}
  cs: {variants: {mission: {name: Mise, text: K výhře nemusíte nikam dojít.}}}
  pl: {variants: {mission: {name: Misja, text: "Aby wygrać, nie musicie nigdzie dotrzeć."}}}
