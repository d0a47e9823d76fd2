# The crew and the map in English. Each key is the path of a Czech text.
texts:
  en:
    abilities:
      plavba: {name: sailing}
      osetreni: {name: healing}
      patrani: {name: scouting}
      opravy: {name: mending}
      vyjednavani: {name: bargaining}

    characters:
      nela: {name: Nela, text: She could steer before she could walk.}
      roza: {name: Róza, text: She has a herb for every scrape and a song for every sulk.}
      mina: {name: Mína, text: From the crow's nest she spots things that are still behind the horizon.}
      tobias: {name: Tobiáš, text: "Give him some string and two nails, and he will mend anything."}
      vincek: {name: Vincek, text: He could talk a shark into having the salad.}

    vehicles:
      cerna_vlastovka: {name: The Black Swallow, text: "Her sails are all patches, but she flies over the waves."}

    locations:
      paseracka_zatoka: {name: Smugglers' Cove, text: It smells of tar and fish soup. This is home.}
      utesy: {name: Gull Cliffs, text: "Gulls scream above, and the surf roars below."}
      mlzna_laguna: {name: Misty Lagoon, text: "Water like a mirror, and fog that you could slice."}
      stary_majak: {name: Old Lighthouse, text: "A hundred and twelve steps, each with a creak of its own."}
      zelvi_ostrov: {name: Turtle Island, text: Say hello to a rock before you sit on it.}
      svobodny_pristav: {name: Free Harbour, text: "The king cannot reach this far, and every ship is welcome."}
      koralova_melcina: {name: Coral Shallows, text: "The water is knee-deep, and the little fish tickle."}
      kralovska_pevnost: {name: Fort Royal, text: "Thick walls, tall towers, and guards who like a nap after lunch."}
