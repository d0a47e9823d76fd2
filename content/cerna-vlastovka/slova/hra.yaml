# Pravidla mluví o kolech a vozidle, piráti o dnech a lodi. Co tu není přepsáno, zní jako v pravidlech.
# Jména se dosazují v 1. pádě, a tak každá věta musí sedět na Nelu stejně jako na Tobiáše.
texts:
  cs:
    choices:
      role: {pilot: kormidlování, scout: pátrání}
      soundness: {sound: v pořádku, damaged: poškozená, broken: nefunkční}

    kinds:
      vehicle: {name: Loď}

    box:
      vehicles: {name: Loď}
      track: {name: Počitadlo dní}
      marker: {name: Ukazatel dní}

    keeper:
      team: {round: "Dejte ukazatel dní na {value}."}

    fields:
      scenario: {vehicle: Loď}
      team: {round: Den}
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

    overview:
      goal:
        text: >-
          Vyhráváte i prohráváte společně. Získejte {scenario.paths} {scenario.paths|kartu|karty|karet} cesty, dostaňte celou
          posádku i loď na místo {scenario.goal} a odplujte do bezpečí. Stihnout to musíte do konce {scenario.rounds}. dne.
      round:
        name: Den
        text: >-
          Na každý den máte dohromady {scenario.effort} úsilí. Nestřídáte se: domluvte se a dělejte akce v jakémkoli pořadí,
          dokud na ně máte.
      abilities:
        text: >-
          Po prvním úrazu je postava oslabená, po druhém nepohyblivá. Vlastní schopnost má jen zdravá postava, ale předměty,
          dovednosti a vybavení slouží vždycky. I nepohyblivá postava pomáhá řešit situace, zachází s předměty, nastupuje
          a vystupuje. Loď je po prvním zásahu poškozená, po druhém nefunkční. Co říká karta, platí víc než tato
          pravidla, a co karta zakáže, nedovolí nic.
      cleanup: {name: Večerní úklid}

    procedures:
      expire: {text: Naléhavé situace odložte. Každá hrozba mezi nimi ublíží všem postavám i lodi na svém místě.}

    screen:
      status:
        text: >-
          Den {round}/{scenario.rounds} · Úsilí {effort} · Karty cesty {paths_won}/{scenario.paths}
          · Cíl: {scenario.goal}
      vehicle: {name: Loď}

    events:
      round_began:
        text: Začne nový den a máte znovu {scenario.effort} úsilí. Co zbylo ze včerejška, propadá.
        log: Svítá. Začíná {round}. den.
      harmed: {log: "Au! {who} to schytává. Nový stav: {condition}."}
      damaged: {log: "Křach! {what} je teď {condition}."}
      repaired: {log: "Ťuk, ťuk! {what} je teď {condition}."}
      escaped: {log: "{scenario.vehicle} zvedá kotvu a odplouvá do bezpečí."}
      time_ran_out:
        text: Pokud skončil {scenario.rounds}. den, prohráli jste.
        log: Slunce zapadlo a poslední den je pryč.
