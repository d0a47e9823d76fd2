# The words of these rules. They have no theme: a set rewords any of them under the same key.
texts:
  en:
    choices:
      role: {pilot: pilot, heal: healer, repair: repairer, scout: scout}
      health: {healthy: healthy, weakened: weakened, immobile: immobile}
      soundness: {sound: sound, damaged: damaged, broken: broken}
      situation_type: {path: path, opportunity: opportunity, threat: threat}
      reward: {item: item, skill: skill, site: site equipment, team: team equipment}
      placing: {printed: only at the places on their cards, any: anywhere}

    kinds:
      team: {name: Team}
      table: {name: Table}
      ability: {name: Ability, plural: Abilities}
      figure: {name: Figure}
      character: {name: Character, plural: Characters}
      vehicle: {name: Vehicle, plural: Vehicles}
      location: {name: Place, plural: Places}
      placement: {name: Placement card}
      situation: {name: Situation, plural: Situations}

    fields:
      scenario: {goal: Goal, base: Base}
      team: {round: Round, effort: Effort, paths_won: Path cards, paths: Path cards won}
      table: {map: Map, deck: Deck, placements: Placement cards, discards: Discards}
      ability: {role: Role}
      figure: {place: Place}
      character: {player: Led by, aboard: Aboard, condition: Condition, abilities: Abilities, items: Items, skills: Skills}
      vehicle: {condition: Condition, hold: Cargo, passengers: Aboard}
      location: {routes: Leads to, ashore: On foot, harbour: Vehicle, equipment: Equipment, ground: On the ground, situations: Situations}
      situation: {type: Type, needs: Needs, effort: Effort, urgent: Urgent, reward: Reward, grants: Gives}

    settings:
      rounds: {name: Rounds}
      effort: {name: Effort each round}
      paths: {name: Path cards needed}
      seats: {name: Seats aboard}
      cargo: {name: Items in the hold}
      slots: {name: Items for a character}
      opening: {name: Situations at the start}
      arrivals: {name: New situations each round}
      active: {name: Most situations on the map}
      sail_range: {name: Range of the vehicle}
      placement: {name: Where situations may lie}

    screen:
      status:
        text: >-
          Round {round} of {scenario.rounds} · Effort {effort} · Path cards {paths_won} of {scenario.paths}
          · Goal: {scenario.goal}
      map: {name: Map}
      crew: {name: Crew}
      vehicle: {name: Vehicle}
      situations: {name: Situations}
      won: {name: Cards won}

    overview:
      goal:
        name: Goal
        text: >-
          You all win or lose together. Resolve {scenario.paths} path {scenario.paths|card|cards}, bring every character and
          a working vehicle to {scenario.goal}, and escape. You lose when round {scenario.rounds} ends first.
      setup:
        name: Setup
        text: >-
          The crew is {scenario.crew}. Its characters go to the players in turn, and its base is {scenario.base}.
          The game opens with {scenario.opening} {scenario.opening|situation|situations} on the map. Shuffle the situations,
          but for those of an extra pack that the scenario does not use, and shuffle the placement cards of its places.
      round:
        name: A round
        text: >-
          The team has {scenario.effort} effort to share. There are no turns: talk it over, and take actions in any order
          while you can pay for them.
      situations:
        name: Situations
        text: >-
          To deal a situation, take the top one of its shuffled deck. Turn placement cards, and put each back under their
          deck, until one shows a place where it may lie. It lies upright there, and sideways once it is urgent. A path card
          that you resolve counts towards the goal, and a threat is discarded. An opportunity gives its ability to one
          character, as an item or a skill, or to everyone at a place: site equipment stays where it lay, and team
          equipment goes to the base.
      actions: {name: Actions}
      abilities:
        name: Abilities and harm
        text: >-
          Harm makes a healthy character weakened, and a weakened one immobile. Only a healthy character has its own ability,
          but items, skills and equipment always work. An immobile character still helps to resolve, handles items, and
          gets on and off the vehicle. The vehicle goes from sound to damaged to broken. A card's text wins over these rules,
          and what a card forbids stays forbidden.
      cleanup: {name: Cleanup}

    procedures:
      expire: {text: Urgent situations are discarded. A threat among them harms every character and the vehicle at its place.}
      replenish:
        text: >-
          Up to {scenario.arrivals} new {scenario.arrivals|situation arrives|situations arrive},
          while fewer than {scenario.active} lie on the map.

    payment:
      text: "{cost} effort"
      refusal: That takes {cost} effort, and the team has {available}.

    actions:
      move:
        name: Walk
        text: A character on foot goes along one link.
        log: "{who} walks to {to}."
        refusals:
          able: "{who} is immobile."
          ashore: "{who} must get off the vehicle first."
          linked: No link leads to {to} from where {who} stands.
      escort:
        name: Escort
        text: A character on foot takes an immobile one along one link.
        label: "{who} with {patient} → {to}"
        log: "{who} helps {patient} to {to}."
        refusals:
          able: "{who} is immobile."
          immobile: "{patient} can walk, and needs no escort."
          ashore: Both must get off the vehicle first.
          together: "{who} and {patient} are not at one place."
          linked: No link leads to {to} from where {who} stands.
      resolve:
        name: Resolve
        text: The characters at a situation pool their abilities to meet its needs.
        refusals:
          on_map: "{card} is not waiting on the map."
          attended: Nobody is where {card} lies.
          skilled: "For {card}, the characters there still lack: {lacking}."
          receiver_present: "{receiver} is not where {card} lies."
          free_slot: "{receiver} cannot carry another item."
      give:
        name: Hand over an item
        text: An item passes to another character at the same place.
        log: "{to} is handed {item}."
        refusals:
          carried: Nobody carries {item}.
          another: "{to} has {item} already."
          together: "{to} is not where {item} is."
          free_slot: "{to} cannot carry another item."
      take:
        name: Pick up an item
        text: A character takes an item from the ground or the hold.
        log: "{who} picks up {item}."
        refusals:
          lying: "{item} is neither on the ground nor in the hold."
          together: "{who} is not where {item} is."
          free_slot: "{who} cannot carry another item."
      drop:
        name: Put down an item
        text: An item goes from a character or the hold to the ground.
        log: "{item} now lies on the ground."
        refusals:
          held: "{item} is neither carried nor in the hold."
          attended: Nobody is there to unload {item}.
      load:
        name: Load an item
        text: An item at the vehicle's place goes into the hold, which has room for {scenario.cargo}.
        log: "{item} goes into the hold."
        refusals:
          at_hand: "{item} is neither carried nor on the ground."
          beside: "{item} is not where the vehicle is."
          attended: Nobody is there to load {item}.
          room: The hold is full.
      board:
        name: Get on
        text: A character gets on the vehicle, which has {scenario.seats} {scenario.seats|seat|seats}.
        log: "{who} gets on."
        refusals:
          beside: "{who} is not standing beside the vehicle."
          free_seat: Every seat is taken.
      leave:
        name: Get off
        text: A character gets off the vehicle.
        log: "{who} gets off."
        refusals:
          aboard: "{who} is not aboard."
      sail:
        name: Travel
        text: >-
          A pilot takes the vehicle, with all that is aboard, up to {scenario.sail_range}
          {scenario.sail_range|link|links}. A damaged vehicle takes more effort.
        log: "{scenario.vehicle} travels to {to}."
        refusals:
          seaworthy: The vehicle is broken.
          piloted: Nobody aboard can pilot the vehicle.
          in_range: The vehicle goes to another place, at most {scenario.sail_range} {scenario.sail_range|link|links} away.
      heal:
        name: Heal
        text: A healer makes another character at the same place one step better.
        refusals:
          hurt: "{who} is healthy."
          healer: Nobody else there can heal {who}.
      repair:
        name: Repair
        text: A repairer at the vehicle's place makes it one step better.
        refusals:
          needed: The vehicle is sound.
          repairer: Nobody at the vehicle can repair it.
      end_round:
        name: End the round
        text: Urgent situations expire, fresh ones become urgent, and new ones arrive. Unused effort is lost.
      escape:
        name: Escape
        text: >-
          You all win, once you have {scenario.paths} path {scenario.paths|card|cards}, and the whole crew
          and a working vehicle are at {scenario.goal}.
        refusals:
          paths_won: You need {scenario.paths} path {scenario.paths|card|cards} first.
          crew_at_goal: The whole crew must be at {scenario.goal}.
          vehicle_at_goal: The vehicle must be at {scenario.goal}.
          seaworthy: The vehicle is broken.

    events:
      aged: {text: Fresh situations become urgent.}
      round_began:
        text: The next round begins, with {scenario.effort} effort. None carries over.
        log: Round {round} begins.
      dealt: {log: "New at {place}: {card}."}
      resolved: {log: "Resolved at {place}: {card}{receivers|, for |}{receiver}."}
      expired: {log: "Expired at {place}: {card}."}
      harmed: {log: "{who} is hurt, and is now {condition}."}
      healed: {log: "{who} is tended, and is now {condition}."}
      damaged: {log: "{what} is hit, and is now {condition}."}
      repaired: {log: "{what} is mended, and is now {condition}."}
      escaped: {log: The crew escapes.}
      time_ran_out:
        text: If that was round {scenario.rounds}, you have lost.
        log: The last round is over.
