# Akce česky. Každá má své `word`, aby šel i tah napsat česky.

texts:
  cs:
    actions:
      move:
        word: jdi
        text: Pošťák dojde pěšky na sousední místo.
        refusals:
          able: "{who} už nemá sílu jít."
          ashore: "{who} musí nejdřív seskočit ze saní."
          linked: Z místa, kde stojí {who}, nevede na místo {to} žádný úsek.
      escort:
        word: doprovoď
        name: Doprovodit kamaráda
        text: Pošťák dovede vyčerpaného kamaráda pěšky na sousední místo.
        refusals:
          able: "{who} už nemá sílu pomáhat."
          immobile: "{patient} může jít po svých a pomoc nepotřebuje."
          ashore: Oba musejí nejdřív seskočit ze saní.
          linked: Z místa, kde stojí {who}, nevede na místo {to} žádný úsek.
      resolve:
        word: vyřeš
        text: Pošťáci u situace dají dohromady schopnosti, které karta potřebuje.
        refusals:
          skilled: Pošťáci u karty {card} nemají všechny potřebné schopnosti.

      give:
        word: předej
        text: Předmět dostane jiný pošťák na stejném místě.
      take:
        word: vezmi
        text: Pošťák si vezme předmět ze sněhu nebo z koše na saních.
        refusals:
          lying: Karta {item} není mezi předměty ve sněhu ani v koši.
      drop:
        word: odlož
        text: Předmět, který někdo nese nebo který je v koši, položíte do sněhu.
        log: Předmět {item} teď leží ve sněhu.
        refusals:
          held: Kartu {item} nikdo nenese jako předmět a není ani v koši.
          attended: U saní není nikdo, kdo by předmět {item} vyložil.
      load:
        word: nalož
        text: >-
          Předmět dáte do koše, jsou-li sáně na stejném místě. Koš pobere {scenario.cargo}
          {scenario.cargo|předmět|předměty|předmětů}.
        log: Předmět {item} putuje do koše.
        refusals:
          at_hand: Kartu {item} nikdo nenese jako předmět a neleží ani ve sněhu.
          beside: Předmět {item} není u saní.
          attended: U saní není nikdo, kdo by předmět {item} naložil.
          room: Koš je plný.

      board:
        word: naskoč
        name: Naskočit
        text: Pošťák naskočí na sáně. Ty uvezou {scenario.seats} {scenario.seats|pošťáka|pošťáky|pošťáků}.
        log: "{who} naskakuje na sáně."
        refusals:
          beside: "{who} nestojí vedle saní."
          free_seat: Sáně jsou plné.
      leave:
        word: seskoč
        name: Seskočit
        text: Pošťák seskočí ze saní.
        log: "{who} seskakuje."
        refusals:
          aboard: "{who} není na saních."
      sail:
        word: jeď
        name: Jet se sáněmi
        text: >-
          Psovod popojede se sáněmi a se vším, co vezou, až o {scenario.sail_range}
          {scenario.sail_range|úsek|úseky|úseků}. S rozvrzanými sáněmi to stojí víc úsilí.
        log: Vpřed! Psi táhnou sáně {scenario.vehicle} na místo {to}.
        refusals:
          seaworthy: Sáně jsou rozbité.
          piloted: Na saních není nikdo, kdo by teď mohl vést psy.
          in_range: >-
            Psi musejí běžet na jiné místo, nejvýš {scenario.sail_range}
            {scenario.sail_range|úsek|úseky|úseků} daleko.

      heal:
        word: ošetři
        name: Dát první pomoc
        text: Zdravotník zlepší o stupeň stav jiného pošťáka na stejném místě.
        refusals:
          hurt: "{who} je v pořádku."
          healer: "{who} u sebe nemá nikoho dalšího, kdo by teď mohl dát první pomoc."
      repair:
        word: sprav
        name: Spravit sáně
        text: Opravář, který je u saní, zlepší jejich stav o stupeň.
        refusals:
          needed: Sáně jsou v pořádku.
          repairer: U saní není nikdo, kdo by je teď mohl spravit.

      end_round:
        word: odpočívej
        name: Odpočinout si a ukončit etapu
      escape:
        word: doruč
        name: Doručit poštu
        text: >-
          Všichni vyhrajete, pokud máte {scenario.paths} {scenario.paths|zásilku|zásilky|zásilek} a všichni pošťáci
          jsou i s pojízdnými sáněmi na místě {scenario.goal}.
        refusals:
          paths_won: Nejdřív musíte mít {scenario.paths} {scenario.paths|zásilku|zásilky|zásilek}.
          crew_at_goal: Všichni pošťáci musejí být na místě {scenario.goal}.
          vehicle_at_goal: Sáně musejí být na místě {scenario.goal}.
          seaworthy: Sáně jsou rozbité.
