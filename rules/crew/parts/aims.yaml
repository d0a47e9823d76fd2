# What a task or a secret goal can ask for. It is met while all that it gives holds.

variants:
  aims:
    requires: [outcomes]

    kinds:
      aim:  # what a task and a secret goal have in common
        printed:
          resolve: optional situation  # this card has been resolved
          times: {type: optional number, min: 1}  # so often, if more than once
          visit: optional location  # a character has been here
          holding: optional situation  # a character has this item or skill
          items: {type: optional number, min: 1}  # the characters carry so many items
          paths: {type: optional number, min: 1}  # so many path cards are won
          from_round: {type: optional number, min: 1}  # this round has begun
          by_round: {type: optional number, min: 1}  # this round is not over
          unharmed: optional switch  # the characters are healthy
          undamaged: optional switch  # the vehicle is sound
          flag: optional flag  # this flag is raised
        changing:
          done: number  # how often its card has been resolved
          visited: switch
        values:
          # The characters that count: for a secret goal, only those that its holder leads.
          whose: those who in characters where holder(this, seat) == nothing or who.player == holder(this, seat)
          met: >
            (this.resolve == nothing or this.done >= max(1, this.times))
            and (this.visit == nothing or this.visited)
            and (this.holding == nothing or any card in this.whose.items + this.whose.skills where card == this.holding)
            and count(this.whose.items) >= this.items
            and team.paths_won >= this.paths
            and team.round >= this.from_round and (this.by_round == 0 or team.round <= this.by_round)
            and (not this.unharmed or all who in this.whose have who.condition == healthy)
            and (not this.undamaged or vehicle.condition == sound)
            and (this.flag == nothing or this.flag.raised)

    procedures:
      note_visits:
        params: {among: list of aim}
        does: for aim in among where not aim.visited and aim.visit in aim.whose.place do aim.visited = yes
      note_card:
        params: {among: list of aim, card: situation}
        does: for aim in among where card == aim.resolve do aim.done += 1

texts:
  en:
    variants: {aims: {name: Aims}}
    fields:
      aim:
        {resolve: Resolve, times: Times, visit: Visit, holding: Holding, items: Items, paths: Path cards, from_round: From round,
         by_round: By round, unharmed: Unharmed, undamaged: Undamaged, flag: Flag, met: Met}
  cs:
    variants: {aims: {name: Podmínky}}
    fields:
      aim:
        {resolve: Vyřešit, times: Kolikrát, visit: Navštívit, holding: Mít u sebe, items: Předměty, paths: Karty cesty, from_round: Od kola,
         by_round: Do kola, unharmed: Bez zranění, undamaged: Bez poškození, flag: Příznak, met: Splněno}
  pl:
    variants: {aims: {name: Warunki}}
    fields:
      aim:
        {resolve: Rozwiązać, times: Ile razy, visit: Odwiedzić, holding: Mieć przy sobie, items: Przedmioty, paths: Karty drogi,
         from_round: Od rundy, by_round: Do rundy, unharmed: Bez obrażeń, undamaged: Bez uszkodzeń, flag: Znacznik, met: Spełnione}
