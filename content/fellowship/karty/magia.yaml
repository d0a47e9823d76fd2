# Czary i dary wiary. Rzucający płaci własną mocą, a ma jej od 1 do 3, więc wszystkie są tanie.

spells:
  # Czarowi bojowemu wystarczy `force`.
  kula_ognia: {name: Kula Ognia, domain: mind, sort: battle, colours: mind, force: 5}

  wyssanie_zycia:
    name: Wyssanie Życia
    text: Oprócz zadania ciosu leczy jednego twojego rannego bohatera na ścieżce.
    domain: black
    sort: battle
    colours: black
    force: 3
    rules: |
      on played(this)
        ask player for hero in player.party where hero.wounded saying kogo_uleczyc
        if hero != nothing then announce healed(hero)

  lustrzana_tarcza:
    name: Lustrzana Tarcza
    text: Do końca walki każdy cios w twoich bohaterów jest słabszy o 2.
    domain: mind
    sort: defensive
    colours: mind
    rules: |
      on played(this)
        modify hero.ward by 2 when hero.owner == player until fight_ended

  jasnowidzenie:
    name: Jasnowidzenie
    text: Dobierz dwie karty.
    domain: mind
    colours: mind
    rules: |
      on played(this)
        draw(player, 2)

  rdza:
    name: Rdza
    text: Zniszcz wybrany ekwipunek bohatera rywala na ścieżce.
    domain: black
    cost: 1
    colours: black
    aim: rival_hero
    rules: |
      modify suits(this) to any held in target.gear where held is equipment
      on played(this)
        ask player for held in target.gear where held is equipment saying co_zniszczyc
        destroy(held)

gifts:
  gniew_burzy: {name: Gniew Burzy, domain: nature, sort: battle, colours: nature, force: 5}
  swiety_plomien: {name: Święty Płomień, domain: life, sort: battle, colours: life, force: 4}

  debowa_skora:
    name: Dębowa Skóra
    text: Wybrany broniący się bohater ma +3 ŻW do końca walki.
    domain: nature
    sort: defensive
    colours: nature
    aim: defender
    rules: |
      on played(this)
        modify target.life by 3 until fight_ended

  ozywczy_deszcz:
    name: Ożywczy Deszcz
    text: Ulecz wszystkich swoich rannych bohaterów na ścieżce.
    domain: nature
    colours: nature
    rules: |
      on played(this)
        for hero in player.party where hero.wounded do announce healed(hero)

  blogoslawienstwo:
    name: Błogosławieństwo
    text: Do początku twojej następnej rundy twoi bohaterowie mają +1 do ataku i +1 ŻW.
    domain: life
    colours: life
    rules: |
      on played(this)
        modify hero.attack by 1 when hero.owner == player until round_began(player)
        modify hero.life by 1 when hero.owner == player until round_began(player)

  wskrzeszenie:
    name: Wskrzeszenie
    text: Weź na rękę wybranego bohatera ze swojego cmentarza, jeśli jakiś tam leży. Imiennego wolno ci wystawić ponownie.
    domain: life
    colours: life
    rules: |
      on played(this)
        ask player for fallen in player.graveyard where fallen is hero saying kto_wraca
        if fallen is hero
          player.appeared -= fallen
          announce powrot(player, fallen)

questions:
  kogo_uleczyc: {text: "Kogo uleczyć?"}
