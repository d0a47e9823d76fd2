examples:
  od_rozdani_k_vyhre:
    about: Za tři dny na svobodu, i s jednou boulí po cestě.
    with:
      # Karty umístění se vracejí dospod, takže sedmá situace přijde tam, kam první.
      stack:
        situations:
          - mapa_z_vraku        # 1. den, Pašerácká zátoka
          - strazce_majaku      # 1. den, Starý maják
          - padajici_kokosy     # 1. den, Želví ostrov
          - horecka_v_tabore    # 1. den, Útesy
          - mosazny_dalekohled  # 2. den, Mlžná laguna
          - ztrouchnivele_molo  # 2. den, Svobodný přístav
          - lodni_dilna         # 3. den, Pašerácká zátoka
          - teply_proud         # 3. den, Starý maják
        placements: [paseracka_zatoka, stary_majak, zelvi_ostrov, utesy, mlzna_laguna, svobodny_pristav]
    steps:
      # 1. den: dvě karty cesty (2 a 5 úsilí) a jedna plavba.
      - play: [resolve mapa_z_vraku, board nela, board roza, board mina, board tobias, board vincek]
      - refuse: sail svobodny_pristav
        because: in_range
      - play: [sail stary_majak, resolve strazce_majaku]
      - expect: [team.effort == 2, team.paths_won == 2]
      - play: end_round

      # 2. den: dalekohled (1), molo (2) a dvě plavby. Vincek si vyjde na kokosy (1).
      - play: [sail mlzna_laguna, resolve mosazny_dalekohled nela, sail svobodny_pristav, resolve ztrouchnivele_molo]
      - refuse: escape
        because: paths_won
      - play: [leave vincek, move vincek zelvi_ostrov]
      - expect: team.effort == 4
      - play: end_round
      - expect: [team.round == 3, vincek.condition == weakened]

      # 3. den: třetí karta cesty (5) a dvě plavby. Bez Vincka se ale neodplouvá.
      - play: [sail stary_majak, resolve teply_proud, sail svobodny_pristav]
      - refuse: escape
        because: crew_at_goal
      - play: [move vincek svobodny_pristav, heal vincek]
      - expect: [team.effort == 1, vincek.condition == healthy]
      - play: escape
      - winners: [1]

  kdo_otali_prohraje:
    about: Po pátém dni je konec.
    steps:
      - play: [end_round, end_round, end_round, end_round]
      - expect: team.round == 5
      - play: end_round
      - winners: []
