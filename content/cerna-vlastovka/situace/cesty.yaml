# Karty cesty otevírají cestu na svobodu. Tvoří skoro polovinu balíčku, aby jich stihlo přijít dost:
# když přidáte několik jiných karet, přidejte i nějakou sem.
# Při průzkumu jsou skryté. Ty, které je vidět nebo slyšet z dálky, mají `appears: signal`.

situations:
  mapa_z_vraku:
    name: Mapa z vraku
    text: Truhla je zarezlá, ale mapa v ní zůstala suchá.
    type: path
    needs: [patrani, opravy]
    effort: 2
    places: [paseracka_zatoka, utesy, mlzna_laguna]

  dohoda_s_paseraky:
    name: Dohoda s pašeráky
    text: Tajný průliv vám ukážou. Jen co se shodnete, za kolik sušenek.
    type: path
    needs: [vyjednavani]
    effort: 4
    places: [paseracka_zatoka, svobodny_pristav]

  hvezdna_obloha:
    name: Hvězdná obloha
    text: Kdo najde souhvězdí Vlaštovky, ten už nezabloudí.
    type: path
    needs: [patrani, plavba]
    effort: 5

  strazce_majaku:
    name: Strážce majáku
    text: Zná každou mělčinu, ale s bolavými zády nemá na povídání náladu.
    type: path
    needs: [osetreni, vyjednavani]
    effort: 5
    places: [stary_majak]
    appears: signal
    signal: lights

  velrybi_mlade:
    name: Velrybí mládě
    text: Vymotejte ho ze sítě a jeho máma vás provede mezi skalami.
    type: path
    needs: [plavba, osetreni]
    effort: 6
    places: [mlzna_laguna, zelvi_ostrov, koralova_melcina]
    appears: signal
    signal: distress

  kupecky_prevlek:
    name: Kupecký převlek
    text: Nový nátěr, falešné vousy a ani slovo o pirátech!
    type: path
    needs: [opravy, vyjednavani]
    effort: 5
    places: [paseracka_zatoka, svobodny_pristav]

  morska_jeskyne:
    name: Mořská jeskyně
    text: Vede skrz celý ostrov. Sklopte stěžeň a pozor na hlavy!
    type: path
    needs: [plavba, patrani, opravy]
    effort: 6
    places: [utesy, zelvi_ostrov]

  prastara_zelva:
    name: Prastará želva
    text: Cestu vám ráda poví. Jen mluví hrozně… hrozně… pomalu.
    type: path
    needs: [vyjednavani]
    effort: 6
    places: [zelvi_ostrov]

  postovni_albatros:
    name: Poštovní albatros
    text: Až se mu zahojí křídlo, poletí před vámi a ukáže směr.
    type: path
    needs: [osetreni]
    effort: 5
    places: [utesy, stary_majak, zelvi_ostrov]
    appears: signal
    signal: distress

  rezava_vrata:
    name: Rezavá vrata
    text: Starý průplav nikdo nehlídá. Už sto let totiž nejde otevřít.
    type: path
    needs: [opravy]
    effort: 6
    places: [mlzna_laguna, stary_majak, svobodny_pristav]

  pisen_morskych_panen:
    name: Píseň mořských panen
    text: Každá sloka je kus cesty. Jenže zpěvačky ochraptěly.
    type: path
    needs: [osetreni, vyjednavani]
    effort: 6
    places: [utesy, mlzna_laguna, koralova_melcina]
    appears: signal

  admiraluv_denik:
    name: Admirálův deník
    text: Píše se v něm, kde budou zítra hlídky. A co bylo k obědu.
    type: path
    needs: [patrani, vyjednavani]
    effort: 5
    places: [stary_majak, svobodny_pristav, kralovska_pevnost]

  teply_proud:
    name: Teplý proud
    text: Stačí ho najít a ponese vás jako řeka.
    type: path
    needs: [plavba, patrani]
    effort: 5

  nocni_plachty:
    name: Noční plachty
    text: Ušijte plachty černé jako tma a nikdo vás neuvidí.
    type: path
    needs: [opravy, plavba]
    effort: 6

  rybarska_svatba:
    name: Rybářská svatba
    text: Mezi stovkou ověnčených loděk se jedna pirátská snadno ztratí.
    type: path
    needs: [plavba, vyjednavani]
    effort: 5
    places: [paseracka_zatoka, zelvi_ostrov, svobodny_pristav]
    appears: signal
    signal: lights

  stezka_svetlusek:
    name: Stezka světlušek
    text: Vede přímo houštím. Vezměte s sebou mast na štípance.
    type: path
    needs: [patrani, osetreni]
    effort: 5
    places: [mlzna_laguna, zelvi_ostrov]
    appears: signal
    signal: lights

  # Karty s vlastním pravidlem. `text` ho říká hráčům, `rules` programu.

  brod_za_odlivu:
    name: Brod za odlivu
    text: Voda opadá. Když je tato karta naléhavá, stojí o 3 úsilí méně.
    type: path
    needs: [patrani]
    effort: 7
    places: [utesy, mlzna_laguna, zelvi_ostrov, koralova_melcina]
    rules: |
      modify this.effort by -3 when this.urgent

  vzkaz_v_lahvi:
    name: Vzkaz v láhvi
    text: Kdopak to píše? Po vyřešení hned přibude jedna nová situace.
    type: path
    needs: [patrani]
    effort: 4
    rules: |
      on resolved(this) do deal()
