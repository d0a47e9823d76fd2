# Threats. One that expires harms everyone at its place, and the sledge too.

situations:
  biting_frost:
    name: Biting Frost
    text: Count your fingers, and then your toes.
    type: threat
    needs: [first_aid]
    effort: 1
    copies: 2

  tangled_harness:
    name: Tangled Harness
    text: Eight dogs saw one squirrel.
    type: threat
    needs: [mushing]
    effort: 1

  sleepy_bear:
    name: Sleepy Bear
    text: Find a way past him. On tiptoe.
    type: threat
    needs: [tracking]
    effort: 2
    places: [blue_cave, birch_wood]
    appears: signal

  wobbly_bridge:
    name: Wobbly Bridge
    text: It is made of snow and hope.
    type: threat
    needs: [mending, digging]
    effort: 2
    places: [blue_cave, windy_pass]

  blizzard:
    name: Blizzard
    text: The dogs curl up and will not budge. The sledge cannot leave this place.
    type: threat
    needs: [mushing, tracking]
    effort: 2
    rules: forbid sail when vehicle.place == this.place

  thin_ice:
    name: Thin Ice
    text: The sledge cannot stop here, but it may race across.
    type: threat
    needs: [tracking]
    effort: 2
    places: [frozen_lake, blue_cave]
    rules: forbid sail when to == this.place

  snowdrift:
    name: Snowdrift
    text: Up to your ears! Walking to this place takes 1 more effort.
    type: threat
    needs: [digging]
    effort: 2
    rules: modify cost of move by 1 when to == this.place

  playful_fox:
    name: Playful Fox
    text: If this card expires, everyone here drops all their items in the snow.
    type: threat
    needs: [tracking]
    effort: 1
    rules: |
      on expired(this)
        for item in place.present.items
          put item in place.ground
          announce pinched(item, place)

# What a card does is not logged by itself, so the fox has an event to announce.
events:
  pinched:
    params: {item: situation, place: location}
    log: "Quick paws! Left in the snow at {place}: {item}."
