# A card that is resolved in stages, and a foe that must be beaten before the crew can escape.

variants:
  foe:
    requires: [outcomes]

    kinds:
      scenario:
        printed:
          foe: optional situation  # it is there from the start, never expires, and must be resolved
          lair: {type: location, default: this.goal}  # where the foe lies; by default the goal
      stage:  # what a card turns into, in place of being resolved
        section: stages
        pieces: catalogue(stage) if playing(foe) else []
        printed:
          needs: list of ability
          effort: {type: optional number, min: 1}  # by default the card's own
          story: optional outcome  # happens to those at the card when this stage begins
      situation:
        printed:
          stages: optional list of stage  # those that follow the card's own needs, in order
        changing:
          blows: number  # the stages that it has been through
        values:
          stage: this.stages[this.blows]  # `nothing` at first
      team:
        changing:
          foe_beaten: switch

    values:
      lurking: those card in locations.situations where card == scenario.foe  # the foe, while it is on the map

    rules:
      stages: |
        modify situation.needs to situation.stage.needs when situation.blows > 0
        modify situation.effort to situation.stage.effort when situation.stage.effort > 0
        before resolved when card.blows < count(card.stages)
          card.blows += 1
          announce stage_began(card, card.stage)
          befall(card.stage.story, place.present, place)
          cancel
        on resolved do card.blows = 0
        on expired do card.blows = 0
      foe: |
        modify scenario.deck with scenario.foe when scenario.foe.pack != nothing
        before round_began when round == 1 do put (those card in table.deck where card == scenario.foe) in table.aside
        on setup when scenario.foe != nothing
          bring(scenario.foe, scenario.lair)
          reveal lurking
        on aged do for card in lurking do card.urgent = no
        on resolved when card == scenario.foe do team.foe_beaten = yes
        forbid escape when scenario.foe != nothing and not team.foe_beaten
      # Bots go for it first.
      hunt: |
        modify errands by sum(700 * (card.blows - count(card.stages) - 1) - 60 * sum(nearest(need, card.place) for need in card.needs) for card in lurking)
        modify haste to 2 when lurking is not empty

    events:
      stage_began: {params: {card: situation, stage: stage}}

    screen:
      situations: {fields: [stage]}

    box:
      situations: {listed: [stages]}
      stages: {of: stage, face: [needs, effort], listed: [story]}
      scenarios: {listed: [foe, lair]}

    looks:
      kinds.stage: {icon: swords, colour: red}

    overview:
      foe: {}

texts:
  en:
    variants: {foe: {name: Foe, text: "To be beaten before you can win: {scenario.foe or nobody}."}}
    rules: {foe: {name: the foe that is not yet beaten}}
    kinds: {stage: {name: Stage, plural: Stages}}
    fields:
      scenario: {foe: Foe, lair: Lair}
      stage: {needs: Needs, effort: Effort, story: Story}
      situation: {stages: Stages, stage: Stage}
    box: {stages: {name: Stages}}
    keeper: {situation: {stage: "Lay the stage {value} on {piece}."}}
    events: {stage_began: {log: "{card} is not done yet. {stage.text}"}}
    overview:
      foe:
        name: The foe
        text: >-
          The foe lies at {scenario.lair} from the start, and never becomes urgent. When you would resolve a card that has
          another stage, lay that on it instead: it now needs what the stage says.
  cs:
    variants: {foe: {name: Protivník, text: "Než vyhrajete, musíte porazit kartu: {scenario.foe or žádnou}."}}
    rules: {foe: {name: dosud neporažený protivník}}
    kinds: {stage: {name: Fáze, plural: Fáze}}
    fields:
      scenario: {foe: Protivník, lair: Doupě}
      stage: {needs: Potřebuje, effort: Úsilí, story: Příběh}
      situation: {stages: Další fáze, stage: Fáze}
    box: {stages: {name: Fáze}}
    keeper: {situation: {stage: "Položte fázi {value} na kartu {piece}."}}
    events: {stage_began: {log: "{card} se ještě nevzdává. Další fáze: {stage}. {stage.text}"}}
    overview:
      foe:
        name: Protivník
        text: >-
          Protivník leží od začátku na místě {scenario.lair} a nikdy není naléhavý. Kdybyste měli vyřešit kartu, která má
          další fázi, položte tu fázi na ni: od té chvíle potřebuje to, co je na fázi.
  pl:
    variants: {foe: {name: Przeciwnik, text: "Zanim wygracie, musicie pokonać kartę: {scenario.foe or żadną}."}}
    rules: {foe: {name: niepokonany jeszcze przeciwnik}}
    kinds: {stage: {name: Etap, plural: Etapy}}
    fields:
      scenario: {foe: Przeciwnik, lair: Kryjówka}
      stage: {needs: Wymaga, effort: Wysiłek, story: Opowieść}
      situation: {stages: Dalsze etapy, stage: Etap}
    box: {stages: {name: Etapy}}
    keeper: {situation: {stage: "Połóżcie etap {value} na karcie {piece}."}}
    events: {stage_began: {log: "{card} jeszcze się nie poddaje. {stage.text}"}}
    overview:
      foe:
        name: Przeciwnik
        text: >-
          Przeciwnik leży od początku w miejscu {scenario.lair} i nigdy nie staje się pilny. Gdy mielibyście rozwiązać kartę,
          która ma kolejny etap, połóżcie go na niej: odtąd wymaga tego, co podaje etap.
