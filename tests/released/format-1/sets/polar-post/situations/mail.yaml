# The cards that win the game. The rules call them paths; words/table.yaml makes them mailbags.
# A card with no `places` can turn up anywhere. `appears` and `signal` matter only with exploration.

situations:
  school_letters:
    name: School Letters
    text: A hare has hopped off with the strap. Follow the tracks!
    type: path
    needs: [tracking]
    effort: 2
    places: [birch_wood, frozen_lake]

  herders_parcels:
    name: Herders' Parcels
    text: Twelve pairs of mittens for twelve grandchildren.
    type: path
    needs: [mushing]
    effort: 2
    places: [reindeer_camp]
    appears: signal
    signal: lights

  buried_postbox:
    name: Buried Postbox
    text: Only its little red roof is showing.
    type: path
    needs: [digging]
    effort: 2

  torn_sack:
    name: Torn Sack
    text: Stitch it up before the birthday cards fall out.
    type: path
    needs: [mending]
    effort: 2
    copies: 2

  flying_postcards:
    name: Flying Postcards
    text: The wind is taking them! Once this card is urgent, it takes 1 more effort.
    type: path
    needs: [tracking, mushing]
    effort: 2
    places: [frozen_lake, windy_pass]
    rules: modify this.effort by 1 when this.urgent

  piano_parcel:
    name: Piano Parcel
    text: Who posts a piano? It takes 2 effort less if the sledge is here.
    type: path
    needs: [mending, mushing]
    effort: 4
    rules: modify this.effort by -2 when this.waiting and vehicle.place == this.place

  doctors_parcel:
    name: Doctor's Parcel
    text: There is cough syrup to spare. Resolve it, and every shivering postie here is well again.
    type: path
    needs: [first_aid]
    effort: 3
    signal: distress
    rules: |
      on resolved(this)
        for postie in place.present where postie.condition == weakened
          announce healed(postie, healthy)
