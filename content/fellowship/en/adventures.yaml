# The adventures and their cards in English. Only words are translated: a card's rules serve every language.

texts:
  en:
    adventures:
      cienie_nad_zelinem:
        name: Shadows over Zelin
        text: Nobody sows in Zelin now, as the bandits would only take the crop. Gather herbs for the wounded, and stand with the village.
      tajemnica_kruczego_uroczyska:
        name: The Secret of Raven Hollow
        text: Beyond the Ringen Marshes the ravens circle even at night. Slip past the orcs, and turn the Warlock's wand against him.
      krew_i_zloto:
        name: Blood and Gold
        text: Old Popper would not pay the thieves, so they took his daughter. Get the Guild's ring, and walk in as one of them.

    locations:
      karczma_na_szlaku:
        name: Wayside Inn
        text: "{_The landlady's broth has put many back on their feet._}"
      wrzosowiska_zelinu:
        name: Zelin Moors
        text: All heroes here have regeneration.
      podejrzany_przybytek:
        name: Shady Den
        text: "{_Nobody here asks what is floating in the soup._}"
      krucze_uroczysko:
        name: Raven Hollow
        text: All undead and enemies of darkness here have +1 attack.
      dom_bankierski:
        name: Banking House
        text: "{_An advance now, and the rest when the job is done._}"
      gildia_zlodziei:
        name: Thieves' Guild
        text: Every human enemy here has +1 life.

    enemies:
      bandyci: {name: Bandits}
      orkowie: {name: Orcs}
      rzezimieszkowie: {name: Cutpurses}

    equipment:
      sakwa_polnych_ziol:
        name: Pouch of Wild Herbs
        text: "{_Yarrow for wounds, and St John's wort for the rest._}"
      przekleta_rozdzka:
        name: Cursed Wand
        text: Its bearer has +2 attack and −1 life.
      pierscien_gildii_zlodziei:
        name: Ring of the Thieves' Guild
        text: No human enemy can attack the hero who wears it.

    event_cards:
      zasadzka:
        name: Ambush
        text: Until your next round begins, your enemies have +1 attack.
      bitwa_o_wioske:
        name: Battle for the Village
        text: "{_Pitchforks, flails and a handful of strangers. It will have to do._}"
      magiczna_ciemnosc:
        name: Magical Darkness
        text: At any moment. Until your next round begins, your rivals' heroes have −1 attack.
      pokonanie_czarnoksieznika:
        name: Defeat of the Warlock
        text: "{_All that is left of him is a robe and some black feathers._}"
      dzien_handlowy:
        name: Market Day
        text: Your next item or artifact with a colour in its price costs 1 power less.
      uwolnienie_corki_poppera:
        name: Rescue of Popper's Daughter
        text: "{_She had filed through the bars herself, and was only waiting for a ladder._}"
