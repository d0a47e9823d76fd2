# Every construct of docs/language.md and docs/rules.md, each with an example that fails if it goes wrong.
# Cards and variants that serve one subject stand in that subject's file.
format: 1
name: The language, by a duel
rules: ./duel
language: en

default_scenario: drill
scenarios:
  # Nothing is drawn, so each example lays out only the cards that it is about.
  drill: {name: Drill}
  match: {name: Match, opening: 10, draws: 3, rounds: 5, power: 6}

values:
  north: seats[1]
  south: seats[2]

fighters:
  knight: {name: Knight, side: 1, attack: 4, life: 3, cost: 3}
  squire: {name: Squire, side: 1, attack: 2, cost: 2}
  archer: {name: Archer, side: 1, attack: 3, life: 1, traits: [quick]}
  militia: {name: Militia, side: 1, attack: 1, copies: 3}

  ogre: {name: Ogre, side: 2, attack: 5, life: 4, cost: 4}
  wyvern: {name: Wyvern, side: 2, attack: 2, traits: [flying]}
  seer: {name: Seer, side: 2, attack: 1, traits: [flying, sixth_sense]}
  rat: {name: Rat, side: 2, attack: 1, cost: 0}

items:
  sword:
    name: Sword
    text: Its bearer has +2 strength.
    side: 1
    rules: modify strength(this.bearer) by 2

# The examples write down what happens, in order, with `note`.
kinds:
  table:
    changing:
      notes: list of word
      tally: number

procedures:
  note:
    params: {what: word}
    does: table.notes += [what]

  # Puts cards straight into their owners' camps or hands.
  field:
    params: {who: list of fighter}
    does: for each in who do put each in each.player.camp
  hold:
    params: {what: list of card}
    does: for each in what do put each in each.player.hand
