# Items that are used, and then gone.

variants:
  used_up:
    requires: [outcomes]

    kinds:
      situation:
        printed:
          use: optional outcome  # happens to its carrier when the item is used; such an item needs no `grants`
          uses: {type: optional number, min: 1}  # how often it can be used, if more than once
        changing:
          used: number  # how often it has been

    actions:
      use:
        params: {item: situation}
        requires:
          carried: item in characters.items
          usable: item.use != nothing
        does: |
          let who = item.carrier
          item.used += 1
          if item.used >= item.uses
            item.used = 0
            announce used_up(item)
            discard(item)
          befall(item.use, [who], who.place)

    events:
      used_up: {params: {item: situation}}  # it is about to be discarded

    checks:
      reward_named: {holds: card.reward == item and card.use != nothing}

    screen:
      won: {fields: [use, uses, used]}

    box:
      situations: {listed: [use, uses]}

    looks:
      actions.use: {icon: flask-round}

texts:
  en:
    variants: {used_up: {name: Items that are used up, text: Some items do something once or a few times.}}
    fields: {situation: {use: Use, uses: Number of uses, used: Used}}
    events: {used_up: {log: "{item} is used up."}}
    actions:
      use:
        name: Use an item
        text: Its outcome happens to its carrier. After its last use it is discarded.
        log: You use {item}.
        refusals: {carried: "Nobody carries {item}.", usable: "{item} cannot be used up."}
  cs:
    variants: {used_up: {name: Spotřební předměty, text: Některé předměty poslouží jednou nebo jen několikrát.}}
    fields: {situation: {use: Použití, uses: Počet použití, used: Použito}}
    events: {used_up: {log: "Předmět {item} je spotřebovaný."}}
    actions:
      use:
        name: Použít předmět
        text: Jeho následek se týká toho, kdo ho nese. Po posledním použití se odloží.
        log: Používáte předmět {item}.
        refusals: {carried: "Kartu {item} nikdo nenese jako předmět.", usable: "Předmět {item} se spotřebovat nedá."}
  pl:
    variants: {used_up: {name: Przedmioty jednorazowe, text: Niektóre przedmioty działają raz albo tylko kilka razy.}}
    fields: {situation: {use: Użycie, uses: Liczba użyć, used: Użyto}}
    events: {used_up: {log: "Przedmiot {item} jest zużyty."}}
    actions:
      use:
        name: Użyj przedmiotu
        text: Jego skutek dotyczy postaci, która go niesie. Po ostatnim użyciu jest odrzucany.
        log: Używacie przedmiotu {item}.
        refusals: {carried: "Nikt nie niesie karty {item}.", usable: "Przedmiotu {item} nie da się zużyć."}
