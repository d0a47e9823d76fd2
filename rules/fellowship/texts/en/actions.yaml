# The moves, their refusals, and the questions that they ask.
texts:
  en:
    actions:
      pass:
        name: Pass
        text: Do nothing more in this phase or window.
      decline:
        name: Pass for the rest of the round
        text: You are then asked only about attacks on you, and closing cards.
        refusals: {more_to_come: "There is nothing to decline. Just pass."}
      bury:
        name: Put a card under the deck
        text: It ends the phase, and you then draw up to {scenario.hand_size} cards.
        log: "{me} puts a card under the deck."
        refusals: {in_hand: "{card} is not in your hand."}
      place:
        name: Play a location
        text: It goes to the end of the path; one of your adventure's goes anywhere in it.
        label: "{location} [{price or free}]"
        refusals:
          in_hand: "{location} is not in your hand."
          three_seats: You have played all the seats of power that a round allows.
          payable: "You cannot pay for {location}: {price}."
      recruit:
        name: Play a hero
        text: The hero comes to your inn.
        label: "{hero} [{price or free}]"
        refusals:
          in_hand: "{hero} is not in your hand."
          first_time: "{hero} has appeared once already."
          room: You have as many heroes on the table as you may.
          payable: "You cannot pay for {hero}: {price}."
      set_out:
        name: Start the adventure
        text: With your opening location on the path, three to five heroes leave the inn for its first location.
        refusals:
          not_started: Your adventure has begun already.
          opened: Your adventure's opening location is not yet on the path.
          three_heroes: Your inn needs three heroes who can form a party.
      send:
        name: Send a hero out
        text: Once you have started, a hero leaves the inn for the path's first location.
        refusals:
          started: Start the adventure first.
          in_inn: "{hero} is not in your inn."
          untapped: "{hero} is tapped."
          room: Your party is full.
          profession: Your party has no room for another of that profession.
          peace: "{hero} is at odds with somebody in your party."
      equip:
        name: Attach
        text: A fighter of yours gets equipment, or a hero a companion. In another's round, only your enemies do.
        label: "{item} → {bearer} [{price or free}]"
        refusals:
          in_hand: "{item} is not in your hand."
          own: You cannot give anything to {bearer} now.
          hero_only: Only a hero can have a companion.
          payable: "You cannot pay for {item}: {price}."
      summon:
        name: Play an enemy
        text: In another player's phase 4, it goes to any location of the path.
        label: "{enemy} [{price or free}]"
        refusals:
          in_hand: "{enemy} is not in your hand."
          path: There is no path yet.
          payable: "You cannot pay for {enemy}: {price}."
      attack:
        name: Attack at
        text: Any of your enemies at a location attack the heroes there whose round it is. Each attacks once a round.
        refusals:
          enemies: You have no enemy at {place}.
          ready: None of your enemies at {place} can attack anybody now.
      play:
        name: Play an event or effect
        text: An effect is free, and is played at any moment. An event needs a started adventure.
        label: "{card} [{price or free}]"
        refusals:
          in_hand: "{card} is not in your hand."
          sort: "{card} is played by another action."
          started: Start the adventure first.
          timely: "{card} can be played only in your own round."
          payable: "You cannot pay for {card}: {price}."
          target: There is nobody to play {card} on.
      cast:
        name: Cast
        text: A mage on the path casts a spell, or a cleric uses a gift, of its own domains and from its own power.
        label: "{card} ← {caster} [{price or free}]"
        refusals:
          in_hand: "{card} is not in your hand."
          started: Start the adventure first.
          timely: "{card} can be cast only when your heroes are attacked."
          on_path: "{caster} is not in your party on the path."
          trained: Spells are for mages, and gifts for priests, druids and shamans.
          domain: "{card} is not of a domain that {caster} knows."
          untapped: "{caster} is tapped."
          breath: "{caster} can cast no more in this fight."
          payable: "{caster} lacks the power for {card}: {price}."
          target: There is nobody to cast {card} on.
      tap:
        name: Tap
        text: The card gains its tapped ability, and can do nothing else until your next round.
        refusals:
          on_table: "{card} is not among your cards on the table."
          able: "{card} has no tapped ability."
          timely: Nothing can be tapped in this phase.
          not_fighting: "{card} is fighting, and can be tapped once the fight is over."
          untapped: "{card} or its bearer is tapped."
          target: There is nobody to use {card} on.
      use:
        name: Use an ability
        text: A card on the table does what its text offers, once a round.
        refusals:
          on_table: "{card} is not among your cards on the table."
          able: "{card} has no such ability."
          timely: "{card} can be used only in your own round."
          untapped: "{card} or its bearer is tapped."
          once: "{card} has been used since your round began."
          target: There is nobody to use {card} on.
      heal:
        name: Heal
        text: Once in your round, a card with healing takes a wound and its poison off a fighter of yours beside it.
        label: "{patient} ← {healer}"
        refusals:
          own_round: You can heal only in your own round.
          wounded: "{patient} is not a wounded fighter of yours."
          on_table: "{healer} is not among your cards on the table."
          together: "{healer} is not where {patient} is."
          able: "{healer} cannot heal."
          untapped: "{healer} or its bearer is tapped."
          once: "{healer} has been used in this round."
      march:
        name: Move a group
        text: All your heroes at one location go to a neighbouring one.
        refusals:
          group: You have no hero at {start} who can still travel.
          neighbour: "{to} is not next to {start}."
      travel:
        name: Move one fighter
        text: One hero or enemy of yours goes to a neighbouring location.
        refusals:
          on_path: "{who} is not a fighter of yours on the path."
          untapped: "{who} is tapped."
          once: "{who} has moved in this round."
          neighbour: "{to} is not next to where {who} is."
      close:
        name: Close the adventure
        text: You win, unless a response takes one of the five cards or your last hero away.
        label: "{card} [{price or free}]"
        refusals:
          in_hand: "{card} is not in your hand."
          own: "{card} does not close your adventure."
          on_path: You need a hero on the path.
          visited: Your party has not yet visited both of your adventure's locations.
          complete: Not all of your adventure's other cards are on the table.
          payable: "You cannot pay for {card}: {price}."

    questions:
      first_hand: {text: "Which card goes under your deck? {left} more must go."}
      which_colour: {text: "Which colour do you spend?"}
      which_caster: {text: "Who spends a point ({colour})?"}
      who_goes: {text: "Who sets out?"}
      who_else_goes: {text: "Does anyone else set out?"}
      where_on_path: {text: "In front of which location does {location} go? With none, it goes to the end."}
      where_to_lurk: {text: "Where does {enemy} go?"}
      whom: {text: "{card}: on whom?"}
      where_to_strike: {text: "{card} strikes an enemy with {force}, or adds that to a hero's attack. Whom do you choose?"}
      who_attacks: {text: "Which enemy attacks?"}
      who_else_attacks: {text: "Does another one attack too?"}
      who_hides: {text: "Does a rogue stay out of this fight?"}
      whom_to_attack: {text: "Whom does {enemy} go for?"}
      which_enemy_next: {text: "Which enemy is fought next?"}
      who_takes: {text: "Who takes on {enemy}?"}
      add_to: {text: "To whose blow does {enemy} add?"}
      which_weapon: {text: "Which weapon does {who} fight with?"}
      split_power: {text: "{who} has {power} power. How much goes into attack? The rest goes into life."}
      whom_to_strike: {text: "Whom does {hero} strike?"}
      who_raids_next: {text: "Who counterattacks next? With none, the counterattack is over."}
      whom_to_raid: {text: "Does {hero} counterattack, and whom?"}
      dismiss: {text: "Do you destroy a survivor? With none, the rest stay where they are."}
