# Seat 1 plays the heroic deck, and the others the hostile one. Only `cheer`, `meadow` and `swordsman` are in both.

adventures:
  rescue:
    name: The Rescue
    colours: [nature]
    opening: tavern
    enemy: bandits
    event: omen
    location: moor
    item: pouch
    closing: victory
  heist:
    name: The Heist
    colours: [black]
    opening: bank
    enemy: thugs
    event: market
    location: den
    item: key
    closing: escape

locations:
  tavern: {name: Tavern}
  moor: {name: Moor}
  bank: {name: Bank}
  den: {name: Den}
  field: {name: Field}
  ford: {name: Ford}
  hill: {name: Hill}
  meadow: {name: Meadow}
  farm: {name: Farm, cost: 1, points: 2}
  mine: {name: Mine, points: 3}
  crypt: {name: Crypt, site: seat_of_power, power: black}
  grove: {name: Grove, site: seat_of_power, power: nature}
  tower: {name: Tower, site: seat_of_power, power: [mind, mind]}
  shrine: {name: Shrine, site: seat_of_power, power: life}

# Against attack 3 and life 4, a blow of 4 hits, one of 5 wounds and one of 8 destroys.
heroes:
  pilgrim: {name: Pilgrim, profession: priest, attack: 3, life: 4}
  knight: {name: Knight, profession: knight, attack: 3, life: 4}
  warrior: {name: Warrior, profession: warrior, attack: 3, life: 4}
  scout: {name: Scout, profession: scout, attack: 3, life: 4}
  rogue: {name: Rogue, profession: rogue, attack: 3, life: 4}
  mage: {name: Mage, profession: mage, attack: 3, life: 4, power: [mind, mind]}
  witch: {name: Witch, profession: mage, attack: 3, life: 4, power: [black, mind]}
  druid: {name: Druid, profession: druid, attack: 3, life: 4, power: nature}
  shaman: {name: Shaman, profession: shaman, attack: 3, life: 4, power: nature}
  stone_priest: {name: Stone Priest, profession: priest, faith: thirteen_stones, attack: 3, life: 4, power: life}
  green_priest: {name: Green Priest, profession: priest, faith: nature, attack: 3, life: 4, power: nature}
  king: {name: King, profession: knight, named: yes, attack: 3, life: 4}
  merchant: {name: Merchant, profession: rogue, attack: 3, life: 4, cost: 2, points: 1}
  paladin: {name: Paladin, profession: knight, style: combined, attack: 3, life: 4, power: [life, life]}
  herald:
    name: Herald
    text: Your knight has +1 life. Tap for 2 adventure points. Use in any phase for 1.
    profession: scout
    attack: 3
    life: 4
    taps: yes
    usable: any_phase
    rules: |
      modify hero.life by 1 when hero == hero.knight and hero.owner == this.owner
      on tapped(this) do player.points += 2
      on used(this) do player.points += 1
  coward:
    name: Coward
    text: When wounded, he runs to the end of the path.
    profession: priest
    attack: 3
    life: 4
    rules: on wounded(this) do announce arrived(this, last(table.path))
  swordsman: {name: Swordsman, profession: warrior, named: yes, attack: 3, life: 4}

# An orc's number is its attack. A blow of 3 that hits one wounds it, and a blow of 4 destroys it.
enemies:
  orc_1: {name: Orc 1, form: creature, race: darkness, attack: 1, life: 2}
  orc_2: {name: Orc 2, form: creature, race: darkness, attack: 2, life: 2}
  orc_3: {name: Orc 3, form: creature, race: darkness, attack: 3, life: 2}
  orc_4: {name: Orc 4, form: creature, race: darkness, attack: 4, life: 2}
  orc_5: {name: Orc 5, form: creature, race: darkness, attack: 5, life: 2}
  orc_7: {name: Orc 7, form: creature, race: darkness, attack: 7, life: 2}
  orc_8: {name: Orc 8, form: creature, race: darkness, attack: 8, life: 2}
  bandits: {name: Bandits, form: troop, race: human, attack: 2, life: 2}
  thugs: {name: Thugs, form: troop, race: human, attack: 2, life: 2, cost: 2}
  wraith: {name: Wraith, form: creature, race: undead, style: magical, attack: 9, life: 2, power: [black, black, black, black, black]}
  wolf:
    name: Wolf
    text: Tap to wound a rival's hero. Use at any moment to tap one.
    form: creature
    race: beast
    attack: 2
    life: 2
    taps: yes
    usable: any_moment
    aim: rival_hero
    rules: |
      on tapped(this) do announce wounded(target, [])
      on used(this) do target.tapped = yes

equipment:
  pouch: {name: Pouch, type: item}
  key: {name: Key, type: artifact}
  dagger: {name: Dagger, type: weapon, text: +1 attack., rules: modify this.bearer.attack by 1}
  sword: {name: Sword, type: weapon, text: +2 attack., rules: modify this.bearer.attack by 2}
  axe: {name: Axe, type: weapon, text: +4 attack., rules: modify this.bearer.attack by 4}
  club: {name: Club, type: weapon, cost: 1, text: +3 attack., rules: modify this.bearer.attack by 3}
  mail: {name: Mail, type: armour, text: +1 life., rules: modify this.bearer.life by 1}
  wand: {name: Wand, type: artifact, cost: 1, colours: mind}
  potion: {name: Potion, type: item, abilities: [healing, destroyed]}
  flask:
    name: Flask
    text: Tap it, or use it in any phase, for 1 adventure point.
    type: item
    abilities: destroyed
    taps: yes
    usable: any_phase
    rules: |
      on tapped(this) do player.points += 1
      on used(this) do player.points += 1
  ring:
    name: Ring
    text: Human enemies do not attack its bearer.
    type: item
    rules: modify may_attack to no when enemy.race == human and hero == this.bearer
  snare:
    name: Snare
    text: The first attacker is tapped as a fight begins.
    type: item
    rules: |
      on fight_began
        let caught = first(attackers)
        caught.tapped = yes

companions:
  dog: {name: Dog, nature: animal}
  imp: {name: Imp, nature: magical}

event_cards:
  omen: {name: Omen}
  victory: {name: Victory, cost: 1}
  market: {name: Market}
  escape: {name: Escape}
  fair: {name: Fair, points: 2}
  feast: {name: Feast, cost: 3}
  storm: {name: Storm, cost: 1, timing: any_moment}

effect_cards:
  cheer: {name: Cheer}
  smite: {name: Smite, text: Destroy a hero., aim: hero, rules: on played(this) do destroy(target)}
  banish: {name: Banish, text: Destroy an enemy., aim: enemy, rules: on played(this) do destroy(target)}
  lull: {name: Lull, text: Tap a defender., aim: defender, rules: on played(this) do target.tapped = yes}
  stun: {name: Stun, text: Tap an attacker., aim: attacker, rules: on played(this) do target.tapped = yes}
  lure:
    name: Lure
    text: A defender goes to the end of the path.
    aim: defender
    rules: on played(this) do announce arrived(target, last(table.path))
  scare:
    name: Scare
    text: An attacker goes to the end of the path.
    aim: attacker
    rules: on played(this) do announce arrived(target, last(table.path))

spells:
  glow: {name: Glow, domain: mind, cost: 1}
  flare: {name: Flare, domain: mind, colours: [mind, mind]}
  hex: {name: Hex, domain: black, text: Destroy an enemy., aim: enemy, rules: on played(this) do destroy(target)}
  bolt: {name: Bolt, domain: mind, sort: battle, force: 3}
  barrier:
    name: Barrier
    text: Each blow at a defender is 2 less in this fight.
    domain: mind
    sort: defensive
    aim: defender
    rules: on played(this) do modify target.ward by 2 until fight_ended

gifts:
  prayer: {name: Prayer, domain: nature, colours: nature}

decks:
  heroic:
    name: Heroic
    adventure: rescue
    cards: {
      tavern: 2, bandits: 1, omen: 1, moor: 1, pouch: 1, victory: 1,
      field: 1, ford: 1, hill: 1, meadow: 1, farm: 1, crypt: 1, grove: 1, tower: 1, shrine: 1,
      pilgrim: 1, knight: 1, warrior: 3, scout: 1, rogue: 1, mage: 2, witch: 1, druid: 1, shaman: 1, stone_priest: 1,
      green_priest: 1, king: 2, merchant: 1, paladin: 1, herald: 1, coward: 1, swordsman: 1,
      dagger: 1, sword: 2, axe: 1, mail: 1, wand: 1, potion: 1, flask: 1, ring: 1, snare: 1, dog: 1,
      fair: 1, feast: 1, cheer: 2, glow: 3, flare: 1, hex: 1, bolt: 3, barrier: 1, prayer: 1,
    }
  hostile:
    name: Hostile
    adventure: heist
    cards: {
      bank: 3, thugs: 3, market: 3, den: 3, key: 3, escape: 3,
      meadow: 2, mine: 2, swordsman: 2,
      orc_1: 3, orc_2: 3, orc_3: 3, orc_4: 2, orc_5: 2, orc_7: 1, orc_8: 1, wraith: 1, wolf: 1, club: 2, imp: 1,
      storm: 1, cheer: 5, smite: 2, banish: 2, lull: 2, stun: 2, lure: 2, scare: 2,
    }
  # It holds cards of the rescue, which is not its adventure.
  thieving:
    name: Thieving
    adventure: heist
    cards: {
      bank: 5, thugs: 5, market: 5, den: 5, key: 5, escape: 5,
      tavern: 5, bandits: 5, omen: 5, moor: 5, pouch: 5, victory: 2, orc_1: 5,
    }
