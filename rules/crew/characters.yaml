# Characters, what they can do, and their health (rules 7 to 9).

choices:
  role: [pilot, heal, repair, scout]  # what an ability lets a character do besides resolving
  health: [healthy, weakened, immobile]  # each harm is one step to the right

kinds:
  ability:  # something that characters can do, and that situations need
    section: abilities
    printed:
      role: optional role  # the action that it allows: `sail`, `heal`, `repair`, or `scan` and `survey`

  character:  # a member of the crew
    is: figure
    section: characters
    pieces: scenario.crew
    printed:
      ability: ability  # its own, which it has only while healthy
    changing:
      condition: {type: health, default: healthy}  # how hurt it is; `healthy` at the start
    zones:
      skills: situation  # the cards that it has won as skills
    values:
      # The seat that leads it; characters go to the seats in turn (rule 1).
      player: seats[(position(this, characters) - 1) mod count(seats) + 1]
      able: this.condition != immobile  # it is not immobile
      abilities: >  # its own while healthy, and those of its items, its skills and the equipment at its place
        ([this.ability] if this.condition == healthy else [])
        + this.items.grants + this.skills.grants + this.place.equipment.grants

values:
  can:  # the character is able, and has an ability with this role
    params: {who: character, role: role}
    is: who.able and role in who.abilities.role

actions:
  heal:
    params: {who: character}
    by: who.player
    costs: 1
    requires:
      hurt: who.condition != healthy
      healer: any other in who.place.present where other != who and can(other, heal)
    does: announce healed(who, previous(who.condition))

events:
  healed:  # a character gets better; `condition` is the new one
    params: {who: character, condition: health}
    does: who.condition = condition
  harmed:  # a character gets worse; `condition` is the new one
    params: {who: character, condition: health}
    does: who.condition = condition

procedures:
  harm:  # makes a character one step worse
    params: {who: character}
    does: if who.able then announce harmed(who, next(who.condition))
