# Bohaterowie. Większość jest tania, bo bez trojga nie ma drużyny, a każdy coś daje: `points` albo `power`.

heroes:
  # Kawalerowie
  borzywoj:
    name: Borzywoj z Zelinu
    text: Dopóki jest na ścieżce, cała twoja drużyna ma kontratak.
    profession: knight
    named: yes
    cost: 5
    points: 1
    attack: 4
    life: 4
    rules: modify hero.abilities with raid when this.place != nothing and hero in this.owner.party

  paladyn:
    name: Paladyn
    text: Ma +2 do ataku przeciw nieumarłym i siłom ciemności.
    profession: knight
    cost: 3
    colours: life
    points: 1
    attack: 3
    life: 4
    rules: modify strength(this) by 2 when foe is enemy and foe.race in [undead, darkness]

  straznik_run:
    name: Strażnik Run
    profession: knight
    cost: 4
    points: 1
    attack: 2
    life: 3
    style: combined
    power: [mind, mind]

  # Wojownicy
  najemnik: {name: Najemnik, profession: warrior, cost: 3, points: 1, attack: 3, life: 3}

  drwal:
    name: Drwal
    text: Ma +1 do ataku przeciw oddziałom.
    profession: warrior
    cost: 3
    points: 1
    attack: 3
    life: 3
    rules: modify strength(this) by 1 when foe is enemy and foe.form == troop

  jagna_dwa_ostrza:
    name: Jagna Dwa Ostrza
    text: "{_Tarcza tylko zajmuje rękę._}"
    profession: warrior
    named: yes
    cost: 4
    points: 1
    attack: 4
    life: 3
    abilities: ambidextrous

  # Zwiadowcy i łotrzy
  lowczyni: {name: Łowczyni, profession: scout, cost: 2, points: 1, attack: 3, life: 2, abilities: fights_flyers}

  kieszonkowiec:
    name: Kieszonkowiec
    text: Przekręć, aby dostać 1 punkt przygody.
    profession: rogue
    cost: 2
    points: 1
    attack: 2
    life: 2
    taps: yes
    rules: on tapped(this) do announce zarobek(player, 1)

  paser:
    name: Paser
    text: Twój ekwipunek kosztuje o 1 dowolny punkt mniej.
    profession: rogue
    cost: 3
    points: 1
    attack: 2
    life: 3
    rules: modify equipment.cost by -1 when equipment.owner == this.owner

  # Magowie
  uczen_maga: {name: Uczeń Maga, profession: mage, cost: 2, attack: 2, life: 2, style: combined, power: mind}

  nekromantka:
    name: Nekromantka
    text: Twoi nieumarli mają +1 ŻW.
    profession: mage
    cost: 3
    attack: 1
    life: 2
    style: combined
    power: [black, black]
    rules: modify enemy.life by 1 when enemy.owner == this.owner and enemy.race == undead

  mistrz_ambrozy:
    name: Mistrz Ambroży
    text: "{_Nie śpi, tylko się skupia._}"
    profession: mage
    named: yes
    cost: 5
    colours: mind
    attack: 0
    life: 3
    style: magical
    power: [black, mind, mind]
    abilities: meditation

  rektorka_ludmila:
    name: Rektorka Ludmiła
    text: W twojej drużynie może być o jednego bohatera każdej profesji więcej.
    profession: mage
    named: yes
    cost: 4
    attack: 0
    life: 3
    style: magical
    power: [mind, mind]
    rules: modify this.owner.profession_limit by 1

  # Kapłani, druidzi i szamani
  zielarka: {name: Zielarka, profession: druid, cost: 2, attack: 1, life: 2, power: nature, abilities: healing}

  dobrawa:
    name: Dobrawa Wilcza Matka
    text: Bestie nie atakują twoich bohaterów w jej lokacji.
    profession: druid
    named: yes
    cost: 4
    colours: nature
    attack: 2
    life: 3
    style: combined
    power: [nature, nature]
    rules: modify may_attack to no when enemy.race == beast and hero.owner == this.owner and hero.place == this.place

  szaman_z_gor:
    name: Szaman z Gór
    profession: shaman
    cost: 4
    attack: 2
    life: 3
    power: [black, nature]
    abilities: meditation

  kaplanka_gaju:
    name: Kapłanka Gaju
    text: Bohaterów z twojej drużyny nie można zatruć.
    profession: priest
    faith: nature
    cost: 2
    attack: 2
    life: 3
    power: nature
    rules: |
      before poisoned when hero in this.owner.party
        announce odtrutka(hero)
        cancel

  kaplan_kamieni:
    name: Kapłan Kamieni
    profession: priest
    faith: thirteen_stones
    cost: 3
    attack: 2
    life: 3
    power: life
    abilities: healing

  brat_idzi:
    name: Brat Idzi
    text: Raz na rundę, w dowolnym momencie ataku, wybrany broniący się bohater dostaje +1 ŻW do końca walki.
    profession: priest
    faith: thirteen_stones
    named: yes
    cost: 4
    attack: 2
    life: 3
    power: [life, life]
    usable: any_moment
    aim: defender
    rules: |
      on used(this)
        announce aimed(this, target)
        modify target.life by 1 until fight_ended

events:
  zarobek:
    params: {player: seat, points: number}
    does: player.points += points
    log: "{player} dostaje {points} {points|punkt|punkty|punktów} przygody."

  odtrutka:
    params: {hero: hero}
    log: "{hero} opiera się truciźnie."
