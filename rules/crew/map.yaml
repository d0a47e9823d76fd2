# The map, and walking on it.

kinds:
  location:  # a place on the map
    section: locations
    pieces: scenario.map
    printed:
      links: {type: optional list of location, mutual: yes}  # the places next to it; a link works both ways
    zones:
      ashore: character  # the characters here on foot
      harbour: vehicle  # the vehicle, if it is here
      situations: situation  # the unresolved cards here
      equipment: situation  # won cards that give their ability to everyone here
      ground: situation  # the items that were dropped here
    values:
      neighbours: those place in this.links where place in locations  # the linked places that are in the game
      # The links that a longer journey may be planned over.
      routes: this.neighbours
      present: this.ashore + this.harbour.passengers  # the characters here, on foot or aboard (rule 6)

  # Anything that stands on the map and can be harmed.
  figure:
    values:
      place: holder(this, location)  # where it is
      arrived: this.place == scenario.goal  # it is at the goal

values:
  within:  # the other places that are at most so many links from `start`
    params: {links: number, start: location}
    is: those place in locations where distance(start, place, routes) in 1..links

actions:
  move:
    params: {who: character, to: location}
    by: who.player
    costs: 1
    requires:
      able: who.able
      ashore: not who.aboard
      linked: to in who.place.neighbours
    does: put who in to.ashore

  escort:
    params: {who: character, patient: character, to: location}
    by: who.player
    costs: 2
    requires:
      able: who.able
      immobile: not patient.able
      ashore: not who.aboard and not patient.aboard
      together: who.place == patient.place
      linked: to in who.place.neighbours
    does: put [who, patient] in to.ashore
