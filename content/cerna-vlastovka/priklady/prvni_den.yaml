examples:
  prvni_den:
    about: Ukázkový den z 10. kapitoly pravidel. Hraje se bez Vincka, takže nikdo neumí vyjednávat.
    with:
      crew: [nela, roza, mina, tobias]
      stack:
        situations: [mapa_z_vraku, horecka_v_tabore, pristavni_osetrovna, dohoda_s_paseraky]
        placements: [paseracka_zatoka, utesy, stary_majak, svobodny_pristav]
    steps:
      - expect: [team.round == 1, team.effort == 10, count(locations.situations) == 4]

      - play: resolve mapa_z_vraku
      - expect: [team.effort == 8, mapa_z_vraku in team.paths]

      - play: move roza utesy
      - expect: team.effort == 7
      - play: resolve horecka_v_tabore
      - expect: [team.effort == 5, horecka_v_tabore in table.discards]

      - play: [board nela, board tobias, board mina, sail stary_majak]
      - expect: team.effort == 4
      - play: [leave tobias, leave mina, resolve pristavni_osetrovna]
      - expect: [team.effort == 2, pristavni_osetrovna in paseracka_zatoka.equipment]

      # U Dohody nikdo nestojí, a kdyby stál, stejně by vyjednávat neuměl.
      - refuse: resolve dohoda_s_paseraky
        because: attended
      - expect: vyjednavani not in characters.abilities

      - play: end_round
      - expect:
          - team.round == 2
          - team.effort == 10
          - count(locations.situations) == 3
          - dohoda_s_paseraky.urgent

      # Druhý den si to posádka vyzkouší na místě.
      - play: [board tobias, board mina, sail svobodny_pristav]
      - refuse: resolve dohoda_s_paseraky
        because: skilled
