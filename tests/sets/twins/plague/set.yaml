format: 1
name: plague
extends: ../../dutchman
situations:
  krysy: {name: Krysy, type: threat, needs: [šerm], effort: 1, copies: 6, pack: krysy, spreads: yes}
scenarios:
  s: {name: S, based_on: kletba, rounds: 5, variants: [plague], infections: 1, outbreak_at: 3, rules: modify scenario.deck with krysy}
