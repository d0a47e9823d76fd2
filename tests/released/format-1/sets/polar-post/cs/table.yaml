# Co říká obrazovka a záznam hry. Naše slova:
#
#   kolo → etapa    vozidlo → sáně    posádka → pošťáci    karta cesty → zásilka    spoj → úsek

texts:
  cs:
    choices:
      role: {pilot: psovod, heal: zdravotník, repair: opravář, scout: stopař}
      health: {healthy: v pořádku, weakened: prochladnutí, immobile: vyčerpání}
      soundness: {sound: v pořádku, damaged: rozvrzané, broken: rozbité}
      situation_type: {path: zásilka, opportunity: štěstí, threat: potíž}
      reward: {team: vybavení pošty}
      signal_kind: {distress: píšťalka, lights: lucerna, warning: psi vrčí, unknown: rolničky v dálce}

    kinds:
      team: {name: Pošťáci}
      character: {name: Pošťák}
      vehicle: {name: Sáně}

    fields:
      team: {round: Etapa, paths_won: Zásilky}
      character: {aboard: Na saních}
      vehicle: {hold: Koš}
      location: {harbour: Sáně, ground: Ve sněhu}

    screen:
      status:
        text: >-
          Etapa {round}/{scenario.rounds} · Úsilí {effort} · Zásilky {paths_won}/{scenario.paths}
          · Cíl: {scenario.goal}
      crew: {name: Pošťáci}
      vehicle: {name: Sáně}
      won: {name: Vyzvednuté zásilky}

    payment:
      refusal: Na to je potřeba {cost} úsilí, ale máte {available}.

    events:
      round_began:
        text: Začne další etapa a máte znovu {scenario.effort} úsilí. Co zbylo, propadá.
        log: Začíná {round}. etapa.
      harmed: {log: "Brr! {who} mrzne. Nový stav: {condition}."}
      healed: {log: "{who} se zahřívá. Nový stav: {condition}."}
      damaged: {log: "Křup! Sáně jsou teď {condition}."}
      repaired: {log: "Po opravě jsou sáně {condition}."}
      drifted: {text: Každá potíž se přestěhuje na náhodné sousední místo.}
      escaped: {log: Pošta je doručena!}
      time_ran_out:
        text: Pokud skončila {scenario.rounds}. etapa, prohráli jste.
        log: Poslední etapa skončila.
