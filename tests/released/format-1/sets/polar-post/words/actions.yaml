# The actions keep their ids in rules and examples. A `word` is what players see and type instead.
# Each action has one here, since each has one in Czech.

texts:
  en:
    actions:
      move:
        word: walk
        text: A postie on foot goes along one trail.
        refusals:
          able: "{who} is too worn out to walk."
          ashore: "{who} must hop off the sledge first."
          linked: No trail leads to {to} from where {who} stands.
      escort:
        word: escort
        name: Help a friend along
        text: A postie on foot takes a worn-out friend along one trail.
        refusals:
          able: "{who} is too worn out to help."
          immobile: "{patient} can walk, and needs no help."
          ashore: Both must hop off the sledge first.
          linked: No trail leads to {to} from where {who} stands.
      resolve:
        word: resolve
        text: The posties at a situation pool their abilities to meet its needs.
        refusals:
          skilled: The posties there do not have all the abilities that {card} needs.

      give:
        word: give
        text: An item passes to another postie at the same place.
      take:
        word: take
        text: A postie takes an item from the snow or from the sledge's basket.
        refusals:
          lying: "{item} is neither in the snow nor in the basket."
      drop:
        word: drop
        text: An item goes from a postie or the basket into the snow.
        log: "{item} now lies in the snow."
        refusals:
          held: "{item} is neither carried nor in the basket."
      load:
        word: load
        text: An item at the sledge's place goes into the basket, which has room for {scenario.cargo}.
        log: "{item} goes into the basket."
        refusals:
          at_hand: "{item} is neither carried nor in the snow."
          beside: "{item} is not where the sledge is."
          room: The basket is full.

      board:
        word: ride
        name: Hop on
        text: A postie gets on the sledge, which has room for {scenario.seats}.
        log: "{who} hops on the sledge."
        refusals:
          beside: "{who} is not standing beside the sledge."
          free_seat: The sledge is full.
      leave:
        word: leave
        name: Hop off
        text: A postie gets off the sledge.
        log: "{who} hops off."
        refusals:
          aboard: "{who} is not on the sledge."
      sail:
        word: mush
        name: Drive the sledge
        text: >-
          A musher drives the sledge, with all that is on it, along up to {scenario.sail_range}
          {scenario.sail_range|trail|trails}. A creaky sledge takes more effort.
        log: "Mush! The dogs pull {scenario.vehicle} to {to}."
        refusals:
          seaworthy: The sledge is broken.
          piloted: Nobody on the sledge can drive the dogs now.
          in_range: The dogs run to another place, at most {scenario.sail_range} {scenario.sail_range|trail|trails} away.

      heal:
        word: heal
        name: Give first aid
        text: A first-aider makes another postie at the same place one step better.
        refusals:
          hurt: "{who} is well."
          healer: Nobody else there can give {who} first aid.
      repair:
        word: mend
        name: Mend the sledge
        text: A mender at the sledge's place makes it one step better.
        refusals:
          needed: The sledge is in good shape.
          repairer: Nobody at the sledge can mend it.

      end_round:
        word: rest
        name: Rest and end the stage
      escape:
        word: deliver
        name: Deliver the mail
        text: >-
          You all win, once you have {scenario.paths} {scenario.paths|mailbag|mailbags}, and all the posties
          and a working sledge are at {scenario.goal}.
        refusals:
          paths_won: You need {scenario.paths} {scenario.paths|mailbag|mailbags} first.
          crew_at_goal: All the posties must be at {scenario.goal}.
          vehicle_at_goal: The sledge must be at {scenario.goal}.
          seaworthy: The sledge is broken.
