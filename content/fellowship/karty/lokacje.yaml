# Lokacje spoza przygód. Siedliska mocy są darmowe i dają `power`; zwykłe lokacje kosztują i dają `points`.

locations:
  # Siedliska jednego koloru
  kurhan: {name: Kurhan, site: seat_of_power, power: black}
  swiety_gaj: {name: Święty Gaj, site: seat_of_power, power: nature}
  zrodlo_rusalek: {name: Źródło Rusałek, site: seat_of_power, power: nature, abilities: healing}
  skryptorium: {name: Skryptorium, site: seat_of_power, power: mind}
  kapliczka: {name: Kapliczka, site: seat_of_power, power: life}
  prastary_dab: {name: Prastary Dąb, site: seat_of_power, power: [nature, nature]}
  swiatynia_trzynastu_kamieni: {name: Świątynia Trzynastu Kamieni, site: seat_of_power, power: [life, life]}

  stara_szubienica:
    name: Stara Szubienica
    text: Wszyscy bohaterowie w tej lokacji mają −1 do ataku.
    site: seat_of_power
    power: [black, black]
    rules: modify hero.attack by -1 when hero.place == this

  wieza_astrologa:
    name: Wieża Astrologa
    text: Przekręć, aby odłożyć kartę z ręki pod talię i dobrać nową.
    site: seat_of_power
    power: mind
    taps: yes
    rules: |
      on tapped(this) when player.deck is not empty and player.hand is not empty
        ask player for optional omen in player.hand saying co_pod_spod
        if omen != nothing
          put omen in player.deck
          announce zla_wrozba(player)
          draw(player, 1)

  # Siedliska dwóch kolorów
  czarcie_mokradla: {name: Czarcie Mokradła, site: seat_of_power, power: [black, nature]}
  krag_run: {name: Krąg Run, site: seat_of_power, power: [black, mind]}
  katakumby: {name: Katakumby, site: seat_of_power, power: [black, life]}

  # Zwykłe lokacje
  chata_smolarza:
    name: Chata Smolarza
    text: Twoi bohaterowie w tej lokacji mają +1 ŻW.
    cost: 1
    points: 1
    rules: modify hero.life by 1 when hero.place == this and hero.owner == this.owner

questions:
  co_pod_spod: {text: "Którą kartę odłożyć pod talię?"}

# Zapis gry czytają wszyscy, więc nie pada w nim nazwa odłożonej karty.
events:
  zla_wrozba:
    params: {player: seat}
    log: "{player} odkłada kartę z ręki pod talię."
