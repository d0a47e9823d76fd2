examples:
  den_odehrany_jen_z_krabice:
    about: Model odehrál tento den jen podle vytištěné krabice a zapsal, co vyšlo.
    scenario: zakopany_poklad
    with:
      stack:
        situations: [mapa_z_vraku, mrzuty_krokodyl, vyhlidka_v_korune, admiraluv_denik, protivitr, truhlicka_s_naradim]
        placements: [utesy, koralova_melcina, mlzna_laguna, zelvi_ostrov, svobodny_pristav, stary_majak, paseracka_zatoka]
    steps:
      - given: team.poklad = zelvi_ostrov
      - expect: [mrzuty_krokodyl.place == mlzna_laguna, admiraluv_denik.place == svobodny_pristav]
      - play: [scan mina, survey mina zelvi_ostrov, move mina utesy, move tobias utesy, resolve mapa_z_vraku]
      - expect: [team.effort == 5, team.paths_won == 1]
      - play: [move roza mlzna_laguna, move vincek mlzna_laguna, resolve mrzuty_krokodyl, kopat tobias, move nela mlzna_laguna]
      - expect: [team.effort == 2, utesy.stopa == sama_voda]
      - play: end_round
      - expect:
          - team.effort == 10
          - vyhlidka_v_korune.urgent and admiraluv_denik.urgent
          - protivitr.place == stary_majak and truhlicka_s_naradim.place == paseracka_zatoka
          - (those place in locations where not place.explored) == [stary_majak, svobodny_pristav, koralova_melcina]
