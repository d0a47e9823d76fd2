# Events, and the triggers before and after them.

events:
  horn_blown:
    does: |
      note("horn")
      announce echoed
      note("horn again")
  echoed:
    does: note("echo")
  gong_struck: {}

variants:
  echoes:
    name: Echoes
    rules: |
      on horn_blown do note("after horn")
      before horn_blown do note("before horn")
      on echoed do note("after echo")
      before echoed do note("before echo")

  watch:
    name: Watch
    rules: |
      before boast do note("paid" if me.power < scenario.power else "unpaid")
      before boast do note("done" if me.glory > 0 else "not done")
      on boast do note("done" if me.glory > 0 else "not done")
      before bell_rang do note("lasting" if omen > 10 else "ended")
      on bell_rang do note("lasting" if omen > 10 else "ended")
      on gong_struck do note("variant")
      on destroyed do table.tally = north.trophies

  modesty:
    name: Modesty
    rules: |
      before boast
        when amount > 1 do cancel
      on boast do note("boasted")
      before bell_rang do cancel

  head_start:
    name: Head start
    rules: on setup do south.glory = count(south.hand)

scenarios:
  temple:
    name: Temple
    variants: [watch]
    rules: |
      on gong_struck
        note("scenario")
        stop
        note("never")

fighters:
  bard:
    name: Bard
    side: 1
    attack: 1
    rules: on gong_struck do note("bard")
  abbot:
    name: Abbot
    side: 2
    attack: 1
    rules: on gong_struck do note("abbot")
  drummer:
    name: Drummer
    side: 2
    attack: 1
    copies: 2
    rules: on gong_struck do this.player.glory += 1

  martyr:
    name: Martyr
    text: It takes the hits on your other fighters. When it is destroyed, you gain 2 glory.
    side: 2
    attack: 1
    rules: |
      before hit when target.player == this.player do target = this
      on destroyed(this) do this.player.glory += 2

items:
  shield:
    name: Shield
    text: Hits on its bearer are 2 weaker.
    side: 1
    rules: before hit(this.bearer) do blow -= 2

  amulet:
    name: Amulet
    text: It is destroyed in place of its bearer.
    side: 2
    rules: |
      before destroyed(this.bearer)
        put this in this.player.grave
        cancel

examples:
  an_inner_event_runs_whole_before_the_outer_goes_on:
    variants: [echoes]
    steps:
      - given: announce horn_blown
      - expect: >
          table.notes == ["before horn", "horn", "before echo", "echo", "after echo", "horn again", "after horn"]

  an_action_is_paid_for_before_its_triggers:
    variants: [watch]
    steps:
      - play: boast 1
      - expect: table.notes == ["paid", "not done", "done"]

  a_before_trigger_still_sees_what_lasts_until_its_event:
    variants: [watch]
    steps:
      - given: |
          modify omen by 1 until bell_rang
          announce bell_rang
      - expect: table.notes == ["lasting", "ended"]

  variants_then_the_scenario_then_cards_by_id:
    scenario: temple
    steps:
      - given: |
          field([bard, abbot])
          announce gong_struck
      - expect: table.notes == ["variant", "scenario", "abbot", "bard"]

  the_base_rules_come_before_a_variant:
    variants: [watch]
    steps:
      - given: announce destroyed(rat)
      - expect: table.tally == 1

  each_copy_in_play_triggers:
    steps:
      - given: |
          field(those who in fighters where who == drummer)
          announce gong_struck
      - expect: [south.glory == 2, table.notes is empty]

  before_changes_a_number:
    steps:
      - given: |
          field([knight, squire])
          put shield in knight.gear
          for who in north.camp do announce hit(who, 6)
      - expect: [knight in north.camp, knight.wounded, squire in north.grave]

  before_changes_a_piece:
    steps:
      - given: field([knight, rat, martyr])
      - play: [attack knight rat, pass]
      - expect: [rat in south.camp, martyr in south.grave]

  this_in_brackets_applies_wherever_the_card_is:
    steps:
      - given: announce destroyed(rat)
      - expect: south.glory == 0
      - given: announce destroyed(martyr)
      - expect: south.glory == 2

  cancel_stops_an_event_and_its_on_triggers:
    steps:
      - given: |
          field([martyr])
          put amulet in martyr.gear
          announce destroyed(martyr)
      - expect: [martyr in south.camp, amulet in south.grave, south.glory == 0]

  a_cancelled_event_ends_nothing_that_lasts_until_it:
    variants: [modesty]
    steps:
      - given: |
          modify omen by 1 until bell_rang
          announce bell_rang
      - expect: omen == 11

  a_cancelled_action_stays_paid_for:
    variants: [modesty]
    steps:
      - play: boast 3
      - expect: [north.power == 7, north.glory == 0, table.notes is empty]
      - play: boast 1
      - expect: [north.glory == 1, 'table.notes == ["boasted"]']

  on_setup_follows_the_setup:
    variants: [head_start]
    with: {opening: 3, draws: 1}
    steps:
      - play: pass
      - expect: [south.glory == 3, count(south.hand) == 4]
