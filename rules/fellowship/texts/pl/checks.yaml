# Co `validate` i `explain` mówią autorom o kontrolach.
texts:
  pl:
    checks:
      copies_in_deck:
        about: Karta nie podaje, ile ma sztuk. Robi to każda talia w swoim `cards`.
        message: Karta {card} ma `copies`, ale w tej grze o liczbie sztuk decyduje talia.
        fix: Usuń `copies` i podaj liczbę w `cards` talii.
      power_has_colours:
        about: Moc ma zawsze kolor black, nature, mind albo life. `any` może stać tylko w koszcie.
        message: Karta {card} daje moc bez koloru.
        fix: Wpisz black, nature, mind albo life.
      is_free:
        about: Efekty i siedliska mocy zagrywa się za darmo, więc nie mają `cost` ani `colours`.
        message: Karta {card} ma koszt, a efekty i siedliska mocy są darmowe.
        fix: Usuń `cost` i `colours`.
      force_in_battle:
        about: "`force` to siła, z jaką uderza bojowy czar albo dar. Na innym nic by nie robiła."
        message: Karta {card} ma siłę, a tę mogą mieć tylko bojowe czary i dary.
        fix: "Wpisz `sort: battle` albo usuń `force`."
      card_in_no_deck:
        about: Karta trafia do gry tylko przez talię, a tej nie wymienia żadna.
        message: Karty {card} nie ma w żadnej talii.
        fix: Dopisz ją do `cards` którejś talii albo ją usuń.
      deck_size:
        about: Talia ma dokładnie 62 karty, licząc wszystkie sztuki.
        message: Talia {deck} ma {size} {size|kartę|karty|kart}, a musi mieć dokładnie 62.
        fix: Zmień liczby tak, by dawały razem 62.
      deck_copies:
        about: Talia ma od 1 do 5 sztuk każdej karty, którą wymienia.
        message: W talii {deck} karta {card} ma liczbę {copies}, a wolno mieć od 1 do 5 sztuk jednego wzoru.
        fix: Wpisz liczbę od 1 do 5 albo usuń ten wiersz.
      deck_holds_adventure:
        about: Talia musi zawierać wszystkie sześć kart swojej przygody.
        message: W talii {deck} brakuje karty {card}, której wymaga przygoda {adventure}.
        fix: Dopisz tę kartę do `cards`; trzy sztuki to dobra liczba.
      price_payable:
        about: Koszt karty wymaga kolorów, których nie dadzą nawet wszystkie siedliska mocy i wszyscy rzucający z tej talii razem.
        message: "Talii {deck} nigdy nie będzie stać na kartę {card}. Jej siedliskom i rzucającym brakuje: {lacking}."
        fix: Dodaj siedlisko mocy albo rzucającego w tym kolorze, albo usuń kartę.
      has_caster:
        about: Czar wymaga maga, a dar kapłana, druida albo szamana, który zna jego domenę i ma dość własnej mocy.
        message: Żaden bohater w talii {deck} nie może rzucić karty {card}.
        fix: Dodaj kogoś, kto zna jej domenę i ma dość własnej mocy, albo usuń kartę.
