# What the app says of a keyword on a card.
texts:
  en:
    keywords:
      ability:
        ambidextrous: "Fights with two weapons at once."
        flying: "As an enemy, it has more attack against a hero who neither flies nor fights flyers."
        fights_flyers: "A flying enemy has no advantage over this hero."
        sixth_sense: "Strikes first."
        raid: "After the blows, may attack one of the attackers."
        selective_attack: "Picks the hero whom it attacks."
        quick_attack: "Strikes and flees, so nothing strikes back."
        poisoned_weapon: "A hero whom it wounds dies at the end of its owner's next round, unless healed."
        regeneration: "Its wound heals when its owner's round starts."
        healing: "Can heal a wound or poison."
        meditation: "Doubles the power for spells and gifts."
        destroyed: "Goes to the graveyard once it has been used."
      colour:
        any: "In a price, any adventure point or power will do."
      style:
        magical: "Splits its power between attack and life, and that share replaces its attack."
        combined: "Splits its power between attack and life, on top of both."
      location_type:
        seat_of_power: "It is played for free, up to three in a round, and makes points every round."
      profession:
        knight: "Fights three enemies at once."
        warrior: "Fights two enemies at once."
        scout: "Dodges the first hit of each fight."
        rogue: "May stay out of a fight."
        mage: "Casts spells with its own power."
      card:
        tapped: "It does not fight, travel or cast until its owner's next round."
      fighter:
        wounded: "Its attack is halved, rounding up."
        attack: "A blow hits a fighter if it is greater than this."
        life: "A hit that is greater than this wounds, and one of twice this destroys."
      seat:
        points: "Your cards on the table make them anew when your round starts."
