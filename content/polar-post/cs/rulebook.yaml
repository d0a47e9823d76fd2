# Co vypíše `vlastovka rules polar-post --lang cs`, a názvy nastavení.

texts:
  cs:
    overview:
      goal:
        text: >-
          Vyhráváte i prohráváte společně. Řešením karet vyzvedněte {scenario.paths} {scenario.paths|zásilku|zásilky|zásilek},
          dostaňte všechny pošťáky i pojízdné sáně na místo {scenario.goal} a doručte poštu.
          Stihnout to musíte do konce {scenario.rounds}. etapy.
      setup:
        text: >-
          Poštu vezou {scenario.crew} a hráči si je rozeberou popořadě. Vyráží se z místa {scenario.base}.
          Počet situací na začátku: {scenario.opening}.
      round:
        name: Etapa
        text: >-
          Dohromady máte {scenario.effort} úsilí. Nestřídáte se: domluvte se a dělejte akce v jakémkoli pořadí,
          dokud na ně máte.
      situations:
        text: >-
          Novou situaci vezměte z vršku zamíchaného balíčku. Obracejte karty umístění a vracejte je dospod, dokud některá
          neukáže místo, kde situace smí ležet. Leží tam nastojato, a jakmile je naléhavá, naležato. Vyřešená zásilka se počítá
          do cíle a vyřešená potíž se odloží. Ostatní karty dají svou schopnost jednomu pošťákovi jako předmět či dovednost,
          nebo všem na jednom místě: vybavení místa zůstane, kde leželo, a týmové vybavení jde na základnu.
      abilities:
        name: Schopnosti a mráz
        text: >-
          Po první potíži je pošťák prochladlý, po druhé vyčerpaný. Vlastní schopnost má, jen když je v pořádku, ale
          předměty, dovednosti a vybavení slouží vždycky. I vyčerpaný pošťák pomáhá řešit situace, zachází s předměty,
          naskakuje a seskakuje. Sáně se nejdřív rozvržou a potom rozbijí. Co říká karta, platí víc než tato pravidla,
          a co karta zakáže, nedovolí nic.
      cleanup: {name: Zatímco odpočíváte}

    box:
      goals:
        text: >-
          Vyzvedněte {scenario.paths} {scenario.paths|zásilku|zásilky|zásilek}. Pak dostaňte všechny pošťáky i pojízdné sáně
          na místo {scenario.goal} a doručte poštu. Až to dokážete, otočte tuto kartu.

    procedures:
      expire: {text: Naléhavé situace odložte. Každá potíž mezi nimi ublíží všem pošťákům i saním na svém místě.}

    settings:
      rounds: {name: Počet etap}
      effort: {name: Úsilí na etapu}
      paths: {name: Potřebné zásilky}
      seats: {name: Místa na saních}
      cargo: {name: Předměty v koši}
      slots: {name: Předměty na pošťáka}
      arrivals: {name: Nové situace za etapu}
      sail_range: {name: Dojezd saní}
