# Parameters, refusals and variants.

variants:
  market:
    name: Market
    actions:
      trade:
        during: [main, response]
        params:
          bid: {type: number, from: 1..me.glory}
          gain: {type: number, from: bid..bid + 1}
        does: |
          me.glory -= bid
          me.power += gain
      beckon:
        during: main
        by: south
        params: {level: tide, player: seat}
        does: |
          ford.tide = level
          ford.lord = player

fighters:
  priest:
    name: Priest
    text: Nobody raises the dead.
    side: 2
    attack: 1
    rules: forbid raise

examples:
  a_number_comes_from_its_list:
    steps:
      - moves: [boast 1, boast 2, boast 3, pass]
      - {refuse: [boast 0, boast 4, boast many], because: known}
      - play: boast 2
      - expect: [north.glory == 2, north.power == 8]

  from_may_read_the_table_and_earlier_parameters:
    variants: [market]
    with: {power: 0}
    steps:
      - given: north.glory = 2
      - moves: [trade 1 1, trade 1 2, trade 2 2, trade 2 3, pass]
      - play: trade 2 3
      - expect: [north.glory == 0, north.power == 3]

  during_lists_phases:
    variants: [market]
    steps:
      - given: |
          field([knight, ogre])
          hold([meteor])
          for player in seats do player.glory = 2
      - play: [attack knight ogre, 2 trade 1 1, 2 cast meteor knight]
      - {refuse: 1 trade 1 1, because: phase}

  by_names_the_only_seat_and_arguments_may_be_options_or_seats:
    variants: [market]
    steps:
      - {refuse: beckon low 1, because: yours}
      - play: [pass, beckon low 1]
      - expect: [ford.tide == low, ford.lord == north]

  a_parameter_with_when_is_there_only_sometimes:
    with: {power: 2}
    steps:
      - given: |
          field([knight])
          hold([fury, mercy, squire])
      - moves: [cast fury knight, cast mercy, muster squire, boast 1, boast 2, pass]
      - {refuse: [cast fury, cast mercy knight], because: form}
      - {refuse: cast fury squire, because: in_camp}

  a_refusal_names_the_first_thing_that_failed:
    about: Each step mends one fault of the same move.
    variants: [truce]
    with: {power: 0}
    steps:
      - {refuse: 2 assault, because: turn}
      - {refuse: assault, because: action}
      - {refuse: attack, because: form}
      - {refuse: attack knight ogre, because: known}
      - given: |
          put [knight, ogre] in north.grave
          knight.tapped = yes
      - {refuse: attack knight ogre, because: own}
      - given: field([knight])
      - {refuse: attack knight ogre, because: ready}
      - given: knight.tapped = no
      - {refuse: attack knight ogre, because: enemy}
      - given: field([ogre])
      - {refuse: attack knight ogre, because: forbidden}
      - play: [pass, pass]
      - {refuse: attack knight ogre, because: affordable}
      - given: north.power = 1
      - play: attack knight ogre

  a_variant_is_off_unless_chosen:
    steps:
      - given: put knight in north.grave
      - expect: [not playing(night), not playing(necromancy), known(knight), known(north.glory)]
      - {refuse: raise knight, because: action}

  a_variant_conceals_a_zone_and_a_field:
    variants: [night]
    steps:
      - given: put knight in north.grave
      - expect:
          - knows(north, knight) and not knows(south, knight)
          - knows(north, north.glory) and not knows(south, north.glory)

  a_variant_switches_on_what_it_requires:
    variants: [necromancy]
    steps:
      - expect: [playing(necromancy), playing(night), not playing(truce)]

  a_variant_adds_an_action_a_field_and_a_setting:
    variants: [necromancy]
    steps:
      - given: put knight in north.grave
      - play: raise knight
      - expect: [knight in north.camp, knight.undead, north.power == 6]
      - given: announce destroyed(knight)
      - {refuse: raise knight, because: once}

  a_variants_setting_can_be_changed:
    variants: [necromancy]
    with: {toll: 1}
    steps:
      - given: put knight in north.grave
      - play: raise knight
      - expect: north.power == 9

  a_rule_about_a_variants_action:
    variants: [necromancy]
    steps:
      - &a_priest_guards_the_dead
        given: |
          field([priest])
          put knight in north.grave
      - {refuse: raise knight, because: forbidden}

  a_rule_about_an_action_that_is_off_does_nothing:
    steps:
      - *a_priest_guards_the_dead
      - moves: [boast 1, boast 2, boast 3, pass]
