# The actions as English pirates say them. Each needs a `word`, or players would be shown the Czech one.
texts:
  en:
    actions:
      mend_aboard: {name: A character is on deck, log: "Correction: {who} is on deck."}
      mend_harbour: {name: The ship's place}
      mend_soundness: {name: The ship's condition}
      resolve: {word: resolve}
      heal: {word: heal}
      give: {word: give}
      move:
        word: move
        refusals:
          ashore: "{who} must go ashore first."
      escort:
        word: escort
        refusals:
          ashore: Both must be ashore.
      take:
        word: take
        text: A character takes an item from the ground or from the ship's hold.
        refusals:
          lying: "{item} is neither on the ground nor in the ship's hold."
      drop:
        word: drop
        text: An item goes from a character or the ship's hold to the ground.
        refusals:
          held: "{item} is neither carried nor in the ship's hold."
          attended: Nobody is at the ship to unload {item}.
      load:
        word: load
        text: An item at the ship's place goes into the hold, which has room for {scenario.cargo}.
        log: "{item} is stowed in the hold."
        refusals:
          beside: "{item} is not where the ship is."
          attended: Nobody is at the ship to load {item}.
          room: The hold is full to the beams.
      board:
        word: board
        name: Go aboard
        text: A character boards the ship. The deck has room for {scenario.seats}.
        log: "{who} climbs aboard."
        refusals:
          beside: "{who} is not ashore beside the ship."
          free_seat: There is no more room on deck.
      leave:
        word: leave
        name: Go ashore
        text: A character leaves the ship.
        log: "{who} goes ashore."
        refusals:
          aboard: "{who} is not on deck."
      sail:
        word: sail
        name: Sail
        text: >-
          Someone on deck who can sail takes the ship, with all that is aboard, up to {scenario.sail_range}
          {scenario.sail_range|link|links}. A damaged ship takes more effort.
        log: "{scenario.vehicle} sets sail for {to}!"
        refusals:
          seaworthy: The ship is broken. Repair her first.
          piloted: Nobody on deck can take the helm just now.
          in_range: The ship must sail to another place, at most {scenario.sail_range} {scenario.sail_range|link|links} away.
      repair:
        word: repair
        name: Repair the ship
        text: Someone at the ship who can mend makes her one step better.
        refusals:
          needed: The ship is sound. There is nothing to mend.
          repairer: Nobody at the ship can mend her just now.
      scan:
        word: scan
        text: >-
          Hidden cards nearby become signals. A scout can see {scenario.scan_range} {scenario.scan_range|link|links} away,
          and anyone else on deck {scenario.aboard_scan_range}.
        refusals:
          equipped: "{who} is no scout, and is not on deck."
      survey:
        word: survey
        text: >-
          A scout looks over a place up to {scenario.survey_range} {scenario.survey_range|link|links} away,
          and reveals its cards.
        refusals:
          scout: "{who} is no scout."
      retire:
        word: retire
        text: >-
          A character takes an immobile one or the broken ship at its place out of the game.
          Anyone on a retired ship goes ashore. The items {scenario.retired_items}.
      end_round:
        word: sleep
        name: End the day
      escape:
        word: escape
        name: Sail to safety
        text: >-
          You all win, once you have {scenario.paths} path {scenario.paths|card|cards}, and the whole crew
          and the ship are at {scenario.goal}. The ship must not be broken.
        refusals:
          crew_at_goal: All of us or none of us! The whole crew must be at {scenario.goal}.
          vehicle_at_goal: Not without the ship! She must be at {scenario.goal} too.
          seaworthy: The ship is broken. Repair her first.
