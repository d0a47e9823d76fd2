format: 1
name: boss
extends: ../../dutchman
situations:
  holanďan: {name: Bludný Holanďan, type: path, needs: [plavba], effort: 3, pack: boss, stages: [zuří, slábne]}
stages:
  zuří: {name: Holanďan zuří!, needs: [šerm]}
  slábne: {name: Holanďan slábne., needs: [léčení]}
scenarios:
  s: {name: S, based_on: kletba, paths: 2, variants: [foe], foe: holanďan, lair: sopka}
