# A condition that spreads from place to place. A set can reword it into a fire, a blight or a rumour.

variants:
  plague:
    requires: [outcomes]

    settings:
      infections: {type: number, default: 2, min: 0, tune: harder}  # the places that it comes to as each round begins
      outbreak_at: {type: number, default: 2, min: 1}  # the most that a place holds; more is an outbreak
      outbreaks: {type: number, default: 3, min: 1, tune: easier}  # everyone loses at this many

    kinds:
      location:
        tokens: {sickness: 30}
        changing:
          broke_out: switch  # in this round, so it takes no more
      team:
        changing:
          outbreaks: number
      situation:
        printed:
          spreads: optional switch  # when it expires, a spare copy of it arrives at each neighbouring place
      happening:
        printed:
          infects: optional number  # the sickness that it brings to its place

    rules: |
      on round_began do spread()
      on happened do repeat what.infects times do infect(place)
      on expired when card.spreads do for next_door in place.neighbours do bring(card, next_door)
      modify errands by -20 * sum(place.sickness * place.sickness for place in locations) - 200 * team.outbreaks

    procedures:
      spread: |
        for place in locations do place.broke_out = no
        repeat scenario.infections times do infect(random(locations))

      infect:  # adds one sickness to a place, or breaks out there
        params: {place: location}
        does: |
          if place == nothing or place.broke_out then stop
          if place.sickness < scenario.outbreak_at then announce infected(place)
          else announce broke_out(place)

    actions:
      cure:
        params: {who: character}
        by: who.player
        costs: 1
        requires:
          able: who.able
          sick: who.place.sickness > 0
        does: who.place.sickness -= who.place.sickness if can(who, heal) else 1

    events:
      infected:
        params: {place: location}
        reveals: yes
        does: place.sickness += 1
      broke_out:  # it harms the characters there, and infects each neighbouring place
        params: {place: location}
        reveals: yes
        does: |
          place.broke_out = yes
          team.outbreaks += 1
          if team.outbreaks >= scenario.outbreaks
            announce overrun
            end game
          for who in place.present do harm(who)
          for next_door in place.neighbours do infect(next_door)
      overrun: {}  # everyone is about to lose

    screen:
      map: {fields: [sickness]}
      outbreaks: {of: team, as: line, fields: [outbreaks]}

    box:
      situations: {listed: [spreads]}
      outcomes: {listed: [infects]}
      scenarios: {listed: [infections, outbreak_at, outbreaks]}
      outbreaks: {as: tokens, count: scenario.outbreaks}

    looks:
      fields.location.sickness: {icon: rat, colour: green}
      fields.team.outbreaks: {icon: skull, colour: red, up_to: outbreaks}
      box.outbreaks: {icon: skull, colour: red}
      actions.cure: {icon: briefcase-medical}

texts:
  en:
    variants: {plague: {name: Plague, text: "Sickness spreads over the map. You lose at outbreak number {scenario.outbreaks}."}}
    settings:
      infections: {name: Infections each round}
      outbreak_at: {name: Most sickness at a place}
      outbreaks: {name: Outbreaks that lose}
    fields: {location: {sickness: Sickness}, team: {outbreaks: Outbreaks}, situation: {spreads: Spreads}, happening: {infects: Infects}}
    box: {outbreaks: {name: Outbreak tokens}}
    screen: {outbreaks: {text: "Outbreaks {outbreaks} of {scenario.outbreaks}"}}
    keeper: {location: {sickness: "Sickness at {piece}: {value}."}, team: {outbreaks: "Outbreak tokens: {value}."}}
    procedures:
      spread:
        text: >-
          Add a sickness to {scenario.infections} {scenario.infections|place|places} that chance picks. One that has
          {scenario.outbreak_at} breaks out instead, once a round: harm its characters, and add one to each neighbour.
    events:
      infected: {log: "Sickness comes to {place}."}
      broke_out: {log: "An outbreak at {place}!"}
      overrun: {log: The sickness can no longer be stopped.}
    actions:
      cure:
        name: Cure
        text: A character removes one sickness from its place. A healer removes it all.
        log: "{who} fights the sickness."
        refusals: {able: "{who} is immobile.", sick: "There is no sickness where {who} is."}
  cs:
    variants: {plague: {name: Mor, text: "Po mapě se šíří nákaza. Při {scenario.outbreaks}. propuknutí prohrajete."}}
    settings:
      infections: {name: Nákazy za kolo}
      outbreak_at: {name: Nejvíc nákazy na místě}
      outbreaks: {name: Propuknutí do prohry}
    fields: {location: {sickness: Nákaza}, team: {outbreaks: Propuknutí}, situation: {spreads: Šíří se}, happening: {infects: Nakazí}}
    box: {outbreaks: {name: Žetony propuknutí}}
    screen: {outbreaks: {text: "Propuknutí {outbreaks}/{scenario.outbreaks}"}}
    keeper: {location: {sickness: "Nákaza na místě {piece}: {value}."}, team: {outbreaks: "Žetony propuknutí: {value}."}}
    procedures:
      spread:
        text: >-
          Přidejte nákazu na {scenario.infections} {scenario.infections|náhodné místo|náhodná místa|náhodných míst}. Kde už je jí
          {scenario.outbreak_at}, tam nejvýš jednou za kolo propukne: ublíží tamním postavám a přibude na každém sousedním místě.
    events:
      infected: {log: "Na místě {place} přibývá nákaza."}
      broke_out: {log: "Na místě {place} nákaza propuká!"}
      overrun: {log: Nákazu už nic nezastaví.}
    actions:
      cure:
        name: Potlačit nákazu
        text: Postava odstraní ze svého místa jednu nákazu. Kdo umí léčit, odstraní všechnu.
        log: "{who} bojuje s nákazou."
        refusals: {able: "{who} se nemůže hýbat.", sick: "Kde stojí {who}, tam žádná nákaza není."}
  pl:
    variants: {plague: {name: Zaraza, text: "Po mapie szerzy się choroba. Przy {scenario.outbreaks}. wybuchu przegrywacie."}}
    settings:
      infections: {name: Zakażenia na rundę}
      outbreak_at: {name: Najwięcej choroby w miejscu}
      outbreaks: {name: Wybuchy do przegranej}
    fields: {location: {sickness: Choroba}, team: {outbreaks: Wybuchy}, situation: {spreads: Szerzy się}, happening: {infects: Zakaża}}
    box: {outbreaks: {name: Żetony wybuchu}}
    screen: {outbreaks: {text: "Wybuchy {outbreaks}/{scenario.outbreaks}"}}
    keeper: {location: {sickness: "Choroba w miejscu {piece}: {value}."}, team: {outbreaks: "Żetony wybuchu: {value}."}}
    procedures:
      spread:
        text: >-
          Dodajcie chorobę do {scenario.infections} {scenario.infections|losowego miejsca|losowych miejsc|losowych miejsc}. Gdzie jest jej już
          {scenario.outbreak_at}, tam najwyżej raz na rundę wybucha: rani obecne postacie i przybywa jej w każdym sąsiednim miejscu.
    events:
      infected: {log: "W miejscu {place} przybywa choroby."}
      broke_out: {log: "W miejscu {place} wybucha zaraza!"}
      overrun: {log: Zarazy nie da się już powstrzymać.}
    actions:
      cure:
        name: Zwalcz chorobę
        text: Postać usuwa ze swojego miejsca jedną chorobę. Kto umie leczyć, usuwa całą.
        log: "{who} walczy z chorobą."
        refusals: {able: "{who} nie może się ruszać.", sick: "Tam, gdzie stoi {who}, nie ma choroby."}
