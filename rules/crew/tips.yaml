# What the app tells a beginner. Of the tips that hold, it shows the last, so a set's own come first.

overview:
  tip_paths: {tip: team.paths_won < scenario.paths}
  tip_threat:
    tip: any card in locations.situations where card.type == threat and card.urgent and card.place.present is not empty
  tip_goal: {tip: team.paths_won >= scenario.paths}
  tip_spent: {tip: team.effort == 0}
  tip_escape:
    tip: team.paths_won >= scenario.paths and vehicle.arrived and all who in characters have who.arrived

texts:
  en:
    overview:
      tip_paths:
        text: >-
          Win path cards: tap one to see which abilities it needs, bring characters who have them there, and resolve it.
          With a pilot aboard, {scenario.vehicle} carries everyone for one payment.
      tip_threat: {text: "An urgent threat lies where some of you stand. Resolve it or leave, or it will hurt when the round ends."}
      tip_goal: {text: "You have the path cards. Tap {scenario.vehicle}, get everyone on, and travel to {scenario.goal}."}
      tip_spent: {text: "No effort is left. When you have done all that is free, end the round."}
      tip_escape: {text: "Everyone is at {scenario.goal}. Escape before the round ends!"}
    keywords:
      situation_type:
        path: Resolve {scenario.paths} of these to open the way out.
        opportunity: Resolve it for its reward.
        threat: It turns urgent when a round ends, and expires when the next does. It then harms every character and the vehicle at its place.
      reward:
        item: One character carries it, and can hand it on.
        skill: One character learns it for good.
        site: It stays here, and serves everyone at this place.
        team: It goes to the base, and serves everyone there.
      health:
        weakened: The character cannot use its own ability.
        immobile: The character cannot walk, or use its own ability.
      soundness: {damaged: Travel takes more effort., broken: It cannot travel until it is repaired.}
      situation: {urgent: It expires when this round ends.}
  cs:
    overview:
      tip_paths:
        text: >-
          Získejte karty cesty: ťukněte na některou, přiveďte k ní postavy se schopnostmi, které potřebuje, a vyřešte ji.
          Když je na palubě někdo, kdo umí řídit, {scenario.vehicle} převeze všechny najednou.
      tip_threat: {text: "Tam, kde někdo z vás stojí, leží naléhavá hrozba. Vyřešte ji nebo odejděte, jinak vám na konci kola ublíží."}
      tip_goal: {text: "Karty cesty máte. Ťukněte na {scenario.vehicle}, nechte všechny nastoupit a vydejte se na místo {scenario.goal}."}
      tip_spent: {text: "Úsilí došlo. Až uděláte vše, co je zdarma, ukončete kolo."}
      tip_escape: {text: "Všichni jsou na místě {scenario.goal}. Unikněte, než skončí kolo!"}
    keywords:
      situation_type:
        path: "K úniku jich musíte vyřešit tolik: {scenario.paths}."
        opportunity: Za vyřešení je odměna.
        threat: Na konci kola se stane naléhavou a na konci dalšího vyprší. Tehdy ublíží všem postavám i vozidlu na svém místě.
      reward:
        item: Nese ho jedna postava a může ho předat.
        skill: Jedna postava se ji naučí napořád.
        site: Zůstane tady a slouží všem na tomto místě.
        team: Přijde na základnu a slouží všem, kdo tam jsou.
      health:
        weakened: Postava nemůže použít vlastní schopnost.
        immobile: Postava nemůže chodit ani použít vlastní schopnost.
      soundness: {damaged: Cesta stojí víc úsilí., broken: Bez opravy se nehne.}
      situation: {urgent: Na konci tohoto kola vyprší.}
  pl:
    overview:
      tip_paths:
        text: >-
          Zdobywajcie karty drogi: dotknijcie którejś, przyprowadźcie do niej postacie z potrzebnymi zdolnościami i rozwiążcie ją.
          Z pilotem na pokładzie {scenario.vehicle} przewozi wszystkich naraz.
      tip_threat: {text: "Tam, gdzie ktoś z was stoi, leży pilne zagrożenie. Rozwiążcie je albo odejdźcie, bo na koniec rundy zaszkodzi."}
      tip_goal: {text: "Macie karty drogi. Dotknijcie pojazdu {scenario.vehicle}, wsiądźcie wszyscy i ruszajcie do miejsca {scenario.goal}."}
      tip_spent: {text: "Wysiłek się skończył. Gdy zrobicie wszystko, co darmowe, zakończcie rundę."}
      tip_escape: {text: "Wszyscy są w miejscu {scenario.goal}. Uciekajcie, zanim skończy się runda!"}
    keywords:
      situation_type:
        path: "Do ucieczki trzeba ich rozwiązać tyle: {scenario.paths}."
        opportunity: Za rozwiązanie jest nagroda.
        threat: Na koniec rundy staje się pilne, a na koniec następnej wygasa. Wtedy szkodzi wszystkim postaciom i pojazdowi w swoim miejscu.
      reward:
        item: Niesie go jedna postać i może go przekazać.
        skill: Jedna postać uczy się jej na stałe.
        site: Zostaje tutaj i służy wszystkim w tym miejscu.
        team: Trafia do bazy i służy wszystkim, którzy tam są.
      health:
        weakened: Postać nie może użyć własnej zdolności.
        immobile: Postać nie może chodzić ani użyć własnej zdolności.
      soundness: {damaged: Podróż kosztuje więcej wysiłku., broken: Bez naprawy nie ruszy.}
      situation: {urgent: Wygaśnie na koniec tej rundy.}
