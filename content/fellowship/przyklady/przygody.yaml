# Karty przygód. Nazwa przykładu zaczyna się od karty, której `rules` sprawdza.
# Gracze zaczynają z pustymi rękami, a stół układa `given`.

examples:
  wrzosowiska_zelinu_goja_rany:
    with: &zelin {first_draw: 0, hand_size: 0, skip_idle: no, deck_1: zelin, deck_2: krew_i_zloto}
    steps:
      - given: |
          put wrzosowiska_zelinu in table.path
          put drwal in wrzosowiska_zelinu.heroes
          drwal.wounded = yes
      - {play: pass, until: table.round == 2}
      - expect: not drwal.wounded

  zasadzka_trwa_do_nastepnej_rundy:
    with: *zelin
    steps:
      - given: |
          put kurhan in table.path
          put [bandyci, maruderzy] in kurhan.enemies
          put zasadzka in seats[1].hand
          seats[1].started = yes
          seats[1].points = 4
      - play: play zasadzka
      - {play: pass, until: "table.active == seats[2]"}
      - expect: [bandyci.attack == 5, maruderzy.attack == 5]
      - {play: pass, until: table.round == 2}
      - expect: bandyci.attack == 4

  krucze_uroczysko_wzmacnia_mrok:
    with: &uroczysko {first_draw: 0, hand_size: 0, skip_idle: no, deck_1: uroczysko, deck_2: zelin}
    steps:
      - given: |
          put krucze_uroczysko in table.path
          put [orkowie, szkielety, bandyci] in krucze_uroczysko.enemies
      - expect: [orkowie.attack == 5, szkielety.attack == 6, bandyci.attack == 4]

  przekleta_rozdzka_daje_i_odbiera:
    with: *uroczysko
    steps:
      - given: |
          put najemnik in seats[1].inn
          put przekleta_rozdzka in najemnik.gear
      - expect: [najemnik.attack == 5, najemnik.life == 2]

  magiczna_ciemnosc_zapada_w_cudzej_rundzie:
    with: *uroczysko
    steps:
      - given: |
          put kurhan in table.path
          put [najemnik, drwal] in kurhan.heroes
          put magiczna_ciemnosc in seats[1].hand
          seats[1].started = yes
          seats[1].pool = [black, mind, mind]
      - {play: pass, until: "table.active == seats[2] and phase == ambush"}
      - play: play magiczna_ciemnosc
      - expect: [drwal.attack == 2, najemnik.attack == 3]
      - {play: pass, until: table.round == 2}
      - expect: drwal.attack == 3

  dzien_handlowy_obniza_cene_jednego_przedmiotu:
    with: &krew_i_zloto {first_draw: 0, hand_size: 0, skip_idle: no, deck_1: krew_i_zloto, deck_2: uroczysko}
    steps:
      - given: |
          put paladyn in seats[1].inn
          put [dzien_handlowy, pierscien_gildii_zlodziei] in seats[1].hand
          seats[1].started = yes
          seats[1].points = 1
      - play: play dzien_handlowy
      - expect: pierscien_gildii_zlodziei.price == [colour.any]
      - {play: pass, until: phase == equipping}
      - play: equip pierscien_gildii_zlodziei paladyn
      - expect: [count(last(copies(pierscien_gildii_zlodziei)).price) == 2, "seats[1].points == 0"]

  dzien_handlowy_odejmuje_tylko_moc_i_czeka_na_przedmiot_ktory_jej_wymaga:
    with: *krew_i_zloto
    steps:
      - given: |
          put paladyn in seats[1].inn
          put [copies(dzien_handlowy)[1], copies(dzien_handlowy)[2], eliksir, pierscien_gildii_zlodziei] in seats[1].hand
          seats[1].started = yes
          seats[1].points = 2
      - play: [play dzien_handlowy, play dzien_handlowy]
      - expect: ["eliksir.price == [colour.any]", count(zatruty_sztylet.price) == 2]
      - {play: pass, until: phase == equipping}
      - play: [equip eliksir paladyn, equip pierscien_gildii_zlodziei paladyn]
      - expect: ["seats[1].points == 0", "seats[1].item_discount == 2 - 1"]

  przekleta_rozdzka_tanieje_jak_kazdy_przedmiot:
    with: *uroczysko
    steps:
      - given: seats[1].item_discount = 1
      - expect: ["przekleta_rozdzka.price == [mind]", "plaszcz_z_mgly.price == [mind]"]

  pierscien_gildii_zlodziei_przyjmuje_punkt_przygody_jako_dowolny:
    with: *krew_i_zloto
    steps:
      - given: |
          put paladyn in seats[1].inn
          put pierscien_gildii_zlodziei in seats[1].hand
          seats[1].points = 1
          seats[1].pool = [black]
      - {play: pass, until: phase == equipping}
      - play: equip pierscien_gildii_zlodziei paladyn
      - expect: ["seats[1].points == 0", "seats[1].pool is empty"]

  wrzosowiska_zelinu_moga_wyprzedzic_karte_otwierajaca:
    with: *zelin
    steps:
      - given: |
          put wrzosowiska_zelinu in seats[1].hand
          seats[1].points = 5
          seats[1].pool = [nature, nature, nature]
      - play: [place wrzosowiska_zelinu, pass]
      - expect: wrzosowiska_zelinu not in seats[1].missing
      - {refuse: set_out, because: opened}

  gildia_zlodziei_chroni_ludzi:
    with: *krew_i_zloto
    steps:
      - given: |
          put gildia_zlodziei in table.path
          put [rzezimieszkowie, szkielety] in gildia_zlodziei.enemies
      - expect: [rzezimieszkowie.life == 3, szkielety.life == 2]

  pierscien_gildii_zlodziei_odstrasza_tylko_ludzi:
    with: {first_draw: 0, hand_size: 0, skip_idle: no, deck_1: krew_i_zloto, deck_2: zelin}
    steps:
      - given: |
          put kurhan in table.path
          put paladyn in kurhan.heroes
          put pierscien_gildii_zlodziei in paladyn.gear
          put bandyci in kurhan.enemies
      - {play: pass, until: phase == ambush}
      - {refuse: attack kurhan, because: ready}
      - given: put gryf in kurhan.enemies
      - play: attack kurhan
      - expect: paladyn.foes == [gryf]
