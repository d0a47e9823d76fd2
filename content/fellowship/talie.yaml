# Talia to 62 karty: po trzy sztuki sześciu kart przygody, 11 siedlisk mocy, 11 bohaterów i 22 inne.
# Każda zmiana w talii zmienia rozdania, a więc i partie w przyklady/cale_partie.yaml.

decks:
  zelin:
    name: Obrońcy Zelinu
    text: Druidzi leczą drużynę, a na rywali wychodzą z lasu bestie.
    adventure: cienie_nad_zelinem
    cards:
      # Przygoda
      karczma_na_szlaku: 3
      bandyci: 3
      zasadzka: 3
      wrzosowiska_zelinu: 3
      sakwa_polnych_ziol: 3
      bitwa_o_wioske: 3
      # Siedliska mocy
      swiety_gaj: 4
      kurhan: 2
      zrodlo_rusalek: 3
      prastary_dab: 1
      czarcie_mokradla: 1
      # Bohaterowie
      lowczyni: 3
      drwal: 2
      zielarka: 2
      szaman_z_gor: 1
      kaplanka_gaju: 1
      dobrawa: 1
      borzywoj: 1
      # Wrogowie
      wataha_wilkow: 3
      niedzwiedz: 2
      krolowa_zmij: 2
      gryf: 2
      troll: 1
      # Reszta
      chata_smolarza: 1
      cisowy_luk: 1
      sokol: 1
      wilczarz: 1
      dozynki: 1
      skrot_przez_las: 1
      falszywy_trop: 1
      drugi_oddech: 1
      debowa_skora: 1
      gniew_burzy: 2
      ozywczy_deszcz: 1

  uroczysko:
    name: Magowie z Uroczyska
    text: Magowie odpowiadają na ataki ogniem, a przeciw rywalom budzą umarłych.
    adventure: tajemnica_kruczego_uroczyska
    cards:
      # Przygoda
      podejrzany_przybytek: 3
      orkowie: 3
      magiczna_ciemnosc: 3
      krucze_uroczysko: 3
      przekleta_rozdzka: 3
      pokonanie_czarnoksieznika: 3
      # Siedliska mocy
      kurhan: 4
      skryptorium: 3
      wieza_astrologa: 2
      stara_szubienica: 1
      krag_run: 1
      # Bohaterowie
      uczen_maga: 3
      najemnik: 3
      nekromantka: 2
      straznik_run: 1
      mistrz_ambrozy: 1
      rektorka_ludmila: 1
      # Wrogowie
      szkielety: 3
      upior: 2
      chmara_krukow: 2
      wampir: 2
      golem: 1
      # Reszta
      chowaniec: 1
      plaszcz_z_mgly: 1
      zew_grobow: 1
      zly_urok: 1
      kula_ognia: 3
      wyssanie_zycia: 1
      lustrzana_tarcza: 1
      jasnowidzenie: 1
      rdza: 2

  krew_i_zloto:
    name: Ludzie Popperów
    text: Łotrzy i kapłani, dobra stal i nieczyste sztuczki.
    adventure: krew_i_zloto
    cards:
      # Przygoda
      dom_bankierski: 3
      rzezimieszkowie: 3
      dzien_handlowy: 3
      gildia_zlodziei: 3
      pierscien_gildii_zlodziei: 3
      uwolnienie_corki_poppera: 3
      # Siedliska mocy
      kurhan: 5
      kapliczka: 4
      swiatynia_trzynastu_kamieni: 1
      katakumby: 1
      # Bohaterowie
      kieszonkowiec: 2
      najemnik: 2
      kaplan_kamieni: 3
      paser: 1
      paladyn: 1
      jagna_dwa_ostrza: 1
      brat_idzi: 1
      # Wrogowie
      maruderzy: 3
      skrytobojca: 2
      kusznicy: 2
      herszt: 1
      poborca_myta: 1
      # Reszta
      miecz: 2
      zatruty_sztylet: 1
      kolczuga: 1
      eliksir: 1
      bomba_dymna: 1
      kradziez: 1
      lapowka: 1
      cios_w_plecy: 1
      blogoslawienstwo: 1
      swiety_plomien: 2
      wskrzeszenie: 1
