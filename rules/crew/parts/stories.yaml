# A passage is read out at the start, when a card is resolved, or when a place is first reached.

variants:
  stories:
    requires: [outcomes]

    kinds:
      scenario:
        printed:
          story: optional outcome  # happens to the whole crew before the first move
          place_stories: optional map of location to outcome  # happens to the first who come to a place
      situation:
        printed:
          story: optional outcome  # happens to those at the card when it is resolved
      location:
        changing:
          story_told: switch

    rules: |
      on setup do befall(scenario.story, characters, scenario.base)
      on resolved do befall(card.story, place.present, place)
      on move do tell_story(to)
      on escort do tell_story(to)
      on sail do tell_story(to)

    procedures:
      tell_story:  # that of a place, once
        params: {place: location}
        does: |
          if place in scenario.place_stories and not place.story_told
            place.story_told = yes
            befall(scenario.place_stories[place], place.present, place)

    box:
      situations: {listed: [story]}
      scenarios: {listed: [story, place_stories]}

    overview:
      stories: {}

texts:
  en:
    variants: {stories: {name: Stories, text: Some cards and places have a passage to read out.}}
    fields: {scenario: {story: Story, place_stories: Stories at places}, situation: {story: Story}}
    overview:
      stories:
        name: Stories
        text: >-
          When you resolve a card that has a story, or first come to a place that has one, read out its outcome.
          It happens to the characters there. If it has choices, agree on one, and go on with that.
  cs:
    variants: {stories: {name: Příběhy, text: K některým kartám a místům patří úryvek ke čtení.}}
    fields: {scenario: {story: Příběh, place_stories: Příběhy míst}, situation: {story: Příběh}}
    overview:
      stories:
        name: Příběhy
        text: >-
          Když vyřešíte kartu s příběhem, nebo poprvé dojdete na místo, které ho má, přečtěte nahlas jeho následek.
          Týká se postav, které tam jsou. Pokud nabízí volby, shodněte se na jedné a pokračujte jí.
  pl:
    variants: {stories: {name: Opowieści, text: Do niektórych kart i miejsc należy fragment do przeczytania.}}
    fields: {scenario: {story: Opowieść, place_stories: Opowieści miejsc}, situation: {story: Opowieść}}
    overview:
      stories:
        name: Opowieści
        text: >-
          Gdy rozwiążecie kartę z opowieścią albo po raz pierwszy dotrzecie do miejsca, które ją ma, przeczytajcie jej skutek.
          Dotyczy on obecnych tam postaci. Jeśli daje wybór, uzgodnijcie go i czytajcie dalej.
