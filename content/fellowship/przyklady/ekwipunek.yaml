# Ekwipunek i towarzysze. Nazwa przykładu zaczyna się od karty, której `rules` sprawdza.
# Gracze zaczynają z pustymi rękami, a stół układa `given`.

examples:
  miecz_dziala_tylko_w_dloni:
    with: &krew_i_zloto {first_draw: 0, hand_size: 0, skip_idle: no, deck_1: krew_i_zloto, deck_2: uroczysko}
    steps:
      - given: |
          put paladyn in seats[1].inn
          put miecz in paladyn.gear
      - expect: paladyn.attack == 5
      - given: miecz.stowed = yes
      - expect: paladyn.attack == 3

  cisowy_luk_siega_latajacych:
    with: &zelin {first_draw: 0, hand_size: 0, skip_idle: no, deck_1: zelin, deck_2: krew_i_zloto}
    steps:
      - given: |
          put drwal in seats[1].inn
          put cisowy_luk in drwal.gear
      - expect: [drwal.attack == 4, fights_flyers in drwal.abilities]

  zatruty_sztylet_sluzy_wrogowi:
    with: *zelin
    steps:
      - given: |
          put kurhan in table.path
          put zielarka in kurhan.heroes
          put poborca_myta in kurhan.enemies
          put zatruty_sztylet in poborca_myta.gear
      - {play: pass, until: phase == ambush}
      - play: [attack kurhan, pass, pass]
      - expect: zielarka.poison > 0

  kolczuga_dodaje_zycia:
    with: *krew_i_zloto
    steps:
      - given: |
          put paser in seats[1].inn
          put kolczuga in paser.gear
      - expect: paser.life == 5

  plaszcz_z_mgly_oslabia_cios:
    with: &uroczysko {first_draw: 0, hand_size: 0, skip_idle: no, deck_1: uroczysko, deck_2: zelin}
    steps:
      - given: |
          put kurhan in table.path
          put najemnik in kurhan.heroes
          put plaszcz_z_mgly in najemnik.gear
          put bandyci in kurhan.enemies
      - {play: pass, until: phase == ambush}
      - play: [attack kurhan, pass, pass]
      - expect: not najemnik.wounded

  bomba_dymna_dziala_raz:
    with: *krew_i_zloto
    steps:
      - given: |
          put kurhan in table.path
          put paladyn in kurhan.heroes
          put bomba_dymna in paladyn.gear
          put golem in kurhan.enemies
      - {play: pass, until: phase == ambush}
      - play: [attack kurhan, pass, use bomba_dymna]
      - expect:
          - golem.attack == 5
          - bomba_dymna in seats[1].graveyard
      - play: [pass, pick nothing]
      - expect:
          - paladyn in seats[1].party
          - golem.attack == 8

  sokol_ostrzega:
    with: *zelin
    steps:
      - given: |
          put drwal in seats[1].inn
          put sokol in drwal.gear
      - expect: sixth_sense in drwal.abilities

  wilczarz_bierze_wroga_na_siebie:
    with: *zelin
    steps:
      - given: |
          put drwal in seats[1].inn
          put wilczarz in drwal.gear
      - expect: [drwal.attack == 4, drwal.fights_at_once == 3]

  chowaniec_podwaja_moc_na_czary:
    with: *uroczysko
    steps:
      - given: |
          put uczen_maga in seats[1].inn
          put chowaniec in uczen_maga.gear
      - {play: pass, until: table.round == 2}
      - expect: uczen_maga.reserve == [mind, mind]

  chowaniec_daje_medytacje_od_razu_i_zabiera_ja_gdy_ginie:
    with: *uroczysko
    steps:
      - given: |
          put uczen_maga in seats[1].inn
          put chowaniec in seats[1].hand
          seats[1].points = 1
          uczen_maga.mana = [mind]
      - {play: pass, until: phase == equipping}
      - play: equip chowaniec uczen_maga
      - expect: uczen_maga.reserve == [mind, mind]
      - given: destroy(chowaniec)
      - expect: uczen_maga.reserve == [mind]
