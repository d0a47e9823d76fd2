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
               pass, pass, pass, pass, bury orkowie, pass, pass]
      # Runda 2
      - play: [place czarcie_mokradla, place kurhan, pass, recruit kaplanka_gaju, pick nature, pick black, pass, pass,
               pass, pass, pass, bury bitwa_o_wioske, pass, pass]
      - play: [place podejrzany_przybytek, pick mind, pick mind, pick zrodlo_rusalek.2, pass, pass,
               tap wieza_astrologa, pick nothing, pass, pass, pass, pass, bury jasnowidzenie, pass, pass]
      # Runda 3
      - play: [place karczma_na_szlaku, pick nature, pick nature, pick podejrzany_przybytek, pass, recruit zielarka,
               pick black, pick black, pass, pass, pass, pass, pass, bury karczma_na_szlaku, pass, pass]
      - play: [pass, recruit uczen_maga, pick mind, pick black, pass, tap wieza_astrologa, pick nothing, pass, pass,
               pass, pass, bury przekleta_rozdzka, pass, pass]
      # Runda 4
      - play: [place prastary_dab, pass, recruit lowczyni, pick nature, pick nature, set_out, recruit dobrawa,
               pick kaplanka_gaju, pass, pass, pass, pass, march zrodlo_rusalek karczma_na_szlaku, pass,
               bury falszywy_trop, pass, pass]
      - play: [place stara_szubienica, pass, recruit uczen_maga, pick mind, pick mind, pass,
               equip przekleta_rozdzka uczen_maga.2, tap wieza_astrologa, pick wyssanie_zycia, pass, pass, pass, pass,
               bury podejrzany_przybytek, pass, pass]
      # Runda 5
      - play: [place swiety_gaj, place wrzosowiska_zelinu, pick nature, pick nature, pick podejrzany_przybytek, pass,
               recruit zielarka, pick kaplanka_gaju, pass, pass, pass, pass,
               march karczma_na_szlaku wrzosowiska_zelinu, pass, bury debowa_skora, pass, pass]
      - play: [pass, recruit nekromantka, pick mind, pick mind, recruit najemnik, pick uczen_maga.2, set_out,
               pick uczen_maga.1, pick uczen_maga, pass, tap wieza_astrologa, pick zly_urok, pass,
               summon wataha_wilkow, pick dobrawa, pick zielarka, pick zrodlo_rusalek.1, attack zrodlo_rusalek,
               pick najemnik, pass, pass, pick nothing, pass, pass, march zrodlo_rusalek karczma_na_szlaku, pass,
               bury krucze_uroczysko, pass, pass]
      # Runda 6
      - play: [place swiety_gaj, place zrodlo_rusalek, pass, recruit szaman_z_gor, pick nature, pick nature,
               recruit borzywoj, pick nature, pick nature, pick nature, pick nature, send borzywoj, pass, pass, pass,
               pass, march zrodlo_rusalek karczma_na_szlaku, travel wataha_wilkow karczma_na_szlaku, pass,
               bury niedzwiedz, pass, pass]
      - play: [place skryptorium, place krucze_uroczysko, pick uczen_maga.2, pick uczen_maga, pick wrzosowiska_zelinu,
               pass, pass, tap wieza_astrologa, pick nothing, pass, summon krolowa_zmij, pick karczma_na_szlaku,
               summon gryf, pick dobrawa, pick dobrawa, pick kaplanka_gaju, pick karczma_na_szlaku,
               attack karczma_na_szlaku, pick wataha_wilkow, pick gryf, pick krolowa_zmij, pick gryf, pick najemnik,
               pick krolowa_zmij, pick uczen_maga.2, pick 1, pick 1, pass, pass, pick nothing, pass, pass,
               march karczma_na_szlaku krucze_uroczysko, pass, bury rdza, pass, pass]
      # Runda 7
      - play: [place wrzosowiska_zelinu, pick nature, pick nature, pick krucze_uroczysko, pass, pass,
               equip sakwa_polnych_ziol borzywoj, equip sokol kaplanka_gaju, equip cisowy_luk lowczyni, pass,
               summon szkielety, pick wrzosowiska_zelinu.1, attack wrzosowiska_zelinu, pick lowczyni, pass,
               cast gniew_burzy kaplanka_gaju, pick lowczyni, pass, march karczma_na_szlaku wrzosowiska_zelinu,
               march wrzosowiska_zelinu podejrzany_przybytek, travel wataha_wilkow wrzosowiska_zelinu,
               travel krolowa_zmij wrzosowiska_zelinu, travel gryf wrzosowiska_zelinu, pass, pass]
      - play: [place krag_run, pass, send nekromantka, recruit uczen_maga, pick black, recruit nekromantka, pick mind,
               pick black, pick mind, recruit rektorka_ludmila, pick uczen_maga, send nekromantka, pass,
               tap wieza_astrologa, pick najemnik, pass, summon bandyci, pick krag_run, summon niedzwiedz,
               pick dobrawa, pick dobrawa, pick zielarka.2, pick szaman_z_gor, pick nature, pick zrodlo_rusalek.1,
               summon wataha_wilkow, pick zrodlo_rusalek.1, attack zrodlo_rusalek, pick niedzwiedz, pick wataha_wilkow,
               pick niedzwiedz, pick nekromantka.2, pick 2, pick 2, pass, pass, pick nothing, pass, pass,
               march krucze_uroczysko wrzosowiska_zelinu.1, pass, bury upior, pass, pass]
      # Runda 8
      - play: [place chata_smolarza, pass, pass, equip sakwa_polnych_ziol borzywoj, pass, pass, pass,
               march wrzosowiska_zelinu krucze_uroczysko, travel wataha_wilkow.1 krucze_uroczysko,
               travel gryf krucze_uroczysko, travel wataha_wilkow karczma_na_szlaku, play skrot_przez_las,
               march krucze_uroczysko wrzosowiska_zelinu.1, travel krolowa_zmij krucze_uroczysko,
               travel niedzwiedz karczma_na_szlaku, pass, bury gryf, pass, play zasadzka, pick nature, pick nature,
               cast ozywczy_deszcz zielarka, play zasadzka, pick nature, pick nature, pick nature, pick nature, pass]
      - play: [pass, send uczen_maga, send rektorka_ludmila, recruit najemnik, pick mind, pick mind, send najemnik,
               pass, equip chowaniec najemnik, pick mind, tap wieza_astrologa, pick kula_ognia, pass,
               summon wataha_wilkow, pick zielarka, pick zrodlo_rusalek.1, attack zrodlo_rusalek, pick najemnik, pass,
               cast kula_ognia uczen_maga.2, pick najemnik, cast kula_ognia uczen_maga, pick najemnik, pass,
               pick nothing, pass, pass, march wrzosowiska_zelinu podejrzany_przybytek,
               march zrodlo_rusalek karczma_na_szlaku, pass, bury szkielety, pass, pass]
      # Runda 9
      - play: [close bitwa_o_wioske, pick zielarka.1, pick kaplanka_gaju, pick szaman_z_gor, pick nature,
               pick szaman_z_gor, pass, pass]
      - winners: [1]

  uroczysko_od_rozdania_do_wygranej:
    with: {deck_1: uroczysko, deck_2: krew_i_zloto}
    seed: 17
    steps:
      # Obaj gracze odkładają po sześć kart.
      - play: [pick wampir, pick szkielety, pick szkielety, pick pokonanie_czarnoksieznika, pick przekleta_rozdzka,
               pick orkowie, pick kolczuga, pick zatruty_sztylet, pick lapowka, pick maruderzy, pick skrytobojca,
               pick uwolnienie_corki_poppera]
      # Runda 1
      - play: [place skryptorium, place kurhan, pass, pass, pass, pass, pass, pass, pass, pass, pass]
      - play: [place kapliczka, place kurhan, pass, pass, pass, pass, pass, pass, pass, pass, pass]
      # Runda 2
      - play: [place kurhan, place podejrzany_przybytek, pick kurhan.1, pass, pass, pass, pass, pass, pass, bury upior,
               pass, pass]
      - play: [place kurhan, pass, recruit kieszonkowiec, pass, tap kieszonkowiec, pass, pass, pass, pass,
               bury swiety_plomien, pass, pass]
      # Runda 3
      - play: [place wieza_astrologa, place kurhan, pass, recruit najemnik, pass, tap wieza_astrologa, pick chowaniec,
               pass, pass, pass, pass, bury zew_grobow, pass, pass]
      - play: [place kurhan, place dom_bankierski, pick black, pick black, pick podejrzany_przybytek, pass, pass,
               tap kieszonkowiec, pass, pass, pass, pass, bury maruderzy, pass, pass]
      # Runda 4
      - play: [pass, recruit nekromantka, pick black, pick black, pass, tap wieza_astrologa, pick nothing, pass, pass,
               pass, pass, bury jasnowidzenie, pass, pass]
      - play: [pass, recruit kaplan_kamieni, pick black, recruit najemnik, set_out, pass, pass, summon orkowie,
               pick kurhan.6, pass, pass, march skryptorium dom_bankierski, pass, bury wskrzeszenie, pass, pass]
      # Runda 5
      - play: [pass, recruit straznik_run, pick black, pick black, pick black, set_out, recruit rektorka_ludmila,
               send rektorka_ludmila, pass, tap wieza_astrologa, pick mistrz_ambrozy, pass, pass, pass,
               march skryptorium dom_bankierski, pass, bury rdza, pass, pass]
      - play: [place kurhan, place dom_bankierski, pick podejrzany_przybytek, pass, recruit najemnik, pick black,
               pick life, send najemnik, pass, equip pierscien_gildii_zlodziei najemnik.3, pass, pass, pass,
               march skryptorium dom_bankierski.1, pass, bury miecz, pass, pass]
      # Runda 6
      - play: [place kurhan, place skryptorium, place krucze_uroczysko, pick nekromantka, pick dom_bankierski.2,
               place podejrzany_przybytek, pick nekromantka, pick krucze_uroczysko, pass, pass, tap wieza_astrologa,
               pick nothing, pass, pass, pass, march dom_bankierski podejrzany_przybytek, pass, bury szkielety, pass,
               pass]
      - play: [place swiatynia_trzynastu_kamieni, place gildia_zlodziei, pick black, pick black, pick black,
               pick podejrzany_przybytek.2, pass, recruit kaplan_kamieni, send kaplan_kamieni, pass, pass,
               summon chmara_krukow, pick dom_bankierski.1, attack dom_bankierski, pick kieszonkowiec, pick najemnik.2,
               pass, pass, pick nothing, pass, heal najemnik kaplan_kamieni, pass, march skryptorium dom_bankierski,
               march dom_bankierski gildia_zlodziei, pass, bury eliksir, pass, pass]
      # Runda 7
      - play: [play magiczna_ciemnosc, place krucze_uroczysko, pick nekromantka, pick krucze_uroczysko, pass,
               recruit najemnik, send najemnik, pass, tap wieza_astrologa, pick uczen_maga, pass, pass, pass,
               march skryptorium dom_bankierski, march podejrzany_przybytek krucze_uroczysko, pass,
               bury wyssanie_zycia, pass, pass]
      - play: [pass, recruit paladyn, recruit jagna_dwa_ostrza, pick black, pick life, pass, equip miecz najemnik.2,
               pick life, pass, attack dom_bankierski, pass, play cios_w_plecy, pass, pick nothing, pass, pass,
               march dom_bankierski gildia_zlodziei, pass, bury kradziez, pass, play dzien_handlowy,
               cast blogoslawienstwo kaplan_kamieni.1, pass]
      # Runda 8
      - play: [place skryptorium, place stara_szubienica, pass, recruit uczen_maga, pass,
               equip przekleta_rozdzka najemnik.1, equip przekleta_rozdzka najemnik.4,
               equip plaszcz_z_mgly straznik_run, tap wieza_astrologa, pick najemnik, pass, summon maruderzy,
               pick krucze_uroczysko.2, attack krucze_uroczysko, pick najemnik, pass, pass, pick nothing, pass, pass,
               march dom_bankierski gildia_zlodziei, travel chmara_krukow gildia_zlodziei, pass, bury upior, pass,
               pass]
      - play: [pass, recruit paser, recruit brat_idzi, pass, pass, summon orkowie, pick gildia_zlodziei,
               summon chmara_krukow, pick gildia_zlodziei, attack gildia_zlodziei, pick orkowie, pick chmara_krukow.1,
               pick chmara_krukow, pick kieszonkowiec, pick orkowie, pick najemnik.2, pick chmara_krukow.1,
               pick najemnik, pass, cast swiety_plomien kaplan_kamieni.1, pick najemnik.2, use brat_idzi,
               pick najemnik.3, pass, pick nothing, pass, heal kaplan_kamieni kaplan_kamieni.1, pass, pass,
               bury kusznicy, pass, play dzien_handlowy, pass]
      # Runda 9
      - play: [close pokonanie_czarnoksieznika, pick rektorka_ludmila, pick uczen_maga, pick nekromantka,
               pick nekromantka, pass, pass]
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
      - play: [close uwolnienie_corki_poppera, pass, pass]
      - winners: [1]
