# An attack, the defender's responses, a blow, and a blow back.

values:
  strength:
    params: {who: fighter}
    is: who.attack
  force:
    params: {striker: fighter, target: fighter}
    is: strength(striker)

rules:
  wounds: modify strength halved when who.wounded
  spoils: on destroyed do who.player.rival.trophies += 1
  flight: modify force by 3 when flying in striker.traits and flying not in target.traits

actions:
  attack:
    during: main
    params: {attacker: fighter, target: fighter}
    requires:
      own: attacker in me.camp
      ready: not attacker.tapped
      enemy: target in (seats - me).camp
    costs: 1
    does: |
      attacker.tapped = yes
      offer response to target.player
      if sixth_sense in target.traits then trade_blows(target, attacker)
      else trade_blows(attacker, target)
      announce fight_ended

procedures:
  trade_blows:
    params: {one: fighter, other: fighter}
    does: |
      strike(one, other)
      if quick not in one.traits then strike(other, one)

  strike:
    params: {striker: fighter, target: fighter}
    does: |
      if any who in [striker, target] where who not in seats.camp then stop
      let blow = force(striker, target)
      if blow > strength(target) then announce hit(target, blow)

events:
  hit:
    params: {target: fighter, blow: number}
    does: |
      if blow >= 2 * target.life then announce destroyed(target)
      else if blow > target.life then target.wounded = yes

  destroyed:
    params: {who: fighter}
    log: "{who} is destroyed."
    does: |
      put who.gear in who.player.grave
      put who in who.player.grave
      who.wounded = no

  fight_ended: {}
