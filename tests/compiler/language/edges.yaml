# Corners where two features meet.

runes:
  end: {name: End, at: 1}

examples:
  an_id_may_also_be_a_field_of_its_kind:
    steps:
      - expect: rune.end.at == 1

  is_narrows_a_named_card:
    steps:
      - given: for card in [knight, sword] where card is fighter do card.wounded = yes
      - expect: knight.wounded

  is_not_narrows_where_it_fails:
    steps:
      - expect:
          - all card in [knight, sword] have card is not fighter or card.attack == knight.attack
          - (0 if card is not fighter else card.attack for card in [sword, knight]) == [0, knight.attack]

  min_and_max_take_numbers_one_by_one:
    steps:
      - expect: min(3, 1, 2) == 1 and max(999999999999, 2) > 2

  an_id_in_an_example_is_the_first_copy:
    steps:
      - given: put militia in north.hand
      - expect: copies(militia)[1] in north.hand and copies(militia)[2] not in north.hand

  a_copy_under_a_lasting_rule_differs_from_its_twin:
    with: {power: 3}
    steps:
      - given: |
          field([militias[1], militias[2], rat])
          modify strength(militias[2]) by 5 until bell_rang
          north.power = 1
      - moves: [attack militia.1 rat, attack militia.2 rat, boast 1, pass]

  a_copy_that_a_field_points_at_differs_too:
    with: {power: 1}
    steps:
      - given: |
          field([militias[1], militias[2], rat])
          ford.champion = militias[2]
      - moves: [attack militia.1 rat, attack militia.2 rat, boast 1, pass]

  halving_follows_multiplying:
    steps:
      - given: |
          modify omen to 5 until bell_rang
          modify omen halved until bell_rang
          modify omen times 2 until bell_rang
      - expect: omen == 5

  the_form_of_a_move_is_judged_before_its_arguments:
    steps:
      - {refuse: attack knight, because: form}
