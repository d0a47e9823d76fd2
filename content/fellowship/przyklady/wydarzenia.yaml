# Wydarzenia i efekty. Nazwa przykładu zaczyna się od karty, której `rules` sprawdza.
# Gracze zaczynają z pustymi rękami, a stół układa `given`.

examples:
  skrot_przez_las_daje_drugi_krok:
    with: &zelin {first_draw: 0, hand_size: 0, skip_idle: no, deck_1: zelin, deck_2: krew_i_zloto}
    steps:
      - given: |
          put [kurhan, swiety_gaj, kapliczka] in table.path
          put drwal in kurhan.heroes
          put skrot_przez_las in seats[1].hand
          seats[1].started = yes
          seats[1].points = 1
      - {play: pass, until: phase == travel}
      - play: [march kurhan swiety_gaj, play skrot_przez_las, march swiety_gaj kapliczka]
      - expect: drwal.place == kapliczka

  zew_grobow_oddaje_wroga:
    with: &uroczysko {first_draw: 0, hand_size: 0, skip_idle: no, deck_1: uroczysko, deck_2: zelin}
    steps:
      - given: |
          put [wampir, najemnik] in seats[1].graveyard
          put zew_grobow in seats[1].hand
          seats[1].started = yes
          seats[1].pool = [black]
      - play: play zew_grobow
      - expect: seats[1].hand == [wampir]

  kradziez_udaremnia_zamkniecie_przygody:
    with: *zelin
    steps:
      - given: |
          put [karczma_na_szlaku, wrzosowiska_zelinu] in table.path
          for place in table.path do announce arrived(drwal, place)
          put bandyci in karczma_na_szlaku.enemies
          put sakwa_polnych_ziol in drwal.gear
          put zasadzka in seats[1].deeds
          put bitwa_o_wioske in seats[1].hand
          put kradziez in seats[2].hand
          for player in seats
            player.started = yes
            player.points = 20
      - play: [close bitwa_o_wioske, 2 play kradziez, 2 pass, 1 pass]
      - expect:
          - seats[1].missing == [sakwa_polnych_ziol]
          - last(seats[1].deck) == bitwa_o_wioske

  lapowka_nie_dziala_na_golema:
    with: &krew_i_zloto {first_draw: 0, hand_size: 0, skip_idle: no, deck_1: krew_i_zloto, deck_2: uroczysko}
    steps:
      - given: |
          put kurhan in table.path
          put [orkowie, golem] in kurhan.enemies
          put lapowka in seats[1].hand
          seats[1].started = yes
          seats[1].points = 3
      - play: play lapowka
      - expect: kurhan.enemies == [golem]

  falszywy_trop_gubi_samotnego_wroga:
    with: *zelin
    steps:
      - given: |
          put [kurhan, swiety_gaj] in table.path
          put drwal in kurhan.heroes
          put herszt in kurhan.enemies
          put kusznicy in swiety_gaj.enemies
          put falszywy_trop in seats[1].hand
      - play: play falszywy_trop
      - expect: seats[2].enemies == [herszt]

  drugi_oddech_leczy_rannego:
    with: *zelin
    steps:
      - given: |
          put drwal in seats[1].inn
          put drugi_oddech in seats[1].hand
      - {refuse: play drugi_oddech, because: target}
      - given: drwal.wounded = yes
      - play: play drugi_oddech
      - expect: not drwal.wounded

  zly_urok_trwa_do_konca_rundy:
    with: *uroczysko
    steps:
      - given: |
          put kurhan in table.path
          put drwal in kurhan.heroes
          put zly_urok in seats[1].hand
      - play: play zly_urok
      - expect: drwal.life == 2
      - {play: pass, until: "table.active == seats[2]"}
      - expect: drwal.life == 3

  cios_w_plecy_uprzedza_atak:
    with: *krew_i_zloto
    steps:
      - given: |
          put kurhan in table.path
          put paladyn in kurhan.heroes
          put golem in kurhan.enemies
          put cios_w_plecy in seats[1].hand
      - {play: pass, until: phase == ambush}
      - play: [attack kurhan, pass, play cios_w_plecy, pass]
      - expect: [golem.wounded, not paladyn.wounded]
