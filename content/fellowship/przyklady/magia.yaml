# Czary i dary wiary. Nazwa przykładu zaczyna się od karty, której `rules` sprawdza.
# Gracze zaczynają z pustymi rękami, a stół układa `given`.

examples:
  wyssanie_zycia_wzmacnia_cios_i_leczy:
    with: &uroczysko {first_draw: 0, hand_size: 0, skip_idle: no, deck_1: uroczysko, deck_2: zelin}
    steps:
      - given: |
          put kurhan in table.path
          put najemnik in kurhan.heroes
          put krolowa_zmij in kurhan.enemies
          put krag_run in table.path
          put nekromantka in krag_run.heroes
          put wyssanie_zycia in seats[1].hand
          seats[1].started = yes
          nekromantka.mana = [black]
          najemnik.wounded = yes
      - {play: pass, until: phase == ambush}
      - play: [attack kurhan, pass, cast wyssanie_zycia nekromantka, pick najemnik]
      - expect: [not najemnik.wounded, najemnik.spell_force == 3]

  lustrzana_tarcza_trwa_do_konca_walki:
    with: *uroczysko
    steps:
      - given: |
          put kurhan in table.path
          put uczen_maga in kurhan.heroes
          put bandyci in kurhan.enemies
          put lustrzana_tarcza in seats[1].hand
          seats[1].started = yes
          uczen_maga.mana = [mind]
      - {play: pass, until: phase == ambush}
      - play: [attack kurhan, pick 0, pass, cast lustrzana_tarcza uczen_maga]
      - expect: uczen_maga.ward == 2
      - play: [pass, pick nothing]
      - expect: [not uczen_maga.wounded, uczen_maga.ward == 0]

  jasnowidzenie_daje_dwie_karty:
    with: *uroczysko
    steps:
      - given: |
          put kurhan in table.path
          put uczen_maga in kurhan.heroes
          put jasnowidzenie in seats[1].hand
          seats[1].started = yes
          uczen_maga.mana = [mind]
      - play: cast jasnowidzenie uczen_maga
      - expect: count(seats[1].hand) == 2

  rdza_nie_ima_sie_towarzyszy:
    with: *uroczysko
    steps:
      - given: |
          put kurhan in table.path
          put [nekromantka, drwal] in kurhan.heroes
          put [cisowy_luk, sokol] in drwal.gear
          put rdza in seats[1].hand
          seats[1].started = yes
          nekromantka.mana = [black, black]
      - play: cast rdza nekromantka
      - expect: drwal.gear == [sokol]

  debowa_skora_ratuje_zycie:
    with: &zelin {first_draw: 0, hand_size: 0, skip_idle: no, deck_1: zelin, deck_2: krew_i_zloto}
    steps:
      - given: |
          put kurhan in table.path
          put zielarka in kurhan.heroes
          put kusznicy in kurhan.enemies
          put debowa_skora in seats[1].hand
          seats[1].started = yes
          zielarka.mana = [nature]
      - {play: pass, until: phase == ambush}
      - play: [attack kurhan, pass, cast debowa_skora zielarka, pass, pick nothing]
      - expect:
          - zielarka in seats[1].party
          - not zielarka.wounded
          - zielarka.life == 2

  ozywczy_deszcz_leczy_cala_druzyne:
    with: *zelin
    steps:
      - given: |
          put kurhan in table.path
          put [zielarka, drwal] in kurhan.heroes
          for hero in seats[1].party do hero.wounded = yes
          put ozywczy_deszcz in seats[1].hand
          seats[1].started = yes
          zielarka.mana = [nature]
      - play: cast ozywczy_deszcz zielarka
      - expect: [not zielarka.wounded, not drwal.wounded]

  blogoslawienstwo_trwa_do_nastepnej_rundy:
    with: &krew_i_zloto {first_draw: 0, hand_size: 0, skip_idle: no, deck_1: krew_i_zloto, deck_2: uroczysko}
    steps:
      - given: |
          put kurhan in table.path
          put [kaplan_kamieni, paladyn] in kurhan.heroes
          put blogoslawienstwo in seats[1].hand
          seats[1].started = yes
          kaplan_kamieni.mana = [life]
      - play: cast blogoslawienstwo kaplan_kamieni
      - expect: [paladyn.attack == 4, paladyn.life == 5]
      - {play: pass, until: table.round == 2}
      - expect: [paladyn.attack == 3, paladyn.life == 4]

  wskrzeszenie_przywraca_imienna_bohaterke:
    with: *krew_i_zloto
    steps:
      - given: |
          put kurhan in table.path
          put kaplan_kamieni in kurhan.heroes
          put jagna_dwa_ostrza in seats[1].graveyard
          seats[1].appeared += jagna_dwa_ostrza
          put wskrzeszenie in seats[1].hand
          seats[1].started = yes
          seats[1].points = 4
          kaplan_kamieni.mana = [life]
      - play: [cast wskrzeszenie kaplan_kamieni, pass, recruit jagna_dwa_ostrza]
      - expect: jagna_dwa_ostrza in seats[1].inn
