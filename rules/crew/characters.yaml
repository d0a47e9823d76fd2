# Characters, what they can do, and their health (rules 7 to 9).

choices:
  role: [pilot, heal, repair, scout]
  health: [healthy, weakened, immobile]

kinds:
  ability:
    section: abilities
    printed:
      role: optional role

  character:
    is: figure
    section: characters
    pieces: scenario.crew
    printed:
      ability: ability
    changing:
      condition: {type: health, default: healthy}
    zones:
      skills: situation
    values:
      # Rule 1: the characters are dealt to the seats in turn.
      player: seats[(position(this, characters) - 1) mod count(seats) + 1]
      able: this.condition != immobile
      abilities: >
        ([this.ability] if this.condition == healthy else [])
        + this.items.grants + this.skills.grants + this.place.equipment.grants

values:
  can:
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
  healed:
    params: {who: character, condition: health}
    does: who.condition = condition
  harmed:
    params: {who: character, condition: health}
    does: who.condition = condition

procedures:
  harm:
    params: {who: character}
    does: if who.able then announce harmed(who, next(who.condition))
