# Slova těchto pravidel. Nemají žádné téma: sada může kterékoli z nich přepsat pod stejným klíčem.
# Jména se dosazují v 1. pádě a jejich rod neznáme. Proto přítomný čas a obraty jako „na místo {to}“.
texts:
  cs:
    choices:
      role: {pilot: řízení, heal: léčení, repair: opravování, scout: průzkum}
      health: {healthy: v pořádku, weakened: oslabení, immobile: nepohyblivost}
      soundness: {sound: v pořádku, damaged: poškození, broken: mimo provoz}
      situation_type: {path: cesta, opportunity: příležitost, threat: hrozba}
      reward: {item: předmět, skill: dovednost, site: vybavení místa, team: týmové vybavení}
      placing: {printed: podle karty, any: kdekoli}

    kinds:
      team: {name: Tým}
      table: {name: Stůl}
      ability: {name: Schopnost, plural: Schopnosti}
      figure: {name: Figurka}
      character: {name: Postava, plural: Postavy}
      vehicle: {name: Vozidlo, plural: Vozidla}
      location: {name: Místo, plural: Místa}
      placement: {name: Karta umístění}
      situation: {name: Situace, plural: Situace}

    fields:
      scenario: {goal: Cíl, base: Základna}
      team: {round: Kolo, effort: Úsilí, paths_won: Karty cesty, paths: Získané karty cesty}
      table: {map: Mapa, deck: Balíček, placements: Karty umístění, discards: Odložené}
      ability: {role: Role}
      figure: {place: Místo}
      character: {player: Vede, aboard: Ve vozidle, condition: Stav, abilities: Schopnosti, items: Předměty, skills: Dovednosti}
      vehicle: {condition: Stav, hold: Náklad, passengers: Ve vozidle}
      location: {routes: Sousední místa, ashore: Pěšky, harbour: Vozidlo, equipment: Vybavení, ground: Na zemi, situations: Situace}
      situation: {type: Druh, needs: Potřebuje, effort: Úsilí, urgent: Naléhavá, reward: Odměna, grants: Dává}

    settings:
      rounds: {name: Počet kol}
      effort: {name: Úsilí na kolo}
      paths: {name: Potřebné karty cesty}
      seats: {name: Sedadla ve vozidle}
      cargo: {name: Předměty v nákladu}
      slots: {name: Předměty na postavu}
      opening: {name: Situace na začátku}
      arrivals: {name: Nové situace za kolo}
      active: {name: Nejvíc situací na mapě}
      sail_range: {name: Dojezd vozidla}
      placement: {name: Kde smějí situace ležet}

    screen:
      status:
        text: >-
          Kolo {round}/{scenario.rounds} · Úsilí {effort} · Karty cesty {paths_won}/{scenario.paths}
          · Cíl: {scenario.goal}
      map: {name: Mapa}
      crew: {name: Posádka}
      vehicle: {name: Vozidlo}
      situations: {name: Situace}
      won: {name: Získané karty}

    overview:
      goal:
        name: Cíl
        text: >-
          Vyhráváte i prohráváte společně. Vyřešte {scenario.paths} {scenario.paths|kartu|karty|karet} cesty, dostaňte všechny
          postavy i pojízdné vozidlo na místo {scenario.goal} a unikněte. Stihnout to musíte do konce {scenario.rounds}. kola.
      setup:
        name: Příprava
        text: >-
          Hrají postavy {scenario.crew} a hráči si je rozeberou popořadě. Základnou je {scenario.base}. Na začátku
          leží na mapě {scenario.opening} {scenario.opening|situace|situace|situací}. Zamíchejte situace, kromě doplňkových
          balíčků, které scénář nepoužívá, a zvlášť karty umístění jeho míst.
      round:
        name: Kolo
        text: >-
          Tým má dohromady {scenario.effort} úsilí. Nestřídáte se: domluvte se a dělejte akce v jakémkoli pořadí,
          dokud na ně máte.
      situations:
        name: Situace
        text: >-
          Novou situaci vezměte z vršku zamíchaného balíčku. Obracejte karty umístění a vracejte je dospod, dokud některá
          neukáže místo, kde situace smí ležet. Leží tam nastojato, a jakmile je naléhavá, naležato. Vyřešená karta cesty se
          počítá do cíle a vyřešená hrozba se odloží. Příležitost dá svou schopnost jedné postavě jako předmět či dovednost,
          nebo všem na jednom místě: vybavení místa zůstane, kde leželo, a týmové vybavení jde na základnu.
      actions: {name: Akce}
      abilities:
        name: Schopnosti a úrazy
        text: >-
          Po prvním úrazu je postava oslabená, po druhém nepohyblivá. Vlastní schopnost má jen zdravá postava, ale předměty,
          dovednosti a vybavení slouží vždycky. I nepohyblivá postava pomáhá řešit situace, zachází s předměty, nastupuje
          a vystupuje. Vozidlo je po prvním zásahu poškozené, po druhém mimo provoz. Co říká karta, platí víc než tato
          pravidla, a co karta zakáže, nedovolí nic.
      cleanup: {name: Úklid}

    procedures:
      expire: {text: Naléhavé situace odložte. Každá hrozba mezi nimi ublíží všem postavám i vozidlu na svém místě.}
      replenish:
        text: >-
          Vyložte nejvýš {scenario.arrivals} {scenario.arrivals|novou situaci|nové situace|nových situací}.
          Přestaňte, jakmile jejich počet na mapě dosáhne {scenario.active}.

    payment:
      text: "{cost} úsilí"
      refusal: Na to je potřeba {cost} úsilí, ale máte {available}.

    actions:
      move:
        name: Přesunout se
        text: Postava dojde pěšky na sousední místo.
        log: "{who} jde na místo {to}."
        refusals:
          able: "{who} se nemůže hýbat."
          ashore: "{who} musí nejdřív vystoupit z vozidla."
          linked: Místo {to} nesousedí s tím, kde stojí {who}.
      escort:
        name: Doprovodit
        text: Postava dovede nepohyblivou postavu pěšky na sousední místo.
        label: "{who} a {patient} → {to}"
        log: "{who} a {patient} jdou pomalu spolu na místo {to}."
        refusals:
          able: "{who} se nemůže hýbat."
          immobile: "{patient} může chodit a doprovod nepotřebuje."
          ashore: Ani jedna z obou postav nesmí být ve vozidle.
          together: "{who} a {patient} nejsou na stejném místě."
          linked: Místo {to} nesousedí s tím, kde stojí {who}.
      resolve:
        name: Vyřešit situaci
        text: Postavy u situace dají dohromady schopnosti, které karta potřebuje.
        refusals:
          on_map: Karta {card} teď na mapě na vyřešení nečeká.
          attended: U karty {card} nikdo není.
          skilled: "Na kartu {card} postavám u ní ještě chybí: {lacking}."
          receiver_present: "{receiver} není u karty {card}."
          free_slot: "{receiver} už další předmět neunese."
      give:
        name: Předat předmět
        text: Předmět dostane jiná postava na stejném místě.
        log: "{to} dostává předmět {item}."
        refusals:
          carried: Kartu {item} nikdo nenese jako předmět.
          another: "{to} už předmět {item} má."
          together: "{to} a předmět {item} nejsou na stejném místě."
          free_slot: "{to} už další předmět neunese."
      take:
        name: Vzít předmět
        text: Postava si vezme předmět ze země nebo z nákladu.
        log: "{who} si bere předmět {item}."
        refusals:
          lying: Karta {item} není mezi předměty na zemi ani v nákladu.
          together: "{who} a předmět {item} nejsou na stejném místě."
          free_slot: "{who} už další předmět neunese."
      drop:
        name: Odložit předmět
        text: Předmět, který někdo nese nebo který je v nákladu, položíte na zem.
        log: Předmět {item} teď leží na zemi.
        refusals:
          held: Kartu {item} nikdo nenese jako předmět a není ani v nákladu.
          attended: U vozidla není nikdo, kdo by předmět {item} vyložil.
      load:
        name: Naložit předmět
        text: >-
          Předmět naložíte do vozidla na stejném místě. Uveze {scenario.cargo}
          {scenario.cargo|předmět|předměty|předmětů}.
        log: Předmět {item} putuje do nákladu.
        refusals:
          at_hand: Kartu {item} nikdo nenese jako předmět a neleží ani na zemi.
          beside: Předmět {item} není u vozidla.
          attended: U vozidla není nikdo, kdo by předmět {item} naložil.
          room: Další předmět se už do vozidla nevejde.
      board:
        name: Nastoupit
        text: Postava nastoupí do vozidla. To má {scenario.seats} {scenario.seats|sedadlo|sedadla|sedadel}.
        log: "{who} nastupuje."
        refusals:
          beside: "{who} nestojí vedle vozidla."
          free_seat: Všechna sedadla jsou obsazená.
      leave:
        name: Vystoupit
        text: Postava vystoupí z vozidla.
        log: "{who} vystupuje."
        refusals:
          aboard: "{who} není ve vozidle."
      sail:
        name: Jet
        text: >-
          Řidič popojede s vozidlem, cestujícími i nákladem až o {scenario.sail_range}
          {scenario.sail_range|spoj|spoje|spojů}. S poškozeným vozidlem to stojí víc úsilí.
        log: Vozidlo {scenario.vehicle} jede na místo {to}.
        refusals:
          seaworthy: Vozidlo je mimo provoz.
          piloted: Ve vozidle není nikdo, kdo by ho teď mohl řídit.
          in_range: >-
            Vozidlo musí jet na jiné místo, nejvýš {scenario.sail_range}
            {scenario.sail_range|spoj|spoje|spojů} daleko.
      heal:
        name: Ošetřit
        text: Kdo umí léčit, zlepší o stupeň stav jiné postavy na stejném místě.
        refusals:
          hurt: "{who} je v pořádku a ošetření nepotřebuje."
          healer: "{who} u sebe nemá nikoho dalšího, kdo by teď mohl léčit."
      repair:
        name: Opravit
        text: Kdo umí opravovat a je u vozidla, zlepší jeho stav o stupeň.
        refusals:
          needed: Vozidlo je v pořádku.
          repairer: U vozidla není nikdo, kdo by ho teď mohl opravit.
      end_round:
        name: Ukončit kolo
        text: Naléhavé situace vyprší, z čerstvých budou naléhavé a přijdou nové. Zbylé úsilí propadne.
      escape:
        name: Uniknout
        text: >-
          Všichni vyhrajete, pokud máte {scenario.paths} {scenario.paths|kartu|karty|karet} cesty a celá posádka
          je i s pojízdným vozidlem na místě {scenario.goal}.
        refusals:
          paths_won: Nejdřív musíte mít {scenario.paths} {scenario.paths|kartu|karty|karet} cesty.
          crew_at_goal: Celá posádka musí být na místě {scenario.goal}.
          vehicle_at_goal: Vozidlo musí být na místě {scenario.goal}.
          seaworthy: Vozidlo je mimo provoz.

    events:
      aged: {text: Z čerstvých situací se stanou naléhavé.}
      round_began:
        text: Začne další kolo a tým má znovu {scenario.effort} úsilí. Co zbylo, propadá.
        log: Začíná {round}. kolo.
      dealt: {log: "Novinka na místě {place}: {card}."}
      resolved: {log: "Vyřešeno na místě {place}: {card}{receivers|. Odměnu má ||}{receiver}."}
      expired: {log: "Vypršelo na místě {place}: {card}."}
      harmed: {log: "{who} přichází k úrazu. Nový stav: {condition}."}
      healed: {log: "{who} se zotavuje. Nový stav: {condition}."}
      damaged: {log: "Vozidlo {what} dostává zásah. Nový stav: {condition}."}
      repaired: {log: "Vozidlo {what} prochází opravou. Nový stav: {condition}."}
      escaped: {log: Posádce se podařilo uniknout.}
      time_ran_out:
        text: Pokud skončilo {scenario.rounds}. kolo, prohráli jste.
        log: Poslední kolo skončilo.
