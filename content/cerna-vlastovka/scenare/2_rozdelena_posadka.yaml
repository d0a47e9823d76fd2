# Scénář bez vlastních pravidel: jinou hru z něj dělají jen `start` a `seats`.

scenarios:
  rozdelena_posadka:
    name: Rozdělená posádka
    intro: >-
      To byla ale noc! Vichřice vás rozfoukala po ostrovech a palubu zavalila chaluhami, takže na ní
      {scenario.seats|zbývá|zbývají|zbývá} jen {scenario.seats} {scenario.seats|místo|místa|míst}. Najděte jeden druhého,
      získejte {scenario.paths} {scenario.paths|kartu|karty|karet} cesty a sejděte se ve Svobodném přístavu.
      Kdo se nevejde na loď, musí po svých.
    won: >-
      Nikdo nechybí, počítali jste se dvakrát! Chaluhy letí přes palubu
      a všichni si jeden přes druhého vyprávějí, co zažili.
    lost: >-
      Než jste se stačili sejít, posbírali vás královští námořníci jako houby po dešti.
      Aspoň jste zase spolu a můžete vymyslet lepší plán.
    crew: [nela, roza, mina, tobias, vincek]
    vehicle: cerna_vlastovka
    map: [paseracka_zatoka, utesy, mlzna_laguna, stary_majak, zelvi_ostrov, svobodny_pristav]
    base: paseracka_zatoka
    goal: svobodny_pristav
    start: {roza: utesy, mina: mlzna_laguna, tobias: stary_majak, vincek: zelvi_ostrov}  # Nela a loď jsou v základně
    rounds: 5
    effort: 9
    seats: 2
    win_rate: {min: 70, max: 95}
