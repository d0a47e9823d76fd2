# Ids that look like keywords, to the DSL or to YAML, and ids in other alphabets.

choices:
  lever: [on, off]
  nálada: [klidná, zuřivá]

kinds:
  rune:
    section: runes
    printed:
      at: number
    changing:
      end: lever
      in: switch
      síla: number
      nálada: nálada

runes:
  on: {name: On, at: 1}
  no: {name: No, at: 2}
  to: {name: To, at: 3}
  all: {name: All, at: 4}
  share: {name: Share, at: 5}
  žár: {name: Žár, at: 6}
  огонь: {name: Огонь, at: 7}
  火: {name: 火, at: 8}

variants:
  runic:
    name: Runic
    actions:
      share:
        during: main
        params: {to: rune}
        requires:
          no: not to.in
        does: to.in = yes
      zaříkej:
        during: main
        params: {růna: rune}
        costs: růna.at
        does: announce vzplanula(růna)
    events:
      vzplanula:
        params: {růna: rune}
        does: růna.nálada = zuřivá
    rules: |
      forbid share when to == rune.all
      on share(on) do share.síla += 1
      on vzplanula(火) do žár.síla = růna.at

examples:
  keywords_as_ids_and_fields:
    steps:
      - expect:
          - "[on.at, no.at, to.at, all.at, share.at] == [1, 2, 3, 4, 5]"
          - "[rune.on, rune.no, to, rune.all, share].at == [1, 2, 3, 4, 5]"
      - given: |
          share.end = on
          all.end = off
          no.in = yes
      - expect: [share.end == on, all.end == off, no.in, not on.in]

  keywords_as_actions_parameters_and_requirements:
    variants: [runic]
    steps:
      - play: [share no, share to]
      - expect: [no.in, rune.to.in, share.síla == 0]
      - play: share on
      - expect: share.síla == 1
      - {refuse: share no, because: no}
      - {refuse: share all, because: forbidden}

  ids_in_any_alphabet:
    variants: [runic]
    steps:
      - play: zaříkej 火
      - expect: [火.nálada == zuřivá, огонь.nálada != zuřivá, žár.síla == 8, north.power == 2]
      - {refuse: zaříkej огонь, because: affordable}
