# Akce po pirátsku. `word` je slovo, kterým hráč začne tah: „plout útesy“.
texts:
  cs:
    actions:
      resolve: {word: vyřešit}
      heal: {word: ošetřit}
      give: {word: předat}
      move:
        word: jít
        refusals:
          ashore: "{who} musí nejdřív vystoupit na břeh."
      escort:
        word: doprovodit
        refusals:
          ashore: Obě postavy musí být na břehu.
      take:
        word: vzít
        text: Postava si vezme předmět ze země nebo z podpalubí.
        refusals:
          lying: Karta {item} není mezi předměty na zemi ani v podpalubí.
      drop:
        word: odložit
        text: Předmět, který někdo nese nebo který je v podpalubí, položíte na zem.
        refusals:
          held: Kartu {item} nikdo nenese jako předmět a není ani v podpalubí.
          attended: U lodi není nikdo, kdo by předmět {item} vyložil.
      load:
        word: naložit
        text: >-
          Předmět uložíte do podpalubí, když je loď na stejném místě. Uveze {scenario.cargo}
          {scenario.cargo|předmět|předměty|předmětů}.
        log: Předmět {item} putuje do podpalubí.
        refusals:
          beside: Předmět {item} není u lodi.
          attended: U lodi není nikdo, kdo by předmět {item} naložil.
          room: Podpalubí je plné až po strop.
      board:
        word: nastoupit
        text: Postava nastoupí na loď. Paluba má {scenario.seats} {scenario.seats|místo|místa|míst}.
        log: "{who} nastupuje na palubu."
        refusals:
          beside: "{who} nestojí na břehu u lodi."
          free_seat: Na palubu se už nikdo další nevejde.
      leave:
        word: vystoupit
        text: Postava vystoupí z lodi na břeh.
        log: "{who} vystupuje na břeh."
        refusals:
          aboard: "{who} není na palubě."
      sail:
        word: plout
        name: Plout
        text: >-
          Kdo umí plavbu a je na palubě, dovede loď se vším všudy až {scenario.sail_range}
          {scenario.sail_range|spoj|spoje|spojů} daleko. S poškozenou lodí to stojí víc úsilí.
        log: "{scenario.vehicle} napíná plachty. Směr {to}!"
        refusals:
          seaworthy: Loď je nefunkční. Nejdřív ji opravte.
          piloted: Na palubě není nikdo, kdo by teď mohl kormidlovat.
          in_range: >-
            Loď musí plout na jiné místo, nejvýš {scenario.sail_range}
            {scenario.sail_range|spoj|spoje|spojů} daleko.
      repair:
        word: opravit
        name: Opravit loď
        text: Kdo umí opravy a je u lodi, zlepší její stav o stupeň.
        refusals:
          needed: Loď je v pořádku, není co spravovat.
          repairer: U lodi není nikdo, kdo by ji teď mohl opravit.
      end_round:
        word: spát
        name: Ukončit den
      escape:
        word: odplout
        name: Odplout do bezpečí
        text: >-
          Všichni vyhrajete, pokud máte {scenario.paths} {scenario.paths|kartu|karty|karet} cesty a celá posádka
          je i s lodí na místě {scenario.goal}. Loď nesmí být nefunkční.
        refusals:
          crew_at_goal: Buď všichni, nebo nikdo! Celá posádka musí být na místě {scenario.goal}.
          vehicle_at_goal: Bez lodi to nepůjde. I ona musí být na místě {scenario.goal}.
          seaworthy: Loď je nefunkční. Nejdřív ji opravte.
