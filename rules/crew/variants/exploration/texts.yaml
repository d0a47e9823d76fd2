texts:
  en:
    variants:
      exploration:
        name: Exploration
        text: Most cards lie hidden until you find them.
    overview:
      exploration:
        name: Finding cards
        text: >-
          A card on the map is hidden, a signal or revealed. Of a hidden card you know nothing, not even that it is there.
          A signal tells you its place, the sort of signal and whether it is urgent; and also what it needs, once a healthy
          character anywhere has one of those abilities as its own. Only a revealed card can be resolved. Wherever a character
          stands, the place is explored and all its cards are revealed for good; all other places start unexplored. A scout is
          anyone who has the scouting ability, from an item too. An explored place can get new hidden cards after you have left it.
    choices:
      appearance: {hidden: hidden, signal: as a signal, revealed: revealed}
      signal_kind: {distress: a call for help, lights: distant lights, warning: a warning sign, unknown: an unknown signal}
    kinds:
      situation: {unknown: Something}
    box:
      signals:
        name: Signal tokens
        text: >-
          One player is the keeper, and deals in secret. The keeper's notes say how each card appears: note a hidden one on paper,
          and lay a signal as its token, sideways once it is urgent.
      unexplored: {name: Tokens for unexplored places, text: "Put one on each place but those where characters start, and take it off once the place is explored."}

    fields:
      location: {explored: Explored}
      situation: {appears: Appears, signal: Signal}
    settings:
      scan_range: {name: Range of a scout's scan}
      aboard_scan_range: {name: Range of a scan from the vehicle}
      survey_range: {name: Range of a survey}
    actions:
      scan:
        name: Scan for signals
        text: >-
          Hidden cards nearby become signals. A scout reaches {scenario.scan_range} {scenario.scan_range|link|links},
          and anyone else on the vehicle {scenario.aboard_scan_range}.
        log: "{who} scans for signals."
        refusals:
          able: "{who} is immobile."
          equipped: "{who} is no scout, and is not on the vehicle."
      survey:
        name: Survey a place
        text: >-
          A scout explores a place up to {scenario.survey_range} {scenario.survey_range|link|links} away,
          and reveals its cards.
        log: "{who} surveys {place}."
        refusals:
          able: "{who} is immobile."
          scout: "{who} is no scout."
          in_range: A survey looks at another place, at most {scenario.survey_range} {scenario.survey_range|link|links} away.
    events:
      explored: {log: "{place} is explored."}
      found: {log: "Found at {place}: {card}."}
      signalled: {log: "A signal from {place}: {card}."}
      faded: {log: "Lost from sight at {place}: {card}."}

  cs:
    variants:
      exploration:
        name: Průzkum
        text: Většina karet je skrytá, dokud je nenajdete.
    overview:
      exploration:
        name: Hledání karet
        text: >-
          Karta na mapě je skrytá, je z ní signál, nebo je odhalená. O skryté nevíte nic, ani že tam leží.
          Signál prozradí místo, druh a naléhavost. Má-li některá zdravá postava jednu z potřebných schopností jako svou
          vlastní, přečtete z něj i to, co karta potřebuje. Vyřešit jde jen odhalená karta. Kde stojí postava, tam je
          prozkoumáno a všechno se natrvalo odhalí; ostatní místa začínají neprozkoumaná. Jakmile z prozkoumaného místa odejdete, mohou na něm přibýt nové skryté karty.
    choices:
      appearance: {hidden: skrytě, signal: jako signál, revealed: odhaleně}
      signal_kind: {distress: volání o pomoc, lights: světla na obzoru, warning: varovné znamení, unknown: neznámý signál}
    kinds:
      situation: {unknown: Něco}
    box:
      signals:
        name: Žetony signálu
        text: >-
          Jeden hráč je správcem a rozdává tajně. V poznámkách správce stojí, jak se která karta objeví: skrytou si zapište
          a signál položte jako žeton, naležato, jakmile je naléhavý.
      unexplored: {name: Žetony neprozkoumaných míst, text: "Dejte po jednom na každé místo, kde nezačíná postava, a sundejte ho, až bude prozkoumané."}

    fields:
      location: {explored: Prozkoumáno}
      situation: {appears: Přichází, signal: Signál}
    settings:
      scan_range: {name: Dosah zachycení s průzkumem}
      aboard_scan_range: {name: Dosah zachycení z vozidla}
      survey_range: {name: Dosah průzkumu na dálku}
    actions:
      scan:
        name: Zachytit signály
        text: >-
          Ze skrytých karet v okolí se stanou signály. Kdo umí průzkum, dosáhne {scenario.scan_range}
          {scenario.scan_range|spoj|spoje|spojů} daleko, ostatní z vozidla {scenario.aboard_scan_range}.
        log: "{who} vyhlíží signály."
        refusals:
          able: "{who} se nemůže hýbat."
          equipped: "{who} neumí průzkum a není ve vozidle."
      survey:
        name: Prozkoumat na dálku
        text: >-
          Kdo umí průzkum, prohlédne si místo až {scenario.survey_range} {scenario.survey_range|spoj|spoje|spojů} daleko
          a odhalí jeho karty.
        log: "{who} si z dálky prohlíží místo {place}."
        refusals:
          able: "{who} se nemůže hýbat."
          scout: "{who} neumí průzkum."
          in_range: Zkoumat jde jen jiné místo, nejvýš {scenario.survey_range} {scenario.survey_range|spoj|spoje|spojů} daleko.
    events:
      explored: {log: "Prozkoumáno: {place}."}
      found: {log: "Nález na místě {place}: {card}."}
      signalled: {log: "Signál z místa {place}: {card}."}
      faded: {log: "Mizí z dohledu: {card} ({place})."}
  pl:
    variants:
      exploration:
        name: Eksploracja
        text: Większość kart jest ukryta, dopóki ich nie znajdziecie.
    overview:
      exploration:
        name: Szukanie kart
        text: >-
          Karta na mapie jest ukryta, jest sygnałem albo jest odkryta. O ukrytej nie wiecie nic, nawet tego, że tam leży.
          Sygnał zdradza miejsce, rodzaj i pilność. Jeśli zdrowa postać ma jedną z potrzebnych zdolności jako własną,
          odczytacie z niego także, czego karta wymaga. Rozwiązać można tylko odkrytą kartę. Miejsce, w którym stoi postać,
          jest zbadane i wszystko w nim odkrywa się na stałe; pozostałe zaczynają niezbadane. Gdy opuścicie zbadane miejsce, mogą w nim przybyć nowe ukryte karty.
    choices:
      appearance: {hidden: w ukryciu, signal: jako sygnał, revealed: jawnie}
      signal_kind: {distress: wołanie o pomoc, lights: światła na horyzoncie, warning: znak ostrzegawczy, unknown: nieznany sygnał}
    kinds:
      situation: {unknown: Coś}
    box:
      signals:
        name: Żetony sygnału
        text: >-
          Jeden gracz jest opiekunem i rozdaje w tajemnicy. Notatki opiekuna mówią, jak pojawia się każda karta: ukrytą zapisz,
          a sygnał połóż jako żeton, bokiem, gdy stanie się pilny.
      unexplored: {name: Żetony niezbadanych miejsc, text: "Połóżcie po jednym na każdym miejscu, w którym nie zaczyna postać, i zdejmijcie go, gdy zostanie zbadane."}
    fields:
      location: {explored: Zbadane}
      situation: {appears: Pojawia się, signal: Sygnał}
    settings:
      scan_range: {name: Zasięg nasłuchu zwiadowcy}
      aboard_scan_range: {name: Zasięg nasłuchu z pojazdu}
      survey_range: {name: Zasięg badania z daleka}
    actions:
      scan:
        name: Wypatruj sygnałów
        text: >-
          Ukryte karty w okolicy stają się sygnałami. Zwiadowca sięga na {scenario.scan_range}
          {scenario.scan_range|połączenie|połączenia|połączeń}, a inni z pojazdu na {scenario.aboard_scan_range}.
        log: "{who} wypatruje sygnałów."
        refusals:
          able: "{who} nie może się ruszać."
          equipped: "{who} nie zna się na zwiadzie i nie jest w pojeździe."
      survey:
        name: Zbadaj z daleka
        text: >-
          Zwiadowca bada miejsce oddalone najwyżej o {scenario.survey_range} {scenario.survey_range|połączenie|połączenia|połączeń}
          i odkrywa jego karty.
        log: "{who} bada z daleka miejsce {place}."
        refusals:
          able: "{who} nie może się ruszać."
          scout: "{who} nie zna się na zwiadzie."
          in_range: Zbadać można tylko inne miejsce, oddalone najwyżej o {scenario.survey_range} {scenario.survey_range|połączenie|połączenia|połączeń}.
    events:
      explored: {log: "Zbadano: {place}."}
      found: {log: "Znalezisko w miejscu {place}: {card}."}
      signalled: {log: "Sygnał z miejsca {place}: {card}."}
      faded: {log: "Znika z oczu: {card} ({place})."}
