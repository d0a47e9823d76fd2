examples:
  poklad_se_najde:
    about: V laguně přihořívá, na Želvím ostrově hoří.
    scenario: zakopany_poklad
    with:
      stack:
        situations:
          - dohoda_s_paseraky    # 1. den, Pašerácká zátoka
          - stezka_svetlusek     # 1. den, Mlžná laguna
          - prastara_zelva       # 1. den, Želví ostrov
          - ztrouchnivele_molo   # 1. den, Starý maják
          - mosazny_dalekohled   # 2. den, Útesy
          - lodni_dilna          # 2. den, Svobodný přístav
          - truhlicka_s_naradim  # 3. den, Korálová mělčina
          - horecka_v_tabore     # 3. den, Pašerácká zátoka
        placements: [paseracka_zatoka, mlzna_laguna, zelvi_ostrov, stary_majak, utesy, svobodny_pristav, koralova_melcina]
    steps:
      - expect: team.poklad in locations - [scenario.base, scenario.goal]
      - given: team.poklad = zelvi_ostrov  # jinak by to byla náhoda

      # 1. den: světlušky je vidět z dálky, želvu najde až Mína.
      - expect: [known(stezka_svetlusek.signal), not known(prastara_zelva.signal)]
      - play: scan mina
      - expect: known(prastara_zelva.signal)
      - play: [resolve dohoda_s_paseraky, board nela, board roza, board mina, board tobias, board vincek]
      - play: [sail mlzna_laguna, resolve stezka_svetlusek, end_round]

      - play: [leave tobias, kopat tobias]
      - expect: mlzna_laguna.stopa == prihoriva
      - play: [board tobias, sail zelvi_ostrov, resolve prastara_zelva, end_round]

      - play: [leave tobias, kopat tobias]
      - expect: zelvi_ostrov.stopa == hori
      - play: [board tobias, sail svobodny_pristav, escape]
      - winners: [1]

  bez_pokladu_se_neodplouva:
    scenario: zakopany_poklad
    with: {opening: 0, paths: 0}
    steps:
      - play: [board nela, board roza, board mina, board tobias, board vincek, sail stary_majak, sail svobodny_pristav]
      - refuse: escape
        because: forbidden

  kope_se_na_brehu_a_jen_jednou:
    about: Varianta se dá zapnout i v první hře.
    variants: [treasure_hunt]
    with: {opening: 0}
    steps:
      - given: |
          team.poklad = zelvi_ostrov
          roza.condition = immobile
      - play: board nela
      - refuse: kopat nela
        because: na_brehu
      - refuse: kopat roza
        because: pri_sile
      - play: kopat mina
      - expect: [paseracka_zatoka.stopa == sama_voda, team.effort == 8, "mozne_ukryty == [stary_majak, zelvi_ostrov]"]
      - refuse: kopat tobias
        because: nove_misto
