# Słowa tych reguł. Nie mają żadnego tematu: zestaw może zmienić każde z nich pod tym samym kluczem.
# Nazwy wstawia się w mianowniku, a ich rodzaju nie znamy. Stąd czas teraźniejszy i zwroty takie jak „do miejsca {to}”.
texts:
  pl:
    choices:
      role: {pilot: prowadzenie, heal: leczenie, repair: naprawianie, scout: zwiad}
      health: {healthy: w porządku, weakened: osłabienie, immobile: unieruchomienie}
      soundness: {sound: w porządku, damaged: uszkodzenie, broken: awaria}
      situation_type: {path: droga, opportunity: okazja, threat: zagrożenie}
      reward: {item: przedmiot, skill: umiejętność, site: wyposażenie miejsca, team: wyposażenie drużyny}
      placing: {printed: według karty, any: gdziekolwiek}

    kinds:
      team: {name: Drużyna}
      table: {name: Stół}
      ability: {name: Zdolność, plural: Zdolności}
      figure: {name: Pionek}
      character: {name: Postać, plural: Postacie}
      vehicle: {name: Pojazd, plural: Pojazdy}
      location: {name: Miejsce, plural: Miejsca}
      placement: {name: Karta położenia}
      situation: {name: Sytuacja, plural: Sytuacje}

    fields:
      scenario:
        {goal: Cel, base: Baza, crew: Załoga, vehicle: Pojazd, map: Miejsca, deck: Talia, start: Zaczynają gdzie indziej,
         stack.situations: Pierwsze sytuacje, stack.placements: Pierwsze położenia}
      team: {round: Runda, effort: Wysiłek, paths_won: Karty drogi, paths: Zdobyte karty drogi}
      table: {map: Mapa, deck: Talia, placements: Karty położenia, discards: Odrzucone}
      ability: {role: Rola}
      figure: {place: Miejsce}
      character:
        {ability: Zdolność, player: Prowadzi, aboard: W pojeździe, condition: Stan, abilities: Zdolności, items: Przedmioty,
         skills: Umiejętności}
      vehicle: {condition: Stan, hold: Ładunek, passengers: W pojeździe}
      location:
        {links: Sąsiaduje z, routes: Sąsiednie miejsca, ashore: Pieszo, harbour: Pojazd, equipment: Wyposażenie, ground: Na ziemi,
         situations: Sytuacje}
      situation:
        {type: Rodzaj, needs: Wymaga, effort: Wysiłek, urgent: Pilna, reward: Nagroda, grants: Daje, places: Leży tylko w,
         pack: Talia dodatkowa}

    settings:
      rounds: {name: Liczba rund}
      effort: {name: Wysiłek na rundę}
      paths: {name: Potrzebne karty drogi}
      seats: {name: Miejsca w pojeździe}
      cargo: {name: Przedmioty w ładunku}
      slots: {name: Przedmioty na postać}
      opening: {name: Sytuacje na początku}
      arrivals: {name: Nowe sytuacje na rundę}
      active: {name: Najwięcej sytuacji na mapie}
      sail_range: {name: Zasięg pojazdu}
      placement: {name: Gdzie mogą leżeć sytuacje}

    screen:
      status:
        text: >-
          Runda {round}/{scenario.rounds} · Wysiłek {effort} · Karty drogi {paths_won}/{scenario.paths}
          · Cel: {scenario.goal}
      map: {name: Mapa}
      crew: {name: Załoga}
      vehicle: {name: Pojazd}
      situations: {name: Sytuacje}
      won: {name: Zdobyte karty}

    overview:
      goal:
        name: Cel
        text: >-
          Wygrywacie i przegrywacie wspólnie. Rozwiążcie {scenario.paths} {scenario.paths|kartę|karty|kart} drogi, doprowadźcie
          wszystkie postacie i sprawny pojazd do miejsca {scenario.goal} i ucieknijcie. Musicie zdążyć do końca {scenario.rounds}. rundy.
      setup:
        name: Przygotowanie
        text: >-
          Grają postacie {scenario.crew}, a gracze biorą je po kolei. Bazą jest {scenario.base}. Na początku wyłóżcie
          na mapę {scenario.opening} {scenario.opening|sytuację|sytuacje|sytuacji}. Potasujcie sytuacje, oprócz dodatkowych
          zestawów, których scenariusz nie używa, oraz karty położenia jego miejsc.
      round:
        name: Runda
        text: >-
          Drużyna ma wspólnie {scenario.effort} wysiłku. Nie ma tur: naradzajcie się i wykonujcie akcje w dowolnej kolejności,
          dopóki was na nie stać.
      situations:
        name: Sytuacje
        text: >-
          Nową sytuację weźcie z wierzchu potasowanej talii. Odkrywajcie karty położenia i wkładajcie je pod spód, aż któraś
          wskaże miejsce, gdzie sytuacja może leżeć. Leży tam pionowo, a gdy staje się pilna, poziomo. Rozwiązana karta drogi
          liczy się do celu, a rozwiązane zagrożenie się odrzuca. Okazja daje swoją zdolność jednej postaci, jako przedmiot lub
          umiejętność, albo wszystkim w jednym miejscu: wyposażenie miejsca zostaje tam, gdzie leżało, a wyposażenie drużyny trafia do bazy.
      actions: {name: Akcje}
      abilities:
        name: Zdolności i obrażenia
        text: >-
          Po pierwszym obrażeniu postać jest osłabiona, po drugim unieruchomiona. Własną zdolność ma tylko zdrowa postać, ale
          przedmioty, umiejętności i wyposażenie działają zawsze. Unieruchomiona postać nadal pomaga rozwiązywać sytuacje, używa
          przedmiotów, wsiada i wysiada. Pojazd po pierwszym trafieniu jest uszkodzony, po drugim ma awarię. Tekst karty jest
          ważniejszy od tych zasad, a czego karta zabrania, na to nic nie pozwala.
      cleanup: {name: Porządki}

    procedures:
      expire: {text: Odrzućcie pilne sytuacje. Każde zagrożenie wśród nich rani wszystkie postacie i pojazd w swoim miejscu.}
      replenish:
        text: >-
          Wyłóżcie najwyżej {scenario.arrivals} {scenario.arrivals|nową sytuację|nowe sytuacje|nowych sytuacji}.
          Przestańcie, gdy ich liczba na mapie osiągnie {scenario.active}.

    payment:
      text: "{cost} wysiłku"
      refusal: Na to trzeba {cost} wysiłku, a macie {available}.

    actions:
      move:
        name: Idź
        text: Postać idzie pieszo do sąsiedniego miejsca.
        log: "{who} idzie do miejsca {to}."
        refusals:
          able: "{who} nie może się ruszać."
          ashore: "{who} musi najpierw wysiąść z pojazdu."
          linked: Miejsce {to} nie sąsiaduje z tym, gdzie stoi {who}.
      escort:
        name: Odprowadź
        text: Postać prowadzi unieruchomioną postać pieszo do sąsiedniego miejsca.
        label: "{who} i {patient} → {to}"
        log: "{who} i {patient} idą powoli razem do miejsca {to}."
        refusals:
          able: "{who} nie może się ruszać."
          immobile: "{patient} może chodzić i nie potrzebuje pomocy."
          ashore: Żadna z obu postaci nie może być w pojeździe.
          together: "{who} i {patient} nie są w jednym miejscu."
          linked: Miejsce {to} nie sąsiaduje z tym, gdzie stoi {who}.
      resolve:
        name: Rozwiąż sytuację
        text: Postacie przy sytuacji łączą zdolności, których wymaga karta.
        refusals:
          on_map: Karta {card} nie czeka teraz na mapie.
          attended: Przy karcie {card} nikogo nie ma.
          skilled: "Do karty {card} obecnym postaciom jeszcze brakuje: {lacking}."
          receiver_present: "{receiver} nie jest przy karcie {card}."
          free_slot: "{receiver} nie uniesie kolejnego przedmiotu."
      give:
        name: Przekaż przedmiot
        text: Przedmiot dostaje inna postać w tym samym miejscu.
        log: "{to} dostaje przedmiot {item}."
        refusals:
          carried: Nikt nie niesie karty {item}.
          another: "{to} ma już przedmiot {item}."
          together: "{to} i przedmiot {item} nie są w jednym miejscu."
          free_slot: "{to} nie uniesie kolejnego przedmiotu."
      take:
        name: Weź przedmiot
        text: Postać bierze przedmiot z ziemi lub z ładunku.
        log: "{who} bierze przedmiot {item}."
        refusals:
          lying: Karty {item} nie ma ani na ziemi, ani w ładunku.
          together: "{who} i przedmiot {item} nie są w jednym miejscu."
          free_slot: "{who} nie uniesie kolejnego przedmiotu."
      drop:
        name: Odłóż przedmiot
        text: Przedmiot, który ktoś niesie lub który jest w ładunku, trafia na ziemię.
        log: Przedmiot {item} leży teraz na ziemi.
        refusals:
          held: Nikt nie niesie karty {item} i nie ma jej w ładunku.
          attended: Przy pojeździe nie ma nikogo, kto wyładowałby przedmiot {item}.
      load:
        name: Załaduj przedmiot
        text: >-
          Przedmiot trafia do pojazdu w tym samym miejscu. Mieści on {scenario.cargo}
          {scenario.cargo|przedmiot|przedmioty|przedmiotów}.
        log: Przedmiot {item} trafia do ładunku.
        refusals:
          at_hand: Nikt nie niesie karty {item} i nie leży ona na ziemi.
          beside: Przedmiotu {item} nie ma przy pojeździe.
          attended: Przy pojeździe nie ma nikogo, kto załadowałby przedmiot {item}.
          room: Kolejny przedmiot nie zmieści się w pojeździe.
      board:
        name: Wsiądź
        text: Postać wsiada do pojazdu. Ma on {scenario.seats} {scenario.seats|miejsce|miejsca|miejsc}.
        log: "{who} wsiada."
        refusals:
          beside: "{who} nie stoi obok pojazdu."
          free_seat: Wszystkie miejsca są zajęte.
      leave:
        name: Wysiądź
        text: Postać wysiada z pojazdu.
        log: "{who} wysiada."
        refusals:
          aboard: "{who} nie jest w pojeździe."
      sail:
        name: Jedź
        text: >-
          Kierowca przemieszcza pojazd z pasażerami i ładunkiem najwyżej o {scenario.sail_range}
          {scenario.sail_range|połączenie|połączenia|połączeń}. Uszkodzony pojazd wymaga więcej wysiłku.
        log: Pojazd {scenario.vehicle} jedzie do miejsca {to}.
        refusals:
          seaworthy: Pojazd ma awarię.
          piloted: W pojeździe nie ma nikogo, kto mógłby go teraz prowadzić.
          in_range: >-
            Pojazd musi jechać do innego miejsca, najwyżej o {scenario.sail_range}
            {scenario.sail_range|połączenie|połączenia|połączeń} dalej.
      heal:
        name: Opatrz
        text: Kto umie leczyć, poprawia o stopień stan innej postaci w tym samym miejscu.
        refusals:
          hurt: "{who} nie potrzebuje opatrunku."
          healer: "{who} nie ma przy sobie nikogo innego, kto mógłby teraz leczyć."
      repair:
        name: Napraw
        text: Kto umie naprawiać i jest przy pojeździe, poprawia jego stan o stopień.
        refusals:
          needed: Pojazd jest w porządku.
          repairer: Przy pojeździe nie ma nikogo, kto mógłby go teraz naprawić.
      end_round:
        name: Zakończ rundę
        text: Pilne sytuacje przepadają, świeże stają się pilne i przychodzą nowe. Niewykorzystany wysiłek przepada.
      escape:
        name: Ucieknij
        text: >-
          Wszyscy wygrywacie, jeśli macie {scenario.paths} {scenario.paths|kartę|karty|kart} drogi, a cała załoga
          i sprawny pojazd są w miejscu {scenario.goal}.
        refusals:
          paths_won: Najpierw musicie mieć {scenario.paths} {scenario.paths|kartę|karty|kart} drogi.
          crew_at_goal: Cała załoga musi być w miejscu {scenario.goal}.
          vehicle_at_goal: Pojazd musi być w miejscu {scenario.goal}.
          seaworthy: Pojazd ma awarię.

    events:
      aged: {text: Świeże sytuacje stają się pilne.}
      round_began:
        text: Zaczyna się kolejna runda, a drużyna znów ma {scenario.effort} wysiłku. Reszta przepada.
        log: Zaczyna się {round}. runda.
      dealt: {log: "Nowość w miejscu {place}: {card}."}
      resolved: {log: "Rozwiązano w miejscu {place}: {card}{receivers|. Nagrodę ma ||}{receiver}."}
      expired: {log: "Przepadło w miejscu {place}: {card}."}
      harmed: {log: "{who} doznaje obrażeń. Nowy stan: {condition}."}
      healed: {log: "{who} wraca do sił. Nowy stan: {condition}."}
      damaged: {log: "Pojazd {what} zostaje trafiony. Nowy stan: {condition}."}
      repaired: {log: "Pojazd {what} przechodzi naprawę. Nowy stan: {condition}."}
      escaped: {log: Załodze udało się uciec.}
      time_ran_out:
        text: Jeśli skończyła się {scenario.rounds}. runda, przegraliście.
        log: Ostatnia runda dobiegła końca.
