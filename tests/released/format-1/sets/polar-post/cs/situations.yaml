# Karty česky. Překládá se jen `name` a `text`; pravidla karet jsou pro všechny jazyky stejná.

texts:
  cs:
    situations:
      # Zásilky
      school_letters:
        name: Dopisy ze školy
        text: Zajíc se zamotal do popruhu a odhopkal i s nimi. Po stopách!
      herders_parcels:
        name: Balíky od pastevců
        text: Dvanáct párů palčáků pro dvanáct vnoučat.
      buried_postbox:
        name: Zavátá schránka
        text: Kouká z ní jen červená stříška.
      torn_sack:
        name: Děravý pytel
        text: Zašijte ho, než z něj vypadají přáníčka.
      flying_postcards:
        name: Létající pohlednice
        text: Vítr je odnáší! Jakmile je karta naléhavá, stojí o 1 úsilí víc.
      piano_parcel:
        name: Zabalené piano
        text: Kdo posílá poštou piano? Jsou-li tu sáně, stojí o 2 úsilí méně.
      doctors_parcel:
        name: Balíček od doktorky
        text: Sirupu je dost. Po vyřešení jsou všichni prochladlí pošťáci na tomto místě zase v pořádku.

      # Štěstí
      snow_shovel:
        name: Lopata na sníh
        text: Dá se na ní i jezdit z kopce.
      dog_biscuits:
        name: Psí suchary
        text: Dokud jsou v koši, dojedou sáně o 1 úsek dál.
      snowshoes:
        name: Sněžnice
        text: Kdo je má, doprovodí kamaráda o 1 úsilí levněji.
      cocoa_flask:
        name: Termoska s kakaem
        text: Ještě je horké! Po vyřešení získáte 2 úsilí.
      mushing_lesson:
        name: Psí autoškola
        text: Naučíte se povely vpravo a vlevo. Psi už je dávno umějí.
      grannys_knots:
        name: Babiččiny uzly
        text: Najděte jí zatoulaného soba a naučí vás všech sedm.
      snug_igloo:
        name: Útulné iglú
        text: Jakmile ho postavíte, žádnému pošťákovi se tu nic nestane.
      old_telescope:
        name: Starý dalekohled
        text: Ze střechy pošty s ním spočítáte soby.

      # Potíže
      biting_frost:
        name: Štiplavý mráz
        text: Přepočítejte si prsty. I na nohou.
      tangled_harness:
        name: Zamotané postroje
        text: Osm psů uvidělo jednu veverku.
      sleepy_bear:
        name: Ospalý medvěd
        text: Najděte, kudy ho obejít. Po špičkách.
      wobbly_bridge:
        name: Vratký můstek
        text: Je ze sněhu a drží silou vůle.
      blizzard:
        name: Vánice
        text: Psi se stočili do klubíček a ani se nehnou. Sáně odsud nemohou odjet.
      thin_ice:
        name: Tenký led
        text: Sáně tu nesmějí zastavit, ale mohou tudy profrčet.
      snowdrift:
        name: Závěj
        text: Až po uši! Dojít sem pěšky stojí o 1 úsilí víc.
      playful_fox:
        name: Hravá liška
        text: Když karta vyprší, všichni na tomto místě upustí své předměty do sněhu.

    events:
      pinched: {log: "Hbité tlapky! Ve sněhu zůstává: {item} ({place})."}
