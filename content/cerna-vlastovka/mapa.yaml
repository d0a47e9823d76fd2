# Spoj platí oběma směry, a tak ho stačí napsat u jednoho z obou míst.
#
#                  Korálová mělčina ─── Královská pevnost
#                         │        │
#   Pašerácká zátoka ─── Útesy ─── Starý maják ─── Svobodný přístav
#          │                        │      │              │
#          └───── Mlžná laguna ─────┘      │              │
#                      │                   │              │
#                      └──────────── Želví ostrov ────────┘

locations:
  paseracka_zatoka:
    name: Pašerácká zátoka
    text: Voní to tu dehtem a rybí polévkou. Tady jste doma.
    links: [utesy, mlzna_laguna]

  utesy:
    name: Útesy
    text: Nahoře křičí racci, dole burácí příboj.
    links: [stary_majak]

  mlzna_laguna:
    name: Mlžná laguna
    text: Voda jako zrcadlo a mlha, že by se dala krájet.
    links: [stary_majak, zelvi_ostrov]

  stary_majak:
    name: Starý maják
    text: Sto dvanáct schodů a každý vrže jinak.
    links: [zelvi_ostrov, svobodny_pristav]

  zelvi_ostrov:
    name: Želví ostrov
    text: Než si sednete na kámen, raději ho pozdravte.
    links: [svobodny_pristav]

  svobodny_pristav:
    name: Svobodný přístav
    text: Sem král nedosáhne a každá loď je tu vítaná.

  # Tato dvě místa mají v `map` až poslední scénáře.

  koralova_melcina:
    name: Korálová mělčina
    text: Vody je tu po kolena a rybky lechtají.
    links: [utesy, stary_majak]

  kralovska_pevnost:
    name: Královská pevnost
    text: Tlusté zdi, vysoké věže a stráže, které po obědě rády klimbají.
    links: [koralova_melcina]
