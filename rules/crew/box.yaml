# What `print` makes. A set changes a component by giving its name again, with the parts that differ.

box:
  scenarios:
    of: scenario
    face: [base, goal, rounds, effort, paths, seats]
    listed: [crew, vehicle, map, start, placement, opening, arrivals, active, cargo, slots, sail_range]
    back: intro
  goals: {of: scenario, face: [], back: won}
  places: {of: location, face: [links]}
  characters: {of: character, face: [ability], sides: condition}
  vehicles: {of: vehicle, sides: condition}
  placements: {of: placement, face: []}
  situations: {of: situation, face: [needs, effort, reward, grants], listed: [places, pack], sides: urgent}

  # One more than any scenario needs, for the easier steps of difficulty.
  track: {as: track, count: scenario.rounds + 1, marks: [team.round]}
  effort: {as: tokens, count: scenario.effort + 1}
  marker: {as: tokens}
  figures: {as: tokens, of: figure}

looks:
  box.scenarios: {icon: scroll-text, colour: purple}
  box.goals: {icon: flag, colour: orange}
  box.places: {icon: map, colour: green}
  box.characters: {icon: users, colour: teal}
  box.vehicles: {colour: teal}
  box.placements: {icon: map-pin, colour: brown}
  box.track: {colour: purple}
  box.effort: {icon: biceps-flexed, colour: orange}
  box.marker: {icon: hourglass, colour: grey}

texts:
  en:
    box:
      scenarios: {name: Scenario}
      goals:
        name: Goal
        text: >-
          Win {scenario.paths} path {scenario.paths|card|cards}. Then bring everyone to {scenario.goal},
          with {scenario.vehicle} in working order, and escape. Turn this card over when you have.
      places: {name: Places}
      characters: {name: Characters}
      vehicles: {name: Vehicle}
      placements: {name: Placement}
      situations: {name: Situations}
      track: {name: Round track}
      effort: {name: Effort tokens}
      marker: {name: Round marker}
      figures: {name: Figures}
    fields:
      scenario:
        {crew: Crew, vehicle: Vehicle, map: Places, deck: Deck, start: Start elsewhere,
         stack.situations: Situations dealt first, stack.placements: Places dealt to first}
      location: {links: Leads to}
      character: {ability: Ability}
      situation: {places: Lies only at, pack: Extra pack}
  cs:
    box:
      scenarios: {name: Scénář}
      goals:
        name: Cíl
        text: >-
          Získejte {scenario.paths} {scenario.paths|kartu|karty|karet} cesty. Pak dostaňte všechny na místo {scenario.goal}
          a unikněte. {scenario.vehicle} tam musí být také, a v provozu. Až to dokážete, otočte tuto kartu.
      places: {name: Místa}
      characters: {name: Postavy}
      vehicles: {name: Vozidlo}
      placements: {name: Umístění}
      situations: {name: Situace}
      track: {name: Počitadlo kol}
      effort: {name: Žetony úsilí}
      marker: {name: Ukazatel kol}
      figures: {name: Figurky}
    fields:
      scenario:
        {crew: Posádka, vehicle: Vozidlo, map: Místa, deck: Balíček, start: Začínají jinde,
         stack.situations: První situace, stack.placements: První umístění}
      location: {links: Sousedí s}
      character: {ability: Schopnost}
      situation: {places: Leží jen v, pack: Doplňkový balíček}
  pl:
    box:
      scenarios: {name: Scenariusz}
      goals:
        name: Cel
        text: >-
          Zdobądźcie {scenario.paths} {scenario.paths|kartę|karty|kart} drogi. Potem doprowadźcie wszystkich do miejsca {scenario.goal}
          i ucieknijcie. Pojazd {scenario.vehicle} też musi tam być, i to sprawny. Gdy wam się uda, odwróćcie tę kartę.
      places: {name: Miejsca}
      characters: {name: Postacie}
      vehicles: {name: Pojazd}
      placements: {name: Położenie}
      situations: {name: Sytuacje}
      track: {name: Tor rund}
      effort: {name: Żetony wysiłku}
      marker: {name: Znacznik rundy}
      figures: {name: Pionki}
