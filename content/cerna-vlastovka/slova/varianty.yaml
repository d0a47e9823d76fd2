# Průzkum, ostatní varianty a obtížnost: i tady se mluví o dnech, lodi a pátrání.
texts:
  cs:
    variants:
      more_rounds: {name: O den víc}
      fewer_rounds: {name: O den méně}
      free_scan:
        text: První zachycení signálů máte každý den zadarmo.
      hidden_map:
        text: >-
          Na mapě je jen základna, cíl, prozkoumaná místa a jejich sousedé, a jen spoje, které vedou z prozkoumaných míst.
          Plout a zkoumat na dálku jde pouze po známých spojích. Na neznámém místě není vidět nic.
      moving_threats:
        text: Každý večer se hrozby stěhují na sousední místa.
      retirement:
        text: Nepohyblivou postavu nebo nefunkční loď smíte nechat za sebou. Vyhrát pak můžete i bez nich.

    settings:
      scan_range: {name: Dosah zachycení s pátráním}
      aboard_scan_range: {name: Dosah zachycení z paluby}
      forget_after: {name: Dny do zapomenutí karty}

    procedures:
      forget_cards:
        text: >-
          Z odhalené karty se stane signál, pokud u ní
          {scenario.forget_after} {scenario.forget_after|den|dny|dní} nikdo nebyl.

    actions:
      mend_aboard: {name: Postava na palubě, log: "Oprava: {who} je na palubě."}
      mend_harbour: {name: Místo lodi}
      mend_soundness: {name: Stav lodi}
      scan:
        word: vyhlížet
        text: >-
          Ze skrytých karet v okolí se stanou signály. Kdo umí pátrání, dohlédne {scenario.scan_range}
          {scenario.scan_range|spoj|spoje|spojů} daleko, ostatní z paluby {scenario.aboard_scan_range}
          {scenario.aboard_scan_range|spoj|spoje|spojů}.
        refusals:
          equipped: "{who} neumí pátrání a není na palubě."
      survey:
        word: prozkoumat
        text: >-
          Kdo umí pátrání, prohlédne si místo až {scenario.survey_range} {scenario.survey_range|spoj|spoje|spojů} daleko
          a odhalí jeho karty.
        refusals:
          scout: "{who} neumí pátrání."
      retire:
        word: vyřadit
        text: >-
          Postava odstraní ze hry nepohyblivou postavu nebo nefunkční loď na svém místě.
          Kdo byl na vyřazené lodi, vystoupí na břeh. Předměty {scenario.retired_items}.
