examples:
  rozdelena_posadka_se_sejde:
    about: Každý vyřeší, co má po ruce. Do přístavu pak dva doplují a tři dojdou.
    scenario: rozdelena_posadka
    with:
      stack:
        situations:
          - postovni_albatros    # 1. den, Útesy
          - prastara_zelva       # 1. den, Želví ostrov
          - mapa_z_vraku         # 1. den, Mlžná laguna
          - ztrouchnivele_molo   # 1. den, Starý maják
          - lodni_dilna          # 2. den, Pašerácká zátoka
          - kralovska_hlidka     # 2. den, Svobodný přístav
          - truhlicka_s_naradim  # 3. den, Útesy
          - padajici_kokosy      # 3. den, Želví ostrov
        placements: [utesy, zelvi_ostrov, mlzna_laguna, stary_majak, paseracka_zatoka, svobodny_pristav]
    steps:
      - expect: count(distinct(characters.place)) == 5
      - play: [resolve postovni_albatros, move tobias mlzna_laguna, resolve mapa_z_vraku, end_round]

      # 2. den: Nela vyzvedne Rózu, a tím je paluba plná.
      - play: [resolve prastara_zelva, move vincek svobodny_pristav]
      - play: [board nela, sail utesy, board roza, sail mlzna_laguna]
      - refuse: board mina
        because: free_seat
      - play: end_round

      # 3. den: Vincek umluví hlídku, aby loď směla do přístavu.
      - play: [resolve kralovska_hlidka, sail svobodny_pristav]
      - play: [move mina stary_majak, move mina svobodny_pristav, move tobias stary_majak, move tobias svobodny_pristav]
      - play: escape
      - winners: [1]
