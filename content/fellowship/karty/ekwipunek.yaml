# Ekwipunek i towarzysze. `this.bearer` to istota, do której dołączono kartę.

equipment:
  # Broń działa tylko wtedy, gdy istota nią walczy.
  miecz:
    name: Miecz
    text: Kto nim walczy, ma +2 do ataku.
    type: weapon
    cost: 2
    rules: modify this.bearer.attack by 2

  cisowy_luk:
    name: Cisowy Łuk
    text: Kto nim walczy, ma +1 do ataku i walkę z latającymi.
    type: weapon
    cost: 1
    rules: |
      modify this.bearer.attack by 1
      modify this.bearer.abilities with fights_flyers

  zatruty_sztylet:
    name: Zatruty Sztylet
    text: Kto nim walczy, ma +1 do ataku i zatrutą broń. Trucizna działa tylko na bohaterów.
    type: weapon
    cost: 1
    colours: black
    rules: |
      modify this.bearer.attack by 1
      modify this.bearer.abilities with poisoned_weapon

  # Pancerze
  kolczuga:
    name: Kolczuga
    text: Kto ją nosi, ma +2 ŻW.
    type: armour
    cost: 2
    rules: modify this.bearer.life by 2

  plaszcz_z_mgly:
    name: Płaszcz z Mgły
    text: Każdy cios w istotę, która go nosi, jest słabszy o 1.
    type: armour
    colours: mind
    rules: modify this.bearer.ward by 1

  # Przedmioty jednorazowe mają zdolność `destroyed`.
  eliksir: {name: Eliksir, type: item, cost: 1, abilities: [healing, destroyed]}

  bomba_dymna:
    name: Bomba Dymna
    text: Użyj w czasie ataku, aby wybrany atakujący wróg miał −3 do ataku do końca walki.
    type: item
    cost: 1
    abilities: destroyed
    usable: any_moment
    aim: attacker
    rules: |
      on used(this)
        announce aimed(this, target)
        modify target.attack by -3 until fight_ended

companions:
  sokol:
    name: Sokół
    text: Jego bohater ma szósty zmysł.
    nature: animal
    colours: nature
    rules: modify this.bearer.abilities with sixth_sense

  wilczarz:
    name: Wilczarz
    text: Jego bohater ma +1 do ataku i walczy naraz z jednym wrogiem więcej.
    nature: animal
    cost: 2
    rules: |
      modify this.bearer.attack by 1
      modify hero.fights_at_once by 1 when hero == this.bearer

  chowaniec:
    name: Chowaniec
    text: Jego bohater ma medytację.
    nature: magical
    cost: 1
    rules: modify this.bearer.abilities with meditation
