# The scenarios and the decks in English.

texts:
  en:
    scenarios:
      duel:
        name: The Duel
        intro: >-
          Two parties leave one inn. The first hurries to the aid of Zelin, and the second to where the ravens gather.
          There is one road, and only enough glory for whoever is back first.
        won: The winners take the seats by the fire and tell how it went. The latecomers pay for supper.
        lost: Snow closes the road before anyone gets there. Both adventures will keep until spring.
      wyprawa:
        name: The Great Expedition
        intro: >-
          Three notices hang at the crossroads: a village wants defenders, someone will pay for a warlock's head,
          and a merchant for his daughter's return. There is no lack of takers, and none of them means to give way.
        won: The bards are already making a song about one party. The others will be lucky to get into the chorus.
        lost: The parties hindered each other so diligently that the notices have had time to fade.

    decks:
      zelin:
        name: Defenders of Zelin
        text: Druids heal the party, and beasts come out of the woods for its rivals.
      uroczysko:
        name: Mages of the Hollow
        text: Mages answer attacks with fire, and wake the dead against their rivals.
      krew_i_zloto:
        name: The Poppers' Men
        text: Rogues and priests, good steel and dirty tricks.
