# How things look in the app and on paper. A set gives its own cards icons in the same way.

looks:
  kinds.card: {icon: question-mark, colour: grey, turned: tapped}
  kinds.fighter: {corner: [attack, life], holds: gear}
  kinds.hero: {icon: shield, colour: blue, by: profession}
  kinds.enemy: {icon: skull, colour: red}
  kinds.location: {icon: castle, colour: green}
  kinds.equipment: {icon: backpack, colour: brown, by: type}
  kinds.companion: {icon: paw-print, colour: brown}
  kinds.spell: {icon: wand-sparkles, colour: purple}
  kinds.gift: {icon: sun, colour: yellow}
  kinds.event: {icon: scroll-text, colour: orange}
  kinds.effect: {icon: zap, colour: pink}
  kinds.adventure: {icon: map, colour: teal}
  kinds.seat: {colour: teal, corner: points}

  choices.colour.black: {icon: moon, colour: grey}
  choices.colour.nature: {icon: leaf, colour: green}
  choices.colour.mind: {icon: eye, colour: blue}
  choices.colour.life: {icon: sun, colour: yellow}
  choices.colour.any: {icon: circle, colour: brown}

  choices.profession.knight: {icon: chess-knight}
  choices.profession.warrior: {icon: axe}
  choices.profession.scout: {icon: bow-arrow}
  choices.profession.mage: {icon: wand-sparkles}
  choices.profession.priest: {icon: church}
  choices.profession.druid: {icon: sprout}
  choices.profession.shaman: {icon: drum}
  choices.profession.rogue: {icon: venetian-mask}

  choices.equipment_type.artifact: {icon: gem}
  choices.equipment_type.weapon: {icon: sword}
  choices.equipment_type.armour: {icon: shield}
  choices.equipment_type.item: {icon: backpack}

  choices.ability.ambidextrous: {icon: swords}
  choices.ability.flying: {icon: feather}
  choices.ability.fights_flyers: {icon: bow-arrow}
  choices.ability.sixth_sense: {icon: eye}
  choices.ability.raid: {icon: flame}
  choices.ability.selective_attack: {icon: crosshair}
  choices.ability.quick_attack: {icon: zap}
  choices.ability.poisoned_weapon: {icon: flask-round}
  choices.ability.regeneration: {icon: sprout}
  choices.ability.healing: {icon: heart-pulse}
  choices.ability.meditation: {icon: flower}
  choices.ability.destroyed: {icon: tombstone}

  fields.table.round: {icon: hourglass, colour: purple}
  fields.seat.points: {icon: coins, colour: yellow}
  fields.seat.missing: {icon: star, colour: teal}
  fields.seat.unvisited: {icon: footprints, colour: teal}
  fields.seat.winning_card: {icon: trophy, colour: yellow}
  fields.seat.about_to_win: {icon: trophy, colour: red}
  fields.seat.in_hand: {icon: playing-cards-fan, colour: grey}
  fields.card.points: {icon: coins, colour: yellow}
  fields.fighter.attack: {icon: sword, colour: orange}
  fields.fighter.life: {icon: heart, colour: red}
  fields.fighter.wounded: {icon: bandage, colour: red}
  fields.fighter.poison: {icon: flask-round, colour: green}
  fields.enemy.attacking: {icon: swords, colour: red}
  fields.enemy.foe: {icon: crosshair, colour: red}

  actions.attack: {icon: swords, colour: red}
  actions.place: {icon: map-pin}
  actions.recruit: {icon: user}
  actions.summon: {icon: skull}
  actions.equip: {icon: backpack}
  actions.cast: {icon: wand-sparkles}
  actions.play: {icon: playing-card}
  actions.heal: {icon: heart-pulse}
  actions.use: {icon: zap}
  actions.tap: {icon: rotate-cw}
  actions.march: {icon: footprints}
  actions.travel: {icon: footprints}
  actions.send: {icon: log-out}
  actions.set_out: {icon: flag, colour: green}
  actions.close: {icon: trophy, colour: yellow}
  actions.bury: {icon: tombstone}
  actions.pass: {icon: skip-forward}
  actions.decline: {icon: skip-forward}
