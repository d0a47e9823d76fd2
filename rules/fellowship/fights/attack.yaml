# An attack from its start to its end: who fights whom, and in what order (rules 19, 25, 26 and 28).

kinds:
  table:
    changing:
      battlefield: location  # where the fight is, or `nothing`
      blows: number  # how many blows the enemies will strike in this fight

  fighter:
    values:
      # It is untapped at the battlefield; a card may change that in the middle of a fight.
      can_fight: this.place == table.battlefield and not this.tapped

  enemy:
    changing:
      attacked: switch  # it has attacked in this round
      attacking: switch  # it takes part in this fight
      foe: hero  # the hero that it fights
      blow: number  # which of the blows it strikes, or adds to

  hero:
    changing:
      hiding: switch  # a rogue who cannot be attacked in this fight
    values:
      # How many enemies it fights one by one, before their attacks add up.
      fights_at_once: 3 if this.profession == knight else 2 if this.profession == warrior else 1
      foes: those enemy in attackers where enemy.foe == this  # the enemies that fight it

values:
  attackers: those enemy in table.battlefield.enemies where enemy.attacking  # the enemies in this fight
  defenders: those hero in distinct(attackers.foe) where hero.place == table.battlefield  # the heroes that they fight
  # The attackers that spells and raids can strike once the blows are over. The quick ones have fled by then.
  lingering_attackers: those enemy in attackers where quick_attack not in enemy.abilities

  may_attack:  # cards keep enemies off a hero by modifying this
    params: {enemy: enemy, hero: hero}
    is: yes

  prey:  # the heroes that an enemy could attack
    params: {enemy: enemy}
    is: >
      [] if enemy.tapped else (those hero in enemy.place.heroes
      where hero.owner == table.active and not hero.tapped and not hero.hiding and may_attack(enemy, hero))

  ready_enemies:  # a player's enemies at a place that could attack now
    params: {player: seat, place: location}
    is: those enemy in place.enemies where enemy.owner == player and not enemy.attacked and prey(enemy) is not empty

actions:
  attack:
    during: ambush
    params: {place: location}
    requires:
      enemies: place in me.enemies.place
      ready: ready_enemies(me, place) is not empty
    does: fight(me, place)

procedures:
  fight:
    params: {player: seat, place: location}
    does: |
      table.battlefield = place
      gather_attackers(player, place)
      announce fight_began(player, place)
      let_rogues_hide(place)
      assign_enemies(player)
      prepare_fighters()
      open_window(attack, [player] + player.rivals)
      exchange_blows()
      strike_with_spells()
      counterattack(place)
      dismiss_survivors(player)
      announce fight_ended

  gather_attackers:
    params: {player: seat, place: location}
    does: |
      ask player for enemy in ready_enemies(player, place) saying who_attacks
      join_attack(enemy)
      repeat count(ready_enemies(player, place)) times
        ask player for optional enemy in ready_enemies(player, place) saying who_else_attacks
        if enemy == nothing then stop
        join_attack(enemy)

  join_attack:
    params: {enemy: enemy}
    does: |
      enemy.attacking = yes
      enemy.attacked = yes

  # Those with a selective attack choose first. The defender assigns the rest, and sets the order of all.
  assign_enemies:
    params: {player: seat}
    does: |
      for enemy in attackers where selective_attack in enemy.abilities and prey(enemy) is not empty
        ask player for hero in prey(enemy) saying whom_to_attack(enemy)
        announce pitted(enemy, hero)
      repeat count(attackers) times
        ask table.active for enemy in attackers where enemy.blow == 0 and prey(enemy) is not empty
          saying which_enemy_next
        if enemy == nothing then stop
        if enemy.foe == nothing
          ask table.active for hero in takers(enemy) saying who_takes(enemy)
          announce pitted(enemy, hero)
        line_up(enemy)

  # An enemy strikes a blow of its own while its hero can fight one more at once. Otherwise it adds to a blow.
  line_up:
    params: {enemy: enemy}
    does: |
      let blows = distinct(enemy.foe.foes.blow) - 0
      if count(blows) < enemy.foe.fights_at_once
        table.blows += 1
        enemy.blow = table.blows
      else
        ask table.active for leader in (first(band(blow)) for blow in blows) saying add_to(enemy)
        enemy.blow = leader.blow

  dismiss_survivors:
    params: {player: seat}
    does: |
      repeat count(attackers) times
        ask player for optional enemy in attackers saying dismiss
        if enemy == nothing then stop
        destroy(enemy)

  leave_fight:
    params: {who: fighter}
    does: |
      who.prepared = no
      who.spell_force = 0
      who.power_in_attack = 0
      who.power_in_life = 0
      if who is enemy
        who.attacking = no
        who.foe = nothing
        who.blow = 0
      if who is hero
        for enemy in who.foes do enemy.foe = nothing
        who.hiding = no
        who.dodged = no
        who.casts = 0

events:
  fight_began:  # `player` has chosen the attackers
    params: {player: seat, place: location}
    shows: {enemies: attackers}
  pitted:  # an enemy gets its foe
    params: {enemy: enemy, hero: hero}
    does: enemy.foe = hero
  fight_ended:  # the fight is over, and what lasted for it is cleared
    does: |
      for who in table.path.heroes + table.path.enemies + seats.inn do leave_fight(who)
      table.battlefield = nothing
      table.blows = 0

questions:
  who_attacks: {}
  who_else_attacks: {}
  whom_to_attack: {params: {enemy: enemy}}
  which_enemy_next: {}
  who_takes: {params: {enemy: enemy}}
  add_to: {params: {enemy: enemy}}
  dismiss: {}
