# Which heroes may take an enemy, so that as many of them fight as can (rule 25).
# It takes some reckoning only when a card keeps some of the enemies off a hero.

values:
  # No hero takes a second enemy while another could have one, and none takes the enemy that another needs.
  takers:
    params: {enemy: enemy}
    is: >
      prey(enemy) if unengaged_prey(enemy) is empty
      else those hero in unengaged_prey(enemy)
      where pairs_left(enemy, hero) == max(pairs_left(enemy, other) for other in unengaged_prey(enemy))

  unengaged_prey:  # the heroes that an enemy could attack, and that have no enemy yet
    params: {enemy: enemy}
    is: those hero in prey(enemy) where hero.foes is empty

  # The attackers that have no hero yet, and could have one to themselves.
  unengaged_attackers: those enemy in attackers where enemy.foe == nothing and unengaged_prey(enemy) is not empty

  pairs_left:  # how many more heroes can get an enemy, once this hero has taken this one
    params: {enemy: enemy, hero: hero}
    is: most_pairs(unengaged_attackers - enemy, distinct(unengaged_prey(other) for other in unengaged_attackers) - hero)

  most_pairs:  # how many of these heroes can each have one of these enemies
    params: {band: list of enemy, party: list of hero}
    is: >
      min(count(band), count(party)
      - worst_shortfall(band, (those hero in party where any enemy in band where not may_attack(enemy, hero))))

  # Hall's theorem: as many heroes go without as the worst-off group of them lacks enemies. A full party has 32 groups.
  worst_shortfall:
    params: {band: list of enemy, shielded: list of hero}
    is: 0 if shielded is empty else max(enemy_shortfall(band, heroes_by_bits(shielded, bits)) for bits in 0..31)

  enemy_shortfall:  # by how many these heroes outnumber the enemies that may attack any of them
    params: {band: list of enemy, group: list of hero}
    is: count(group) - count(those enemy in band where any hero in group where may_attack(enemy, hero))

  heroes_by_bits:  # those of the first five heroes whose binary digit is 1
    params: {party: list of hero, bits: number}
    is: party[nth] for nth in 1..min(count(party), 5) where (bits / [1, 2, 4, 8, 16][nth]) mod 2 == 1
