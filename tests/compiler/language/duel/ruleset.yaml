# A small card duel, made up to use every construct of the language.
format: 1
name: Duel
language: en

settings:
  rounds: {type: number, default: 3, min: 1}
  power: {type: number, default: 10, min: 0}
  opening: {type: number, default: 0, min: 0}
  draws: {type: number, default: 0, min: 0}

flow:
  players: 2..3
  score: seat.glory
  setup: |
    for player in seats
      put (those card in cards where card.player == player) in player.deck
      shuffle player.deck
      draw(player, scenario.opening)
      player.power = scenario.power
  round: |
    table.round += 1
    for player in seats
      announce turn_began(player)
      offer main to player
      announce turn_ended(player)
    if table.round >= scenario.rounds then end game

phases:
  main: {name: Your turn}
  response: {name: Respond to the attack}
  counter: {name: Respond to the spell}

# Power comes back at the start of a turn, so what is left pays for responses in the others' turns.
payment:
  from: me.power

kinds:
  table:
    single: yes
    changing:
      round: number
    zones:
      stack: {type: spell, ordered: yes}

  seat:
    changing:
      power: number
      glory: number
      trophies: number
    zones:
      deck: {type: card, seen: face_down}
      hand: {type: card, seen: owner}
      camp: fighter
      grave: card
    values:
      rival: seats[position(this, seats) mod count(seats) + 1]

actions:
  pass:
    does: end turn

  boast:
    name: Boast
    text: Turn power into glory.
    label: Boast for {amount}
    log: "{me} gains {amount} glory."
    during: main
    params:
      amount: {type: number, from: 1..3}
    costs: amount
    does: me.glory += amount

  concede:
    during: main
    requires:
      behind: me.glory < me.rival.glory
    refusals:
      behind: You are not behind.
    does: win seats - me

events:
  turn_began:
    params: {player: seat}
    log: "{player} begins a turn."
    does: |
      player.power = scenario.power
      for who in player.camp do who.tapped = no
      draw(player, scenario.draws)
  turn_ended:
    params: {player: seat}

procedures:
  draw:
    params: {player: seat, amount: number}
    does: repeat amount times do put first(player.deck) in player.hand

checks:
  fighters_live:
    for: {who: fighter}
    holds: who.life > 0
    at: who.life
    severity: error
    message: A fighter needs some life.
    fix: Give it 1 or more.

screen:
  status: {of: table, as: line, fields: [round], text: "Round {round}"}
  players: {of: seat, fields: [power, glory, deck, hand, grave]}
  camps: {of: seat.camp, fields: [holder, attack, life, wounded, tapped, gear, text]}

menu: [attack, cast, muster, equip, boast, concede, pass]
