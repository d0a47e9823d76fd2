# An immobile character or the broken vehicle can be left behind for good.

variants:
  retirement:
    choices:
      leftovers: [fall, vanish]  # to the ground, or out of the game

    settings:
      retired_items: {type: leftovers, default: fall}  # what becomes of the items of whoever is retired

    kinds:
      table:
        zones: {retired: figure, lost_items: situation}  # out of the game for good
      figure:
        values:
          retired: this in table.retired  # it was left behind

    actions:
      retire:
        params: {who: character, target: figure}
        by: who.player
        costs: 1
        requires:
          able: who.able
          together: target.place == who.place
          helpless: not target.able if target is character else vehicle.condition == broken
        does: |
          let items = target.items if target is character else vehicle.hold
          if scenario.retired_items == fall then put items in who.place.ground
          else put items in table.lost_items
          if target == vehicle then put vehicle.passengers in who.place.ashore
          put target in table.retired

    rules: |
      modify figure.arrived to yes when figure.retired
      waive seaworthy of escape when vehicle.retired

texts:
  en:
    variants:
      retirement:
        name: Retirement
        text: You may leave an immobile character or the broken vehicle behind. You can then win without it.
    settings:
      retired_items: {name: Items of the retired}
    choices:
      leftovers: {fall: fall to the ground, vanish: leave the game}
    actions:
      retire:
        name: Retire
        text: >-
          A character takes an immobile one or the broken vehicle at its place out of the game.
          Passengers get off, and its items {scenario.retired_items}.
        log: "{target} is out of the game."
        refusals:
          able: "{who} is immobile."
          together: "{target} is not where {who} is."
          helpless: "{target} can still go on."
  cs:
    variants:
      retirement:
        name: Vyřazování
        text: Nepohyblivou postavu nebo vozidlo mimo provoz smíte nechat za sebou. Vyhrát pak můžete i bez nich.
    settings:
      retired_items: {name: Předměty vyřazených}
    choices:
      leftovers: {fall: spadnou na zem, vanish: zmizí ze hry}
    actions:
      retire:
        name: Vyřadit
        text: >-
          Postava odstraní ze hry nepohyblivou postavu nebo vozidlo mimo provoz na svém místě.
          Cestující vystoupí a předměty {scenario.retired_items}.
        log: "{target} končí ve hře."
        refusals:
          able: "{who} se nemůže hýbat."
          together: "{target} není tam, kde stojí {who}."
          helpless: "{target} ještě může pokračovat."
  pl:
    variants:
      retirement:
        name: Porzucanie
        text: Unieruchomioną postać albo pojazd z awarią możecie zostawić. Wygrać można wtedy bez nich.
    settings:
      retired_items: {name: Przedmioty porzuconych}
    choices:
      leftovers: {fall: spadają na ziemię, vanish: znikają z gry}
    actions:
      retire:
        name: Porzuć
        text: >-
          Postać usuwa z gry unieruchomioną postać albo pojazd z awarią w swoim miejscu.
          Pasażerowie wysiadają, a przedmioty {scenario.retired_items}.
        log: "{target} odpada z gry."
        refusals:
          able: "{who} nie może się ruszać."
          together: "{target} nie jest tam, gdzie stoi {who}."
          helpless: "{target} może jeszcze ruszać dalej."
