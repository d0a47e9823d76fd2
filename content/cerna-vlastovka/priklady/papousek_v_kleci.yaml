examples:
  peprik_je_zachranen:
    about: Tobiáš dojde pro papouška, ostatní mezitím sbírají karty cesty.
    scenario: papousek_v_kleci
    with:
      stack:
        situations:
          - dohoda_s_paseraky    # 1. den, Pašerácká zátoka
          - mapa_z_vraku         # 1. den, Útesy
          - truhlicka_s_naradim  # 1. den, Korálová mělčina
          - strazce_majaku       # 1. den, Starý maják
          - padajici_kokosy      # 2. den, Mlžná laguna
          - horecka_v_tabore     # 2. den, Želví ostrov
          - ztrouchnivele_molo   # 3. den, Svobodný přístav
          - skola_kormidelniku   # 3. den, Královská pevnost
        placements:
          [paseracka_zatoka, utesy, koralova_melcina, stary_majak, mlzna_laguna, zelvi_ostrov, svobodny_pristav, kralovska_pevnost]
    steps:
      # 1. den: pevnost je vidět až z mělčiny a loď k ní nesmí.
      - play: [resolve dohoda_s_paseraky, board nela, board roza, board mina, board tobias, board vincek]
      - play: [sail utesy, resolve mapa_z_vraku]
      - expect: not known(kralovska_pevnost)
      - play: sail koralova_melcina
      - refuse: sail kralovska_pevnost
        because: forbidden
      - play: [leave tobias, move tobias kralovska_pevnost, end_round]

      - play: [resolve peprik tobias, sail stary_majak, resolve strazce_majaku, end_round]

      - play: [move tobias koralova_melcina, move tobias stary_majak, board tobias, sail svobodny_pristav, escape]
      - winners: [1]

  peprik_pocka:
    scenario: papousek_v_kleci
    with: {opening: 0, arrivals: 0}
    steps:
      - play: [end_round, end_round, end_round]
      - expect: peprik in kralovska_pevnost.situations

  bez_peprika_se_neodplouva:
    scenario: papousek_v_kleci
    with: {opening: 0, paths: 0}
    steps:
      - given: |
          put characters in svobodny_pristav.ashore
          put vehicle in svobodny_pristav.harbour
      - refuse: escape
        because: forbidden
      - given: put peprik in stary_majak.ground  # osvobodit ho nestačí
      - refuse: escape
        because: forbidden
      - given: put peprik in vehicle.hold
      - play: escape
      - winners: [1]
