# Nazwy na ekranie.
texts:
  pl:
    choices:
      colour: {black: Czerń, nature: Przyroda, mind: Umysł, life: Życie, any: dowolny}
      ability:
        ambidextrous: oburęczność
        flying: latanie
        fights_flyers: walka z latającymi
        sixth_sense: szósty zmysł
        raid: kontratak
        selective_attack: selektywny atak
        quick_attack: szybki atak
        poisoned_weapon: zatruta broń
        regeneration: regeneracja
        healing: leczenie
        meditation: medytacja
        destroyed: zniszczona po użyciu
      profession: {knight: kawaler, warrior: wojownik, scout: zwiadowca, mage: mag, priest: kapłan, druid: druid, shaman: szaman, rogue: łotr}
      faith: {thirteen_stones: Trzynastu Kamieni, nature: Natury}
      style: {physical: "", magical: atak magiczny, combined: atak kombinowany}
      enemy_form: {creature: istota, troop: oddział}
      enemy_race: {darkness: siły ciemności, undead: nieumarli, beast: bestie, magical: istoty magiczne, human: ludzie}
      equipment_type: {artifact: artefakt, weapon: broń, armour: pancerz, item: przedmiot}
      companion_type: {animal: zwierzę, magical: istota magiczna}
      location_type: {ordinary: "", seat_of_power: siedlisko mocy}
      magic_type: {battle: bojowy, defensive: obronny, other: w dowolnym momencie}
      timing: {any_phase: w dowolnej fazie, any_moment: w dowolnym momencie}
      occasion: {attack: Zaraz padną ciosy., closing: Przygoda zaraz się zamknie., end_of_round: Runda się kończy.}

    kinds:
      card: {name: karta, unknown: karta}
      fighter: {name: istota}
      hero: {name: bohater}
      enemy: {name: wróg}
      attachment: {name: ekwipunek}
      equipment: {name: ekwipunek}
      companion: {name: towarzysz}
      location: {name: lokacja}
      event: {name: wydarzenie}
      effect: {name: efekt}
      magic: {name: czar}
      spell: {name: czar}
      gift: {name: dar wiary}
      deck: {name: talia}
      adventure: {name: przygoda}

    fields:
      table: {round: Runda, active: Gra, window: Teraz}
      card: {price: koszt, points: daje punkty, power: moc, abilities: zdolności, tapped: przekręcona}
      fighter:
        {attack: atak, life: ŻW, mana: wolna moc, trance: na czary także, wounded: rana, poison: trucizna, gear: niesie}
      hero: {named: imienny, domains: domeny}
      enemy: {attacking: atakuje, foe: przeciw}
      attachment: {stowed: schowana}
      location: {heroes: bohaterowie, enemies: wrogowie}
      magic: {force: siła}
      seat:
        points: Punkty przygody
        power: Moc
        item_discount: Zniżka na przedmioty
        hand: Ręka
        deck: Talia
        graveyard: Cmentarz
        inn: Karczma
        deeds: Wydarzenia przygody
        in_hand: Ręka
        in_deck: Talia
        in_graveyard: Cmentarz
        adventure: przygoda
        started: rozpoczęta
        missing: do zagrania
        unvisited: do odwiedzenia
        winning_card: wygrywa grę
        about_to_win: o krok od wygranej

    settings:
      rounds: {name: Rundy każdego gracza do remisu}
      hand_size: {name: Karty na ręce}
      first_draw: {name: Karty dobierane na początku}
      skip_idle: {name: Pas bez pytania przy braku kart i ruchów}
      deck_1: {name: Talia gracza 1}
      deck_2: {name: Talia gracza 2}
      deck_3: {name: Talia gracza 3}
      deck_4: {name: Talia gracza 4}

    screen:
      status: {text: "Runda {round} z {scenario.rounds} · {active or rozdanie}  {window}"}
      players: {name: Gracze}
      adventures: {name: Przygody}
      path: {name: Ścieżka}
      parties: {name: Bohaterowie na ścieżce}
      enemies: {name: Wrogowie}
      inns: {name: W karczmach}
      gear: {name: Ekwipunek i towarzysze}
      resolving: {name: Zagrywana karta}
      hand: {name: Twoja ręka}

    # Skąd bierze się zmiana liczby.
    rules:
      wound: {name: rana}
      flying: {name: latanie}
      magical_attack: {name: atak magiczny}
      power_points: {name: moc}
      battle_spells: {name: czary bojowe}
      floor: {name: co najmniej}
