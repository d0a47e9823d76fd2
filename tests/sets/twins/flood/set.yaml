format: 1
name: flood
extends: ../../dutchman
scenarios:
  s: {name: S, based_on: kletba, variants: [flood]}
