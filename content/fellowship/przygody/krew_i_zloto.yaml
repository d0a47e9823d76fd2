# Krew i Złoto: przygoda i jej sześć kart.

adventures:
  krew_i_zloto:
    name: Krew i Złoto
    text: Stary Popper nie zapłacił złodziejom, więc zabrali mu córkę. Zdobądź pierścień Gildii i wejdź do niej jak swój.
    colours: [black, life]
    opening: dom_bankierski
    enemy: rzezimieszkowie
    event: dzien_handlowy
    location: gildia_zlodziei
    item: pierscien_gildii_zlodziei
    closing: uwolnienie_corki_poppera

locations:
  dom_bankierski:
    name: Dom Bankierski
    text: "{_Zaliczka od ręki, reszta po robocie._}"
    cost: 3
    points: 1

  gildia_zlodziei:
    name: Gildia Złodziei
    text: Każdy wróg z rasy ludzi ma tutaj +1 ŻW.
    cost: 8
    rules: modify enemy.life by 1 when enemy.place == this and enemy.race == human

enemies:
  rzezimieszkowie: {name: Rzezimieszkowie, form: troop, race: human, cost: 1, colours: black, attack: 3, life: 2}

equipment:
  pierscien_gildii_zlodziei:
    name: Pierścień Gildii Złodziei
    text: Żaden wróg z rasy ludzi nie może zaatakować bohatera, który ma go na palcu.
    type: item
    cost: 1
    colours: black
    rules: modify may_attack to no when hero == this.bearer and enemy.race == human

event_cards:
  dzien_handlowy:
    name: Dzień Handlowy
    text: Twój następny przedmiot lub artefakt, który ma kolor w koszcie, kosztuje o 1 punkt mocy mniej.
    rules: on played(this) do player.item_discount += 1

  # Finał kosztuje prawie cały dochód gracza, więc każdy zabity bohater oddala wygraną.
  uwolnienie_corki_poppera:
    name: Uwolnienie Córki Poppera
    text: "{_Kratę przepiłowała sama. Czekała już tylko na drabinę._}"
    cost: 17
    colours: life
