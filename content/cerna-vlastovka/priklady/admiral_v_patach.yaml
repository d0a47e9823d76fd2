examples:
  admiral_nas_nedohoni:
    about: Posádka obepluje ostrovy jihem a odpluje admirálovi před nosem.
    scenario: admiral_v_patach
    with:
      stack:
        situations:
          - dohoda_s_paseraky    # 1. den, Pašerácká zátoka
          - mapa_z_vraku         # 1. den, Mlžná laguna
          - prastara_zelva       # 1. den, Želví ostrov
          - horecka_v_tabore     # 1. den, Útesy
          - rybarska_svatba      # 2. den, Svobodný přístav
          - mosazny_dalekohled   # 2. den, Starý maják
          - truhlicka_s_naradim  # 3. den, Korálová mělčina
          - skola_kormidelniku   # 3. den, Královská pevnost
        placements:
          [paseracka_zatoka, mlzna_laguna, zelvi_ostrov, utesy, svobodny_pristav, stary_majak, koralova_melcina, kralovska_pevnost]
    steps:
      - play: [resolve dohoda_s_paseraky, board nela, board roza, board mina, board tobias, board vincek]
      - play: [sail mlzna_laguna, resolve mapa_z_vraku, sail zelvi_ostrov, end_round]
      - expect: admiralova_lod.place == koralova_melcina

      - play: [resolve prastara_zelva, sail svobodny_pristav, end_round]
      - expect: admiralova_lod.place == stary_majak

      - play: [resolve rybarska_svatba, escape]
      - winners: [1]

  kdo_stoji_toho_admiral_dohoni:
    scenario: admiral_v_patach
    with: {opening: 0, arrivals: 0}
    steps:
      - play: [move mina mlzna_laguna, end_round, end_round]
      - expect: [admiralova_lod.place == utesy, vehicle.condition == sound]
      - play: end_round
      - expect: [vehicle.condition == damaged, nela.condition == weakened, mina.condition == healthy]
      - play: end_round  # už je u lodi, a tak zůstane
      - expect: [admiralova_lod.place == paseracka_zatoka, vehicle.condition == broken]

  admirala_z_pristavu_poslete_domu:
    scenario: admiral_v_patach
    with: {opening: 0, paths: 0}
    steps:
      - given: put admiralova_lod in svobodny_pristav.situations
      - play: [board nela, board roza, board mina, board tobias, board vincek, sail stary_majak, sail svobodny_pristav]
      - refuse: escape
        because: forbidden
      - play: resolve admiralova_lod
      - expect: admiralova_lod in kralovska_pevnost.situations
      - play: escape
      - winners: [1]
