# Checks that each card is whole, and comes into some game.
# `wrong` and `right` are files to add to ../starter, which `vlastovka explain` shows. The words are in ../texts/checks.

checks:
  reward_named:
    for: {card: situation}
    holds: card.type != opportunity or (card.reward != nothing and card.grants != nothing)
    at: card
    wrong: |
      situations:
        oars:
          name: Spare Oars
          type: opportunity
          needs: [tinkering]
          effort: 1
          reward: item
    right: |
      situations:
        oars:
          name: Spare Oars
          type: opportunity
          needs: [tinkering]
          effort: 1
          reward: item
          grants: sailing

  reward_misplaced:
    for: {card: situation}
    holds: card.type == opportunity or (card.reward == nothing and card.grants == nothing)
    at: card.type
    wrong: |
      situations:
        oars:
          name: Spare Oars
          type: threat
          needs: [tinkering]
          effort: 1
          reward: item
          grants: sailing
    right: |
      situations:
        oars:
          name: Spare Oars
          type: opportunity
          needs: [tinkering]
          effort: 1
          reward: item
          grants: sailing

  has_a_place:
    for: {card: situation}
    holds: all copy in copies(card) have any place in locations where allowed_at(copy, place)
    at: card.places
    wrong: |
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          map: [village, gull_rock]
          goal: gull_rock
    right: |
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          map: [village, gull_rock]
          goal: gull_rock
          deck: [lamp_oil, key, matches, squall]

  card_unused:
    for: {card: situation}
    severity: warning
    anywhere: yes
    holds: copies(card) is not empty
    at: card
    wrong: |
      situations:
        ice: {name: Ice, type: threat, needs: [sailing], effort: 2, pack: winter}
    right: |
      situations:
        ice: {name: Ice, type: threat, needs: [sailing], effort: 2, pack: winter}
      scenarios:
        second_night:
          name: The Second Night
          based_on: dark_night
          deck: [lamp_oil, lens, key, matches, ice]
