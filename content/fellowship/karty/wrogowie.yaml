# Wrogowie spoza przygód. Atak 4 rani przeciętnego bohatera, a 6 go zabija.

enemies:
  # Bestie
  wataha_wilkow:
    name: Wataha Wilków
    text: Ma +1 do ataku za każdą inną twoją bestię w tej samej lokacji.
    form: troop
    race: beast
    cost: 1
    colours: nature
    attack: 5
    life: 2
    rules: |
      modify this.attack by count(those other in this.place.enemies - this
        where other.race == beast and other.owner == this.owner)

  niedzwiedz:
    name: Niedźwiedź
    text: Rana nie zmniejsza jego ataku.
    form: creature
    race: beast
    cost: 3
    colours: nature
    attack: 6
    life: 3
    rules: modify strength(this) at least this.attack

  krolowa_zmij:
    name: Królowa Żmij
    form: creature
    race: beast
    cost: 1
    colours: black
    attack: 5
    life: 2
    abilities: poisoned_weapon

  gryf: {name: Gryf, form: creature, race: beast, cost: 2, colours: nature, attack: 4, life: 3, abilities: flying}

  chmara_krukow:
    name: Chmara Kruków
    form: troop
    race: beast
    cost: 1
    attack: 2
    life: 1
    abilities: [flying, quick_attack]

  # Nieumarli
  szkielety:
    name: Szkielety
    text: Po zniszczeniu wracają pod twoją talię.
    form: troop
    race: undead
    cost: 1
    colours: black
    attack: 5
    life: 2
    rules: |
      on destroyed(this)
        put this in this.owner.deck
        announce pod_talie(this.owner)

  upior:
    name: Upiór
    text: "{_Stal przechodzi przez niego. On przez stal również._}"
    form: creature
    race: undead
    cost: 2
    colours: black
    attack: 0
    life: 2
    style: magical
    power: [black, black, black, black, mind, mind]
    abilities: selective_attack

  wampir:
    name: Wampir
    text: Gdy zrani bohatera, leczy własną ranę.
    form: creature
    race: undead
    cost: 2
    colours: [black, black]
    attack: 4
    life: 3
    abilities: flying
    rules: on wounded when this in strikers and this.wounded do announce healed(this)

  # Siły ciemności i istoty magiczne
  troll: {name: Troll, form: creature, race: darkness, cost: 4, colours: black, attack: 8, life: 4, abilities: regeneration}

  golem:
    name: Golem
    text: Nie może wędrować.
    form: creature
    race: magical
    cost: 3
    colours: mind
    attack: 8
    life: 5
    rules: forbid travel(this)

  # Ludzie
  maruderzy:
    name: Maruderzy
    text: Mają +2 do ataku przeciw rannym bohaterom.
    form: troop
    race: human
    cost: 2
    attack: 5
    life: 3
    rules: modify strength(this) by 2 when foe.wounded

  skrytobojca:
    name: Skrytobójca
    form: creature
    race: human
    cost: 3
    colours: black
    attack: 4
    life: 2
    abilities: [selective_attack, poisoned_weapon]

  kusznicy: {name: Kusznicy, form: troop, race: human, cost: 3, attack: 5, life: 2, abilities: quick_attack}

  herszt:
    name: Herszt
    text: Twoi pozostali wrogowie z rasy ludzi w jego lokacji mają +1 do ataku.
    form: creature
    race: human
    cost: 3
    colours: black
    attack: 6
    life: 3
    rules: |
      modify enemy.attack by 1 when enemy != this and enemy.race == human
        and enemy.owner == this.owner and enemy.place == this.place

  poborca_myta:
    name: Poborca Myta
    text: Przekręć, aby zabrać po 1 punkcie przygody każdemu rywalowi, który ma punkty i bohatera w tej lokacji.
    form: creature
    race: human
    cost: 1
    attack: 2
    life: 3
    taps: yes
    rules: |
      on tapped(this)
        for rival in player.rivals where rival.points > 0 and rival in this.place.heroes.owner
          announce myto(rival, player)

events:
  pod_talie:
    params: {player: seat}
    log: "Kości zbierają się z ziemi. {player} wkłada je pod talię."

  myto:
    params: {payer: seat, player: seat}
    does: |
      payer.points -= 1
      player.points += 1
    log: "{payer} płaci 1 punkt przygody myta. Dostaje go {player}."
