texts:
  en:
    campaigns:
      ukradeny_vitr:
        name: The Stolen Wind
        text: >-
          For three weeks not a ripple has stirred the sea. Sails hang like washing, the mills stand still, and the gulls
          have taken to walking. Somebody has stolen the wind! And who should find it but the crew of the Black Swallow?

    characters:
      bara: {name: Bára, text: The ship's cook. Her soup would put a fallen mast back on its feet.}
      krystof: {name: Kryštof, text: The youngest deckhand. He rows so fast that his oars have no time to get wet.}
      zofka: {name: Žofka, text: "A pearl diver. She can stay under for a whole song, chorus and all."}

    flags:
      delfin_je_pritel: {name: The dolphin is your friend}

    scenarios:
      bezvetri:
        name: Dead Calm
        intro: >-
          The wind vanished in the night, and they say that the keeper of the Old Lighthouse saw who took it. Grab the oars,
          ask at the lighthouse, win {scenario.paths} path {scenario.paths|card|cards}, and paddle to the Free Port.
        won: >-
          All the port knows it by now: the admiral has caught the wind in a bottle, and thrown its key among the corals.
          Your arms ache, but you have a clue!
        lost: The oars have slipped from your hands, and the ship goes round in circles. Sleep on it, and try again in the morning.
      velka_voda:
        name: High Water
        intro: >-
          With no wind to chase the clouds away, it rains and rains. The key to the bottle lies in a giant clam among the corals.
          Fish it out and win {scenario.paths} path {scenario.paths|card|cards}, before the islands go under!
        won: Žofka comes up with the key in her teeth and seaweed on her head. Only one small thing is left, and that is the admiral.
        lost: The water is too deep, and the clam has dozed off. Wait for the ebb, and try again.
      vitr_v_lahvi:
        name: The Wind in the Bottle
        intro: >-
          The admiral sits on the bottle in the king's fort, and will not leave it even for lunch. Outwit him,
          win {scenario.paths} path {scenario.paths|card|cards}, and get back to the Free Port.
          The bottle has begun to leak, so the weather does something new each day.
        won: >-
          The sails fill, the mills turn, and the gulls take off their boots at last. The wind is back!
          They say that the admiral's hat is flying still.
        lost: The admiral hammers the cork in deeper, and goes for a nap. But you still have the key. Will you try again?

    tasks:
      vyptat_se: {name: Ask at the lighthouse, text: One of you must go to the Old Lighthouse.}
      vylovit_klic: {name: Fish out the key, text: Resolve the Giant Clam.}

    situations:
      zazvorovy_caj: {name: Ginger Tea, text: "One use: its carrier gets one step better."}
      pytlik_susenek: {name: Bag of Biscuits, text: "Two uses: each gives you 2 effort."}
      kurz_uzlovani: {name: Knot-tying Class, text: In one afternoon you learn to tie anything to anything.}
      obri_skeble: {name: Giant Clam, text: It never expires. It opens only if you tickle it in just the right spot.}
      admiral_na_lahvi: {name: Admiral on a Bottle, text: First you must get him talking.}

    stages:
      schovana_lahev:
        name: The Hidden Bottle
        text: The admiral stands up to bow, but first he tucks the bottle away somewhere. Find it!
      rezavy_zamek:
        name: The Rusty Lock
        text: It was under his hat! But the key sticks in the lock, and the wind inside is losing its temper.

    outcomes:
      dousek_caje: {name: A sip of tea, text: "It burns right up to the ears, but it helps at once."}
      svacina: {name: A snack, text: Everything is easier with a biscuit. You gain 2 effort.}
      co_videl_strazce:
        name: What the keeper saw
        text: “A big hat, and under it a big bottle,” the keeper recalls. “And the bottle was whistling!” He gives you a gold piece.
      delfin_v_siti:
        name: A dolphin in a net
        text: Something squeaks in the fog. A young dolphin is tangled in the king's net, and beside it glints somebody's purse.
      osvobodit_delfina:
        name: We untangle the net (2 effort)
        text: The purse sinks, but the dolphin turns a somersault for you. It will not forget this.
      vylovit_mesec:
        name: We fish out the purse
        text: Two gold pieces! Meanwhile the dolphin wriggles free, and swims off in a huff.
      skeble_sklapla: {name: The clam snaps shut, text: Snap! The clam spits water at you. At least you have all your fingers.}
      delfin_se_vraci:
        name: The dolphin returns
        text: Your friend the dolphin pops up at the bow, and offers you a tow. You gain 3 effort.
      poryv: {name: A gust, text: A gust bursts past the cork and rips your sail. The ship gets one step worse.}
      zaplatit_kupci: {name: We pay a gold piece, text: "Tap, tap, and the ship is one step better."}
      zamavat_kupci: {name: We only wave, text: The pedlar waves back and paddles on.}

    event_cards:
      vanek: {name: Breeze, text: A breeze has slipped out of the bottle and blows your way. You gain 1 effort.}
      dusno: {name: Muggy, text: Nobody feels like doing anything. You lose 1 effort.}
      lijak: {name: Downpour, text: The paths have turned to mud. Walking takes 1 more effort today.}
      duha: {name: Rainbow, text: One look at it makes everyone one step better.}
      podomni_kupec: {name: Pedlar on a Raft, text: "“Ships mended while you wait,” he calls. “Only one gold piece!”"}
