# The other cards in English, with their questions and their lines in the log.

texts:
  en:
    locations:
      kurhan: {name: Barrow}
      swiety_gaj: {name: Sacred Grove}
      zrodlo_rusalek: {name: Nymphs' Spring}
      skryptorium: {name: Scriptorium}
      kapliczka: {name: Shrine}
      prastary_dab: {name: Ancient Oak}
      swiatynia_trzynastu_kamieni: {name: Temple of the Thirteen Stones}
      stara_szubienica:
        name: Old Gallows
        text: All heroes here have −1 attack.
      wieza_astrologa:
        name: Astrologer's Tower
        text: Tap it to put a card from your hand under your deck and draw a new one.
      czarcie_mokradla: {name: Devil's Fen}
      krag_run: {name: Rune Circle}
      katakumby: {name: Catacombs}
      chata_smolarza:
        name: Tar Burner's Hut
        text: Your heroes here have +1 life.

    equipment:
      miecz:
        name: Sword
        text: Whoever fights with it has +2 attack.
      cisowy_luk:
        name: Yew Bow
        text: Whoever fights with it has +1 attack and fights flyers.
      zatruty_sztylet:
        name: Poisoned Dagger
        text: Whoever fights with it has +1 attack and a poisoned weapon. Poison works only on heroes.
      kolczuga:
        name: Chain Mail
        text: Its bearer has +2 life.
      plaszcz_z_mgly:
        name: Cloak of Mist
        text: Each blow at its bearer is 1 weaker.
      eliksir: {name: Elixir}
      bomba_dymna:
        name: Smoke Bomb
        text: Use it during an attack to give an attacking enemy −3 attack until the fight ends.

    companions:
      sokol:
        name: Falcon
        text: Its hero has sixth sense.
      wilczarz:
        name: Wolfhound
        text: Its hero has +1 attack, and fights one more enemy at once.
      chowaniec:
        name: Familiar
        text: Its hero has meditation.

    event_cards:
      dozynki:
        name: Harvest Feast
        text: You gain 3 adventure points at once.
      skrot_przez_las:
        name: Forest Shortcut
        text: Your heroes who have already travelled this round may travel once more.
      zew_grobow:
        name: Call of the Graves
        text: Take an enemy of your choice from your graveyard into your hand, if one is there.
      kradziez:
        name: Theft
        text: At any moment. Destroy a card attached to a rival's hero on the path.
      lapowka:
        name: Bribe
        text: At any moment. Destroy a rival's enemy whose life is at most 3.

    effect_cards:
      falszywy_trop:
        name: False Trail
        text: Destroy a rival's enemy at a location with no heroes.
      drugi_oddech:
        name: Second Wind
        text: Heal a wounded hero of yours.
      zly_urok:
        name: Evil Eye
        text: A rival's hero on the path has −1 life until this round ends.
      cios_w_plecy:
        name: Stab in the Back
        text: Wound an attacking enemy that is not yet wounded.

    spells:
      kula_ognia: {name: Fireball}
      wyssanie_zycia:
        name: Drain Life
        text: Besides its blow, it heals one wounded hero of yours on the path.
      lustrzana_tarcza:
        name: Mirror Shield
        text: Until the fight ends, each blow at your heroes is 2 weaker.
      jasnowidzenie:
        name: Clairvoyance
        text: Draw two cards.
      rdza:
        name: Rust
        text: Destroy a piece of equipment of a rival's hero on the path.

    gifts:
      gniew_burzy: {name: Wrath of the Storm}
      swiety_plomien: {name: Holy Flame}
      debowa_skora:
        name: Oakskin
        text: A defending hero has +3 life until the fight ends.
      ozywczy_deszcz:
        name: Quickening Rain
        text: Heal all your wounded heroes on the path.
      blogoslawienstwo:
        name: Blessing
        text: Until your next round begins, your heroes have +1 attack and +1 life.
      wskrzeszenie:
        name: Resurrection
        text: Take a hero of your choice from your graveyard into your hand, if one is there. A named one may be played again.

    questions:
      co_pod_spod: {text: "Which card goes under your deck?"}
      kto_wraca: {text: "Who comes back from the graveyard?"}
      co_zniszczyc: {text: "Which card is destroyed?"}
      kogo_uleczyc: {text: "Who is healed?"}

    events:
      zla_wrozba: {log: "{player} puts a card from the hand under the deck."}
      skrot: {log: "{player} finds a shortcut, and may travel on."}
      powrot: {log: "{player} takes {card} back from the graveyard."}
