# The scenarios in English, with the cards and events that belong to them.
texts:
  en:
    scenarios:
      prvni_hra:
        name: First Game
        intro: >-
          Wake up, pirates! The king has sent his ships to lock up the sea, and you have only a few days left.
          Win {scenario.paths} path {scenario.paths|card|cards} and bring the Black Swallow to Free Harbour.
          And remember: nobody gets left behind!
        won: >-
          Hooray! The king's sails sink below the horizon, and the whole wide sea lies ahead.
          Tonight there will be dancing on deck, and all the pancakes you can eat.
        lost: >-
          The king's ships were faster this time, and now you are peeling the admiral's potatoes.
          But chin up: Tobiáš is already looking at the lock on the door. Another try?

      rozdelena_posadka:
        name: Scattered Crew
        intro: >-
          What a night! A gale has blown you all over the islands, and buried the deck in so much seaweed that it has room
          for only {scenario.seats} of you. Find each other, win {scenario.paths} path {scenario.paths|card|cards}
          and meet at Free Harbour. Whoever does not fit on the ship must walk.
        won: >-
          Nobody is missing; you counted twice! The seaweed goes overboard,
          and everyone tells their story at the same time.
        lost: >-
          Before you could meet, the king's sailors picked you up like shells on a beach.
          At least you are together again, and can think up a better plan.

      zakopany_poklad:
        name: Buried Treasure
        intro: >-
          Great-Granny Swallow once buried a chest of gold, and forgot where. You can't leave it for the king!
          Grab your spades, find the treasure, win {scenario.paths} path {scenario.paths|card|cards}
          and make for Free Harbour. And keep your eyes open: most cards are hidden now.
        text: Before you sail to safety, you must dig up the treasure. Each empty hole tells you how far off it is.
        won: >-
          The lid creaks open, and the chest is full to the brim! Half of the coins turn out to be chocolate,
          but nobody is complaining.
        lost: >-
          The king has landed and found his islands full of holes. Now you must plant tulips in them.
          Luckily he knows nothing about the treasure. Another try?

      papousek_v_kleci:
        name: Parrot in a Cage
        intro: >-
          All hands! The admiral has caught Pepper, your parrot, and is teaching him to say "Long live the king".
          He is kept in a fort that is on no map, somewhere beyond Gull Cliffs. Fetch him on foot,
          win {scenario.paths} path {scenario.paths|card|cards} and sail to Free Harbour.
        text: >-
          Pepper waits at Fort Royal, and his card never expires. The ship may not sail there, so you must walk.
          You may sail to safety only when Pepper is with you at the goal.
        won: >-
          "Hoorrray! Crrracker!" cries Pepper from the top of the mast. He gets three.
          And the admiral? He can give lessons to an empty cage.
        lost: >-
          The king's ships have blocked your way. Luckily Pepper keeps calling the admiral a "silly old sarrrdine",
          so you will not be bored. Better luck next time!

      admiral_v_patach:
        name: Admiral on Your Tail
        intro: >-
          Admiral Codfish is furious. He has put on his tallest hat, and is leaving the fort to catch you himself.
          Stay ahead of him, win {scenario.paths} path {scenario.paths|card|cards} and slip into Free Harbour.
          Each night he sails one link closer, so think hard about where you drop anchor!
        text: >-
          The Admiral's Ship starts at Fort Royal, and never expires. Each night it sails one link closer to your ship
          (by chance, if there are two ways), and then harms every character and the ship at its place by one step.
          When you resolve it, it goes back to the fort, and the chase starts again.
        won: >-
          The admiral stamps until his hat falls in the sea, but he will never catch the Black Swallow now.
          You are the finest pirates on all the seven seas!
        lost: >-
          "Got you!" crows the admiral, and as a punishment he reads you his memoirs. All twelve volumes.
          But he has dozed off in the third. Will you give him the slip once more?

    situations:
      peprik:
        name: Pepper the Parrot
        text: Just take the cage's lock apart. Nobody can out-talk whoever carries Pepper.
      admiralova_lod:
        name: Admiral's Ship
        text: It follows you each night. You may not sail to safety from here. Once resolved, it goes back to the fort.

    procedures:
      pronasleduj:
        text: The Admiral's Ship sails one link closer to yours, and harms every character and the ship at its place.

    events:
      priplouva: {log: "The {lovec} sails to {kam}."}
