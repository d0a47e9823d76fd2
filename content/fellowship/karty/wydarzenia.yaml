# Wydarzenia i efekty działają raz, w `on played(this)`. Kto ma `aim`, ten dostaje tam wybrany `target`.

event_cards:
  dozynki:
    name: Dożynki
    text: Od razu dostajesz 3 punkty przygody.
    colours: nature
    points: 3

  skrot_przez_las:
    name: Skrót przez Las
    text: Twoi bohaterowie, którzy już w tej rundzie wędrowali, mogą wędrować jeszcze raz.
    cost: 1
    rules: |
      on played(this)
        for hero in player.party do hero.moved = no
        announce skrot(player)

  zew_grobow:
    name: Zew Grobów
    text: Weź na rękę wybranego wroga ze swojego cmentarza, jeśli jakiś tam leży.
    colours: black
    rules: |
      on played(this)
        ask player for fallen in player.graveyard where fallen is enemy saying kto_wraca
        if fallen != nothing then announce powrot(player, fallen)

  # Zagrana w odpowiedzi na kartę zamykającą potrafi odebrać zwycięstwo.
  kradziez:
    name: Kradzież
    text: W dowolnym momencie. Zniszcz wybraną kartę dołączoną do bohatera rywala na ścieżce.
    cost: 2
    timing: any_moment
    aim: rival_hero
    rules: |
      modify suits(this) to target.gear is not empty
      on played(this)
        ask player for loot in target.gear saying co_zniszczyc
        destroy(loot)

  lapowka:
    name: Łapówka
    text: W dowolnym momencie. Zniszcz wybranego wroga rywala, którego ŻW nie przekracza 3.
    cost: 3
    timing: any_moment
    aim: rival_enemy
    rules: |
      modify suits(this) to target.life <= 3
      on played(this) do destroy(target)

effect_cards:
  falszywy_trop:
    name: Fałszywy Trop
    text: Zniszcz wybranego wroga rywala, który stoi w lokacji bez bohaterów.
    aim: rival_enemy
    rules: |
      modify suits(this) to target.place.heroes is empty
      on played(this) do destroy(target)

  drugi_oddech:
    name: Drugi Oddech
    text: Ulecz swojego rannego bohatera.
    aim: own_hero
    rules: |
      modify suits(this) to target.wounded
      on played(this) do announce healed(target)

  zly_urok:
    name: Zły Urok
    text: Wybrany bohater rywala na ścieżce ma −1 ŻW do końca tej rundy.
    aim: rival_hero
    rules: |
      on played(this)
        modify target.life by -1 until round_ended

  cios_w_plecy:
    name: Cios w Plecy
    text: Zrań wybranego atakującego wroga, który nie jest jeszcze ranny.
    aim: attacker
    rules: |
      modify suits(this) to not target.wounded
      on played(this) do announce wounded(target, [])

questions:
  kto_wraca: {text: "Kto wraca z cmentarza?"}
  co_zniszczyc: {text: "Którą kartę zniszczyć?"}

events:
  skrot:
    params: {player: seat}
    log: "{player} znajduje skrót i może wędrować dalej."

  powrot:
    params: {player: seat, card: card}
    does: put card in player.hand
    log: "{player} bierze z cmentarza na rękę: {card}."
