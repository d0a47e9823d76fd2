# Your own cards. `vlastovka schema fellowship --format markdown` lists every kind of card and its fields.
# A card comes into the game through a deck, so add each new one to decks.yaml.

heroes:
  drummer:
    name: Drummer
    # `text` tells the players, and `rules` tells the program, so write both.
    text: When you play the Drummer, draw a card.
    profession: scout
    cost: 2     # in points of any sort
    points: 1   # what he makes each round
    attack: 1
    life: 3
    rules: |
      on played(this) do draw(player, 1)
