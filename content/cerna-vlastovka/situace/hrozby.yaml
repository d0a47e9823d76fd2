# Hrozba, která vyprší, zhorší o stupeň stav všech postav i lodi na svém místě.
# To zařídí pravidla, na karty se to psát nemusí.
# Při průzkumu je hrozba vidět hned. S `appears: signal` se nejdřív jen ohlásí, obvykle varovným znamením.

situations:
  horecka_v_tabore:
    name: Horečka v táboře
    text: Čela pálí, zuby drkotají. Kde je lipový čaj?
    type: threat
    needs: [osetreni]
    effort: 2
    places: [paseracka_zatoka, utesy, zelvi_ostrov]
    appears: signal
    signal: distress

  cerna_boure:
    name: Černá bouře
    text: Přivažte všechno, co se hýbe. I kuchaře!
    type: threat
    needs: [plavba, opravy]
    effort: 2

  padajici_kokosy:
    name: Padající kokosy
    text: Zafouká vítr a už to sviští. Bum! A boule je na světě.
    type: threat
    needs: [patrani, osetreni]
    effort: 2
    places: [mlzna_laguna, zelvi_ostrov]

  ztrouchnivele_molo:
    name: Ztrouchnivělé molo
    text: Vrže, houpe se a drží už jen ze zvyku.
    type: threat
    needs: [opravy]
    effort: 2
    places: [paseracka_zatoka, stary_majak, svobodny_pristav]
    appears: signal

  # Karty s vlastním pravidlem. `text` ho říká hráčům, `rules` programu.

  mrzuty_krokodyl:
    name: Mrzutý krokodýl
    text: Není zlý, jen ho bolí zub. Když mu pomůžete, kus vás sveze a získáte 4 úsilí.
    type: threat
    needs: [osetreni, vyjednavani]
    effort: 2
    places: [paseracka_zatoka, mlzna_laguna]
    appears: signal
    rules: |
      on resolved(this) do team.effort += 4

  kralovska_hlidka:
    name: Královská hlídka
    text: Stát, jménem krále! Loď sem nesmí připlout, pěšky ale projdete. Dokud je hlídka na mapě, neuniknete.
    type: threat
    needs: [vyjednavani]
    effort: 2
    places: [utesy, stary_majak, svobodny_pristav, koralova_melcina]
    rules: |
      forbid sail when to == this.place
      forbid escape

  hrava_chobotnice:
    name: Hravá chobotnice
    text: Chce si hrát s kotvou. Loď odsud nesmí odplout, ani do bezpečí.
    type: threat
    needs: [opravy, vyjednavani]
    effort: 3
    places: [utesy, mlzna_laguna, zelvi_ostrov]
    rules: |
      forbid sail when vehicle.place == this.place
      forbid escape when vehicle.place == this.place

  protivitr:
    name: Protivítr
    text: Fouká rovnou do nosu. Každá plavba, ať je kdekoli, stojí o 1 úsilí víc.
    type: threat
    needs: [plavba]
    effort: 2
    rules: |
      modify cost of sail by 1

  hladovi_racci:
    name: Hladoví racci
    text: Kradou snídani! Když jsou ráno ještě na mapě, ztratíte 2 úsilí.
    type: threat
    needs: [opravy]
    effort: 2
    places: [paseracka_zatoka, utesy, stary_majak]
    rules: |
      on round_began
        announce racci_hoduji
        team.effort = max(team.effort - 2, 0)

  zlodejska_opice:
    name: Zlodějská opice
    text: Když vyprší, navíc vám ukradne naposledy získanou kartu cesty.
    type: threat
    needs: [patrani, vyjednavani]
    effort: 3
    places: [mlzna_laguna, zelvi_ostrov]
    rules: |
      on expired(this) when team.paths is not empty
        let korist = last(team.paths)
        announce opice_krade(korist)
        discard(korist)

# Vlastní události, aby se hráči dozvěděli, co jim racci a opice provedli.
events:
  racci_hoduji:
    log: Racci vám snědli snídani. Dnes máte o 2 úsilí méně.

  opice_krade:
    params: {karta: situation}
    log: Opice se šklebí z palmy a mává vaší kartou {karta}. Ta je pryč!
