# Mise bez cílového místa: povodeň a hod kostkami.

scenarios:
  velka_voda:
    name: Velká voda
    intro: >-
      Bez větru nemá kdo odhánět mraky, a tak prší a prší. Klíč od lahve leží na Korálové mělčině v obří škebli.
      Vylovte ho a získejte {scenario.paths} {scenario.paths|kartu|karty|karet} cesty, než ostrovy zmizí pod vodou!
    won: Žofka se vynořila s klíčem v zubech a s chaluhou na hlavě. Teď už zbývá jen maličkost, totiž admirál.
    lost: Voda je moc hluboká a škeble spokojeně usnula. Počkejte na odliv a zkuste to znovu.
    crew: [nela, bara, zofka, tobias, vincek]
    vehicle: cerna_vlastovka
    map: [paseracka_zatoka, utesy, mlzna_laguna, stary_majak, zelvi_ostrov, svobodny_pristav, koralova_melcina]
    base: svobodny_pristav
    goal: koralova_melcina
    rounds: 4
    effort: 7
    variants: [mission, flood, dice_tests, stories, market, used_up]
    gold: 0
    floods: 2
    low_lying: [paseracka_zatoka, mlzna_laguna, zelvi_ostrov, svobodny_pristav, utesy]
    tasks: [vylovit_klic]
    story: delfin_se_vraci
    rules: |
      modify scenario.deck with obri_skeble
      on setup do arrive(obri_skeble, koralova_melcina)
      on aged do obri_skeble.urgent = no

tasks:
  vylovit_klic: {name: Vylovit klíč, text: Vyřešte kartu Obří škeble., resolve: obri_skeble}

situations:
  obri_skeble:
    name: Obří škeble
    text: Nikdy nevyprší. Otevře se, jen když ji polechtáte na správném místě.
    pack: velka_voda
    type: path
    needs: [patrani]
    effort: 2
    places: [koralova_melcina]
    test: 10
    failure: skeble_sklapla

outcomes:
  skeble_sklapla: {name: Škeble sklapla, text: Klap! Škeble na vás vyplivla vodu. Naštěstí máte všechny prsty.}

  delfin_se_vraci:
    name: Delfín se vrací
    text: U přídě se vynořil váš známý delfín a nabízí, že vás kousek potáhne. Máte o 3 úsilí víc.
    only_if: delfin_je_pritel
    effort: 3
