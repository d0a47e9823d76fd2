format: 1
name: secret-goals
extends: ../../dutchman
secret_goals:
  sběratel: {name: Sběratel, text: Měj na konci předmět., items: 1}
  opatrný: {name: Opatrný, text: Loď je celá., undamaged: yes}
  rychlík: {name: Rychlík, text: Unikněte do 3. kola., by_round: 3}
  chamtivec: {name: Chamtivec, text: Mějte 4 karty cesty., paths: 4}
scenarios:
  s: {name: S, based_on: kletba, variants: [secret_goals]}
