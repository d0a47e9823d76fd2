# Co o kontrolách říkají autorům `validate` a `explain`.
texts:
  cs:
    checks:
      vehicle_has_seat:
        about: Dopravní prostředek se musí dostat do cíle a pohne se, jen když v něm sedí někdo, kdo ho řídí.
        message: "{scenario.vehicle} se nikdy nedostane do cíle, protože nemá místo pro toho, kdo řídí."
        fix: Napište 1 nebo víc.
      vehicle_has_pilot:
        about: Dopravní prostředek se musí dostat do cíle, takže ho někdo musí umět řídit, nebo mít možnost tu schopnost získat.
        message: "{scenario.vehicle} se nikdy nedostane do cíle, protože nikdo z této posádky neumí řídit a nemůže se to ani naučit."
        fix: "Přidejte postavu, jejíž schopnost má `role: pilot`, nebo příležitost, která takovou schopnost dává."
      needs_met:
        about: Karta vyžaduje schopnost, kterou nemá žádná postava a nedává žádná dosažitelná odměna, takže ji nikdy nepůjde vyřešit.
        message: "Kartu {card} nepůjde nikdy vyřešit. Posádce i odměnám, které může získat, chybí: {lacking}."
        fix: Přidejte postavu nebo příležitost s touto schopností, nebo změňte `needs`.
      effort_affordable:
        about: Úsilí se do dalšího kola nepřenáší, takže kartu, která stojí víc, než dává jedno kolo, nepůjde nikdy vyřešit.
        message: Karta {card} stojí {effort} {effort|bod|body|bodů} úsilí, ale kolo dává jen {scenario.effort}.
        fix: Snižte `effort` karty, nebo zvyšte `effort` scénáře.
      reward_named:
        about: Příležitost musí říkat, jakého druhu je její odměna a kterou schopnost dává.
        message: Karta {card} je příležitost, ale neříká, co dává.
        fix: Doplňte `reward` (`item`, `skill`, `site` nebo `team`) a `grants` (schopnost).
      reward_misplaced:
        about: Odměnu dává jen příležitost. Na kartě cesty nebo na hrozbě by `reward` a `grants` nic nedělaly.
        message: Karta {card} má odměnu, ale tu smí mít jen příležitost.
        fix: "Napište `type: opportunity`, nebo smažte `reward` a `grants`."
      has_a_place:
        about: Karta s `places` se vykládá jen na tato místa, a tak musí být aspoň jedno z nich na mapě každého scénáře, který ji používá.
        message: Kartu {card} nepůjde nikdy vyložit, protože žádné z jejích míst není na mapě scénáře.
        fix: Přidejte jí místo, které na mapě je, nebo ji vynechte z `deck` scénáře.
      card_unused:
        about: Tuto kartu nedává do hry žádný scénář ani varianta. Karta, která má `pack`, v balíčku sama od sebe není.
        message: Karta {card} není v balíčku žádného scénáře a nepřidává ji žádná varianta.
        fix: Přidejte ji do `deck` některého scénáře, přidejte její `pack` variantou, nebo ji smažte.
      stack_in_deck:
        about: "`stack` jen řadí karty, které v balíčku jsou. Kartu ani její další kopii přidat neumí."
        message: Karta {card} má přijít navrch balíčku víckrát, než kolikrát v něm je.
        fix: Smažte ji ze `stack`, nebo ji přidejte do `deck`.
      stack_on_map:
        about: Kartu umístění mají jen místa na mapě, takže žádnou jinou nelze dát navrch balíčku.
        message: Karta umístění {card} má přijít navrch balíčku, ale její místo není na mapě.
        fix: Smažte ji ze `stack`, nebo místo přidejte do `map`.
      enough_paths:
        about: V balíčku musí být aspoň tolik karet cesty, kolik jich je potřeba k výhře.
        message: K výhře musíte získat {scenario.paths} {scenario.paths|kartu|karty|karet} cesty, ale balíček má jen {found} {found|kartu|karty|karet} cesty.
        fix: Přidejte do balíčku karty cesty, nebo snižte `paths`.
      paths_in_time:
        about: Ve více než desetině her přijde včas příliš málo karet cesty, ať hráči hrají sebelépe.
        message: V {short} % rozdání nepřijde do konce posledního kola dost karet cesty. K výhře musíte získat {scenario.paths} {scenario.paths|kartu|karty|karet}.
        fix: Přidejte karty cesty, uberte jiné karty, nebo zvyšte `rounds`.
      base_on_map:
        about: Scénář, který vyjmenovává místa v `map`, mezi nimi musí mít i svou základnu.
        message: Základna {scenario.base} není na mapě tohoto scénáře.
        fix: Přidejte ji do `map`, nebo zvolte jinou základnu.
      goal_reachable:
        about: Ze základny musí vést do cíle spoje přes místa na mapě scénáře, jinak se nedá vyhrát.
        message: Ze základny {scenario.base} se po spojích této mapy nedá dostat do cíle {scenario.goal}.
        fix: Přidejte chybějící místo do `map`, nebo chybějící spoj do `links` některého místa.
      start_reachable:
        about: Kdo nezačíná na základně, musí začínat na místě, ze kterého k ní vedou spoje.
        message: "{who} začíná na místě, které je od základny odříznuté."
        fix: Přidejte chybějící místo do `map`, nebo chybějící spoj do `links` některého místa.
      start_in_crew:
        about: Ve `start` smějí být jen postavy tohoto scénáře a jeho dopravní prostředek.
        message: "{who} má výchozí místo, ale v tomto scénáři nehraje."
        fix: Smažte tuto figurku ze `start`, nebo ji přidejte do scénáře.
