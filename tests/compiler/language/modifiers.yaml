# `modify`, `forbid` and `waive`, for good and `until` something happens.

values:
  omen: 10
  signs: "[1, 2]"

events:
  bell_rang:
    does: table.tally = omen

variants:
  # The lines are written against the order in which they apply.
  stages:
    name: Stages
    rules: |
      modify omen at most 12 when table.tally >= 5
      modify omen at least 20 when table.tally == 4
      modify omen times 3 when table.tally >= 3
      modify omen by 1 when table.tally >= 2
      modify omen to 4 when table.tally >= 1

  # Ties go by id, so `alpha` is before `beta` although it is written after it.
  beta:
    name: Beta
    rules: modify omen to 3
  alpha:
    name: Alpha
    rules: |
      modify omen to 1
      modify omen to 2

  tents:
    name: Tents
    text: Nobody sees into another's camp.
    kinds:
      seat:
        zones:
          camp: {seen: owner}

scenarios:
  eclipse:
    name: Eclipse
    rules: modify omen to 4

fighters:
  augur:
    name: Augur
    text: The omen is 5.
    side: 1
    attack: 1
    rules: modify omen to 5

  captain:
    name: Captain
    text: Your other fighters have +1 life, and cost 2 less to muster.
    side: 1
    attack: 3
    rules: |
      modify fighter.life by 1 when fighter.player == this.player and fighter != this
      modify cost of muster by -2 when me == this.player

  berserker:
    name: Berserker
    text: It costs 1 less for each card in your grave, and attacks even when tapped.
    side: 1
    attack: 2
    cost: 4
    rules: |
      modify this.cost by -count(this.player.grave)
      waive ready of attack(this)

items:
  wings:
    name: Wings
    text: Its bearer flies, but is not quick.
    side: 1
    rules: |
      modify fighter.traits with flying when fighter == this.bearer
      modify fighter.traits without quick when fighter == this.bearer

examples:
  modifiers_apply_in_stages:
    variants: [stages]
    steps:
      - expect: omen == 10
      - {given: table.tally = 1, expect: omen == 4}
      - {given: table.tally = 2, expect: omen == 4 + 1}
      - {given: table.tally = 3, expect: omen == (4 + 1) * 3}
      - {given: table.tally = 4, expect: omen == 20}
      - {given: table.tally = 5, expect: omen == 12}

  bounds_leave_a_value_between_them_alone:
    steps:
      - given: |
          modify omen at least 9 until bell_rang
          modify omen at most 11 until bell_rang
      - expect: omen == 10

  halved_rounds_up_and_comes_after_by:
    steps:
      - given: |
          modify omen halved until bell_rang
          modify omen by 3 until bell_rang
      - expect: omen == 7

  the_bounds_come_after_halved:
    steps:
      - given: |
          modify omen at least 8 until bell_rang
          modify omen halved until bell_rang
      - expect: omen == 8

  with_and_without_come_after_to:
    steps:
      - given: |
          modify signs with 5 until bell_rang
          modify signs without 3 until bell_rang
          modify signs to [3, 4] until bell_rang
      - expect: signs == [4, 5]

  ties_go_by_line:
    variants: [alpha]
    steps:
      - expect: omen == 2

  ties_go_by_id_before_line:
    variants: [beta, alpha]
    steps:
      - expect: omen == 3

  variants_then_the_scenario_then_cards_then_until:
    scenario: eclipse
    variants: [beta]
    steps:
      - expect: omen == 4
      - given: field([augur])
      - expect: omen == 5
      - given: modify omen to 6 until bell_rang
      - expect: omen == 6

  a_cards_rules_apply_only_in_play:
    steps:
      - given: put augur in north.grave
      - expect: omen == 10
      - given: field([augur])
      - expect: omen == 5

  a_cards_rules_apply_only_when_every_player_knows_it:
    variants: [tents]
    steps:
      - given: field([augur])
      - expect: omen == 10
      - given: reveal augur
      - expect: omen == 5

  brackets_pick_whose_value_changes:
    steps:
      - given: |
          field([knight, squire])
          put sword in squire.gear
      - expect: [strength(squire) == 4, strength(knight) == 4, squire.attack == 2]

  a_field_of_a_whole_kind:
    steps:
      - given: field([captain])
      - expect: [knight.life == 4, captain.life == 3, ogre.life == 4]

  a_list_field:
    steps:
      - given: |
          field([archer])
          put wings in archer.gear
      - expect: ["archer.traits == [flying]", knight.traits is empty]

  a_cost_is_modified_but_never_below_zero:
    steps:
      - given: |
          field([captain])
          hold([knight, archer, ogre])
      - {play: muster knight, expect: north.power == 9}
      - {play: muster archer, expect: north.power == 9}
      - {play: [pass, muster ogre], expect: south.power == 6}

  a_field_of_this_is_modified_wherever_the_card_is:
    steps:
      - given: |
          hold([berserker])
          put [knight, squire, archer] in north.grave
      - play: muster berserker
      - expect: north.power == 9

  waive_lifts_one_requirement_for_one_card:
    steps:
      - given: |
          field([berserker, knight, ogre])
          for who in north.camp do who.tapped = yes
      - {refuse: attack knight ogre, because: ready}
      - {refuse: attack berserker knight, because: enemy}
      - play: attack berserker ogre

  until_ends_before_the_event_does_its_work:
    steps:
      - given: modify omen by 1 until bell_rang
      - expect: omen == 11
      - given: announce bell_rang
      - expect: [omen == 10, table.tally == 10]

  until_an_event_with_arguments:
    steps:
      - given: modify omen by 1 until turn_ended(south)
      - {play: pass, expect: omen == 11}
      - {play: pass, expect: omen == 10}

  until_an_action_that_is_paid_for_first:
    steps:
      - given: modify cost of boast to 0 until boast
      - {play: boast 3, expect: north.power == 10}
      - {play: boast 3, expect: north.power == 7}

  each_until_keeps_the_locals_that_it_was_made_with:
    steps:
      - given: |
          for who in [knight, squire]
            let bonus = who.life
            modify strength(who) by bonus
              until destroyed(who)
      - expect: [strength(knight) == 7, strength(squire) == 4]
      - given: announce destroyed(knight)
      - expect: [strength(knight) == 4, strength(squire) == 4]

  forbid_until:
    steps:
      - given: forbid boast until turn_ended
      - {refuse: boast 1, because: forbidden}
      - play: [pass, boast 1]

  forbid_until_with_arguments:
    steps:
      - given: forbid boast(3) until boast(2)
      - play: boast 1
      - {refuse: boast 3, because: forbidden}
      - play: [boast 2, boast 3]

  waive_until:
    steps:
      - given: |
          field([knight, rat, seer])
          knight.tapped = yes
          waive ready of attack until fight_ended
      - play: [attack knight rat, pass]
      - {refuse: attack knight seer, because: ready}

  waive_until_with_arguments:
    steps:
      - given: |
          put [knight, squire, archer] in north.grave
          waive in_hand of muster when who.attack < 4 until muster(archer)
      - {refuse: muster knight, because: in_hand}
      - play: [muster squire, muster archer]
      - {refuse: muster squire, because: in_hand}

  forbid_beats_a_later_waive:
    steps:
      - given: |
          forbid concede until turn_ended
          waive behind of concede until turn_ended
      - {refuse: concede, because: forbidden}
