# The path of locations, and travelling along it (rule 18).

kinds:
  seat:
    changing:
      seats_placed: number  # the seats of power that it has placed in this round
      visited: list of design of location  # the locations that its heroes have been to
    values:
      seat_limit: 3  # the most seats of power that it places in a round

  location:
    values:
      step: position(this, table.path)  # its position on the path, from 1
      # The locations before and after it.
      neighbours: those place in [table.path[this.step - 1], table.path[this.step + 1]] where place != nothing

  fighter:
    changing:
      moved: switch  # it has travelled in this round
    values:
      can_travel: not this.moved and not this.tapped  # it has neither moved nor been tapped

actions:
  place:
    during: placing
    params: {location: location}
    shows: {price: location.price}
    requires:
      in_hand: location in me.hand
      three_seats: location.site != seat_of_power or me.seats_placed < me.seat_limit
      payable: can_pay(me, location.price)
    does: |
      buy(me, location)
      if location.site == seat_of_power then me.seats_placed += 1
      if location in me.adventure.locations
        ask me for optional before in table.path saying where_on_path(location)
        put location in table.path at (count(table.path) + 1 if before == nothing else before.step)
      else put location in table.path
      announce played(location, me, nothing)

  # A group is all of a player's heroes at one location.
  march:
    during: travel
    params: {start: location, to: location}
    requires:
      group: start in (hero.place for hero in me.party where hero.can_travel)
      neighbour: to in start.neighbours
    does: for hero in start.heroes where hero.owner == me and hero.can_travel do walk(hero, to)

  # One enemy, or one hero, who so leaves its group.
  travel:
    during: travel
    params: {who: fighter, to: location}
    requires:
      on_path: who in me.party + me.enemies
      untapped: not who.tapped
      once: not who.moved
      neighbour: to in who.place.neighbours
    does: walk(who, to)

procedures:
  walk:  # moves a fighter, and uses up its travel for this round
    params: {who: fighter, to: location}
    does: |
      who.moved = yes
      announce arrived(who, to)

events:
  arrived:  # a fighter comes to a location; announce it to move one
    params: {who: fighter, place: location}
    does: |
      if who is enemy then put who in place.enemies
      if who is hero
        put who in place.heroes
        if place not in who.owner.visited then who.owner.visited += place

questions:
  where_on_path: {params: {location: location}}
