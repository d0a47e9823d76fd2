# Vlastní varianta této sady. Karty, které mají `pack`, v balíčku nejsou, dokud je tam něco nepřidá.
# Nemají `places`, a tak se hodí na každou mapu.

variants:
  expedition:
    name: Balíček Výprava
    text: Do balíčku zamícháte Trosečníka, Signální věž a Pašeráckou skrýš.
    rules: |
      modify scenario.deck with those karta in catalogue(situation) where karta.pack == "expedition"

situations:
  trosecnik:
    name: Trosečník
    text: Za záchranu se rád odvděčí. Dokud tuto kartu máte, dostanete každé ráno 1 úsilí navíc.
    pack: expedition
    type: path
    needs: [plavba, osetreni]
    effort: 6
    appears: signal
    signal: distress
    rules: |
      on round_began when this in team.paths
        announce trosecnik_pomaha
        team.effort += 1

  signalni_vez:
    name: Signální věž
    text: Po vyřešení je plavba sem zdarma. Hrajete-li s průzkumem, hned také prozkoumáte sousední místa.
    pack: expedition
    type: opportunity
    needs: [opravy]
    effort: 2
    reward: site
    grants: patrani
    appears: signal
    rules: |
      modify cost of sail to 0 when to == this.place and not this.waiting
      on resolved(this) when playing(exploration)
        for soused in place.neighbours do look_at(soused, place.present)

  paseracka_skrys:
    name: Pašerácká skrýš
    text: Pytel sušenek! Po vyřešení hned získáte 3 úsilí a zbytek se hodí při smlouvání.
    pack: expedition
    type: opportunity
    needs: [patrani]
    effort: 1
    reward: item
    grants: vyjednavani
    rules: |
      on resolved(this)
        announce svacina
        team.effort += 3

events:
  trosecnik_pomaha:
    log: Trosečník už od úsvitu drhne palubu. Dnes máte o 1 úsilí víc.

  svacina:
    log: Křup, křup! Po svačině máte o 3 úsilí víc.
