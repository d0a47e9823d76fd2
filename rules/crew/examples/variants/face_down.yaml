# Hidden cards lie face down.

examples:
  a_face_down_card_shows_only_whether_it_is_urgent:
    about: The scenario has no exploration of its own, so the variant switches it on.
    variants: [face_down]
    steps:
      - given: arrive(chart, port)
      - expect:
          - notices(seats[1], chart) and known(chart.urgent)
          - not known(chart) and not known(chart.signal) and not known(chart.needs)

  a_scan_turns_a_face_down_card_into_a_signal:
    scenario: misty
    variants: [face_down]
    steps:
      - given: arrive(chart, rock)
      - expect: ["notices(seats[1], chart)", not known(chart.signal)]
      - play: scan di
      - expect: [known(chart.signal), not known(chart)]

  a_face_down_card_expires_out_of_sight:
    variants: [face_down]
    steps:
      - given: arrive(chart, port)
      - play: end_round
      - expect: notices(seats[1], chart)
      - play: end_round
      - expect: not notices(seats[1], chart)
