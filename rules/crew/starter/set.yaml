# Your game: its places, its people and its story. The cards are in cards.yaml.
# Change something, save, and run `vlastovka validate` in this folder. It says what is wrong, and how to mend it.
#
# From a # on, a line is a note for you. Indent with spaces, never with tabs.
# A word such as `gull_rock` is an id: the name by which these files mention a thing. Players see its `name`.

format: 1
name: The Dark Lighthouse
rules: crew
language: en

# What characters can do. A `role` also allows a move: a pilot sails, `repair` mends the boat, `heal` mends people.
abilities:
  sailing: {name: Sailing, role: pilot}
  tinkering: {name: Tinkering, role: repair}
  cooking: {name: Cooking, role: heal}

# The map. A link works both ways, so write it only once.
#
#   Village --- Gull Rock --- Old Wreck --- Lighthouse
locations:
  village: {name: Village, links: [gull_rock]}
  gull_rock: {name: Gull Rock, links: [wreck]}
  wreck: {name: Old Wreck, links: [lighthouse]}
  lighthouse: {name: Lighthouse}

characters:
  ada: {name: Ada, ability: sailing}
  bo: {name: Bo, ability: tinkering}
  cleo: {name: Cleo, ability: cooking}

vehicles:
  teacup: {name: The Teacup}

scenarios:
  dark_night:
    name: A Dark Night
    # After `>-` a text may go on over several lines.
    intro: >-
      The lighthouse has gone dark, and the ferry is due at midnight. Find three things that will light it again,
      and bring everyone and the boat to the Lighthouse.
    won: The beam sweeps the bay, and the ferry toots its thanks. Cleo puts the kettle on.
    lost: The ferry spends the night on a sandbank. You will be hearing about this for years.
    crew: [ada, bo, cleo]  # three to five characters
    vehicle: teacup
    base: village          # where everyone starts
    goal: lighthouse       # where everyone must end
    paths: 3               # how many path cards it takes to win
    rounds: 4              # fewer rounds make the game harder
    effort: 6              # what the whole crew may spend in one round
