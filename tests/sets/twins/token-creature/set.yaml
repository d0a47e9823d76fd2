format: 1
name: token-creature
language: en
extends: fellowship

enemies:
  wolf_token: {name: Wolf token, form: creature, race: beast, attack: 1, life: 1, cost: 0, made: 4}  # allow card-in-no-deck: it is made
effect_cards:
  howl:
    name: Howl
    text: Put two 1/1 Wolf tokens on the last location.
    rules: |
      on played(this)
        repeat 2 times do make wolf_token for player in last(table.path).enemies
examples:
  e:
    with: {deck_1: mine, first_draw: 0, hand_size: 0, skip_idle: no}
    steps:
      - given: |
          put howl in seats[1].hand
          put kurhan in table.path
      - expect: copies(wolf_token) is empty
      - play: play howl
      - expect: count(seats[1].enemies) == 2 and count(copies(wolf_token)) == 2
decks:
  mine:
    name: Mine
    adventure: cienie_nad_zelinem
    cards: {
      karczma_na_szlaku: 3, bandyci: 3, zasadzka: 3, wrzosowiska_zelinu: 3, sakwa_polnych_ziol: 3, bitwa_o_wioske: 3,
      swiety_gaj: 5, kurhan: 4, zrodlo_rusalek: 4, lowczyni: 5, drwal: 5, zielarka: 5,
      wataha_wilkow: 5, niedzwiedz: 5, wilczarz: 3, howl: 3,
    }
