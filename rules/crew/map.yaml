# The map, and walking on it.

kinds:
  location:
    section: locations
    pieces: scenario.map
    printed:
      links: {type: optional list of location, mutual: yes}
    zones:
      ashore: character
      harbour: vehicle
      situations: situation
      equipment: situation
      ground: situation
    values:
      neighbours: those place in this.links where place in locations
      # The links that a longer journey may be planned over.
      routes: this.neighbours
      # Rule 6: those aboard are at the vehicle's place.
      present: this.ashore + this.harbour.passengers

  # Anything that stands on the map and can be harmed.
  figure:
    values:
      place: holder(this, location)
      arrived: this.place == scenario.goal

values:
  within:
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
