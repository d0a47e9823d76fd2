# Naše slova u opravdového stolu: na tištěných dílech, pro správce hry a v opravách.

texts:
  cs:
    box:
      track: {name: Počitadlo etap}
      marker: {name: Ukazatel etap}
      vehicles: {name: Sáně}
    fields:
      scenario: {crew: Pošťáci, vehicle: Sáně}
      vehicle: {passengers: Na saních}
    keeper:
      team: {paths: "Přidejte kartu {piece} k vyzvednutým zásilkám.", round: "Dejte ukazatel etap na {value}."}
      vehicle: {hold: "Dejte kartu {piece} do koše.", passengers: "Postavte figurku {piece} na sáně."}
    actions:
      mend_aboard: {name: Pošťák na saních, log: "Oprava: {who} je na saních."}
      mend_harbour: {name: Místo saní}
      mend_hold: {name: Předmět v koši, log: "Oprava: {item} je v koši."}
      mend_soundness: {name: Stav saní}
