# Tajemnica Kruczego Uroczyska: przygoda i jej sześć kart.

adventures:
  tajemnica_kruczego_uroczyska:
    name: Tajemnica Kruczego Uroczyska
    text: Za Bagnami Ringen kruki krążą nawet nocą. Przemknij między orkami i obróć różdżkę Czarnoksiężnika przeciw niemu.
    colours: [black, mind]
    opening: podejrzany_przybytek
    enemy: orkowie
    event: magiczna_ciemnosc
    location: krucze_uroczysko
    item: przekleta_rozdzka
    closing: pokonanie_czarnoksieznika

locations:
  podejrzany_przybytek:
    name: Podejrzany Przybytek
    text: "{_Tu się nie pyta, co pływa w polewce._}"
    cost: 2

  krucze_uroczysko:
    name: Krucze Uroczysko
    text: Wszyscy nieumarli i siły ciemności w tej lokacji mają +1 do ataku.
    cost: 8
    points: 1
    rules: modify enemy.attack by 1 when enemy.place == this and enemy.race in [undead, darkness]

enemies:
  orkowie: {name: Orkowie, form: troop, race: darkness, cost: 3, attack: 4, life: 3}

equipment:
  przekleta_rozdzka:
    name: Przeklęta Różdżka
    text: Kto ją nosi, ma +2 do ataku i −1 ŻW.
    type: artifact
    colours: [black, mind]
    rules: |
      modify this.bearer.attack by 2
      modify this.bearer.life by -1

event_cards:
  magiczna_ciemnosc:
    name: Magiczna Ciemność
    text: W dowolnym momencie. Do początku twojej następnej rundy bohaterowie rywali mają −1 do ataku.
    cost: 1
    colours: [black, mind]
    timing: any_moment
    rules: |
      on played(this)
        modify hero.attack by -1 when hero.owner != player until round_began(player)

  # Finał kosztuje prawie cały dochód gracza, więc każdy zabity bohater oddala wygraną.
  pokonanie_czarnoksieznika:
    name: Pokonanie Czarnoksiężnika
    text: "{_Została po nim szata i garść czarnych piór._}"
    cost: 16
    colours: [black, black, mind]
