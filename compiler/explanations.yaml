# What `vlastovka explain` says of the compiler's own codes. The tests run each example.
# An example is a file, more.yaml, that is added to the set which `vlastovka new` writes for these rules;
# or a mapping from the names of files to their contents, in which set.yaml takes the place of the set's own.
# A mistake that no file's text can show has `wrong_way` and `right_way` instead, which tell it in words.
rules: tic-tac-toe

codes:
  already-moved:
    about: An `on` trigger runs after its event or action has done its work. If that has taken a piece away, the piece no longer lies where it did.
    wrong: |
      kinds:
        token: {section: tokens}
        square: {zones: {pile: token}}
        seat: {zones: {taken: token}}
      events:
        captured:
          params: {token: token, player: seat}
          does: put token in player.taken
      scenarios:
        raid:
          name: Raid
          rules: |
            on mark do for token in square.pile do announce captured(token, me)
            on captured do holder(token, square).mark = nothing
    right: |
      kinds:
        token: {section: tokens}
        square: {zones: {pile: token}}
        seat: {zones: {taken: token}}
      events:
        captured:
          params: {token: token, player: seat}
          does: put token in player.taken
      scenarios:
        raid:
          name: Raid
          rules: |
            on mark do for token in square.pile do announce captured(token, me)
            before captured do holder(token, square).mark = nothing

  ambiguous-name:
    about: Two things have this id, and it cannot be told which one is meant. Rename one, or write its kind and a dot before it.
    wrong: |
      lines:
        cross: {name: Cross, squares: [b1, a2, b2, c2, b3]}
      values:
        shape: cross
      scenarios:
        plus: {name: Plus, rules: forbid mark when square not in shape.squares}
    right: |
      lines:
        cross: {name: Cross, squares: [b1, a2, b2, c2, b3]}
      values:
        shape: line.cross
      scenarios:
        plus: {name: Plus, rules: forbid mark when square not in shape.squares}

  bad-cell:
    about: A cell of a workbook holds nothing that can be read. It may be a formula with an error or without a stored result, or something that the spreadsheet has turned into a date.
    wrong_way: A card is called 1-2, and the spreadsheet shows a date in its place.
    right_way: The cell is formatted as text, and the name is typed again.

  bad-id:
    about: An id is one word of small letters, digits and `_`, and starts with a letter. Capitals and spaces belong in `name`.
    wrong: |
      scenarios:
        Quick Game: {name: Quick Game}
    right: |
      scenarios:
        quick_game: {name: Quick Game}

  bad-scenario:
    about: A scenario cannot be started with its variants and settings, as when two of its variants exclude each other.
    wrong: |
      variants:
        fast: {name: Fast, conflicts: [slow]}
        slow: {name: Slow}
      scenarios:
        quick: {name: Quick, variants: [fast, slow]}
    right: |
      variants:
        fast: {name: Fast, conflicts: [slow]}
        slow: {name: Slow}
      scenarios:
        quick: {name: Quick, variants: [fast]}

  bad-type:
    about: A field or parameter is declared with a type that cannot be used there, or not without saying more.
    wrong: |
      actions:
        bid:
          params: {amount: number}
    right: |
      actions:
        bid:
          params: {amount: {type: number, from: 1..3}}

  bad-value:
    about: A value is of the right sort, but is not allowed. A number may be too small, or a list may name something twice.
    wrong: |
      lines:
        bend: {name: Bend, squares: [a1, a2, a2]}
    right: |
      lines:
        bend: {name: Bend, squares: [a1, a2, b2]}

  chance:
    about: "`random` may be used only where something happens. A condition is read many times, and must give the same answer each time."
    wrong: |
      scenarios:
        lucky:
          name: Lucky
          rules: forbid mark when square == random(squares)
    right: |
      scenarios:
        lucky:
          name: Lucky
          rules: |
            on setup
              let gift = random(squares)
              gift.mark = nought

  csv-section:
    about: Neither the name of a sheet nor its headings tell what it lists. Start the name of the sheet or of its file with the section.
    wrong:
      more.csv: |
        id,name
        quick,Quick
    right:
      scenarios.csv: |
        id,name
        quick,Quick

  csv-syntax:
    about: A row of a spreadsheet does not fit its headings. Often a text holds the separator and has no quotes, or a quote is never closed.
    wrong:
      scenarios.csv: |
        id,name,intro
        quick,Quick,Ready, steady, go!
    right:
      scenarios.csv: |
        id,name,intro
        quick,Quick,"Ready, steady, go!"

  cut-text:
    about: A `#` after a space starts a comment, so the rest of this text is lost. Put the whole text in quotes.
    wrong: |
      scenarios:
        quick:
          name: Puzzle #1
    right: |
      scenarios:
        quick:
          name: "Puzzle #1"

  cycle:
    about: Things depend on each other in a circle, so none of them can be worked out first.
    wrong: |
      scenarios:
        quick: {name: Quick, based_on: quick}
    right: |
      scenarios:
        quick: {name: Quick, based_on: standard}

  duplicate:
    about: The same id or key is given twice, in one file or in two. This often comes from copying an entry.
    wrong: |
      scenarios:
        quick: {name: Quick}
        quick: {name: Quicker}
    right: |
      scenarios:
        quick: {name: Quick}
        quicker: {name: Quicker}

  encoding:
    about: A file is not saved as UTF-8, or holds an invisible control character. A CSV file may be in another encoding, if set.yaml names it under `encoding`.
    wrong_way: A file with accented letters is saved with the encoding ANSI or Windows-1250.
    right_way: "The same file is saved with the encoding UTF-8, which Save As offers. A spreadsheet calls it CSV UTF-8. Or, for a CSV file, set.yaml has a line such as `encoding: windows-1250`, but then a letter that this code page lacks is saved as `?`."

  example-failed:
    about: "`vlastovka test` played an example, and the game did not do what the example says. Either of the two may be wrong."
    wrong: |
      examples:
        crosses_begin:
          steps:
            - play: mark b2
            - expect: b2.mark == nought
    right: |
      examples:
        crosses_begin:
          steps:
            - play: mark b2
            - expect: b2.mark == cross

  removed-id:
    about: "`vlastovka check` found that an id is gone or renamed. Add-ons and lists of cards in other repositories name things by their ids."
    wrong_way: A published card is given a better id.
    right_way: It keeps its id, and is given a better `name`.

  unexercised:
    about: "`vlastovka check` found a card with new rules that apply in no example, so nothing shows that they do what its text says."
    wrong_way: A change adds a card with `rules`, and nothing else.
    right_way: It also adds an example in which the card's rule applies.

  win-rate:
    about: "`vlastovka check` let the planner play a scenario, and the whole 95% interval of its win rate lies outside the scenario's `win_rate`."
    wrong_way: "A scenario with `win_rate: {min: 60}` is cut to so few rounds that it is always lost."
    right_way: It keeps enough rounds, or its `win_rate` is lowered on purpose.

  indentation:
    about: A line is indented with a tab or a no-break space. They look like spaces, but only plain spaces will do.
    wrong: "scenarios:\n\tquick: {name: Quick}  # a tab stands before this line\n"
    right: |
      scenarios:
        quick: {name: Quick}

  limit:
    about: A file or a rule is larger or more deeply nested than the program accepts.
    wrong: |
      lines:
        bend: {name: Bend, squares: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[a1, a2, b2]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]}
    right: |
      lines:
        bend: {name: Bend, squares: [a1, a2, b2]}

  misplaced:
    about: This may be written, but not here. For one, `cancel` works only in a `before` rule, as `on` comes too late.
    wrong: |
      scenarios:
        hollow:
          name: Hollow
          rules: on mark(b2) do cancel
    right: |
      scenarios:
        hollow:
          name: Hollow
          rules: before mark(b2) do cancel

  missing-field:
    about: Something that must be given is left out.
    wrong: |
      squares:
        d1: {name: D1, column: 4}
    right: |
      squares:
        d1: {name: D1, column: 4, row: 1}

  missing-file:
    about: The set has no file of this name. Capitals count, even on Windows, so that the set works on every computer.
    wrong:
      more.yaml: |
        squares:
          d1: {name: D1, column: 4, row: 1, art: Star.svg}
      star.svg: &picture <svg xmlns="http://www.w3.org/2000/svg"/>
    right: &with_picture
      more.yaml: |
        squares:
          d1: {name: D1, column: 4, row: 1, art: star.svg}
      star.svg: *picture

  never-true:
    about: A condition contradicts itself, so what depends on it never happens. Often `and` stands where `or` was meant.
    wrong: |
      scenarios:
        narrow:
          name: Narrow
          rules: forbid mark when square == a1 and square == c3
    right: |
      scenarios:
        narrow:
          name: Narrow
          rules: forbid mark when square == a1 or square == c3

  newer-format:
    about: "`format` is the version of the language that a set is written in, and this program is too old for it. Your set's own number belongs in `version`."
    wrong:
      set.yaml: |
        format: 2
        name: My game
        extends: tic-tac-toe
    right:
      set.yaml: |
        format: 1
        version: 2
        name: My game
        extends: tic-tac-toe

  no-set:
    about: The path leads to no set, so nothing was checked. A set is a folder with a file called set.yaml.
    wrong_way: The set's main file is called game.yaml.
    right_way: The same file is called set.yaml.

  no-text:
    about: Something has `rules`, which the program follows, but no `text`, so the players are never told.
    wrong: |
      squares:
        d1:
          name: D1
          column: 4
          row: 1
          rules: on mark(this) do win me
    right: |
      squares:
        d1:
          name: D1
          text: Whoever marks this square wins.
          column: 4
          row: 1
          rules: on mark(this) do win me

  not-changeable:
    about: What is printed stays as it is, and a `modify` rule changes how it is read. What changes in play is set with `=`, and cannot be modified.
    wrong: |
      scenarios:
        shifted:
          name: Shifted
          rules: on setup do c3.column = 4
    right: |
      scenarios:
        shifted:
          name: Shifted
          rules: modify c3.column to 4

  outside-set:
    about: A picture's path or a link leads out of the set's folder. Nothing outside is read, so copy the file in.
    wrong: |
      squares:
        d1: {name: D1, column: 4, row: 1, art: ../star.svg}
    right: *with_picture

  part-off:
    about: A card or a scenario fills in a field of a ready part, and the scenario does not switch that part on. There the field does nothing.
    rules: crew
    wrong: |
      situations:
        rope: {name: Rope Bridge, type: path, needs: [sailing], effort: 2, test: 9}
      scenarios:
        risky: {name: Risky, based_on: dark_night, variants: [dice_tests]}
    right: |
      situations:
        rope: {name: Rope Bridge, type: path, needs: [sailing], effort: 2, test: 9}
      changes:
        scenarios:
          dark_night: {variants: [dice_tests]}

  plural-forms:
    about: A text gives more or fewer plural forms than its language has. English has two, and Czech and Polish have three.
    wrong: |
      settings:
        games: {type: number, default: 3}
      scenarios:
        match: {name: Match, intro: "Play {scenario.games} {scenario.games|games}."}
    right: |
      settings:
        games: {type: number, default: 3}
      scenarios:
        match: {name: Match, intro: "Play {scenario.games} {scenario.games|game|games}."}

  rule-fault:
    about: Each scenario is set up once as a trial, and this one broke down. A rule may have divided by zero, or left nobody a move.
    wrong: |
      scenarios:
        narrow:
          name: Narrow
          rules: forbid mark when square.row > 0
    right: |
      scenarios:
        narrow:
          name: Narrow
          rules: forbid mark when square.row > 2

  setup-only:
    about: A rule modifies something that is read only when the game is set up, such as the list of the pieces in it. What happens in play cannot change that.
    wrong: |
      settings:
        gifts: {type: number, default: 1}
      scenarios:
        generous:
          name: Generous
          rules: |
            on setup do repeat scenario.gifts times do reveal random(squares)
            modify scenario.gifts by 1 when b2.mark == cross
    right: |
      settings:
        gifts: {type: number, default: 1}
      scenarios:
        generous:
          name: Generous
          rules: |
            on setup do repeat scenario.gifts times do reveal random(squares)
            on mark(b2) do reveal random(squares)

  skipped-file:
    about: A file or a sheet looks like a part of the set, but is not read. Notepad may have added `.txt` to its name, or a table has no heading for names.
    wrong:
      more.yaml.txt: |
        scenarios:
          quick: {name: Quick}
    right: |
      scenarios:
        quick: {name: Quick}

  syntax:
    about: A rule or an expression is not written in a form that the language knows.
    wrong: |
      scenarios:
        hollow:
          name: Hollow
          rules: forbid mark if square == b2
    right: |
      scenarios:
        hollow:
          name: Hollow
          rules: forbid mark when square == b2

  too-early:
    about: A `default` is worked out before the game is set up, so it can use only what is printed. Set the field in `on setup` instead.
    wrong: |
      kinds:
        seat:
          changing:
            left: {type: number, default: count(squares)}
    right: |
      kinds:
        seat:
          changing:
            left: number
      scenarios:
        counted:
          name: Counted
          rules: on setup do for player in seats do player.left = count(squares)

  translation-value:
    about: The original text names a value in braces, and its translation leaves that out.
    wrong: |
      actions:
        wave:
          log: {en: "{me} waves.", cs: "Hráč mává."}
    right: |
      actions:
        wave:
          log: {en: "{me} waves.", cs: "{me} mává."}

  trigger-loop:
    about: A rule answers an event by making it happen again, at once or through other rules, so it may never stop.
    wrong: |
      events:
        cheered: {log: Hooray!}
      scenarios:
        loud:
          name: Loud
          rules: |
            on mark do announce cheered
            on cheered do announce cheered
    right: |
      events:
        cheered: {log: Hooray!}
      scenarios:
        loud:
          name: Loud
          rules: |
            on mark do repeat 2 times do announce cheered

  secret-shown:
    about: Everyone sees who gets a turn, who is asked, and to whom a piece is shown. If a secret chose those seats, it is out.
    wrong: |
      kinds:
        seat: {changing: {spy: {type: switch, seen: owner}}}
      scenarios:
        spies:
          name: Spies
          rules: on mark do reveal me.spy to (those other in seats where other.spy)
    right: |
      kinds:
        seat: {changing: {spy: {type: switch, seen: owner}}}
      scenarios:
        spies:
          name: Spies
          rules: on mark do reveal me.spy secretly to (those other in seats where other.spy)

  unknown-column:
    about: A column has a heading that is no field, so it is not read. Start the heading of a column of notes with `#`, or say what it is under `headings` in set.yaml.
    wrong:
      scenarios.csv: |
        name,story
        Quick,Three in a line.
    right:
      scenarios.csv: |
        name,intro
        Quick,Three in a line.

  unknown-key:
    about: A key is misspelt, or stands at the wrong depth.
    wrong: |
      scenarios:
        quick: {name: Quick, intor: Three in a line.}
    right: |
      scenarios:
        quick: {name: Quick, intro: Three in a line.}

  unknown-name:
    about: Nothing has this id or name, or nothing that fits here. It may be misspelt.
    wrong: |
      lines:
        bend: {name: Bend, squares: [a1, a2, d2]}
    right: |
      lines:
        bend: {name: Bend, squares: [a1, a2, b2]}

  unknown-option:
    about: Only a few fixed words may stand here, and this is not one of them. They are written in small letters.
    wrong: |
      variants:
        hollow: {name: Hollow, difficulty: hard, rules: forbid mark(b2)}
    right: |
      variants:
        hollow: {name: Hollow, difficulty: harder, rules: forbid mark(b2)}

  unraised-event:
    about: An event is declared, but nothing announces it, so it never happens.
    wrong: |
      events:
        cheered: {log: Hooray!}
    right: |
      events:
        cheered: {log: Hooray!}
      scenarios:
        loud: {name: Loud, rules: on mark(b2) do announce cheered}

  unread-row:
    about: A row of a sheet has only one cell filled in, as a title between the cards has, so it is not read.
    wrong:
      lines.csv: |
        name,squares
        Bent lines,
        Bend,a1 a2 b2
    right:
      lines.csv: |
        name,squares
        # Bent lines,
        Bend,a1 a2 b2

  unreadable:
    about: A file of the set cannot be opened. The system may refuse it, or a workbook may be damaged or have a password.
    wrong_way: Another program keeps the file locked, or you have no permission to read it.
    right_way: The other program is closed, and you may read the file.

  untranslated:
    about: A set names a language or has begun to use it, and some texts are missing in it. Players would see those in the set's own language.
    wrong:
      set.yaml: |
        format: 1
        name: {en: My game, cs: Moje hra}
        extends: tic-tac-toe
        scenarios:
          quick: {name: Quick}
    right:
      set.yaml: |
        format: 1
        name: {en: My game, cs: Moje hra}
        extends: tic-tac-toe
        scenarios:
          quick: {name: {en: Quick, cs: Rychlá hra}}

  unused:
    about: A set declares a value or a procedure that nothing uses.
    wrong: |
      values:
        moves_made: count(those square in squares where square.mark != nothing)
    right: |
      values:
        moves_made: count(those square in squares where square.mark != nothing)
      scenarios:
        fair: {name: Fair, rules: forbid mark(b2) when moves_made == 0}

  variant-conflict:
    about: Two variants set the same thing to different values, and nothing keeps players from choosing both.
    wrong: |
      variants:
        near: {name: Near, rules: modify c3.column to 4}
        far: {name: Far, rules: modify c3.column to 5}
    right: |
      variants:
        near: {name: Near, rules: modify c3.column to 4}
        far: {name: Far, rules: modify c3.column to 5, conflicts: [near]}

  wrong-arguments:
    about: The brackets hold more or fewer things than this function, value, event or action takes.
    wrong: |
      scenarios:
        narrow:
          name: Narrow
          rules: forbid mark(a1, c3)
    right: |
      scenarios:
        narrow:
          name: Narrow
          rules: forbid mark when square in [a1, c3]

  wrong-type:
    about: This is the wrong sort of value, such as a word where a number belongs, or a list in place of one thing.
    wrong: |
      squares:
        d1: {name: D1, column: four, row: 1}
    right: |
      squares:
        d1: {name: D1, column: 4, row: 1}

  yaml-syntax:
    about: The file is not valid YAML. Often a text with a colon needs quotes, a bracket is not closed, or a line is indented unlike its neighbours.
    wrong: |
      scenarios:
        quick:
          name: Quick
          intro: Remember: crosses begin.
    right: |
      scenarios:
        quick:
          name: Quick
          intro: "Remember: crosses begin."
