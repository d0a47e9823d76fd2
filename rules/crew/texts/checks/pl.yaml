# Co `validate` i `explain` mówią autorom o kontrolach.
texts:
  pl:
    checks:
      vehicle_has_seat:
        about: Pojazd musi dotrzeć do celu, a rusza tylko wtedy, gdy siedzi w nim ktoś, kto nim kieruje.
        message: "{scenario.vehicle} nigdy nie dotrze do celu, bo nie ma miejsca dla kierującego."
        fix: Wpisz 1 albo więcej.
      vehicle_has_pilot:
        about: Pojazd musi dotrzeć do celu, więc ktoś musi umieć nim kierować albo móc zdobyć tę umiejętność.
        message: "{scenario.vehicle} nigdy nie dotrze do celu, bo nikt z tej załogi nie umie kierować i nie może się tego nauczyć."
        fix: "Dodaj postać, której umiejętność ma `role: pilot`, albo okazję, która taką daje."
      needs_met:
        about: Karta wymaga umiejętności, której nie ma żadna postać i nie daje żadna osiągalna nagroda, więc nigdy nie da się jej rozwiązać.
        message: "Karty {card} nigdy nie da się rozwiązać. Załodze i nagrodom, które może zdobyć, brakuje: {lacking}."
        fix: Dodaj postać albo okazję z tą umiejętnością albo zmień `needs`.
      effort_affordable:
        about: Wysiłek nie przechodzi na następną rundę, więc karty, która kosztuje więcej, niż daje jedna runda, nigdy nie da się rozwiązać.
        message: Karta {card} kosztuje {effort} {effort|punkt|punkty|punktów} wysiłku, a runda daje tylko {scenario.effort}.
        fix: Zmniejsz `effort` karty albo zwiększ `effort` scenariusza.
      reward_named:
        about: Okazja musi podawać, jakiego rodzaju jest jej nagroda i którą umiejętność daje.
        message: Karta {card} to okazja, ale nie podaje, co daje.
        fix: Dopisz `reward` (`item`, `skill`, `site` albo `team`) i `grants` (umiejętność).
      reward_misplaced:
        about: Nagrodę daje tylko okazja. Na karcie drogi albo zagrożeniu `reward` i `grants` nic by nie robiły.
        message: Karta {card} ma nagrodę, a tę może mieć tylko okazja.
        fix: "Wpisz `type: opportunity` albo usuń `reward` i `grants`."
      has_a_place:
        about: Kartę z `places` wykłada się tylko w tych miejscach, więc jedno z nich musi być na mapie każdego scenariusza, który jej używa.
        message: Karty {card} nigdy nie da się wyłożyć, bo żadnego z jej miejsc nie ma na mapie scenariusza.
        fix: Dopisz jej miejsce, które jest na mapie, albo pomiń ją w `deck` scenariusza.
      card_unused:
        about: Tej karty nie wprowadza do gry żaden scenariusz ani wariant. Karta, która ma `pack`, sama nie trafia do talii.
        message: Karty {card} nie ma w talii żadnego scenariusza i nie dodaje jej żaden wariant.
        fix: Dopisz ją do `deck` któregoś scenariusza, dodaj jej `pack` wariantem albo ją usuń.
      stack_in_deck:
        about: "`stack` tylko układa karty, które są w talii. Nie dodaje karty ani jej kolejnej sztuki."
        message: Karta {card} ma trafić na wierzch talii więcej razy, niż w niej występuje.
        fix: Usuń ją ze `stack` albo dopisz do `deck`.
      stack_on_map:
        about: Kartę rozmieszczenia mają tylko miejsca na mapie, więc żadnej innej nie da się położyć na wierzchu talii.
        message: Karta rozmieszczenia {card} ma trafić na wierzch talii, ale jej miejsca nie ma na mapie.
        fix: Usuń ją ze `stack` albo dopisz to miejsce do `map`.
      enough_paths:
        about: W talii musi być co najmniej tyle kart drogi, ile potrzeba do zwycięstwa.
        message: Talia ma {found} {found|kartę|karty|kart} drogi, a do zwycięstwa trzeba zdobyć {scenario.paths}.
        fix: Dodaj do talii karty drogi albo zmniejsz `paths`.
      paths_in_time:
        about: Częściej niż w co dziesiątej grze przychodzi na czas za mało kart drogi, choćby gracze grali bezbłędnie.
        message: W {short}% rozdań do końca ostatniej rundy przychodzi za mało kart drogi. Do zwycięstwa trzeba zdobyć {scenario.paths} {scenario.paths|kartę|karty|kart}.
        fix: Dodaj karty drogi, usuń inne karty albo zwiększ `rounds`.
      base_on_map:
        about: Scenariusz, który wylicza miejsca w `map`, musi mieć wśród nich także swoją bazę.
        message: Bazy {scenario.base} nie ma na mapie tego scenariusza.
        fix: Dopisz ją do `map` albo wybierz inną bazę.
      goal_reachable:
        about: Z bazy do celu muszą prowadzić połączenia przez miejsca na mapie scenariusza, inaczej nie da się wygrać.
        message: Połączenia na tej mapie nie prowadzą z bazy {scenario.base} do celu {scenario.goal}.
        fix: Dopisz brakujące miejsce do `map` albo brakujące połączenie do `links` któregoś miejsca.
      start_reachable:
        about: Kto nie zaczyna w bazie, musi zaczynać w miejscu, z którego prowadzą do niej połączenia.
        message: "{who} zaczyna w miejscu odciętym od bazy."
        fix: Dopisz brakujące miejsce do `map` albo brakujące połączenie do `links` któregoś miejsca.
      start_in_crew:
        about: W `start` mogą być tylko postacie tego scenariusza i jego pojazd.
        message: "{who} ma miejsce startowe, ale nie bierze udziału w tym scenariuszu."
        fix: Usuń ten pionek ze `start` albo dodaj go do scenariusza.
