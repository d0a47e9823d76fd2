# The steps that `--difficulty` offers. `easier` and `harder` take the next of their sort.

variants:
  more_rounds:
    difficulty: easier
    rules: modify scenario.rounds by 1

  more_effort:
    difficulty: easier
    rules: modify scenario.effort by 1

  fewer_paths:
    difficulty: easier
    when: scenario.paths > 0
    rules: modify scenario.paths by -1

  fewer_rounds:
    difficulty: harder
    when: scenario.rounds > 1
    rules: modify scenario.rounds by -1

  less_effort:
    difficulty: harder
    when: scenario.effort > 1
    rules: modify scenario.effort by -1

  smaller_crew:
    difficulty: harder
    settings:
      absent: {type: character, default: last(this.crew)}  # who stays at home
    when: count(scenario.crew) > 3 and scenario.absent in scenario.crew
    rules: modify scenario.crew without scenario.absent

texts:
  en:
    variants:
      more_rounds: {name: One more round}
      more_effort: {name: One more effort}
      fewer_paths: {name: One path card fewer}
      fewer_rounds: {name: One round fewer}
      less_effort: {name: One effort less}
      smaller_crew: {name: One character fewer, text: "{scenario.absent} stays at home."}
    settings:
      absent: {name: Who stays at home}
  cs:
    variants:
      more_rounds: {name: O kolo víc}
      more_effort: {name: O úsilí víc}
      fewer_paths: {name: O kartu cesty méně}
      fewer_rounds: {name: O kolo méně}
      less_effort: {name: O úsilí méně}
      smaller_crew: {name: O postavu méně, text: "{scenario.absent} zůstává doma."}
    settings:
      absent: {name: Kdo zůstává doma}
  pl:
    variants:
      more_rounds: {name: O rundę więcej}
      more_effort: {name: O wysiłek więcej}
      fewer_paths: {name: O kartę drogi mniej}
      fewer_rounds: {name: O rundę mniej}
      less_effort: {name: O wysiłek mniej}
      smaller_crew: {name: O postać mniej, text: "{scenario.absent} zostaje w domu."}
    settings:
      absent: {name: Kto zostaje w domu}
