# Pravidla mluví o kolech a vozidle, piráti o dnech a lodi. Co tu není přepsáno, zní jako v pravidlech.
# Jména se dosazují v 1. pádě, a tak každá věta musí sedět na Nelu stejně jako na Tobiáše.
texts:
  cs:
    choices:
      role: {pilot: kormidlování}
      soundness: {sound: v pořádku, damaged: poškozená, broken: nefunkční}

    kinds:
      vehicle: {name: Loď}

    fields:
      character: {aboard: Na palubě}
      vehicle: {hold: V podpalubí}
      location: {ashore: Na břehu, harbour: Loď}

    settings:
      rounds: {name: Počet dní}
      effort: {name: Úsilí na den}
      seats: {name: Místa na palubě}
      cargo: {name: Předměty v podpalubí}
      arrivals: {name: Nové situace za den}
      sail_range: {name: Délka jedné plavby}

    screen:
      status:
        text: >-
          Den {round}/{scenario.rounds} · Úsilí {effort} · Karty cesty {paths_won}/{scenario.paths}
          · Cíl: {scenario.goal}
      vehicle: {name: Loď}

    actions:
      move:
        refusals:
          ashore: "{who} musí nejdřív vystoupit na břeh."
      escort:
        refusals:
          ashore: Obě postavy musí být na břehu.
      take:
        text: Postava si vezme předmět ze země nebo z podpalubí.
        refusals:
          lying: Karta {item} není mezi předměty na zemi ani v podpalubí.
      drop:
        text: Předmět, který někdo nese nebo který je v podpalubí, položíte na zem.
        refusals:
          held: Kartu {item} nikdo nenese jako předmět a není ani v podpalubí.
          attended: U lodi není nikdo, kdo by předmět {item} vyložil.
      load:
        text: >-
          Předmět uložíte do podpalubí, když je loď na stejném místě. Uveze {scenario.cargo}
          {scenario.cargo|předmět|předměty|předmětů}.
        log: Předmět {item} putuje do podpalubí.
        refusals:
          beside: Předmět {item} není u lodi.
          attended: U lodi není nikdo, kdo by předmět {item} naložil.
          room: Podpalubí je plné až po strop.
      board:
        text: Postava nastoupí na loď. Paluba má {scenario.seats} {scenario.seats|místo|místa|míst}.
        log: "{who} nastupuje na palubu."
        refusals:
          beside: "{who} nestojí na břehu u lodi."
          free_seat: Na palubu se už nikdo další nevejde.
      leave:
        text: Postava vystoupí z lodi na břeh.
        log: "{who} vystupuje na břeh."
        refusals:
          aboard: "{who} není na palubě."
      sail:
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
        name: Opravit loď
        text: Kdo umí opravy a je u lodi, zlepší její stav o stupeň.
        refusals:
          needed: Loď je v pořádku, není co spravovat.
          repairer: U lodi není nikdo, kdo by ji teď mohl opravit.
      end_round:
        name: Ukončit den
      escape:
        name: Odplout do bezpečí
        text: >-
          Všichni vyhrajete, pokud máte {scenario.paths} {scenario.paths|kartu|karty|karet} cesty a celá posádka
          je i s lodí na místě {scenario.goal}. Loď nesmí být nefunkční.
        refusals:
          crew_at_goal: Buď všichni, nebo nikdo! Celá posádka musí být na místě {scenario.goal}.
          vehicle_at_goal: Bez lodi to nepůjde. I ona musí být na místě {scenario.goal}.
          seaworthy: Loď je nefunkční. Nejdřív ji opravte.

    events:
      round_began: {log: "Svítá. Začíná {round}. den."}
      harmed: {log: "Au! {who} to schytává. Nový stav: {condition}."}
      damaged: {log: "Křach! {what} je teď {condition}."}
      repaired: {log: "Ťuk, ťuk! {what} je teď {condition}."}
      escaped: {log: "{scenario.vehicle} zvedá kotvu a odplouvá do bezpečí."}
      time_ran_out: {log: Slunce zapadlo a poslední den je pryč.}
