# Some cards are resolved only by a good roll.

variants:
  dice_tests:
    requires: [outcomes]

    settings:
      helping: {type: number, default: 1, min: 0}  # what each character at the card adds to the roll

    kinds:
      situation:
        printed:
          test: {type: optional number, min: 0}  # what the two dice and the help must come to
          failure: optional outcome  # happens to those at the card when they fall short
      test_die: {faces: 1..6}
      white_die: {is: test_die, single: yes}
      black_die: {is: test_die, single: yes}

    rules: |
      before resolve when card.test > 0
        roll white_die
        roll black_die
        let help = scenario.helping * count(card.place.present)
        announce tested(card, white_die.face, black_die.face, help)
        if white_die.face + black_die.face + help < card.test
          announce failed(card)
          befall(card.failure, card.place.present, card.place)
          cancel

    events:
      tested:  # the dice have been rolled for a card
        params: {card: situation, white: number, black: number, help: number}
        shows: {total: white + black + help, needed: card.test}
        reveals: yes
      failed: {params: {card: situation}}  # the effort is spent, and the card stays

    screen:
      situations: {fields: [test]}

    box:
      situations: {face: [test], listed: [failure]}

    looks:
      fields.situation.test: {icon: dices, colour: purple}
      kinds.test_die: {icon: dices}

    overview:
      dice_tests: {}

texts:
  en:
    variants: {dice_tests: {name: Dice tests, text: Some cards take a roll of two dice. Bring your own.}}
    kinds: {white_die: {name: White die}, black_die: {name: Black die}}
    fields: {situation: {test: Test, failure: On a failure}}
    settings: {helping: {name: Help from each character}}
    events:
      tested: {log: "{card}: you roll {white} and {black}, and help adds {help}. That is {total}, and it takes {needed}."}
      failed: {log: The test fails.}
    overview:
      dice_tests:
        name: Tests
        text: >-
          To resolve a card with a test, pay for it and roll two dice. Add {scenario.helping} for each character there.
          If that is less than the test, the effort is lost and the card stays. You may try again.
  cs:
    variants: {dice_tests: {name: Hody kostkami, text: Na některé karty se hází dvěma kostkami. Vezměte si vlastní.}}
    kinds: {white_die: {name: Bílá kostka}, black_die: {name: Černá kostka}}
    fields: {situation: {test: Hod, failure: Při neúspěchu}}
    settings: {helping: {name: Pomoc každé postavy}}
    events:
      tested: {log: "{card}: padá {white} a {black}, pomoc přidává {help}. To je {total} a potřeba je {needed}."}
      failed: {log: Hod nevyšel.}
    overview:
      dice_tests:
        name: Hody
        text: >-
          Kartu s hodem zaplaťte a hoďte dvěma kostkami. Za každou postavu u ní přičtěte {scenario.helping}.
          Je-li to méně, než karta žádá, úsilí propadne a karta zůstane. Smíte to zkusit znovu.
  pl:
    variants: {dice_tests: {name: Rzuty kośćmi, text: Niektóre karty wymagają rzutu dwiema kośćmi. Weźcie własne.}}
    kinds: {white_die: {name: Biała kość}, black_die: {name: Czarna kość}}
    fields: {situation: {test: Rzut, failure: Przy porażce}}
    settings: {helping: {name: Pomoc każdej postaci}}
    events:
      tested: {log: "{card}: wypada {white} i {black}, pomoc dodaje {help}. Razem {total}, a trzeba {needed}."}
      failed: {log: Rzut się nie udał.}
    overview:
      dice_tests:
        name: Rzuty
        text: >-
          Za kartę z rzutem zapłaćcie i rzućcie dwiema kośćmi. Za każdą obecną postać dodajcie {scenario.helping}.
          Jeśli to mniej, niż żąda karta, wysiłek przepada, a karta zostaje. Możecie spróbować ponownie.
