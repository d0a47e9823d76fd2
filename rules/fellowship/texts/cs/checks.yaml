# Co o kontrolách říkají autorům `validate` a `explain`.
texts:
  cs:
    checks:
      copies_in_deck:
        about: Karta neříká, kolik má kopií. To říká každý balíček ve svém `cards`.
        message: Karta {card} má `copies`, ale v této hře určuje počet kopií balíček.
        fix: Smažte `copies` a počet uveďte v `cards` balíčku.
      power_has_colours:
        about: Moc má vždy barvu black, nature, mind nebo life. `any` smí být jen v ceně.
        message: Karta {card} dává moc bez barvy.
        fix: Napište black, nature, mind nebo life.
      is_free:
        about: Efekty a sídla moci se hrají zdarma, takže nemají `cost` ani `colours`.
        message: Karta {card} má cenu, ale efekty a sídla moci jsou zdarma.
        fix: Smažte `cost` a `colours`.
      force_in_battle:
        about: "`force` je síla, kterou udeří bojové kouzlo nebo dar. U jiných by nic nedělala."
        message: Karta {card} má sílu, ale tu smí mít jen bojové kouzlo nebo dar.
        fix: "Napište `sort: battle`, nebo smažte `force`."
      card_in_no_deck:
        about: Karta se dostane do hry jen v balíčku a tuto žádný neuvádí.
        message: Karta {card} není v žádném balíčku.
        fix: Přidejte ji do `cards` některého balíčku, nebo ji smažte.
      deck_size:
        about: Balíček má přesně 62 karet, počítáno se všemi kopiemi.
        message: Balíček {deck} má {size} {size|kartu|karty|karet}, ale musí jich mít přesně 62.
        fix: Změňte počty tak, aby daly dohromady 62.
      deck_copies:
        about: Balíček má od každé karty, kterou uvádí, 1 až 5 kopií.
        message: Balíček {deck} má {copies} {copies|kopii|kopie|kopií} karty {card}, ale smí jich mít 1 až 5.
        fix: Napište číslo od 1 do 5, nebo řádek smažte.
      deck_holds_adventure:
        about: Balíček musí obsahovat všech šest karet svého dobrodružství.
        message: V balíčku {deck} chybí karta {card}, kterou vyžaduje jeho dobrodružství {adventure}.
        fix: Přidejte tuto kartu do `cards`; tři kopie jsou tak akorát.
      price_payable:
        about: Cena karty žádá barvy, které nedají ani všechna sídla moci a všichni sesilatelé v balíčku dohromady.
        message: "Balíček {deck} nikdy nezaplatí kartu {card}. Jeho sídlům moci a sesilatelům chybí: {lacking}."
        fix: Přidejte sídlo moci nebo sesilatele této barvy, nebo kartu vyřaďte.
      has_caster:
        about: Kouzlo potřebuje mága a dar kněze, druida nebo šamana, který zná jeho doménu a má dost vlastní moci.
        message: Žádný hrdina v balíčku {deck} nedokáže seslat kartu {card}.
        fix: Přidejte sesilatele, který zná její doménu a má dost vlastní moci, nebo kartu vyřaďte.
