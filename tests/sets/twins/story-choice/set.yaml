format: 1
name: story-choice
extends: ../../dutchman
situations:
  panna: {name: Mořská panna, type: path, needs: [plavba], effort: 1, story: panna_mluví}
outcomes:
  panna_mluví: {name: Panna, text: Panna se vynoří a nabídne vám perlu za písničku., choices: [zazpívat, chytit]}
  zazpívat: {name: Zazpíváme jí., effort: 2}
  chytit: {name: Chytíme ji do sítě!, brings: kraken}
changes: {scenarios: {kletba: {variants: [stories]}}}
