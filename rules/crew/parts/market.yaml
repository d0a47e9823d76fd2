# The team has gold, and a place at which to spend it.

variants:
  market:
    requires: [outcomes]

    settings:
      gold: {type: number, default: 2, min: 0, tune: easier}  # what the team gets at the start
      bounty: {type: number, default: 1, min: 0}  # the gold for each threat that is resolved

    kinds:
      scenario:
        printed:
          market: {type: location, default: this.base}  # where wares are bought; by default the base
          wares:  # the cards on sale; by default all that have a price
            type: list of situation
            default: those card in catalogue(situation) where card.price > 0
      situation:
        printed:
          price: {type: optional number, min: 1}  # in gold; give such a card a `pack`, to keep it out of other scenarios
      happening:
        printed:
          gold: optional number  # what the team gains, or with a minus pays
      team:
        tokens: {gold: 30}
      table:
        zones:
          stalls: situation  # the wares that are left

    rules: |
      modify scenario.deck with those card in scenario.wares where card.pack != nothing
      before round_began when round == 1
        put (those card in table.deck where card in scenario.wares) in table.stalls
        team.gold += scenario.gold
      on resolved when card.type == threat and scenario.bounty > 0 do announce earned(scenario.bounty)
      on happened do team.gold += what.gold
      modify happening.affordable to no when team.gold + happening.gold < 0

    actions:
      buy:
        params: {ware: situation, who: character}
        by: who.player
        shows: {price: ware.price}
        requires:
          on_sale: ware in table.stalls
          at_market: who.place == scenario.market
          enough_gold: team.gold >= ware.price
          free_slot: ware.reward == skill or who.has_free_slot
        does: |
          team.gold -= ware.price
          reveal ware
          if ware.reward == skill then put ware in who.skills
          else put ware in who.items

    events:
      earned:
        params: {amount: number}
        does: team.gold += amount

    carry:
      gold:
        name: {en: gold, cs: zlato, pl: złoto}
        fields: [team.gold]

    screen:
      purse: {of: team, as: line, fields: [gold]}
      stalls: {of: table.stalls, fields: [price, reward, grants, text]}

    box:
      situations: {face: [price]}
      outcomes: {face: [gold]}
      scenarios: {listed: [market, gold, bounty]}

    looks:
      fields.team.gold: {icon: coins, colour: yellow}
      fields.situation.price: {icon: coins, colour: yellow}
      fields.happening.gold: {icon: coins, colour: yellow}
      fields.scenario.market: {icon: store, colour: yellow}
      actions.buy: {icon: store}

    overview:
      market: {}

texts:
  en:
    variants: {market: {name: Market, text: "You earn gold, and buy items and skills with it."}}
    settings: {gold: {name: Gold at the start}, bounty: {name: Gold for a threat}}
    fields: {scenario: {market: Market, wares: Wares}, situation: {price: Price}, happening: {gold: Gold}, team: {gold: Gold}}
    screen: {purse: {text: "Gold {gold} · Market: {scenario.market}"}, stalls: {name: On sale}}
    keeper: {team: {gold: "Gold: {value}."}, table: {stalls: "Lay {piece} out for sale."}}
    events: {earned: {log: "You earn {amount} gold."}}
    overview:
      market:
        name: The market
        text: >-
          Lay out the cards that have a price, and take {scenario.gold} gold. They are on sale at {scenario.market}.
          Each threat that you resolve earns {scenario.bounty} gold.
    actions:
      buy:
        name: Buy
        text: A character at {scenario.market} buys an item or a skill with the team's gold.
        label: "{ware} for {who}, {price} gold"
        log: "{who} buys {ware} for {price} gold."
        refusals:
          on_sale: "{ware} is not on sale."
          at_market: "{who} is not at {scenario.market}."
          enough_gold: "{ware} costs {price} gold, and the team has less."
          free_slot: "{who} cannot carry another item."
  cs:
    variants: {market: {name: Trh, text: Vyděláváte zlato a kupujete za ně předměty a dovednosti.}}
    settings: {gold: {name: Zlato na začátku}, bounty: {name: Zlato za hrozbu}}
    fields: {scenario: {market: Trh, wares: Zboží}, situation: {price: Cena}, happening: {gold: Zlato}, team: {gold: Zlato}}
    screen: {purse: {text: "Zlato {gold} · Trh: {scenario.market}"}, stalls: {name: Na prodej}}
    keeper: {team: {gold: "Zlato: {value}."}, table: {stalls: "Vyložte kartu {piece} na prodej."}}
    events: {earned: {log: "Zlato, které získáváte: {amount}."}}
    overview:
      market:
        name: Trh
        text: >-
          Vyložte karty, které mají cenu, a vezměte si {scenario.gold} {scenario.gold|zlaťák|zlaťáky|zlaťáků}. Prodávají se na místě
          {scenario.market}. Za každou vyřešenou hrozbu dostanete {scenario.bounty} {scenario.bounty|zlaťák|zlaťáky|zlaťáků}.
    actions:
      buy:
        name: Koupit
        text: Postava na místě {scenario.market} koupí za společné zlato předmět nebo dovednost.
        label: "{ware} → {who}, za {price}"
        log: "{who} kupuje kartu {ware} za {price} {price|zlaťák|zlaťáky|zlaťáků}."
        refusals:
          on_sale: Karta {ware} není na prodej.
          at_market: "{who} není na místě {scenario.market}."
          enough_gold: Karta {ware} stojí {price} a tolik zlata nemáte.
          free_slot: "{who} už další předmět neunese."
  pl:
    variants: {market: {name: Targ, text: Zarabiacie złoto i kupujecie za nie przedmioty oraz umiejętności.}}
    settings: {gold: {name: Złoto na początku}, bounty: {name: Złoto za zagrożenie}}
    fields: {scenario: {market: Targ, wares: Towary}, situation: {price: Cena}, happening: {gold: Złoto}, team: {gold: Złoto}}
    screen: {purse: {text: "Złoto {gold} · Targ: {scenario.market}"}, stalls: {name: Na sprzedaż}}
    keeper: {team: {gold: "Złoto: {value}."}, table: {stalls: "Wyłóżcie kartę {piece} na sprzedaż."}}
    events: {earned: {log: "Zarabiacie złoto: {amount}."}}
    overview:
      market:
        name: Targ
        text: >-
          Wyłóżcie karty, które mają cenę, i weźcie {scenario.gold} szt. złota. Kupuje się je w miejscu {scenario.market}.
          Za każde rozwiązane zagrożenie dostajecie {scenario.bounty} szt. złota.
    actions:
      buy:
        name: Kup
        text: Postać w miejscu {scenario.market} kupuje za wspólne złoto przedmiot albo umiejętność.
        label: "{ware} → {who}, za {price}"
        log: "{who} kupuje kartę {ware} za {price} szt. złota."
        refusals:
          on_sale: Karta {ware} nie jest na sprzedaż.
          at_market: "{who} nie jest w miejscu {scenario.market}."
          enough_gold: Karta {ware} kosztuje {price}, a tyle złota nie macie.
          free_slot: "{who} nie uniesie kolejnego przedmiotu."
