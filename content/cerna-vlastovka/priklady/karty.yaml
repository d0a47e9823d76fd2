# Každá karta s vlastním pravidlem tu má příklad, který by bez toho pravidla neprošel.
# `opening` a `stack` vyloží jen karty, o které jde, a `arrivals: 0` k nim nepustí žádné další.

examples:
  brod_je_za_odlivu_levnejsi:
    with:
      opening: 1
      arrivals: 0
      stack: {situations: [brod_za_odlivu], placements: [paseracka_zatoka]}
    steps:
      - expect: brod_za_odlivu.effort == 7
      - play: [end_round, resolve brod_za_odlivu]
      - expect: team.effort == 6

  vzkaz_prinese_novou_situaci:
    with:
      opening: 1
      stack: {situations: [vzkaz_v_lahvi, prastara_zelva], placements: [paseracka_zatoka, zelvi_ostrov]}
    steps:
      - expect: count(locations.situations) == 1
      - play: resolve vzkaz_v_lahvi
      - expect: [prastara_zelva in zelvi_ostrov.situations, count(locations.situations) == 1]

  s_kompasem_lod_dopluje_kamkoli:
    with:
      opening: 1
      stack: {situations: [kouzelny_kompas], placements: [paseracka_zatoka]}
    steps:
      - play: [resolve kouzelny_kompas mina, board nela]
      - refuse: sail svobodny_pristav  # Mína s kompasem je ještě na břehu
        because: in_range
      - play: board mina
      - refuse: sail paseracka_zatoka  # tady už loď je
        because: in_range
      - play: sail svobodny_pristav
      - expect: [vehicle.place == svobodny_pristav, team.effort == 7]

  klobouk_chrani_jen_toho_kdo_ho_nese:
    with:
      opening: 1
      stack: {situations: [kapitansky_klobouk], placements: [paseracka_zatoka]}
    steps:
      - play: resolve kapitansky_klobouk roza
      - given: strike(paseracka_zatoka)
      - expect: [roza.condition == healthy, nela.condition == weakened]

  pramen_leci_az_po_vyreseni:
    with:
      opening: 1
      arrivals: 0
      stack: {situations: [lecivy_pramen], placements: [paseracka_zatoka]}
    steps:
      - play: move vincek utesy
      - given: |
          nela.condition = immobile
          vincek.condition = weakened
      - play: end_round
      - expect: nela.condition == immobile
      - play: [resolve lecivy_pramen, end_round]
      - expect: [nela.condition == weakened, vincek.condition == weakened]

  hlidka_nepusti_lod_ale_pesi_ano:
    with:
      opening: 1
      stack: {situations: [kralovska_hlidka], placements: [utesy]}
    steps:
      - play: board nela
      - refuse: sail utesy
        because: forbidden
      - play: [move vincek utesy, resolve kralovska_hlidka, sail utesy]
      - expect: vehicle.place == utesy

  hlidka_nedovoli_uniknout:
    with:
      opening: 1
      paths: 0
      goal: paseracka_zatoka
      stack: {situations: [kralovska_hlidka], placements: [utesy]}
    steps:
      - refuse: escape
        because: forbidden
      - play: [move vincek utesy, resolve kralovska_hlidka, move vincek paseracka_zatoka, escape]
      - winners: [1]

  krokodyl_se_odvdeci:
    with:
      opening: 1
      stack: {situations: [mrzuty_krokodyl], placements: [paseracka_zatoka]}
    steps:
      - play: resolve mrzuty_krokodyl
      - expect: team.effort == scenario.effort - 2 + 4

  chobotnice_drzi_kotvu:
    with:
      opening: 1
      paths: 0
      stack: {situations: [hrava_chobotnice], placements: [svobodny_pristav]}
    steps:
      - play: [board nela, board roza, board mina, board tobias, board vincek, sail stary_majak, sail svobodny_pristav]
      - refuse: [sail stary_majak, escape]
        because: forbidden
      - play: [resolve hrava_chobotnice, escape]
      - winners: [1]

  protivitr_zdrazi_kazdou_plavbu:
    with:
      opening: 1
      stack: {situations: [protivitr], placements: [stary_majak]}
    steps:
      - play: [board nela, sail stary_majak]
      - expect: team.effort == 8
      - play: [resolve protivitr, sail utesy]  # 2 za kartu, plavba už zase za 1
      - expect: team.effort == 5

  racci_snedi_snidani:
    with:
      opening: 1
      arrivals: 0
      stack: {situations: [hladovi_racci], placements: [utesy]}
    steps:
      - expect: team.effort == 10
      - play: end_round
      - expect: team.effort == 8
      - play: end_round  # racci večer odletí
      - expect: team.effort == 10

  opice_ukradne_posledni_kartu_cesty:
    with:
      opening: 3
      arrivals: 0
      stack:
        situations: [mapa_z_vraku, zlodejska_opice, dohoda_s_paseraky]
        placements: [paseracka_zatoka, zelvi_ostrov, utesy]
    steps:
      - play: [resolve mapa_z_vraku, move vincek utesy, resolve dohoda_s_paseraky, end_round]
      - expect: team.paths_won == 2
      - play: end_round
      - expect: [team.paths_won == 1, mapa_z_vraku in team.paths, dohoda_s_paseraky in table.discards]
