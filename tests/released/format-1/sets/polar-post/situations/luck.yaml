# Opportunities. Each `grants` an ability, and its `reward` says who has it from then on.

situations:
  # An item is carried, and can change hands.
  snow_shovel:
    name: Snow Shovel
    text: Also good for sliding downhill.
    type: opportunity
    needs: [mending]
    effort: 1
    reward: item
    grants: digging

  dog_biscuits:
    name: Dog Biscuits
    text: While they are in the basket, the sledge goes 1 trail further.
    type: opportunity
    needs: [tracking]
    effort: 1
    reward: item
    grants: mushing
    rules: modify scenario.sail_range by 1 when this in vehicle.hold

  snowshoes:
    name: Snowshoes
    text: Whoever has them pays 1 effort less to help a friend along.
    type: opportunity
    needs: [mending]
    effort: 2
    reward: item
    grants: tracking
    rules: modify cost of escort by -1 when who == this.carrier

  cocoa_flask:
    name: Cocoa Flask
    text: Still hot! Resolve it, and you gain 2 effort.
    type: opportunity
    needs: [digging]
    effort: 1
    reward: item
    grants: first_aid
    rules: on resolved(this) do team.effort += 2

  # A skill stays with the character who learns it.
  mushing_lesson:
    name: Mushing Lesson
    text: “Gee” means right and “haw” means left. The dogs know that already.
    type: opportunity
    needs: [mushing]
    effort: 2
    reward: skill
    grants: mushing

  grannys_knots:
    name: Granny's Knots
    text: Find her lost reindeer, and she will teach you all seven.
    type: opportunity
    needs: [tracking]
    effort: 2
    places: [reindeer_camp, birch_wood]
    reward: skill
    grants: mending

  # Site equipment stays where it was found, for whoever is there.
  snug_igloo:
    name: Snug Igloo
    text: Once you have built it, no postie here can be harmed.
    type: opportunity
    needs: [digging]
    effort: 2
    places: [frozen_lake, blue_cave, windy_pass]
    reward: site
    grants: first_aid
    rules: |
      before harmed when this in who.place.equipment do cancel

  # Team equipment stands at the base.
  old_telescope:
    name: Old Telescope
    text: From the Post Office roof you can count the reindeer.
    type: opportunity
    needs: [mending]
    effort: 1
    places: [post_office, birch_wood]
    reward: team
    grants: tracking
