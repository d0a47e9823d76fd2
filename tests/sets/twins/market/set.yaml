format: 1
name: market
extends: ../../dutchman
situations:
  pistole: {name: Pistole, type: opportunity, needs: [šerm], effort: 0, reward: item, grants: šerm, pack: trh, price: 2}
  obvazy: {name: Obvazy, type: opportunity, needs: [šerm], effort: 0, reward: item, grants: léčení, pack: trh, price: 1}
scenarios:
  s: {name: S, based_on: kletba, variants: [market], market: tortuga, gold: 2}
