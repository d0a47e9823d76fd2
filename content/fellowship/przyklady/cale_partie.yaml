# Każda przygoda od prawdziwego rozdania do wygranej; jeden krok to runda jednego gracza.
# Ziarno daje to samo rozdanie, dopóki nie zmieni się żadna z dwóch talii.

examples:
  zelin_od_rozdania_do_wygranej:
    seed: 21
    steps:
      # Obaj gracze odkładają po sześć kart.
      - play: [pick drugi_oddech, pick dozynki, pick troll, pick krolowa_zmij, pick bitwa_o_wioske,
               pick wrzosowiska_zelinu, pick pokonanie_czarnoksieznika, pick orkowie, pick chmara_krukow, pick golem,
               pick pokonanie_czarnoksieznika, pick magiczna_ciemnosc]
      # Runda 1
      - play: [place zrodlo_rusalek, place zrodlo_rusalek, place kurhan, pass, pass, pass, pass, pass, pass, pass,
               pass, pass]
      - play: [place wieza_astrologa, place skryptorium, place kurhan, pass, pass, tap wieza_astrologa, pick nothing,
               pass, pass, pass, pass, bury przekleta_rozdzka, pass, pass]
      # Runda 2
      - play: [place czarcie_mokradla, place kurhan, pass, recruit zielarka, pick nature, pick black, pass, pass, pass,
               pass, pass, bury bitwa_o_wioske, pass, pass]
      - play: [place podejrzany_przybytek, pick mind, pick black, pick zrodlo_rusalek.2, pass, pass,
               tap wieza_astrologa, pick jasnowidzenie, pass, pass, pass, pass, bury podejrzany_przybytek, pass, pass]
      # Runda 3
      - play: [place karczma_na_szlaku, pick nature, pick black, pick podejrzany_przybytek, pass,
               recruit kaplanka_gaju, pick nature, pick nature, pass, pass, pass, pass, pass, bury karczma_na_szlaku,
               pass, pass]
      - play: [pass, recruit uczen_maga, pick mind, pick black, pass, tap wieza_astrologa, pick nothing, pass, pass,
               pass, pass, bury upior, pass, pass]
      # Runda 4
      - play: [place prastary_dab, pass, recruit lowczyni, pick nature, pick nature, set_out, recruit dobrawa,
               pick zielarka, pass, pass, pass, pass, march zrodlo_rusalek karczma_na_szlaku, pass, bury falszywy_trop,
               pass, pass]
      - play: [place stara_szubienica, pass, recruit uczen_maga, pick mind, pick mind, pass,
               equip przekleta_rozdzka uczen_maga.1, tap wieza_astrologa, pick wyssanie_zycia, pass, pass, pass, pass,
               bury upior, pass, pass]
      # Runda 5
      - play: [place swiety_gaj, place wrzosowiska_zelinu, pick nature, pick nature, pick podejrzany_przybytek, pass,
               recruit zielarka, pick kaplanka_gaju, pass, pass, pass, pass,
               march karczma_na_szlaku wrzosowiska_zelinu, pass, bury debowa_skora, pass, pass]
      - play: [pass, recruit nekromantka, pick mind, pick mind, recruit najemnik, pick uczen_maga.1, set_out,
               pick uczen_maga.1, pick uczen_maga, pass, tap wieza_astrologa, pick krucze_uroczysko, pass,
               summon wataha_wilkow, pick zielarka, pick zrodlo_rusalek.1, attack zrodlo_rusalek, pick najemnik, pass,
               pass, pick nothing, pass, pass, march zrodlo_rusalek karczma_na_szlaku, pass, bury zly_urok, pass, pass]
      # Runda 6
      - play: [place swiety_gaj, place zrodlo_rusalek, pass, recruit szaman_z_gor, pick nature, pick nature,
               recruit borzywoj, pick nature, pick nature, pick nature, pick nature, send borzywoj, pass, pass, pass,
               pass, march zrodlo_rusalek karczma_na_szlaku, travel wataha_wilkow karczma_na_szlaku, pass,
               bury krolowa_zmij, pass, pass]
      - play: [place skryptorium, place krucze_uroczysko, pick uczen_maga.2, pick uczen_maga, pick wrzosowiska_zelinu,
               pass, pass, tap wieza_astrologa, pick rdza, pass, summon niedzwiedz, pick dobrawa, pick zielarka.1,
               pick karczma_na_szlaku, summon gryf, pick karczma_na_szlaku, attack karczma_na_szlaku, pick gryf,
               pick wataha_wilkow, pick niedzwiedz, pick gryf, pick najemnik, pick niedzwiedz, pick uczen_maga.1,
               pick 1, pick 1, pass, pass, pick nothing, pass, pass, pass, bury szkielety, pass, pass]
      # Runda 7
      - play: [place wrzosowiska_zelinu, pick nature, pick nature, pick krucze_uroczysko, pass, pass,
               equip sakwa_polnych_ziol borzywoj, equip sokol kaplanka_gaju, equip cisowy_luk lowczyni, pass, pass,
               pass, march wrzosowiska_zelinu krucze_uroczysko, march karczma_na_szlaku wrzosowiska_zelinu, pass,
               bury gniew_burzy, pass, pass]
      - play: [place krag_run, pass, send nekromantka, recruit uczen_maga, pick black, send uczen_maga,
               recruit nekromantka, pick black, pick mind, pick black, recruit najemnik, send najemnik, pass,
               tap wieza_astrologa, pick kula_ognia, pass, summon bandyci, pick krag_run, summon niedzwiedz,
               pick dobrawa, pick zielarka.1, pick kaplanka_gaju, pick szaman_z_gor, pick nature,
               pick zrodlo_rusalek.1, summon wataha_wilkow, pick zielarka, pick szaman_z_gor, pick zrodlo_rusalek.1,
               attack zrodlo_rusalek, pick niedzwiedz, pick wataha_wilkow, pick niedzwiedz, pick najemnik,
               pick uczen_maga, pick 1, pass, pass, pick nothing, pass, pass, march zrodlo_rusalek karczma_na_szlaku,
               pass, bury szkielety, pass, pass]
      # Runda 8
      - play: [place chata_smolarza, pass, pass, equip sakwa_polnych_ziol borzywoj, pass, pass, pass,
               march wrzosowiska_zelinu krucze_uroczysko, travel niedzwiedz.2 karczma_na_szlaku,
               travel wataha_wilkow.2 karczma_na_szlaku, play skrot_przez_las, pass, bury gryf, pass, play zasadzka,
               pick nature, pick nature, cast ozywczy_deszcz kaplanka_gaju, play zasadzka, pick nature, pick nature,
               pick nature, pick nature, pass]
      - play: [pass, send nekromantka, recruit najemnik, pick black, pick black, send najemnik,
               recruit rektorka_ludmila, pick black, pick black, send rektorka_ludmila, pass, equip chowaniec najemnik,
               tap wieza_astrologa, pick kula_ognia, pass, summon wataha_wilkow, pick dobrawa, pick zrodlo_rusalek.1,
               attack zrodlo_rusalek, pick najemnik, pass, pass, pick nothing, attack karczma_na_szlaku, pick gryf,
               pick niedzwiedz.2, pick wataha_wilkow.1, pick wataha_wilkow, pick niedzwiedz, pick niedzwiedz.1,
               pick niedzwiedz, pick wataha_wilkow.1, pick wataha_wilkow, pick 2, pass, pass, pick nothing, pass, pass,
               march zrodlo_rusalek karczma_na_szlaku, pass, bury kula_ognia, pass, pass]
      # Runda 9
      - play: [close bitwa_o_wioske, pick zielarka.2, pick szaman_z_gor, pick nature, pick zielarka, pick szaman_z_gor,
               cast rdza nekromantka, pick borzywoj, pass, pass]
      - winners: [1]

  uroczysko_od_rozdania_do_wygranej:
    with: {deck_1: uroczysko, deck_2: krew_i_zloto}
    seed: 13
    steps:
      # Obaj gracze odkładają po sześć kart.
      - play: [pick orkowie, pick lustrzana_tarcza, pick kula_ognia, pick chmara_krukow, pick chmara_krukow,
               pick upior, pick blogoslawienstwo, pick swiety_plomien, pick bomba_dymna, pick miecz, pick maruderzy,
               pick maruderzy]
      # Runda 1
      - play: [place kurhan, place skryptorium, place skryptorium, pass, pass, pass, pass, pass, pass, bury orkowie,
               pass, pass]
      - play: [place kurhan, pass, pass, pass, pass, pass, pass, bury herszt, pass, pass]
      # Runda 2
      - play: [place kurhan, place stara_szubienica, place podejrzany_przybytek, pick mind, pick mind,
               pick skryptorium.1, pass, pass, pass, pass, pass, pass, bury plaszcz_z_mgly, pass, pass]
      - play: [place kapliczka, pass, pass, pass, pass, pass, pass, bury dzien_handlowy, pass, pass]
      # Runda 3
      - play: [place kurhan, pass, recruit nekromantka, pick black, pick black, pick mind, pass,
               equip przekleta_rozdzka nekromantka, pass, pass, pass, pass, bury zew_grobow, pass, pass]
      - play: [place kurhan, pass, recruit kieszonkowiec, pass, tap kieszonkowiec, pass, pass, pass, pass,
               bury cios_w_plecy, pass, pass]
      # Runda 4
      - play: [pass, recruit uczen_maga, pick black, pick black, recruit uczen_maga, pick black, pick black,
               recruit rektorka_ludmila, set_out, pick uczen_maga, pick rektorka_ludmila, pick uczen_maga, pass, pass,
               summon poborca_myta, pick kurhan.1, attack kurhan, pick uczen_maga, pick 1, pass, pass, pick nothing,
               pass, pass, march kurhan podejrzany_przybytek, pass, bury rdza, pass, pass]
      - play: [place dom_bankierski, pick black, pick black, pick podejrzany_przybytek, pass, pass, tap kieszonkowiec,
               pass, pass, pass, travel poborca_myta dom_bankierski, pass, bury pierscien_gildii_zlodziei, pass, pass]
      # Runda 5
      - play: [pass, recruit najemnik, pick black, pick mind, pick black, send najemnik, recruit straznik_run,
               send straznik_run, pass, equip przekleta_rozdzka najemnik, pick rektorka_ludmila, pass, pass, pass,
               march kurhan dom_bankierski, pass, bury pokonanie_czarnoksieznika, pass, pass]
      - play: [place kurhan, pass, recruit paladyn, pass, tap kieszonkowiec, equip pierscien_gildii_zlodziei paladyn,
               pass, summon golem, pick kurhan.1, pass, pass, pass, bury dom_bankierski, pass, pass]
      # Runda 6
      - play: [place kurhan, pass, recruit mistrz_ambrozy, pick black, pick black, pick mind, pass,
               equip chowaniec straznik_run, pass, attack dom_bankierski, pick najemnik, pass,
               cast kula_ognia rektorka_ludmila, pick najemnik, pass, pass, pass,
               march dom_bankierski podejrzany_przybytek, pass, bury szkielety, pass, pass]
      - play: [pass, recruit kieszonkowiec, set_out, recruit brat_idzi, pick black, pick black, pick life,
               send brat_idzi, pass, pass, summon orkowie, pick nekromantka, pick kurhan.7, summon szkielety,
               pick uczen_maga, pick kurhan.1, attack kurhan, pick szkielety, pick golem, pick kieszonkowiec,
               pick kieszonkowiec, pick golem, pick paladyn, pass, use brat_idzi, pick paladyn, pass, pick nothing,
               pass, pass, march kurhan dom_bankierski, pass, bury kolczuga, pass, pass]
      # Runda 7
      - play: [place wieza_astrologa, place skryptorium, place krucze_uroczysko, pick black, pick black, pick mind,
               pick black, pick mind, pick skryptorium.1, pass, pass, tap wieza_astrologa, pick nothing, pass, pass,
               pass, march podejrzany_przybytek krucze_uroczysko, travel szkielety dom_bankierski, pass, bury wampir,
               pass, pass]
      - play: [place katakumby, place gildia_zlodziei, pick podejrzany_przybytek, pass, pass, pass, summon szkielety,
               pick dom_bankierski, summon wampir, pick mistrz_ambrozy, pick uczen_maga, pick mistrz_ambrozy,
               pick dom_bankierski, attack dom_bankierski, pick szkielety.1, pick wampir, pick szkielety,
               pick kieszonkowiec, pick kieszonkowiec, pick szkielety.1, pick paladyn, pick wampir, pick paladyn,
               play zly_urok, pick paladyn, pass, use brat_idzi, pick paladyn, pass, pick nothing, pass, pass,
               march dom_bankierski gildia_zlodziei, pass, bury lapowka, pass, pass]
      # Runda 8
      - play: [place wieza_astrologa, pass, recruit uczen_maga, pass, tap wieza_astrologa.1,
               pick pokonanie_czarnoksieznika, tap wieza_astrologa, pick podejrzany_przybytek, pass, pass, pass,
               travel wampir gildia_zlodziei, travel szkielety gildia_zlodziei, travel szkielety gildia_zlodziei, pass,
               bury najemnik, pass, cast jasnowidzenie rektorka_ludmila, play magiczna_ciemnosc, pass]
      - play: [place kurhan, pass, recruit jagna_dwa_ostrza, send jagna_dwa_ostrza, pass,
               equip eliksir jagna_dwa_ostrza, pick black, pass, summon upior, pick mind, pick black,
               pick gildia_zlodziei, attack gildia_zlodziei, pick upior, pick wampir, pick szkielety, pick szkielety,
               pick kieszonkowiec, pick kieszonkowiec, pick szkielety, pick upior, pick szkielety, pick szkielety.2,
               pick 6, pass, pass, pick nothing, attack kurhan, pass, pass, pick nothing, pass, pass, pass,
               bury uwolnienie_corki_poppera, pass, pass]
      # Runda 9
      - play: [close pokonanie_czarnoksieznika, pick mistrz_ambrozy, pick mind, pick mistrz_ambrozy, pick mind,
               pick nekromantka, pick uczen_maga.3, pick nekromantka, pass, pass]
      - winners: [1]

  krew_i_zloto_od_rozdania_do_wygranej:
    with: {deck_1: krew_i_zloto, deck_2: zelin}
    seed: 25
    steps:
      # Obaj gracze odkładają po sześć kart.
      - play: [pick swiety_plomien, pick lapowka, pick bomba_dymna, pick herszt, pick uwolnienie_corki_poppera,
               pick pierscien_gildii_zlodziei, pick sokol, pick dozynki, pick wataha_wilkow, pick krolowa_zmij,
               pick bandyci, pick dobrawa]
      # Runda 1
      - play: [place kurhan, place kurhan, place kapliczka, pass, pass, pass, pass, pass, pass, bury gildia_zlodziei,
               pass, pass]
      - play: [place kurhan, place prastary_dab, place kurhan, pass, pass, pass, pass, pass, pass, pass, pass, pass]
      # Runda 2
      - play: [place kapliczka, place katakumby, place dom_bankierski, pick kurhan.2, pass, pass, pass, pass, pass,
               pass, bury dom_bankierski, pass, pass]
      - play: [place czarcie_mokradla, place zrodlo_rusalek, place karczma_na_szlaku, pick black, pick nature,
               pick dom_bankierski, pass, recruit lowczyni, pass, pass, pass, pass, pass, bury chata_smolarza, pass,
               pass]
      # Runda 3
      - play: [place kurhan, pass, recruit kieszonkowiec, pick life, recruit kaplan_kamieni, pick black, pick black,
               pick life, pass, equip pierscien_gildii_zlodziei kaplan_kamieni, tap kieszonkowiec, pass, pass, pass,
               pass, bury cios_w_plecy, pass, pass]
      - play: [pass, recruit drwal, pick nature, pick black, recruit szaman_z_gor, pick nature, pick black,
               pick nature, pick black, set_out, pass, pass, pass, pass, march kurhan karczma_na_szlaku, pass,
               bury falszywy_trop, pass, pass]
      # Runda 4
      - play: [pass, recruit kaplan_kamieni, pick life, set_out, play dzien_handlowy, recruit brat_idzi, pick black,
               pick life, pick black, pick life, pass, equip kolczuga kaplan_kamieni.2, pass, pass, pass,
               march kurhan karczma_na_szlaku, pass, bury kusznicy, pass, cast blogoslawienstwo kaplan_kamieni, pass]
      - play: [place zrodlo_rusalek, place wrzosowiska_zelinu, pick black, pick black, pick black, pick dom_bankierski,
               pass, pass, equip sakwa_polnych_ziol drwal, pass, pass, pass,
               march karczma_na_szlaku wrzosowiska_zelinu, pass, bury sakwa_polnych_ziol, pass, pass]
      # Runda 5
      - play: [place swiatynia_trzynastu_kamieni, place gildia_zlodziei, pick life, pick life, pick life,
               pick wrzosowiska_zelinu, pass, recruit najemnik, pick kaplan_kamieni.2, pick brat_idzi, send najemnik,
               pass, pass, pass, pass, march kurhan karczma_na_szlaku, march karczma_na_szlaku gildia_zlodziei, pass,
               bury swiety_plomien, pass, pass]
      - play: [pass, pass, equip cisowy_luk szaman_z_gor, pass, summon maruderzy, pick wrzosowiska_zelinu,
               attack wrzosowiska_zelinu, pick drwal, pass, cast gniew_burzy szaman_z_gor, pick drwal,
               cast debowa_skora szaman_z_gor, pass, pass, pass, pass, bury gryf, pass, play zasadzka, pick nature,
               pick nature, pass]
      # Runda 6
      - play: [place dom_bankierski, pick gildia_zlodziei, place gildia_zlodziei, pick life, pick life, pick life,
               pick life, pick life, pick dom_bankierski.2, pass, recruit paser, pick kaplan_kamieni.2, pick brat_idzi,
               send paser, pass, pass, summon bandyci, pick black, pick black, pick swiatynia_trzynastu_kamieni,
               summon niedzwiedz, pick gildia_zlodziei.1, attack gildia_zlodziei, pick kieszonkowiec,
               pick kaplan_kamieni.2, pass, use brat_idzi, pass, pick nothing, pass,
               heal kaplan_kamieni kaplan_kamieni.1, pass, march karczma_na_szlaku gildia_zlodziei,
               march kurhan karczma_na_szlaku, march gildia_zlodziei dom_bankierski, pass, bury rzezimieszkowie, pass,
               play dzien_handlowy, pass]
      - play: [place wrzosowiska_zelinu, pick black, pick black, pick dom_bankierski.1, pass, pass, pass,
               summon maruderzy, pick wrzosowiska_zelinu.1, attack wrzosowiska_zelinu, pick szaman_z_gor, pass, pass,
               pick nothing, pass, heal szaman_z_gor sakwa_polnych_ziol, pass, travel niedzwiedz dom_bankierski, pass,
               bury wrzosowiska_zelinu, pass, play zasadzka, pick nature, pass]
      # Runda 7
      - play: [place kapliczka, pass, recruit najemnik, pass, equip pierscien_gildii_zlodziei najemnik.1, pass,
               attack dom_bankierski, pick kieszonkowiec, pick kaplan_kamieni.2, pass, use brat_idzi, pass,
               pick nothing, pass, heal kaplan_kamieni kaplan_kamieni.1, pass, march gildia_zlodziei dom_bankierski,
               march karczma_na_szlaku gildia_zlodziei.2, pass, bury rzezimieszkowie, pass, pass]
      - play: [pass, recruit zielarka, send zielarka, recruit drwal, pick nature, send drwal, pass,
               equip sakwa_polnych_ziol drwal.2, pass, summon rzezimieszkowie, pick kapliczka.3,
               equip zatruty_sztylet rzezimieszkowie, summon maruderzy, pick life, pick wrzosowiska_zelinu.1,
               attack wrzosowiska_zelinu, pick maruderzy, pick drwal, pick szaman_z_gor, pass, pass, pick nothing,
               pass, heal szaman_z_gor sakwa_polnych_ziol, pass, march kurhan karczma_na_szlaku, pass,
               bury bitwa_o_wioske, pass, pass]
      # Runda 8
      - play: [pass, recruit jagna_dwa_ostrza, pass, equip miecz paser, equip miecz kaplan_kamieni.2, pass,
               summon gryf, pick black, pick black, pick dom_bankierski.2, attack dom_bankierski, pick niedzwiedz,
               pick gryf, pick kieszonkowiec, pick niedzwiedz, pick kaplan_kamieni.2, pick najemnik, pass,
               use brat_idzi, pick najemnik, pass, pick nothing, pass, heal kaplan_kamieni kaplan_kamieni.1,
               heal najemnik kaplan_kamieni, pass, march gildia_zlodziei dom_bankierski, pass, pass, pass,
               play dzien_handlowy, cast wskrzeszenie kaplan_kamieni.2, pass]
      - play: [place zrodlo_rusalek, place swiety_gaj, pass, recruit lowczyni, recruit lowczyni, pass, pass,
               summon skrytobojca, pick life, pick life, pick life, pick wrzosowiska_zelinu.1,
               attack wrzosowiska_zelinu, pick skrytobojca, pick maruderzy, pick maruderzy, pick lowczyni,
               pick maruderzy, pick drwal, pick maruderzy, pass, cast gniew_burzy szaman_z_gor, pick szaman_z_gor,
               pass, pick nothing, pass, heal szaman_z_gor sakwa_polnych_ziol, pass,
               march karczma_na_szlaku gildia_zlodziei.2, pass, pass, pass, play zasadzka, pick nature, pick nature,
               pick nature, pass]
      # Runda 9
      - play: [close uwolnienie_corki_poppera, pick brat_idzi, pass, pass]
      - winners: [1]
