format: 1
name: one-use-item
extends: ../../dutchman
situations:
  rum: {name: Láhev rumu, type: opportunity, needs: [šerm], effort: 1, reward: item, use: doušek}
outcomes:
  doušek: {name: Glo glo., choices: [vyléčit, povzbudit]}
  vyléčit: {name: Vyléčit nositele, heals: yes}
  povzbudit: {name: Získat 3 úsilí, effort: 3}
changes: {scenarios: {kletba: {variants: [used_up]}}}
