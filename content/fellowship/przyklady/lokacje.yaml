# Lokacje spoza przygód. Nazwa przykładu zaczyna się od karty, której `rules` sprawdza.
# Gracze zaczynają z pustymi rękami, a stół układa `given`.

examples:
  stara_szubienica_odbiera_odwage:
    with: &uroczysko {first_draw: 0, hand_size: 0, skip_idle: no, deck_1: uroczysko, deck_2: zelin}
    steps:
      - given: |
          put stara_szubienica in table.path
          put [najemnik, drwal] in stara_szubienica.heroes
      - expect: [najemnik.attack == 2, drwal.attack == 2]

  wieza_astrologa_wymienia_karte_po_kryjomu:
    with: *uroczysko
    steps:
      - given: |
          put wieza_astrologa in table.path
          put golem in seats[1].hand
      - {play: pass, until: phase == equipping}
      - play: [tap wieza_astrologa, pick golem]
      - expect:
          - last(seats[1].deck) == golem
          - not knows(seats[2], golem)
          - count(seats[1].hand) == 1

  chata_smolarza_gosci_tylko_swoich:
    with: &zelin {first_draw: 0, hand_size: 0, skip_idle: no, deck_1: zelin, deck_2: krew_i_zloto}
    steps:
      - given: |
          put chata_smolarza in table.path
          put [drwal, najemnik] in chata_smolarza.heroes
      - expect: [drwal.life == 4, najemnik.life == 3]
