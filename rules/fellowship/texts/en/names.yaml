# What things are called on the screen.
texts:
  en:
    choices:
      colour: {black: Black, nature: Nature, mind: Mind, life: Life, any: any}
      ability:
        ambidextrous: ambidextrous
        flying: flying
        fights_flyers: fights flyers
        sixth_sense: sixth sense
        raid: raid
        selective_attack: selective attack
        quick_attack: quick attack
        poisoned_weapon: poisoned weapon
        regeneration: regeneration
        healing: healing
        meditation: meditation
        destroyed: destroyed after use
      profession: {knight: knight, warrior: warrior, scout: scout, mage: mage, priest: priest, druid: druid, shaman: shaman, rogue: rogue}
      faith: {thirteen_stones: of the Thirteen Stones, nature: of Nature}
      style: {physical: "", magical: magical attack, combined: combined attack}
      enemy_form: {creature: creature, troop: troop}
      enemy_race: {darkness: of darkness, undead: undead, beast: beast, magical: magical, human: human}
      equipment_type: {artifact: artifact, weapon: weapon, armour: armour, item: item}
      companion_type: {animal: animal, magical: magical}
      location_type: {ordinary: "", seat_of_power: seat of power}
      magic_type: {battle: battle, defensive: defensive, other: at any moment}
      timing: {any_phase: in any phase, any_moment: at any moment}
      occasion: {attack: The blows are about to fall., closing: An adventure is about to close., end_of_round: The round is ending.}

    kinds:
      card: {name: card, unknown: a card}
      fighter: {name: fighter}
      hero: {name: hero}
      enemy: {name: enemy}
      attachment: {name: attachment}
      equipment: {name: equipment}
      companion: {name: companion}
      location: {name: location}
      event: {name: event}
      effect: {name: effect}
      magic: {name: spell}
      spell: {name: spell}
      gift: {name: gift of faith}
      deck: {name: deck}
      adventure: {name: adventure}

    fields:
      table: {round: Round, active: Playing, window: Now}
      card: {price: price, points: makes points, power: power, abilities: abilities, tapped: tapped}
      fighter:
        {attack: attack, life: life, mana: power left, trance: for spells too, wounded: wounded, poison: poisoned, gear: carries}
      hero: {named: named, domains: domains}
      enemy: {attacking: attacking, foe: against}
      attachment: {stowed: stowed}
      location: {heroes: heroes, enemies: enemies}
      magic: {force: force}
      seat:
        points: Adventure points
        power: Power
        item_discount: Discount on items
        hand: Hand
        deck: Deck
        graveyard: Graveyard
        inn: Inn
        deeds: Adventure events
        in_hand: Hand
        in_deck: Deck
        in_graveyard: Graveyard
        adventure: adventure
        started: under way
        missing: still to play
        unvisited: still to visit
        winning_card: wins the game
        about_to_win: about to win

    settings:
      rounds: {name: Rounds of each player until a draw}
      hand_size: {name: Cards in a hand}
      first_draw: {name: Cards drawn at the start}
      skip_idle: {name: Pass unasked with no cards and no moves}
      deck_1: {name: Deck of player 1}
      deck_2: {name: Deck of player 2}
      deck_3: {name: Deck of player 3}
      deck_4: {name: Deck of player 4}

    screen:
      status: {text: "Round {round} of {scenario.rounds} · {active or the deal}  {window}"}
      players: {name: Players}
      adventures: {name: Adventures}
      path: {name: The path}
      parties: {name: Heroes on the path}
      enemies: {name: Enemies}
      inns: {name: In the inns}
      gear: {name: Equipment and companions}
      resolving: {name: Being played}
      hand: {name: Your hand}

    # Where a change to a number comes from.
    rules:
      wound: {name: wound}
      flying: {name: flying}
      magical_attack: {name: magical attack}
      power_points: {name: power}
      battle_spells: {name: battle spells}
      floor: {name: at least}
