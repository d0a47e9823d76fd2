# Záchranná výprava na skryté mapě. Scénář má vlastní kartu a bez ní nejde vyhrát.

scenarios:
  papousek_v_kleci:
    name: Papoušek v kleci
    intro: >-
      Poplach! Admirál chytil vašeho papouška Pepříka a učí ho volat „Ať žije král“. Drží ho v pevnosti,
      která není na žádné mapě; prý leží kdesi za Útesy. Dojděte pro něj pěšky, získejte {scenario.paths}
      {scenario.paths|kartu|karty|karet} cesty a doplujte do Svobodného přístavu.
    text: >-
      Pepřík čeká v Královské pevnosti a jeho karta nikdy nevyprší. Loď k pevnosti nesmí, musíte tam pěšky.
      Odplout do bezpečí smíte, jen když je Pepřík s vámi v cíli.
    won: >-
      „Hurrrá! Sušenku!“ křičí Pepřík z vrcholku stěžně. Dostane hned tři.
      A admirál? Ten může učit zdravit prázdnou klec.
    lost: >-
      Královské lodě vám zastoupily cestu. Pepřík naštěstí admirálovi pořád říká „starrrý trrreskožrrroute“,
      takže o zábavu máte postaráno. Příště to vyjde!
    crew: [nela, roza, mina, tobias, vincek]
    vehicle: cerna_vlastovka
    map: [paseracka_zatoka, utesy, mlzna_laguna, stary_majak, zelvi_ostrov, svobodny_pristav, koralova_melcina, kralovska_pevnost]
    base: paseracka_zatoka
    goal: svobodny_pristav
    rounds: 5
    effort: 9
    active: 5  # jednou z těch pěti situací je Pepřík
    win_rate: {min: 45, max: 75}
    variants: [hidden_map]
    rules: |
      modify scenario.deck with peprik
      on setup do arrive(peprik, kralovska_pevnost)
      on aged do peprik.urgent = no  # co není naléhavé, nevyprší
      forbid sail when to == kralovska_pevnost
      forbid escape when peprik.place != scenario.goal
      # I počítačový hráč má vědět, kde Pepříka hledat.
      on guessing when not notices(me, peprik) do put peprik in kralovska_pevnost.situations
      # Rady počítačovým hráčům: nejdřív pro Pepříka, hledejte ho za Útesy a držte se u lodi.
      modify errands by -1000 - 150 * nearest(opravy, peprik.place) when peprik.carrier == nothing
      modify errands by -200 when not utesy.explored
      modify errands by -60 * rozptyl
      modify haste to 2 when peprik.waiting

situations:
  peprik:
    name: Papoušek Pepřík
    text: Stačí rozebrat zámek u klece. Kdo pak Pepříka nese, toho nikdo nepřekřičí.
    pack: zachrana
    type: opportunity
    needs: [opravy]
    effort: 3
    reward: item
    grants: vyjednavani
    places: [kralovska_pevnost]
    appears: signal
    signal: distress
