# Values, operators and functions. Some are tried twice, because constants may be worked out before play.

choices:
  tide: [low, rising, high]
  pitch: [high, low]

kinds:
  place:
    section: places
    printed:
      roads: {type: optional list of place, mutual: yes}
      rivers: optional list of place
      tolls: optional map of trait to number
      drums: {type: optional list of number, repeats: yes, max: 4}
      motto: {type: word, default: '"none"'}
    changing:
      flooded: switch
      tide: {type: tide, default: rising}
      lord: seat
      champion: fighter
    values:
      dry_roads: those place in this.roads where not place.flooded

  banner:
    section: banners
    one_for_each: place

# keep - ford - mill, and an island apart
places:
  keep: {name: Keep, roads: [ford], rivers: [ford], tolls: {flying: 2, quick: 5}, motto: hold fast}
  ford: {name: Ford, roads: [mill], drums: [2, 1, 2]}
  mill: {name: Mill}
  island: {name: Island}

examples:
  arithmetic:
    steps:
      - expect: [7 + 2 == 9, 7 - 2 == 5, 7 * 2 == 14, 7 / 2 == 3, -7 / 2 == -4, 7 mod 4 == 3, -7 mod 4 == 1]
      - given: table.tally = 7
      - expect:
          - table.tally + 2 == 9
          - table.tally - 9 == -2
          - table.tally * 2 == 14
          - table.tally / 2 == 3
          - -table.tally / 2 == -4
          - table.tally mod 4 == 3

  operators_bind_as_in_school:
    steps:
      - expect:
          - 2 + 3 * 4 == 14
          - (2 + 3) * 4 == 20
          - 10 - 3 - 2 == 5
          - 24 / 4 / 2 == 3
          - 1 + 7 mod 4 == 4
          - 1..1 + 2 == [1, 2, 3]
          - yes or yes and no
          - not (not no and no)
          - not 1 == 2

  comparisons:
    steps:
      - given: table.tally = 2
      - expect:
          - (table.tally == n for n in 1..3) == [no, yes, no]
          - (table.tally != n for n in 1..3) == [yes, no, yes]
          - (table.tally < n for n in 1..3) == [no, no, yes]
          - (table.tally <= n for n in 1..3) == [no, yes, yes]
          - (table.tally > n for n in 1..3) == [yes, no, no]
          - (table.tally >= n for n in 1..3) == [yes, yes, no]

  logic:
    steps:
      - given: ford.flooded = yes
      - expect:
          - (ford.flooded and place.flooded for place in [ford, mill]) == [yes, no]
          - (mill.flooded or place.flooded for place in [ford, mill]) == [yes, no]
          - (not place.flooded for place in [ford, mill]) == [no, yes]

  words:
    steps:
      - expect: [keep.motto == "hold fast", keep.motto != "hold", mill.motto == "none"]

  choosing_between_values:
    steps:
      - given: ford.flooded = yes
      - expect:
          - (1 if ford.flooded else 2) == 1
          - (1 if mill.flooded else 2 if keep.flooded else 3) == 3

  joining_and_removing:
    steps:
      - given: field([knight, squire, ogre])
      - expect:
          - north.camp + south.camp == [knight, squire, ogre]
          - north.camp + ogre == [knight, squire, ogre]
          - seats.camp - [knight, ogre] == [squire]
          - north.camp - knight == [squire]
          - north.camp != [squire, knight]

  membership:
    steps:
      - given: field([knight])
      - expect:
          - (who in north.camp for who in [knight, squire]) == [yes, no]
          - (who not in north.camp for who in [knight, squire]) == [no, yes]
          - (player.camp is empty for player in seats) == [no, yes]
          - (player.camp is not empty for player in seats) == [yes, no]

  ranges_include_both_ends:
    steps:
      - expect: ["-1..1 == [-1, 0, 1]", "2..2 == [2]", 3..2 is empty, 3 in 1..3, 4 not in 1..3]

  items_count_from_one:
    steps:
      - given: field([knight, squire])
      - expect:
          - north.camp[1] == knight and north.camp[2] == squire
          - north.camp[0] == nothing and north.camp[3] == nothing and north.camp[-1] == nothing
          - keep.tolls[flying] == 2 and keep.tolls[quick] == 5
          - flying in keep.tolls and sixth_sense not in keep.tolls

  a_field_of_a_list_is_one_flat_list:
    steps:
      - given: field([knight, squire, ogre])
      - expect:
          - north.camp.attack == [4, 2]
          - seats.camp.attack == [4, 2, 5]
          - "[wyvern, rat, seer].traits == [flying, flying, sixth_sense]"

  a_field_of_nothing_is_blank:
    steps:
      - expect:
          - sword.bearer == nothing
          - sword.bearer.player == nothing
          - sword.bearer.attack == 0
          - sword.bearer.wounded == no
          - sword.bearer.gear == []

  searching:
    steps:
      - given: field([knight, squire])
      - expect:
          - ((any who in north.camp where who.attack > n) for n in [1, 3, 4]) == [yes, yes, no]
          - ((no who in north.camp where who.attack > n) for n in [1, 3, 4]) == [no, no, yes]
          - ((all who in north.camp have who.attack > n) for n in [1, 3, 4]) == [yes, no, no]
          - (those who in north.camp where who.attack < 3) == [squire]
          - (who.attack * 2 for who in north.camp) == [8, 4]
          - (who.attack * 2 for who in north.camp where who.life == 3) == [8]

  searching_an_empty_list:
    steps:
      - expect:
          - not any who in north.camp where who.attack > 0
          - no who in north.camp where who.attack > 0
          - all who in north.camp have who.attack > 99

  is_tests_a_kind_and_opens_its_fields:
    steps:
      - given: |
          hold([sword, knight, fury, squire])
          for card in north.hand
            if card is fighter then table.tally += card.life
      - expect:
          - table.tally == 5
          - (card is fighter for card in north.hand) == [no, yes, no, yes]
          - (card is not spell for card in north.hand) == [yes, yes, no, yes]
          - (those card in north.hand where card is fighter and card.attack > 2) == [knight]
          - ((card.attack if card is fighter else 0) for card in north.hand) == [0, 4, 0, 2]
          - (card.attack for card in north.hand where card is fighter) == [4, 2]
          - (those card in north.hand where card is fighter).attack == [4, 2]

  counting:
    steps:
      - given: field([squire, knight, archer])
      - expect:
          - count(north.camp) == 3 and sum(north.camp.attack) == 9
          - min(north.camp.attack) == 2 and max(north.camp.attack) == 4
          - max([-3, -2]) == -2
          - count(south.camp) == 0 and sum(south.camp.attack) == 0
          - min(south.camp.attack) == 0 and max(south.camp.attack) == 0

  ends_repeats_and_positions:
    steps:
      - given: field([squire, knight, archer])
      - expect:
          - first(north.camp) == squire and last(north.camp) == archer
          - first(south.camp) == nothing and last(south.camp) == nothing
          - ford.drums == [2, 1, 2] and distinct(ford.drums) == [2, 1]
          - position(knight, north.camp) == 2 and position(ogre, north.camp) == 0

  random_picks_every_item_and_no_other:
    steps:
      - given: repeat 100 times do note(random(["a", "b", "c"]))
      - expect:
          - count(distinct(table.notes)) == 3
          - all each in table.notes have each in ["a", "b", "c"]

  neighbouring_options_stop_at_the_ends:
    steps:
      - expect: [next(ford.tide) == high, previous(ford.tide) == low]
      - expect: [next(next(ford.tide)) == high, previous(previous(ford.tide)) == low]

  a_choice_before_an_option_says_whose_it_is:
    steps:
      - expect: [next(tide.low) == rising, next(pitch.high) == low, place.ford in keep.roads]

  holder_looks_through_every_layer:
    steps:
      - given: |
          put knight in south.camp
          put sword in knight.gear
      - expect:
          - holder(sword, fighter) == knight
          - holder(sword, card) == knight
          - holder(sword, seat) == south
          - holder(sword, table) == nothing

  distance_follows_a_field_or_a_value:
    steps:
      - expect:
          - (distance(keep, place, roads) for place in [keep, ford, mill, island]) == [0, 1, 2, 999999]
          - distance(keep, ford, rivers) == 1 and distance(ford, keep, rivers) == 999999
          - distance(keep, mill, dry_roads) == 2
      - given: ford.flooded = yes
      - expect: distance(keep, mill, dry_roads) == 999999

  a_local_hides_an_id:
    steps:
      - given: |
          let knight = ogre
          table.tally = knight.attack
      - expect: table.tally == 5

  a_line_can_be_continued:
    steps:
      - given: |
          # A comment on a line of its own.
          field([knight,
                 squire])  # And one after an effect.
          for who in north.camp
            where who.attack > 9
            or who.attack > 1
            and who.life < 3 do note("one")
          let sturdy = all who in north.camp
            have who.life > 2
          if not sturdy then note("# no comment")
      - expect: 'table.notes == ["one", "# no comment"]'
