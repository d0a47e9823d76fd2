# Protivník o třech fázích a balíček událostí.

scenarios:
  vitr_v_lahvi:
    name: Vítr v lahvi
    intro: >-
      Admirál Treska sedí v Královské pevnosti na lahvi s větrem a nehne se z ní ani na oběd. Přelstěte ho,
      získejte {scenario.paths} {scenario.paths|kartu|karty|karet} cesty a vraťte se do Svobodného přístavu.
      Lahev už netěsní, takže počasí dělá každý den něco jiného.
    won: >-
      Plachty se nadmuly, mlýny se roztočily a rackové si konečně sundali boty. Vítr je zpátky!
      A admirálův klobouk prý letí dodnes.
    lost: Admirál zatloukl zátku ještě hlouběji a šel si schrupnout. Klíč ale pořád máte. Zkusíte to znovu?
    crew: [krystof, bara, zofka, tobias, vincek]
    vehicle: cerna_vlastovka
    map: [paseracka_zatoka, utesy, mlzna_laguna, stary_majak, zelvi_ostrov, svobodny_pristav, koralova_melcina, kralovska_pevnost]
    base: paseracka_zatoka
    goal: svobodny_pristav
    rounds: 5
    effort: 9
    active: 5  # jednou z těch pěti situací je admirál
    variants: [foe, event_deck, market, used_up]
    gold: 0
    foe: admiral_na_lahvi
    lair: kralovska_pevnost

situations:
  admiral_na_lahvi:
    name: Admirál na lahvi
    text: Nejdřív ho musíte zapovídat.
    pack: vitr_v_lahvi
    type: path
    needs: [vyjednavani]
    effort: 2
    places: [kralovska_pevnost]
    stages: [schovana_lahev, rezavy_zamek]

stages:
  schovana_lahev:
    name: Schovaná lahev
    text: Admirál vstal, aby se uklonil, ale lahev honem někam strčil. Najděte ji!
    needs: [patrani]

  rezavy_zamek:
    name: Rezavý zámek
    text: Byla pod kloboukem! Jenže klíč v zámku zarezl a vítr uvnitř začíná zuřit.
    needs: [opravy, plavba]
    effort: 3
    story: poryv

outcomes:
  poryv: {name: Poryv, text: Ze zátky vyrazil poryv a natrhl vám plachtu. Loď je o stupeň poškozenější., damages: yes}
  zaplatit_kupci: {name: Zaplatíme zlaťák, text: "Ťuk, ťuk, a loď je o stupeň lepší.", gold: -1, repairs: yes}
  zamavat_kupci: {name: Jen mu zamáváme, text: Kupec zamával také a pádluje dál.}

event_cards:
  vanek: {name: Vánek, text: Z lahve unikl vánek a fouká vám do zad. Máte o 1 úsilí víc., effort: 1, copies: 2}
  dusno: {name: Dusno, text: Nikomu se nic nechce. Máte o 1 úsilí méně., effort: -1}
  lijak: {name: Liják, text: Cesty se proměnily v bláto. Jít pěšky dnes stojí o 1 úsilí víc., rules: modify cost of move by 1}
  duha: {name: Duha, text: Při pohledu na ni je každému o stupeň lépe., heals: yes}
  podomni_kupec:
    name: Kupec na voru
    text: „Spravím vám loď na počkání,“ volá kupec. „Za jediný zlaťák!“
    choices: [zaplatit_kupci, zamavat_kupci]
