# The cards that turn up on the map. To make a new one, copy one of these and give it another id.
#
#   needs    the abilities that those who stand at the card must have among them
#   effort   what it costs to resolve
#   places   where it may turn up; anywhere, if you leave this out
#
# A card that nobody resolves is gone at the end of its second round.

situations:
  # Path cards: you need these to win.
  lamp_oil:
    name: Barrel of Lamp Oil
    text: It bobs just out of reach.
    type: path
    needs: [sailing]
    effort: 2
    copies: 2

  lens:
    name: Spare Lens
    text: A crab has been using it as a window.
    type: path
    needs: [tinkering]
    effort: 3
    places: [wreck]

  key:
    name: The Keeper's Key
    text: A gull has it, and will trade only for a pancake.
    type: path
    needs: [cooking]
    effort: 2
    places: [gull_rock, village]

  matches:
    name: Soggy Matches
    text: They need a gentle oven and a steady hand.
    type: path
    needs: [cooking, tinkering]
    effort: 2

  # Opportunities: these give an ability. The `reward` is an item, a skill, a site or team equipment.
  toolbox:
    name: Washed-up Toolbox
    type: opportunity
    needs: [sailing]
    effort: 1
    reward: item
    grants: tinkering

  old_sailor:
    name: Hungry Old Sailor
    text: He teaches knots to anyone who brings soup.
    type: opportunity
    needs: [cooking]
    effort: 1
    reward: skill
    grants: sailing

  # Threats: one that is left too long harms everyone at its place, and the boat too.
  squall:
    name: Squall
    type: threat
    needs: [sailing]
    effort: 2

  # A card may change the rules. `text` tells the players, and `rules` tells the program, so write both.
  walrus:
    name: Sleepy Walrus
    text: The boat cannot sail to this place. He moves only for food.
    type: threat
    needs: [cooking]
    effort: 2
    rules: |
      forbid sail when to == this.place
