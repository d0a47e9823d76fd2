# An add-on to The Fellowship. It may use every card of that set, and leaves the set itself as it is.
# Your own cards are in cards.yaml, and your deck is in decks.yaml.
# Change something, save, and run `vlastovka validate` in this folder. It says what is wrong, and how to mend it.

format: 1
name: The Woodland Watch
extends: fellowship
language: en

scenarios:
  challenge:
    name: The Challenge
    intro: A new party sets out for Zelin, with a drummer at its head. The mages mean to be home before it.
    deck_1: watch      # yours
    deck_2: uroczysko  # one that comes with the game
