# `won` widzą wszyscy, gdy ktoś wygra, a `lost` przy remisie.

scenarios:
  duel:
    name: Pojedynek
    intro: >-
      Z jednej karczmy wychodzą dwie drużyny. Pierwsza spieszy na pomoc Zelinowi, druga tam, dokąd zlatują się kruki.
      Trakt jest jeden, a sławy wystarczy tylko dla tych, którzy wrócą pierwsi.
    won: Zwycięzcy siadają przy kominku i opowiadają, jak było. Spóźnieni stawiają im kolację.
    lost: Śnieg zasypał trakt, zanim ktokolwiek dotarł do celu. Obie przygody poczekają do wiosny.
    deck_1: zelin
    deck_2: uroczysko

  wyprawa:
    name: Wielka wyprawa
    intro: >-
      Na słupie przy rozstajach wiszą trzy ogłoszenia: wieś szuka obrońców, ktoś płaci za głowę czarnoksiężnika,
      a kupiec za powrót córki. Chętnych nie brakuje i nikt nie zamierza ustąpić drogi.
    won: Bardowie układają już pieśń o jednej drużynie. Pozostałe zmieszczą się najwyżej w refrenie.
    lost: Drużyny tak pilnie sobie przeszkadzały, że ogłoszenia zdążyły wyblaknąć.
    fewest_players: 3
    most_players: 4
    deck_1: zelin
    deck_2: uroczysko
    deck_3: krew_i_zloto
    deck_4: zelin
