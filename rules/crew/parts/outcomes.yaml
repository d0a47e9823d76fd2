# What can happen to the crew, as data. Stories, events, used-up items and failed tests all end in one of these.

variants:
  outcomes:
    kinds:
      happening:  # what an outcome and an event card have in common
        printed:
          effort: optional number  # what the team gains, or with a minus loses
          harms: optional switch  # those it happens to get one step worse
          heals: optional switch  # those it happens to get one step better
          damages: optional switch  # the vehicle gets one step worse
          repairs: optional switch  # the vehicle gets one step better
          brings: optional situation  # a card that arrives there; one with a `pack` waits aside until then
          raises: optional flag  # a flag that is raised from now on
          only_if: optional flag  # it happens, or can be chosen, only while this flag is raised
          unless: optional flag  # it happens, or can be chosen, only until this flag is raised
          choices: optional list of outcome  # the players then choose one of these
        values:
          possible: (this.only_if == nothing or this.only_if.raised) and not this.unless.raised  # the flags allow it
          affordable: team.effort + this.effort >= 0  # the team has what it takes, so it can be chosen

      outcome:  # a passage that is read out, with what it does
        is: happening
        section: outcomes
        pieces: catalogue(outcome) if playing(outcomes) else []

      flag:  # something that the story remembers
        section: flags
        pieces: catalogue(flag) if playing(outcomes) else []
        changing:
          raised: switch

      table:
        zones:
          aside: situation  # the cards that only an outcome brings

    values:
      kept_aside: distinct(those card in catalogue(happening).brings where card.pack != nothing)

    rules: |
      modify scenario.deck with kept_aside
      before round_began when round == 1 do put (those card in table.deck where card in kept_aside) in table.aside

    procedures:
      befall:  # lets something happen to these characters at a place, and then what the players choose
        params: {what: happening, who: list of character, place: location}
        does: |
          let now = what if what.possible else nothing
          repeat until now == nothing
            announce happened(now, who, place)
            let ways = those way in now.choices where way.possible and way.affordable
            if ways is empty then stop
            ask first(who.player + seats) for chosen in ways saying what_now
            now = chosen

      bring:  # a copy of a card that is not in play arrives at a place
        params: {wanted: design of situation, place: location}
        does: |
          let card = first(those spare in table.aside + table.deck + table.discards where spare == wanted)
          if card != nothing and place != nothing then arrive(card, place)

    events:
      happened:  # an outcome or an event card does what it says
        params: {what: happening, who: list of character, place: location}
        reveals: yes
        does: |
          team.effort = max(0, team.effort + what.effort)
          what.raises.raised = yes
          for one in who where what.harms do harm(one)
          for one in who where what.heals and one.condition != healthy do announce healed(one, previous(one.condition))
          if what.damages then damage()
          if what.repairs and vehicle.condition != sound then announce repaired(vehicle, previous(vehicle.condition))
          if what.brings != nothing then bring(what.brings, place)

    questions:
      what_now: {}

    carry:
      flags:
        name: {en: flags, cs: příznaky, pl: znaczniki}
        fields: [flag.raised]

    box:
      outcomes:
        of: outcome
        face: [effort]
        listed: [only_if, unless, harms, heals, damages, repairs, brings, raises, choices]
      flags: {as: tokens, of: flag}

    looks:
      kinds.outcome: {icon: book-open, colour: purple}
      kinds.flag: {icon: flag, colour: purple}

texts:
  en:
    variants: {outcomes: {name: Outcomes}}
    kinds: {outcome: {name: Outcome, plural: Outcomes}, flag: {name: Flag, plural: Flags}}
    box: {outcomes: {name: Outcomes}, flags: {name: Flags}}
    fields:
      happening:
        {effort: Effort, harms: Harms, heals: Heals, damages: Damages, repairs: Repairs, brings: Brings, raises: Raises,
         only_if: Only if, unless: Unless, choices: Choices}
    events: {happened: {log: "{what.text}"}}
    questions: {what_now: {text: "What do you do?"}}
  cs:
    variants: {outcomes: {name: Následky}}
    kinds: {outcome: {name: Následek, plural: Následky}, flag: {name: Příznak, plural: Příznaky}}
    box: {outcomes: {name: Následky}, flags: {name: Příznaky}}
    fields:
      happening:
        {effort: Úsilí, harms: Zraní, heals: Vyléčí, damages: Poškodí, repairs: Opraví, brings: Přinese, raises: Nastaví,
         only_if: Jen když, unless: Jen když ne, choices: Volby}
    events: {happened: {log: "{what.text}"}}
    questions: {what_now: {text: "Co uděláte?"}}
  pl:
    variants: {outcomes: {name: Skutki}}
    kinds: {outcome: {name: Skutek, plural: Skutki}, flag: {name: Znacznik, plural: Znaczniki}}
    box: {outcomes: {name: Skutki}, flags: {name: Znaczniki}}
    fields:
      happening:
        {effort: Wysiłek, harms: Rani, heals: Leczy, damages: Uszkadza, repairs: Naprawia, brings: Sprowadza, raises: Ustawia,
         only_if: Tylko jeśli, unless: Chyba że, choices: Wybory}
    events: {happened: {log: "{what.text}"}}
    questions: {what_now: {text: "Co robicie?"}}
