# Wrogowie spoza przygód. Nazwa przykładu zaczyna się od karty, której `rules` sprawdza.
# Gracze zaczynają z pustymi rękami, a stół układa `given`.

examples:
  wataha_wilkow_rosnie_w_sile:
    with: &zelin {first_draw: 0, hand_size: 0, skip_idle: no, deck_1: zelin, deck_2: krew_i_zloto}
    steps:
      - given: |
          put kurhan in table.path
          put [wataha_wilkow, gryf, bandyci] in kurhan.enemies
      - expect: wataha_wilkow.attack == 6

  niedzwiedz_nie_slabnie_od_ran:
    with: *zelin
    steps:
      - given: |
          put kurhan in table.path
          put niedzwiedz in kurhan.enemies
          niedzwiedz.wounded = yes
      - expect: strength(niedzwiedz, najemnik) == 6

  szkielety_wracaja_pod_talie:
    with: &krew_i_zloto {first_draw: 0, hand_size: 0, skip_idle: no, deck_1: krew_i_zloto, deck_2: uroczysko}
    steps:
      - given: |
          put kurhan in table.path
          put szkielety in kurhan.enemies
          destroy(szkielety)
      - expect:
          - last(seats[2].deck) == szkielety
          - seats[2].graveyard is empty

  wampir_leczy_sie_krwia:
    with: *krew_i_zloto
    steps:
      - given: |
          put kurhan in table.path
          put kaplan_kamieni in kurhan.heroes
          put wampir in kurhan.enemies
          wampir.wounded = yes
      - {play: pass, until: phase == ambush}
      - play: [attack kurhan, pass, pass]
      - expect: [kaplan_kamieni.wounded, not wampir.wounded]

  golem_stoi_gdzie_go_postawiono:
    with: &uroczysko {first_draw: 0, hand_size: 0, skip_idle: no, deck_1: uroczysko, deck_2: zelin}
    steps:
      - given: |
          put [kurhan, krag_run] in table.path
          put golem in kurhan.enemies
      - {play: pass, until: phase == travel}
      - {refuse: travel golem krag_run, because: forbidden}

  maruderzy_dobijaja_rannych:
    with: *zelin
    steps:
      - given: |
          put kurhan in table.path
          put maruderzy in kurhan.enemies
          put [drwal, lowczyni] in kurhan.heroes
          drwal.wounded = yes
      - expect:
          - strength(maruderzy, drwal) == 7
          - strength(maruderzy, lowczyni) == 5

  herszt_zagrzewa_swoich:
    with: *zelin
    steps:
      - given: |
          put kurhan in table.path
          put [herszt, kusznicy, bandyci] in kurhan.enemies
      - expect: [kusznicy.attack == 6, herszt.attack == 6, bandyci.attack == 4]

  poborca_myta_zabiera_punkt:
    with: *zelin
    steps:
      - given: |
          put kurhan in table.path
          put drwal in kurhan.heroes
          put poborca_myta in kurhan.enemies
          seats[1].points = 2
      - {play: pass, until: phase == ambush}
      - play: tap poborca_myta
      - expect:
          - seats[1].points == 1
          - seats[2].points == 1
