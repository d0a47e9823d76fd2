# The log, and the overview of the rules.
texts:
  en:
    events:
      round_began: {log: "— Round {round}: {player} —"}
      drew: {log: "{player} draws {cards} {cards|card|cards}."}
      bought: {log: "{player} plays {card} [{price or free}]."}
      invoked: {log: "{caster} casts {card} [{price or free}]."}
      aimed: {log: "{card} is aimed at {target}."}
      attached: {log: "{bearer} now has {item}."}
      tapped: {log: "{player} taps {card}."}
      used: {log: "{player} uses {card}."}
      adventure_began: {log: "{player} starts the adventure {adventure}."}
      arrived: {log: "{who} comes to {place}."}
      destroyed: {log: "{card} is destroyed."}
      fight_began: {log: "{player} attacks at {place} with {enemies}."}
      hid: {log: "{hero} slips out of the fight."}
      pitted: {log: "{hero} faces {enemy}."}
      swung: {log: "{striker} strikes at {target} with attack {attack explained}."}
      blasted: {log: "Spells strike at {target} with {force}."}
      struck: {log: "· A blow of {force} meets attack {attack explained} and life {life explained}."}
      warded: {log: "· A ward takes off {ward explained}."}
      missed: {log: "· It misses."}
      dodged: {log: "· {hero} dodges it."}
      withstood: {log: "· It hits, but does no harm."}
      wounded: {log: "{target} is wounded."}
      poisoned: {log: "{hero} is poisoned, and will die at the end of its owner's next round unless healed."}
      succumbed: {log: "The poison kills {hero}."}
      raided: {log: "{hero} counterattacks {enemy}."}
      healed: {log: "{who} is healed."}
      fight_ended: {log: The fight is over.}
      closing_began: {log: "{player} is about to close the adventure."}
      foiled: {log: "{player} is foiled, and {card} goes under the deck."}
      triumphed: {log: "{player} completes {adventure}."}
      time_ran_out: {log: The last round is over.}

    phases:
      placing:
        name: "1: Play locations"
        text: "Locations: play up to three seats of power for free, and other locations at their price."
      recruiting:
        name: "2: Play heroes, and set out"
        text: "Heroes: play them into your inn, start your adventure, and send more out."
      equipping:
        name: "3: Equip your heroes"
        text: "Equipping: attach equipment and companions."
      ambush:
        name: "4: Your enemies may come and attack"
        text: "Enemies: each opponent in turn may play, equip and tap enemies, and attack your heroes."
      defence:
        name: "4: Tend to your party"
        text: "Defence: you may tend to your party."
      travel:
        name: "5: Move along the path"
        text: "Travel: each of your heroes and enemies on the path may move one location."
      summary:
        name: "6: Put a card away, or keep all"
        text: "Summary: you may put one card under your deck, and then draw up to {scenario.hand_size}."
      response:
        name: You may respond
        text: Each player who holds a card is asked once, and may play any number of responses.

    procedures:
      gather_attackers: {text: "The enemies' owner chooses which of them attack. A rogue may stay out."}
      assign_enemies:
        text: >-
          The defender gives each enemy a hero, in the order of the blows. As many heroes as can must take one before any takes a second.
          A warrior fights two at once and a knight three; further enemies add their attack to a blow.
      prepare_fighters:
        text: >-
          Each fighter picks its weapon. One with a magical or combined attack splits its power between attack and life, point for point.
          A magical attack uses that share in place of the printed attack, and a combined one adds it to the printed attack.
          In both, the rest adds to life.
      exchange_blows:
        text: >-
          A blow hits if it is greater than the target's attack. It wounds if it is also greater than the target's life, and destroys
          if it is at least twice that. A wound halves the attack, rounding up. A hero that lives strikes back.
      strike_with_spells: {text: Battle spells that were aimed at an enemy strike it together and get no blow back.}
      counterattack: {text: "Heroes with raid may each attack one of the attackers, in any order, and it strikes back."}
      dismiss_survivors: {text: The enemies' owner leaves or destroys each survivor.}

    overview:
      goal:
        name: Goal
        text: >-
          Complete your adventure first. Its first five cards must be on the table, whoever played them, and your heroes must have
          visited both of its locations. Then play its closing card. After {scenario.rounds} {scenario.rounds|round|rounds} each, it is a draw.
      setup:
        name: Setup
        text: Each player draws {scenario.first_draw} {scenario.first_draw|card|cards}, keeps {scenario.hand_size}, and puts the rest under the deck.
      points:
        name: Points
        text: >-
          At the start of your round, your cards on the table make adventure points and power. What you leave unspent pays for enemies
          and responses in the others' rounds. A colour in a price needs power of that colour, and "any" takes any point.
          Spells and gifts are paid from their caster's own power.
      round: {name: Your round}
      party:
        name: The party
        text: >-
          You have at most five heroes on the path and ten on the table. A party has at most two of a profession, counting priests, druids
          and shamans as one. A Priest of the Thirteen Stones never goes with a shaman or a Priest of Nature. A named hero appears once.
          Until you start, you play no events, spells or gifts.
      fights: {name: A fight}
      magic:
        name: Spells and gifts
        text: >-
          An untapped mage anywhere on the path casts spells, and a priest, druid or shaman uses gifts, each of its own domains.
          Battle and defensive ones are cast when your heroes are attacked, before the blows; others at any moment.
          In one fight a caster casts at most as many as the power points on its card, even with meditation.
          A battle spell strikes an attacker, or adds its force to the blows of one hero who defends or raids.
      tapping:
        name: Tapping
        text: >-
          You may tap a card in your own Equipping, Defence and Travel, and while your heroes are attacked; with Early tapping, in Heroes
          instead of Travel. You may also tap your enemies when it is your turn to attack. One who is fighting waits until the fight is over.
          A tapped card gives its tapped ability, and does not fight, travel or cast until your next round.
      abilities:
        name: Abilities
        text: >-
          A flying enemy has +3 attack against a hero who neither flies nor fights flyers, or +2 with Low flight. Sixth sense strikes first.
          A selective attack picks its hero. A quick attacker strikes and flees, so no blow back, battle spell or raid reaches it.
          A hero wounded by a poisoned weapon dies at the end of its owner's next round,
          unless healed. Regeneration heals at the start of the owner's round. Meditation doubles the power for spells and gifts.
          A scout dodges the first hit of each fight. The ambidextrous fight with two weapons.
      actions: {name: Actions}
