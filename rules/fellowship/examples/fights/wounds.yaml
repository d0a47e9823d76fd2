# Poison, regeneration and healing.

examples:
  ability_poisoned_weapon_kills_at_the_end_of_the_owners_next_round:
    steps:
      - given: |
          stand(field, [pilgrim, orc_5])
          grant(orc_5, poisoned_weapon)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass, pick nothing]
      - {play: pass, until: table.round == 2 and phase == response}
      - {play: 2 pass, expect: pilgrim.place == field}
      - {play: 1 pass, expect: pilgrim in seat_1.graveyard}

  ability_poisoned_weapon_needs_a_new_wound:
    steps:
      - given: |
          stand(field, [pilgrim, mage, orc_4, orc_5])
          for orc in [orc_4, orc_5] do grant(orc, poisoned_weapon)
          mage.wounded = yes
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick orc_4, pick orc_5, pick orc_4, pick pilgrim, pass, pass, pick nothing]
      - {play: pass, until: table.round == 3}
      - expect: field.heroes == [pilgrim, mage]

  ability_poisoned_weapon_does_not_poison_an_enemy:
    steps:
      - given: |
          stand(field, [pilgrim, orc_2])
          grant(pilgrim, poisoned_weapon)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pass, pass, pick nothing]
      - expect: [orc_2.wounded, orc_2.poison == 0]

  poison_from_anothers_round_kills_at_the_end_of_the_owners_next:
    steps:
      - given: stand(field, [pilgrim])
      - {play: pass, until: table.active == seat_2}
      - given: announce poisoned(pilgrim)
      - {play: pass, until: table.round == 2 and table.active == seat_2}
      - expect: pilgrim in seat_1.graveyard

  more_poison_does_not_put_death_off:
    steps:
      - given: |
          stand(field, [pilgrim])
          announce poisoned(pilgrim)
      - {play: pass, until: table.round == 2}
      - given: announce poisoned(pilgrim)
      - {play: pass, until: table.active == seat_2}
      - expect: pilgrim in seat_1.graveyard

  ability_regeneration_heals_at_the_start_of_the_owners_next_round:
    steps:
      - given: |
          stand(field, [pilgrim, mage, orc_2])
          for who in field.heroes + field.enemies do who.wounded = yes
          for who in [pilgrim, orc_2] do grant(who, regeneration)
      - {play: pass, until: phase == response}
      - expect: orc_2.wounded
      - {play: pass, until: table.active == seat_2}
      - expect: [not orc_2.wounded, pilgrim.wounded]
      - {play: pass, until: table.round == 2}
      - expect: [not pilgrim.wounded, mage.wounded]

  ability_healing_removes_a_wound_and_its_poison:
    steps:
      - given: |
          stand(field, [pilgrim, mage, orc_5])
          grant(orc_5, poisoned_weapon)
          grant(pilgrim, healing)
      - {play: pass, until: phase == ambush}
      - play: [attack field, pick mage, pass, pass, pick nothing, pass, heal mage pilgrim]
      - {play: pass, until: table.round == 3}
      - expect: [not mage.wounded, mage.place == field]

  ability_healing_works_once_in_each_of_the_owners_rounds:
    steps:
      - given: |
          stand(field, [pilgrim, mage])
          for hero in seat_1.party do hero.wounded = yes
          grant(pilgrim, healing)
      - play: heal pilgrim pilgrim
      - {refuse: heal mage pilgrim, because: once}
      - {play: pass, until: table.active == seat_2 and phase == ambush}
      - {refuse: 1 heal mage pilgrim, because: own_round}
      - {play: pass, until: table.round == 2}
      - play: heal mage pilgrim

  ability_healing_needs_an_untapped_healer_beside_a_wounded_fighter_of_ones_own:
    steps:
      - given: |
          stand(field, [pilgrim, mage, orc_1])
          stand(ford, [knight])
          for who in [hero.mage, hero.knight, orc_1] do who.wounded = yes
          grant(pilgrim, healing)
          hold([potion])
      - {refuse: [heal pilgrim pilgrim, heal orc_1 pilgrim], because: wounded}
      - {refuse: heal mage potion, because: on_table}
      - {refuse: heal knight pilgrim, because: together}
      - {refuse: heal mage mage, because: able}
      - given: pilgrim.tapped = yes
      - {refuse: heal mage pilgrim, because: untapped}

  ability_destroyed_sends_a_card_to_the_graveyard_once_it_has_healed:
    steps:
      - given: |
          lodge([pilgrim, mage])
          carry(pilgrim, [potion])
          mage.wounded = yes
      - play: heal mage potion
      - expect: [not mage.wounded, potion in seat_1.graveyard]
