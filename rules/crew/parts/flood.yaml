# The water rises: a place floods, and if it floods again it sinks.

variants:
  flood:
    requires: [closing]

    settings:
      floods: {type: number, default: 1, min: 0, tune: harder}  # the places that the water reaches in each cleanup

    kinds:
      scenario:
        printed:
          low_lying: optional list of location  # the places that can flood; by default all but the goal
      location:
        changing:
          flooded: switch  # it sinks if the water comes again

    values:
      floodable: >
        those place in locations where not place.closed
        and (place != scenario.goal if scenario.low_lying is empty else place in scenario.low_lying)

    rules: |
      on round_began when round > 1 do raise_water()
      modify errands by -40 * count(those place in locations where place.flooded)

    procedures:
      raise_water: |
        repeat scenario.floods times
          let place = random(floodable)
          if place.flooded then announce sank(place)
          else if place != nothing then announce flooded(place)

    actions:
      drain:
        params: {who: character, place: location}
        by: who.player
        costs: 1
        requires:
          able: who.able
          near: place == who.place or place in who.place.routes
          wet: place.flooded
        does: place.flooded = no

    events:
      flooded:
        params: {place: location}
        reveals: yes
        does: place.flooded = yes
      sank:  # it harms whoever is there, and closes
        params: {place: location}
        reveals: yes
        does: |
          place.flooded = no
          strike(place)
          close(place)

    screen:
      map: {fields: [flooded]}

    box:
      scenarios: {listed: [floods, low_lying]}
      flooded: {as: tokens, count: count(locations)}

    looks:
      fields.location.flooded: {icon: waves, colour: blue}
      box.flooded: {icon: waves, colour: blue}
      actions.drain: {icon: droplets}

texts:
  en:
    variants: {flood: {name: Flood, text: "The water rises. A place that floods twice sinks, and is closed."}}
    settings: {floods: {name: Floods each round}}
    fields: {scenario: {low_lying: Can flood}, location: {flooded: Flooded}}
    box: {flooded: {name: Flood tokens}}
    keeper: {location: {flooded: "Flood token on {piece}: {value}."}}
    procedures:
      raise_water:
        text: >-
          The water comes to {scenario.floods} {scenario.floods|place|places} that chance picks. A dry one floods.
          A flooded one harms every character and the vehicle there, and closes.
    events: {flooded: {log: "{place} is flooded."}, sank: {log: "{place} sinks."}}
    actions:
      drain:
        name: Drain
        text: A character makes its own place or a neighbouring one dry again.
        log: "{who} drains {place}."
        refusals: {able: "{who} is immobile.", near: "{place} is too far from {who}.", wet: "{place} is not flooded."}
  cs:
    variants: {flood: {name: Povodeň, text: "Voda stoupá. Místo, které zaplaví podruhé, se potopí a uzavře."}}
    settings: {floods: {name: Záplavy za kolo}}
    fields: {scenario: {low_lying: Může se zaplavit}, location: {flooded: Zaplaveno}}
    box: {flooded: {name: Žetony záplavy}}
    keeper: {location: {flooded: "Žeton záplavy na místě {piece}: {value}."}}
    procedures:
      raise_water:
        text: >-
          Voda přijde na {scenario.floods} {scenario.floods|náhodné místo|náhodná místa|náhodných míst}. Suché zaplaví.
          Zaplavené ublíží všem postavám i vozidlu, které tam jsou, a uzavře se.
    events: {flooded: {log: "Místo {place} je zaplavené."}, sank: {log: "Místo {place} se potápí."}}
    actions:
      drain:
        name: Vysušit
        text: Postava vysuší své nebo sousední místo.
        log: "{who} vysouší místo {place}."
        refusals:
          able: "{who} se nemůže hýbat."
          near: "{who} je od místa {place} příliš daleko."
          wet: Místo {place} není zaplavené.
  pl:
    variants: {flood: {name: Powódź, text: "Woda się podnosi. Miejsce zalane po raz drugi tonie i zostaje zamknięte."}}
    settings: {floods: {name: Zalania na rundę}}
    fields: {scenario: {low_lying: Może zostać zalane}, location: {flooded: Zalane}}
    box: {flooded: {name: Żetony powodzi}}
    keeper: {location: {flooded: "Żeton powodzi w miejscu {piece}: {value}."}}
    procedures:
      raise_water:
        text: >-
          Woda dociera do {scenario.floods} {scenario.floods|losowego miejsca|losowych miejsc|losowych miejsc}. Suche zalewa.
          Zalane rani wszystkie obecne tam postacie oraz pojazd i zostaje zamknięte.
    events: {flooded: {log: "Miejsce {place} jest zalane."}, sank: {log: "Miejsce {place} tonie."}}
    actions:
      drain:
        name: Osusz
        text: Postać osusza swoje lub sąsiednie miejsce.
        log: "{who} osusza miejsce {place}."
        refusals:
          able: "{who} nie może się ruszać."
          near: "{who} jest za daleko od miejsca {place}."
          wet: Miejsce {place} nie jest zalane.
