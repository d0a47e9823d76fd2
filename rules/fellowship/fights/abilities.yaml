# The abilities and professions that change a fight or its wounds.
# The sixth sense and the quick attack are in blows.yaml, and the selective attack is in attack.yaml.

kinds:
  fighter:
    changing:
      poison: number  # the ends of its owner's rounds until it dies
  hero:
    changing:
      dodged: switch  # a scout has had its one dodge of this fight

values:
  flight_bonus: 3  # added to a flying enemy's strength against a hero who cannot fight flyers
  # The defender's heroes at the battlefield who have `raid`, whether or not they have taken an enemy.
  ready_raiders: >
    those hero in table.battlefield.heroes where hero.owner == table.active and raid in hero.abilities and hero.can_fight

rules:
  flying: |
    modify strength by flight_bonus when who is enemy and foe != nothing and flying in who.abilities
      and flying not in foe.abilities and fights_flyers not in foe.abilities

  scout: |
    before hit when target is hero and target.profession == scout and not target.dodged
      announce dodged(target)
      cancel

  poisoned_weapon: |
    on wounded when target is hero and poisoned_weapon in strikers.abilities do announce poisoned(target)

actions:
  heal:
    params: {patient: fighter, healer: card}
    requires:
      own_round: me == table.active
      wounded: patient in (those who in me.fighters where who.wounded)
      on_table: healer in me.cards
      together: (healer if healer is location else holder(healer, location)) == patient.place
      able: healing in healer.abilities
      untapped: healer.working
      once: not healer.used
    does: |
      healer.used = yes
      announce healed(patient)
      wear_out(healer)

procedures:
  let_rogues_hide:
    params: {place: location}
    does: |
      repeat count(place.heroes) times
        ask table.active for optional hero in distinct(prey(enemy) for enemy in attackers)
          where hero.profession == rogue saying who_hides
        if hero == nothing then stop
        announce hid(hero)

  # Each hero with `raid` may strike once, in the order that their owner chooses.
  counterattack:
    params: {place: location}
    does: |
      let yet_to_raid = place.heroes
      repeat count(yet_to_raid) times
        let ready = those hero in ready_raiders where hero in yet_to_raid
        if ready is empty or lingering_attackers is empty then stop
        if count(ready) == 1
          ask table.active for optional enemy in lingering_attackers saying whom_to_raid(first(ready))
          if enemy != nothing then make_raid(first(ready), enemy)
          stop
        ask table.active for optional hero in ready saying who_raids_next
        if hero == nothing then stop
        ask table.active for enemy in lingering_attackers saying whom_to_strike(hero)
        yet_to_raid -= hero
        make_raid(hero, enemy)

  make_raid:  # a hero attacks an enemy, which strikes back
    params: {hero: hero, enemy: enemy}
    does: |
      if not hero.prepared then prepare(hero)
      announce raided(hero, enemy)
      hero_strikes(hero, enemy)
      if enemy.can_fight then strike([enemy], hero)

  poison_works:
    params: {hero: hero}
    does: |
      hero.poison -= 1
      if hero.poison == 0
        announce succumbed(hero)
        destroy(hero)

events:
  hid:  # a rogue hides from this fight
    params: {hero: hero}
    does: hero.hiding = yes
  dodged:  # a scout escapes a hit
    params: {hero: hero}
    does: hero.dodged = yes
  raided: {params: {hero: hero, enemy: enemy}}  # a hero with `raid` is about to strike back

  # It dies at the end of its owner's next round, and more poison does not put that off.
  poisoned:
    params: {hero: hero}
    does: if hero.poison == 0 then hero.poison = 2 if hero.owner == table.active else 1
  succumbed: {params: {hero: hero}}  # a hero is about to die of poison

  healed:  # a fighter loses its wound and its poison; cards may announce it
    params: {who: fighter}
    does: |
      who.wounded = no
      who.poison = 0

questions:
  who_hides: {}
  who_raids_next: {}
  whom_to_raid: {params: {hero: hero}}
