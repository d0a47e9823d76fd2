format: 1
name: event-deck
extends: ../../dutchman
event_cards:
  bezvětří: {name: Bezvětří, text: Dnes se nepluje., rules: forbid sail}
  rum: {name: Soudek rumu, text: Máte o 2 úsilí víc., copies: 2, effort: 2}
  mlha: {name: Mlha, text: Chůze stojí o 1 víc., copies: 2, rules: modify cost of move by 1}
scenarios:
  s: {name: S, based_on: kletba, variants: [event_deck]}
