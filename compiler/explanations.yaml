# What `vlastovka explain` says of the compiler's own codes. The tests run each example.
# An example is a file, more.yaml, that is added to the set which `vlastovka new` writes for these rules;
# or a mapping from the names of files to their contents.
rules: tic-tac-toe

codes:
  unknown-key:
    about: A key is misspelt, or stands at the wrong depth.
    wrong: |
      scenarios:
        quick: {name: Quick, intor: Three in a line.}
    right: |
      scenarios:
        quick: {name: Quick, intro: Three in a line.}
