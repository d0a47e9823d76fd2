# The parts, shown one example at a time. Each example switches on the parts that it is about.
format: 1
name: Crew parts
extends: ..

situations:
  rope: {name: Rope Bridge, type: path, needs: [sailing], effort: 2, test: 13, failure: slip, pack: parts}
  tonic: {name: Tonic, type: opportunity, needs: [medicine], effort: 1, reward: item, use: sip, uses: 2, pack: parts}
  siren: {name: Siren, type: path, needs: [sailing], effort: 1, story: song, pack: parts}
  eel: {name: Eel, type: threat, needs: [sailing], effort: 1, pack: brought}
  rats: {name: Rats, type: threat, needs: [carpentry], effort: 1, copies: 3, spreads: yes, pack: parts}
  kraken: {name: Kraken, type: threat, needs: [sailing], effort: 2, stages: [wounded, dying], pack: foe}
  oar: {name: Oar, type: opportunity, needs: [sailing], effort: 1, reward: item, grants: sailing, price: 2, pack: wares}
  course: {name: Course, type: opportunity, needs: [sailing], effort: 1, reward: skill, grants: medicine, price: 3, pack: wares}

stages:
  wounded: {name: Wounded, needs: [carpentry], story: slip}
  dying: {name: Dying, needs: [medicine], effort: 4}

flags:
  befriended: {name: Befriended}

outcomes:
  slip: {name: Slip, harms: yes}
  sip: {name: Sip, heals: yes}
  song: {name: Song, text: She sings., choices: [sing_along, cast_a_net, ask_a_favour, pay_her]}
  sing_along: {name: Sing along, effort: -2, raises: befriended, unless: befriended}
  cast_a_net: {name: Cast a net, brings: eel, damages: yes}
  ask_a_favour: {name: Ask a favour, only_if: befriended, repairs: yes}
  pay_her: {name: Pay her, gold: -3}
  landslide: {name: Landslide, closes: reef, infects: 1}

event_cards:
  calm_sea: {name: Calm Sea, text: Nobody sails., rules: forbid sail}
  feast: {name: Feast, effort: 2}

tasks:
  see_the_reef: {name: See the reef, visit: reef}
  beat_the_gale: {name: Beat the gale twice, resolve: gale, times: 2}
  keep_the_saw: {name: Keep the saw, holding: saw, unharmed: yes, undamaged: yes, from_round: 2, by_round: 2}
  make_a_friend: {name: Make a friend, flag: befriended}

secret_goals:
  collector: {name: Collector, items: 1}
  explorer: {name: Explorer, paths: 1}

scenarios:
  # All at once, for the tests that play every scenario at random.
  everything:
    name: Everything
    based_on: calm
    variants: [stories, event_deck, dice_tests, used_up, flood, market, plague, foe, mission, secret_goals]
    opening: 3
    arrivals: 2
    foe: kraken
    place_stories: {rock: song}
    closes: {home: 3}
    rules: modify scenario.deck with [rope, tonic, siren, rats]

default_scenario: calm
