# What `validate` and `explain` tell authors about the checks.
texts:
  en:
    checks:
      copies_in_deck:
        about: A card does not say how many copies it has. Each deck does, in its `cards`.
        message: "{card} has `copies`, but in this game a deck says how many there are."
        fix: Remove `copies`, and give the number in the deck's `cards`.
      power_has_colours:
        about: Power is always black, nature, mind or life. `any` may stand only in a price.
        message: "{card} makes power of no colour."
        fix: Write black, nature, mind or life.
      is_free:
        about: Effects and seats of power are played for nothing, so they have no `cost` and no `colours`.
        message: "{card} has a price, but effects and seats of power are free."
        fix: Remove `cost` and `colours`.
      force_in_battle:
        about: "`force` is how hard a battle spell or gift strikes. On any other it would do nothing."
        message: "{card} has a force, which only a battle spell or gift can have."
        fix: "Write `sort: battle`, or remove `force`."
      card_in_no_deck:
        about: A card comes into the game only through a deck, and no deck lists this one.
        message: "{card} is in no deck."
        fix: Add it to a deck's `cards`, or remove it.
      deck_size:
        about: A deck has exactly 62 cards, counting every copy.
        message: "{deck} has {size} {size|card|cards}, but a deck has exactly 62."
        fix: Change the numbers until they add up to 62.
      deck_copies:
        about: A deck holds from 1 to 5 copies of each card that it lists.
        message: "{deck} has {copies} of {card}, but a deck holds from 1 to 5 of a design."
        fix: Write a number from 1 to 5, or remove the line.
      deck_holds_adventure:
        about: A deck must hold all six cards of its adventure.
        message: "{deck} lacks {card}, which its adventure {adventure} requires."
        fix: Add that card to `cards`; three copies is a good number.
      price_payable:
        about: A card's price asks for colours that all the deck's seats of power and casters together cannot make.
        message: "{deck} can never pay for {card}. Its seats and casters lack: {lacking}."
        fix: Add a seat of power or a caster of that colour, or take the card out.
      has_caster:
        about: A spell needs a mage, and a gift a priest, druid or shaman, who has its domain and enough power of their own.
        message: No hero in {deck} can cast {card}.
        fix: Add a caster who has its domain and enough power of its own, or take the card out.
