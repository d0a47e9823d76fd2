# Cienie nad Zelinem: przygoda i jej sześć kart.

adventures:
  cienie_nad_zelinem:
    name: Cienie nad Zelinem
    text: W Zelinie nikt już nie sieje, bo plon i tak zabiorą bandyci. Zbierz zioła dla rannych i stań ze wsią do bitwy.
    colours: [black, nature]
    opening: karczma_na_szlaku
    enemy: bandyci
    event: zasadzka
    location: wrzosowiska_zelinu
    item: sakwa_polnych_ziol
    closing: bitwa_o_wioske

locations:
  karczma_na_szlaku:
    name: Karczma na Szlaku
    text: "{_Rosół karczmarki postawił na nogi niejednego._}"
    cost: 2
    abilities: healing

  wrzosowiska_zelinu:
    name: Wrzosowiska Zelinu
    text: Wszyscy bohaterowie w tej lokacji mają regenerację.
    cost: 5
    colours: [nature, nature, nature]
    points: 1
    rules: modify hero.abilities with regeneration when hero.place == this

enemies:
  bandyci: {name: Bandyci, form: troop, race: human, cost: 2, attack: 4, life: 2}

equipment:
  sakwa_polnych_ziol:
    name: Sakwa Polnych Ziół
    text: "{_Krwawnik na rany, dziurawiec na resztę._}"
    type: item
    colours: [nature, nature]
    abilities: healing

event_cards:
  zasadzka:
    name: Zasadzka
    text: Do początku twojej następnej rundy twoi wrogowie mają +1 do ataku.
    cost: 4
    rules: |
      on played(this)
        modify enemy.attack by 1 when enemy.owner == player until round_began(player)

  # Finał kosztuje prawie cały dochód gracza, więc każdy zabity bohater oddala wygraną.
  bitwa_o_wioske:
    name: Bitwa o wioskę
    text: "{_Widły, cepy i garść przyjezdnych. Musi wystarczyć._}"
    cost: 20
