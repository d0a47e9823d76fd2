# Where cards go when they are spent or destroyed (rule 8).

examples:
  rule_8_events_effects_spells_and_gifts_go_to_the_graveyard:
    steps:
      - given: |
          stand(field, [mage, druid])
          make_points(seat_1)
          hold([fair, cheer, glow, prayer])
      - play: [play fair, play cheer, cast glow mage, cast prayer druid]
      - expect: seat_1.graveyard == [fair, cheer, glow, prayer]

  rule_8_an_event_of_an_adventure_in_play_goes_to_the_pile:
    steps:
      - given: |
          seat_1.started = yes
          hold([omen])
      - play: play omen
      - expect: [omen in seat_1.deeds, seat_1.graveyard is empty]

  rule_8_a_rivals_adventure_sends_its_event_to_the_pile_too:
    with: {deck_1: thieving, deck_2: heroic}
    steps:
      - given: |
          seat_1.started = yes
          hold([omen])
      - play: play omen
      - expect: omen in seat_1.deeds

  rule_8_an_event_of_an_adventure_that_nobody_plays_goes_to_the_graveyard:
    with: {deck_1: thieving}
    steps:
      - given: |
          seat_1.started = yes
          hold([omen])
      - play: play omen
      - expect: omen in seat_1.graveyard

  rule_8_attachments_die_with_their_bearer:
    steps:
      - given: |
          stand(field, [pilgrim, orc_8])
          carry(pilgrim, [dagger, dog])
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass]
      - expect: seat_1.graveyard == [dagger, dog, pilgrim]

  rule_8_a_destroyed_card_of_its_owners_adventure_goes_under_the_deck:
    steps:
      - given: |
          stand(field, [pilgrim, bandits])
          carry(pilgrim, [pouch])
          destroy(pilgrim)
      - expect: [last(seat_1.deck) == pouch, "seat_1.graveyard == [pilgrim]"]
      - given: destroy(bandits)
      - expect: last(seat_1.deck) == bandits

  rule_8_a_destroyed_card_of_a_rivals_adventure_goes_to_the_graveyard:
    with: {deck_1: thieving, deck_2: heroic}
    steps:
      - given: |
          stand(field, [bandits])
          destroy(bandits)
      - expect: bandits in seat_1.graveyard

  a_location_is_never_destroyed:
    steps:
      - given: |
          lay([field])
          destroy(field)
      - expect: field in table.path
