format: 1
name: dice-test
extends: ../../dutchman
situations:
  lano: {name: Provazový most, type: path, needs: [šerm], effort: 2, test: 9}
changes:
  scenarios: {kletba: {variants: [dice_tests]}}
scenarios:
  s: {name: S, based_on: kletba, stack: {situations: [lano], placements: [tortuga]}}
