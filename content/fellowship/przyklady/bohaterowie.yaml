# Bohaterowie. Nazwa przykładu zaczyna się od karty, której `rules` sprawdza.
# Gracze zaczynają z pustymi rękami, a stół układa `given`.

examples:
  borzywoj_prowadzi_kontratak:
    with: &zelin {first_draw: 0, hand_size: 0, skip_idle: no, deck_1: zelin, deck_2: krew_i_zloto}
    steps:
      - given: |
          put kurhan in table.path
          put drwal in kurhan.heroes
          put borzywoj in seats[1].inn
      - expect: raid not in drwal.abilities
      - given: put borzywoj in kurhan.heroes
      - expect: [raid in drwal.abilities, raid in borzywoj.abilities]

  paladyn_gromi_nieumarlych:
    with: &krew_i_zloto {first_draw: 0, hand_size: 0, skip_idle: no, deck_1: krew_i_zloto, deck_2: uroczysko}
    steps:
      - given: put paladyn in seats[1].inn
      - expect:
          - strength(paladyn, szkielety) == 5
          - strength(paladyn, golem) == 3

  drwal_rabie_oddzialy:
    with: *zelin
    steps:
      - given: put drwal in seats[1].inn
      - expect:
          - strength(drwal, maruderzy) == 4
          - strength(drwal, herszt) == 3

  kieszonkowiec_dorabia:
    with: *krew_i_zloto
    steps:
      - given: put kieszonkowiec in seats[1].inn
      - {play: pass, until: phase == equipping}
      - play: tap kieszonkowiec
      - expect: seats[1].points == 1

  paser_zalatwia_taniej:
    with: *krew_i_zloto
    steps:
      - given: put paser in seats[1].inn
      - expect:
          - miecz.price == [colour.any]
          - zatruty_sztylet.price == [black]

  nekromantka_wzmacnia_nieumarlych:
    with: &uroczysko {first_draw: 0, hand_size: 0, skip_idle: no, deck_1: uroczysko, deck_2: zelin}
    steps:
      - given: |
          put kurhan in table.path
          put [szkielety, orkowie] in kurhan.enemies
          put nekromantka in seats[1].inn
      - expect: [szkielety.life == 3, orkowie.life == 3]

  rektorka_ludmila_idzie_jako_trzeci_mag:
    with: *uroczysko
    steps:
      - given: |
          put kurhan in table.path
          put [uczen_maga, nekromantka] in kurhan.heroes
          put rektorka_ludmila in seats[1].inn
          seats[1].started = yes
      - play: [pass, send rektorka_ludmila]
      - expect: count(seats[1].party) == 3

  dobrawa_uspokaja_bestie:
    with: {first_draw: 0, hand_size: 0, skip_idle: no, deck_1: zelin, deck_2: uroczysko}
    steps:
      - given: |
          put kurhan in table.path
          put [dobrawa, drwal] in kurhan.heroes
          put chmara_krukow in kurhan.enemies
      - {play: pass, until: phase == ambush}
      - {refuse: attack kurhan, because: ready}

  kaplanka_gaju_zna_odtrutke:
    with: *zelin
    steps:
      - given: |
          put kurhan in table.path
          put kaplanka_gaju in kurhan.heroes
          put skrytobojca in kurhan.enemies
      - {play: pass, until: phase == ambush}
      - play: [attack kurhan, pass, pass]
      - expect: [kaplanka_gaju.wounded, kaplanka_gaju.poison == 0]

  brat_idzi_dodaje_otuchy:
    with: *krew_i_zloto
    steps:
      - given: |
          put kurhan in table.path
          put brat_idzi in kurhan.heroes
          put orkowie in kurhan.enemies
      - {play: pass, until: phase == ambush}
      - play: [attack kurhan, pass, use brat_idzi, pass, pick nothing]
      - expect: [not brat_idzi.wounded, brat_idzi.life == 3]
