examples:
  bez_vypravy_jeji_karty_nehraji:
    steps:
      - expect: no karta in situations where karta.pack == "expedition"

  trosecnik_pomaha_az_po_zachrane:
    variants: [expedition]
    with:
      opening: 1
      arrivals: 0
      stack: {situations: [trosecnik], placements: [paseracka_zatoka]}
    steps:
      - play: end_round
      - expect: team.effort == 10
      - play: [resolve trosecnik, end_round]
      - expect: team.effort == 11

  k_vezi_se_pluje_zdarma:
    variants: [expedition]
    with:
      opening: 1
      stack: {situations: [signalni_vez], placements: [stary_majak]}
    steps:
      - play: [board nela, board tobias, sail stary_majak, resolve signalni_vez, sail utesy]
      - expect: team.effort == 6
      - play: sail stary_majak
      - expect: team.effort == 6

  z_veze_je_videt_k_sousedum:
    variants: [expedition, exploration]
    with:
      opening: 3
      stack:
        situations: [signalni_vez, mapa_z_vraku, prastara_zelva]
        placements: [paseracka_zatoka, utesy, zelvi_ostrov]
    steps:
      - expect: not known(mapa_z_vraku)
      - play: resolve signalni_vez
      - expect: [known(mapa_z_vraku), not known(prastara_zelva)]

  ve_skrysi_je_svacina:
    variants: [expedition]
    with:
      opening: 1
      stack: {situations: [paseracka_skrys], placements: [paseracka_zatoka]}
    steps:
      - play: resolve paseracka_skrys mina
      - expect: [team.effort == 12, vyjednavani in mina.abilities]
