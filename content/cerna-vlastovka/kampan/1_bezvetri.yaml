# Úkol, příběh s volbou a trh.

scenarios:
  bezvetri:
    name: Bezvětří
    intro: >-
      Vítr zmizel v noci a strážce Starého majáku prý viděl, kdo ho odnesl. Popadněte vesla, vyptejte se v majáku,
      získejte {scenario.paths} {scenario.paths|kartu|karty|karet} cesty a dopádlujte do Svobodného přístavu.
    won: >-
      V přístavu to už vědí všichni: admirál Treska nachytal vítr do lahve a klíč od ní hodil mezi korály.
      Bolí vás ruce, ale máte stopu!
    lost: Vesla vám vypadla z rukou a loď se točí dokolečka. Vyspěte se a zkuste to ráno znovu.
    crew: [nela, bara, krystof, tobias, vincek]
    vehicle: cerna_vlastovka
    map: [paseracka_zatoka, utesy, mlzna_laguna, stary_majak, zelvi_ostrov, svobodny_pristav]
    base: paseracka_zatoka
    goal: svobodny_pristav
    rounds: 5
    paths: 2
    sail_range: 1  # bez větru se jen vesluje
    placement: any
    variants: [tasks, stories, market, used_up]
    gold: 3
    tasks: [vyptat_se]
    place_stories: {stary_majak: co_videl_strazce, mlzna_laguna: delfin_v_siti}

tasks:
  vyptat_se: {name: Vyptat se v majáku, text: Někdo z vás musí dojít ke Starému majáku., visit: stary_majak}

outcomes:
  co_videl_strazce:
    name: Co viděl strážce
    text: „Veliký klobouk a pod ním veliká lahev,“ vzpomíná strážce. „A v té lahvi to hvízdalo!“ Na cestu vám dá zlaťák.
    gold: 1

  delfin_v_siti:
    name: Delfín v síti
    text: V mlze něco píská. Malý delfín se zamotal do královské sítě, a vedle něj se v ní třpytí něčí měšec.
    choices: [osvobodit_delfina, vylovit_mesec]

  osvobodit_delfina:
    name: Rozmotáme síť (2 úsilí)
    text: Měšec klesl ke dnu, ale delfín vám udělal salto. Na tohle nezapomene.
    effort: -2
    raises: delfin_je_pritel

  vylovit_mesec:
    name: Vylovíme měšec
    text: Dva zlaťáky! Delfín se mezitím vykroutil sám a uraženě odplul.
    gold: 2
