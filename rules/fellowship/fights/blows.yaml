# Blows, and what they do (rules 21 to 24, and 27).

kinds:
  fighter:
    changing:
      wounded: switch  # its strength is halved
      prepared: switch  # it has chosen its weapons and split its power for this fight
      power_in_attack: number  # the power that it adds to its attack in this fight
      power_in_life: number  # the power that it adds to its life in this fight
    values:
      # Taken off each blow at it. Defensive spells raise it.
      ward: 0

  hero:
    changing:
      striking: switch  # it is dealing a blow just now

values:
  # Rule 21: the attack with every modifier, against one foe.
  strength:
    params: {who: fighter, foe: fighter}
    is: who.attack

  # The enemies that strike one blow together.
  band:
    params: {blow: number}
    is: those enemy in attackers where enemy.blow == blow and not enemy.tapped

rules:
  # Rule 23
  wound: modify strength halved when who.wounded

  # Rule 27
  magical_attack: modify fighter.attack to 0 when fighter.style == style.magical
  power_points: |
    modify fighter.attack by fighter.power_in_attack
    modify fighter.life by fighter.power_in_life

  floor: |
    modify fighter.attack at least 0
    modify fighter.life at least 1

procedures:
  prepare_fighters: |
    for who in attackers + defenders do prepare(who)

  prepare:
    params: {who: fighter}
    does: |
      who.prepared = yes
      choose_weapons(who)
      if who.style != physical
        ask who.owner for points in 0..count(who.power) saying split_power(who)
        who.power_in_attack = points
        who.power_in_life = count(who.power) - points

  exchange_blows: |
    for blow in 1..table.blows
      let hero = first(band(blow)).foe
      if hero.can_fight then duel(blow, hero)

  # Rules 24 and 28: the hero only answers, unless it has the sixth sense.
  duel:
    params: {blow: number, hero: hero}
    does: |
      if sixth_sense in hero.abilities
        ask hero.owner for enemy in band(blow) saying whom_to_strike(hero)
        hero_strikes(hero, enemy)
        strike(band(blow), hero)
      else
        strike(band(blow), hero)
        if not hero.can_fight then stop
        ask hero.owner for enemy in band(blow) where quick_attack not in enemy.abilities saying whom_to_strike(hero)
        hero_strikes(hero, enemy)

  hero_strikes:
    params: {hero: hero, enemy: enemy}
    does: |
      hero.striking = yes
      strike([hero], enemy)
      hero.striking = no

  # Rule 25: the attacks of several strikers add up to one blow.
  strike:
    params: {strikers: list of fighter, target: fighter}
    does: |
      if strikers is empty or target.place != table.battlefield then stop
      for striker in strikers do announce swung(striker, target)
      announce struck(target, sum(strength(striker, target) for striker in strikers), strikers)

  # Rule 32: spells strike after the enemies have, and get no blow back.
  strike_with_spells: |
    for enemy in lingering_attackers where enemy.spell_force > 0 and enemy.attacking
      announce blasted(enemy)
      announce struck(enemy, enemy.spell_force, [])

events:
  swung:  # a fighter is about to strike
    params: {striker: fighter, target: fighter}
    shows: {attack: "strength(striker, target)"}

  blasted:  # spells are about to strike an enemy
    params: {target: enemy}
    shows: {force: target.spell_force}

  struck:  # a blow falls, and hits if its force, less the `ward`, beats the target's strength (rule 22)
    params: {target: fighter, force: number, strikers: list of fighter}
    shows: {attack: "strength(target, first(strikers))", life: target.life}
    does: |
      if target.ward != 0 then announce warded(target)
      let left = force - target.ward
      if left > strength(target, first(strikers)) then announce hit(target, left, strikers)
      else announce missed(target)

  hit:  # a blow has got through, and destroys, wounds or is withstood
    params: {target: fighter, force: number, strikers: list of fighter}
    does: |
      if force >= 2 * target.life then destroy(target)
      else if force > target.life and not target.wounded then announce wounded(target, strikers)
      else announce withstood(target)

  wounded:  # a fighter is wounded; cards announce it with an empty list of strikers
    params: {target: fighter, strikers: list of fighter}
    does: target.wounded = yes

  warded:  # a ward weakens a blow
    params: {target: fighter}
    shows: {ward: target.ward}
  missed: {params: {target: fighter}}  # a blow was too weak to hit
  withstood: {params: {target: fighter}}  # a hit did no harm

questions:
  split_power:
    params: {who: fighter}
    shows: {power: count(who.power)}
  whom_to_strike: {params: {hero: hero}}
