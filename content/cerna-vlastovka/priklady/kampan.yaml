examples:
  delfin_si_pamatuje:
    scenario: bezvetri
    with: {opening: 0}
    steps:
      - play: [move bara mlzna_laguna, pick osvobodit_delfina]
      - expect: [delfin_je_pritel.raised, team.effort == 7, team.gold == 3]

  bez_navstevy_majaku_se_neodpluje:
    scenario: bezvetri
    with: {opening: 0, paths: 0, base: svobodny_pristav}
    steps:
      - {refuse: escape, because: forbidden}
      - play: [move bara stary_majak, move bara svobodny_pristav, escape]
      - winners: [1]

  skeble_ceka_a_pak_staci_dokoncit_vypravu:
    scenario: velka_voda
    with: {opening: 0, arrivals: 0, paths: 1, floods: 0, helping: 10}
    steps:
      - play: [end_round, end_round, move zofka stary_majak, move zofka koralova_melcina, resolve obri_skeble, escape]
      - winners: [1]

  lijak_zdrazi_chuzi:
    scenario: vitr_v_lahvi
    with: {opening: 0, event_cards: [lijak]}
    steps:
      - play: move bara utesy
      - expect: team.effort == 7

  admiral_ma_tri_faze:
    scenario: vitr_v_lahvi
    with: {opening: 0, event_cards: [duha], base: kralovska_pevnost}
    steps:
      - play: [resolve admiral_na_lahvi, resolve admiral_na_lahvi]
      - expect: [admiral_na_lahvi.waiting, vehicle.condition == damaged]
      - play: resolve admiral_na_lahvi
      - expect: [admiral_na_lahvi in team.paths, team.effort == 2]
