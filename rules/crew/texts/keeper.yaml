# What the keeper of a real table is told to do, and the words of the corrections.
# A zone that has no text under `keeper` is not on the table: the app holds its cards.

texts:
  en:
    keeper:
      setup: Lay the cards of {scenario.crew} and of {scenario.vehicle} upright before the players.
      table: {map: "Lay out the place {piece}."}
      location:
        routes: "{piece} leads to: {value}."
        ashore: Stand {piece} at {holder}.
        harbour: Put {piece} at {holder}.
        situations: Lay {piece} at {holder}.
        equipment: Tuck {piece} under {holder}.
        ground: Leave {piece} on the ground at {holder}.
      vehicle:
        passengers: Put {piece} aboard.
        hold: Put {piece} in the hold.
        condition: Turn the card of {piece} to “{value}”.
      character:
        items: Give {piece} to {holder}.
        skills: Tuck {piece} under the card of {holder}.
        condition: Turn the card of {piece} to “{value}”.
      team:
        paths: Put {piece} with the path cards that are won.
        round: Put the round marker on {value}.
        effort: "Effort tokens left: {value}."
    actions:
      mend_place: {name: A character's place, log: "Correction: {who} stands at {to}."}
      mend_aboard: {name: A character is aboard, log: "Correction: {who} is aboard."}
      mend_harbour: {name: The vehicle's place, log: "Correction: {scenario.vehicle} is at {to}."}
      mend_carrier: {name: Who carries an item, log: "Correction: {who} carries {item}."}
      mend_ground: {name: An item on the ground, log: "Correction: {item} lies at {to}."}
      mend_hold: {name: An item in the hold, log: "Correction: {item} is in the hold."}
      mend_health: {name: A character's condition, log: "Correction: {who} is {condition}."}
      mend_soundness: {name: The vehicle's condition, log: "Correction: {scenario.vehicle} is {condition}."}
      mend_effort: {name: The effort left, log: "Correction: {amount} effort is left."}

  cs:
    keeper:
      setup: "Položte před hráče nastojato karty: {scenario.crew}, a také {scenario.vehicle}."
      table: {map: "Vyložte místo {piece}."}
      location:
        routes: "{piece} sousedí s místy: {value}."
        ashore: Postavte figurku {piece} na místo {holder}.
        harbour: Postavte figurku {piece} na místo {holder}.
        situations: Položte kartu {piece} k místu {holder}.
        equipment: Zasuňte kartu {piece} pod místo {holder}.
        ground: Nechte kartu {piece} ležet na místě {holder}.
      vehicle:
        passengers: Postavte figurku {piece} na kartu {holder}.
        hold: Přidejte kartu {piece} k nákladu.
        condition: Otočte kartu {piece} na stav „{value}“.
      character:
        items: Kartu {piece} dostane {holder}.
        skills: Zasuňte kartu {piece} pod kartu {holder}.
        condition: Otočte kartu {piece} na stav „{value}“.
      team:
        paths: Přidejte kartu {piece} k získaným kartám cesty.
        round: Dejte ukazatel kol na {value}.
        effort: "Zbývající žetony úsilí: {value}."
    actions:
      mend_place: {name: Místo postavy, log: "Oprava: {who} stojí na místě {to}."}
      mend_aboard: {name: Postava ve vozidle, log: "Oprava: {who} je ve vozidle."}
      mend_harbour: {name: Místo vozidla, log: "Oprava: {scenario.vehicle} je na místě {to}."}
      mend_carrier: {name: Kdo nese předmět, log: "Oprava: předmět {item} nese {who}."}
      mend_ground: {name: Předmět na zemi, log: "Oprava: {item} leží na místě {to}."}
      mend_hold: {name: Předmět v nákladu, log: "Oprava: {item} je v nákladu."}
      mend_health: {name: Stav postavy, log: "Oprava: {who} má stav „{condition}“."}
      mend_soundness: {name: Stav vozidla, log: "Oprava: {scenario.vehicle} má stav „{condition}“."}
      mend_effort: {name: Zbývající úsilí, log: "Oprava: zbývá {amount} úsilí."}
  pl:
    keeper:
      setup: "Połóżcie przed graczami pionowo karty: {scenario.crew}, a także {scenario.vehicle}."
      table: {map: "Wyłóżcie miejsce {piece}."}
      location:
        routes: "{piece} sąsiaduje z miejscami: {value}."
        ashore: Postawcie pionek {piece} w miejscu {holder}.
        harbour: Postawcie pionek {piece} w miejscu {holder}.
        situations: Połóżcie kartę {piece} przy miejscu {holder}.
        equipment: Wsuńcie kartę {piece} pod miejsce {holder}.
        ground: Zostawcie kartę {piece} w miejscu {holder}.
      vehicle:
        passengers: Postawcie pionek {piece} na karcie {holder}.
        hold: Dodajcie kartę {piece} do ładunku.
        condition: Obróćcie kartę {piece} na stan „{value}”.
      character:
        items: Kartę {piece} dostaje {holder}.
        skills: Wsuńcie kartę {piece} pod kartę {holder}.
        condition: Obróćcie kartę {piece} na stan „{value}”.
      team:
        paths: Dodajcie kartę {piece} do zdobytych kart drogi.
        round: Przesuńcie znacznik rundy na {value}.
        effort: "Pozostałe żetony wysiłku: {value}."
    actions:
      mend_place: {name: Miejsce postaci, log: "Poprawka: {who} stoi w miejscu {to}."}
      mend_aboard: {name: Postać w pojeździe, log: "Poprawka: {who} jest w pojeździe."}
      mend_harbour: {name: Miejsce pojazdu, log: "Poprawka: {scenario.vehicle} jest w miejscu {to}."}
      mend_carrier: {name: Kto niesie przedmiot, log: "Poprawka: przedmiot {item} niesie {who}."}
      mend_ground: {name: Przedmiot na ziemi, log: "Poprawka: {item} leży w miejscu {to}."}
      mend_hold: {name: Przedmiot w ładunku, log: "Poprawka: {item} jest w ładunku."}
      mend_health: {name: Stan postaci, log: "Poprawka: {who} ma stan „{condition}”."}
      mend_soundness: {name: Stan pojazdu, log: "Poprawka: {scenario.vehicle} ma stan „{condition}”."}
      mend_effort: {name: Pozostały wysiłek, log: "Poprawka: zostaje {amount} wysiłku."}
