scenarios:
  prvni_hra:
    name: První hra
    intro: >-
      Vstávat, piráti! Král poslal své lodě, aby zamkly moře na sedm západů, a vám zbývá jen pár dní.
      Získejte {scenario.paths} {scenario.paths|kartu|karty|karet} cesty a doveďte Černou vlaštovku
      do Svobodného přístavu. A pamatujte: doplout musíte všichni!
    won: >-
      Hurá! Královské plachty mizí za obzorem a před vámi je celé širé moře.
      Dnes večer se bude na palubě tančit a palačinek bude, kolik kdo sní.
    lost: >-
      Královské lodě byly tentokrát rychlejší a vy teď admirálovi škrábete brambory.
      Ale hlavu vzhůru, Tobiáš už si prohlíží zámek u dveří. Zkusíte to znovu?
    crew: [nela, roza, mina, tobias, vincek]
    vehicle: cerna_vlastovka
    map: [paseracka_zatoka, utesy, mlzna_laguna, stary_majak, zelvi_ostrov, svobodny_pristav]
    base: paseracka_zatoka
    goal: svobodny_pristav
    rounds: 5
    effort: 10
    paths: 3
    seats: 5
    placement: any  # napoprvé se na `places` u karet nehledí
    win_rate: {min: 90}
