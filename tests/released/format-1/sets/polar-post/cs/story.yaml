# Místa, postavy a scénáře česky. Klíč je cesta k tomu, co se překládá.

texts:
  cs:
    set:
      name: Polární pošta
      description: Pět pošťáků a psí spřežení vezou zimní poštu přes led.

    locations:
      post_office: {name: Poštovní úřad, text: Poslední červené dveře. Za nimi už je jen sníh.}
      birch_wood: {name: Březový háj, text: "Bílé stromy, bílá zem a někde bílý zajíc."}
      frozen_lake: {name: Zamrzlé jezero, text: Za mrazivých nocí tu led zpívá.}
      reindeer_camp: {name: Sobí tábor, text: "Tři stany, tři sta sobů a konvice, která nikdy nevychladne."}
      blue_cave: {name: Modrá jeskyně, text: Všechno říká dvakrát. Dvakrát.}
      windy_pass: {name: Větrný průsmyk, text: Přivažte si čepice.}
      northlight: {name: Severka, text: "Vesnička, kde je v každém okně svíčka a za každou svíčkou dítě."}

    abilities:
      mushing: {name: Psovodství}
      mending: {name: Spravování}
      first_aid: {name: První pomoc}
      tracking: {name: Stopování}
      digging: {name: Kopání}

    characters:
      inga: {name: Inga, text: Každého svého psa pozná po štěkotu.}
      otto: {name: Ota, text: Provázkem spraví cokoli a provázek má vždycky.}
      maja: {name: Mája, text: "V jedné kapse nosí náplasti, ve druhé rozinky."}
      niko: {name: Niko, text: Čte ve stopách jako jiní v pohlednicích.}
      bruno: {name: Bruno, text: "Ještě nepotkal hromadu sněhu, kterou by nechtěl přeházet."}

    vehicles:
      snowflake: {name: Vločka, text: "Dlouhé dřevěné sáně. Táhne je osm psů, kteří by to dělali i jen tak pro radost."}

    scenarios:
      first_snow:
        name: První sníh
        intro: >-
          Silnice zapadla sněhem a děti v Severce čekají na dopisy. Psi už štěkají! Cestou vyzvedněte
          {scenario.paths} {scenario.paths|zásilku|zásilky|zásilek} a dorazte všichni i se sáněmi do vesnice.
        won: >-
          V celé ulici se rozlétnou dveře. Každý dostane dopis, pošťáci polévku a každý pes buřta.
        lost: >-
          Sněhu je tolik, že dál to nejde. Postavíte si iglú a vyprávíte si pohádky, dokud se nevyčasí.
          Dopisy jsou v suchu a v bezpečí. Zkusíte to znovu?
      polar_night:
        name: Polární noc
        intro: >-
          Slunce šlo spát až do jara a sváteční pošta leží někde ve tmě. Vyhlížejte lucerny a poslouchejte rolničky.
          Najděte {scenario.paths} {scenario.paths|zásilku|zásilky|zásilek} a dorazte do Severky, než začne slavnost.
        won: >-
          Právě když vjíždíte do vesnice, nebe se rozzáří zeleně a růžově. Slavnost může začít
          a vy dostanete místa hned u kamen.
        lost: >-
          Slavnost začíná bez pošty, ale vesničané vám jdou s lucernami naproti.
          Schovali vám kus dortu. Zkusíte to znovu?
