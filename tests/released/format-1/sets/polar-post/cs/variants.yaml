# Varianty a stupně obtížnosti česky.

texts:
  cs:
    variants:
      more_rounds: {name: O etapu víc}
      fewer_rounds: {name: O etapu méně}
      fewer_paths: {name: O zásilku méně}
      smaller_crew: {name: O pošťáka méně, text: "{scenario.absent} zůstává na poště a třídí dopisy."}
      free_scan: {text: "Jednou za etapu můžete zachytit signály, aniž byste platili úsilím."}
      hidden_map:
        text: >-
          Na mapě je jen start, cíl, prozkoumaná místa a jejich sousedé, a jen úseky, které vedou z prozkoumaných míst.
          Jezdit a zkoumat na dálku jde pouze po známých úsecích. Na neznámém místě není vidět nic.
      private_knowledge:
        text: >-
          Kartu znají jen pošťáci, kteří ji našli, a pro ostatní hráče je to signál.
          Když se pošťáci potkají, řeknou si všechno, co vědí. Do té doby o svých kartách nemluvte.
      moving_threats:
        name: Toulavé potíže
        text: Zatímco odpočíváte, potíže se stěhují na sousední místa.
      retirement:
        name: Návrat domů
        text: Vyčerpaného pošťáka nebo rozbité sáně mohou odvézt domů pastevci sobů. Vyhrát pak můžete i bez nich.

    overview:
      exploration:
        text: >-
          Karta na mapě je skrytá, je z ní signál, nebo je odhalená. O skryté nevíte nic, ani že tam leží.
          Signál prozradí místo, druh a naléhavost. Je-li některý pošťák v pořádku a má jednu z potřebných schopností jako
          svou vlastní, přečtete z něj i to, co karta potřebuje. Vyřešit jde jen odhalená karta. Kde stojí pošťák, tam se
          odhalí všechno. Jakmile z prozkoumaného místa odejdete, mohou na něm přibýt nové skryté karty.

    settings:
      scan_range: {name: Dosah zachycení pro stopaře}
      aboard_scan_range: {name: Dosah zachycení ze saní}
      forget_after: {name: Etapy do zapomenutí karty}
      retired_items: {name: Předměty po návratu domů}

    choices:
      leftovers: {fall: zůstanou ve sněhu}

    procedures:
      slip_away: {text: "Z odhalené potíže, která nepřišla odhalená, se stane signál, pokud na novém místě nikdo není."}
      forget_cards:
        text: >-
          Z odhalené karty se stane signál, pokud u ní
          {scenario.forget_after} {scenario.forget_after|etapu|etapy|etap} nikdo nebyl.

    actions:
      scan:
        word: vyhlížej
        text: >-
          Ze skrytých karet poblíž se stanou signály. Stopař dosáhne {scenario.scan_range}
          {scenario.scan_range|úsek|úseky|úseků} daleko, ostatní ze saní {scenario.aboard_scan_range}.
        refusals:
          able: "{who} už nemá sílu se rozhlížet."
          equipped: "{who} neumí stopovat a není na saních."
      survey:
        word: prozkoumej
        text: >-
          Stopař si prohlédne místo až {scenario.survey_range} {scenario.survey_range|úsek|úseky|úseků} daleko
          a odhalí jeho karty.
        refusals:
          able: "{who} už nemá sílu se rozhlížet."
          scout: "{who} neumí stopovat."
          in_range: Zkoumat jde jen jiné místo, nejvýš {scenario.survey_range} {scenario.survey_range|úsek|úseky|úseků} daleko.
      retire:
        word: domů
        name: Poslat domů
        text: >-
          Pošťák pošle domů vyčerpaného kamaráda nebo rozbité sáně ze svého místa.
          Kdo se veze, seskočí, a předměty {scenario.retired_items}.
        log: "{target} jede v bezpečí domů s pastevci."
        refusals:
          able: "{who} už nemá sílu pomáhat."
