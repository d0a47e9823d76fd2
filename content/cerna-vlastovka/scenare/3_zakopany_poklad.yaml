# První scénář s průzkumem. Svá pravidla bere z variant; `treasure_hunt` najdete ve varianty/kopani.yaml.

scenarios:
  zakopany_poklad:
    name: Zakopaný poklad
    intro: >-
      Prababička Vlaštovková kdysi zakopala truhlu zlaťáků a zapomněla kde. Přece ji tu nenecháte králi!
      Popadněte lopaty, najděte poklad, získejte {scenario.paths} {scenario.paths|kartu|karty|karet} cesty
      a hurá do Svobodného přístavu. A dobře se rozhlížejte: většina karet je teď skrytá.
    text: >-
      Než odplujete do bezpečí, musíte akcí Kopat najít poklad. Každá prázdná jáma vám napoví, jak je daleko.
    won: >-
      Víko zavrzalo a truhla je plná až po okraj! Půlka zlaťáků je sice čokoládová,
      ale na to si nikdo nestěžuje.
    lost: >-
      Král připlul a našel ostrovy samou díru. Teď do nich musíte sázet tulipány.
      Ještě že o pokladu nic neví. Zkusíte to znovu?
    crew: [nela, roza, mina, tobias, vincek]
    vehicle: cerna_vlastovka
    map: [paseracka_zatoka, utesy, mlzna_laguna, stary_majak, zelvi_ostrov, svobodny_pristav, koralova_melcina]
    base: paseracka_zatoka
    goal: svobodny_pristav
    rounds: 5
    win_rate: {min: 60, max: 85}
    variants: [exploration, free_scan, treasure_hunt]
    rules: |
      # Rady počítačovým hráčům: držte se u lodi. `rozptyl` najdete v rady.yaml.
      modify errands by -60 * rozptyl
