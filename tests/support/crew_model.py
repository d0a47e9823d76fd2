"""A naive model of the `crew` rules, without exploration or variants.

It was written from the prose rules without reading rules/crew or the engine, so that the two do not share mistakes.
Keep it slow and obvious. It has no chance of its own: it is told what was dealt, and checks that this was lawful.
"""

from itertools import permutations, product

DEFAULTS = {
    "effort": 10,
    "paths": 3,
    "seats": 5,
    "cargo": 2,
    "slots": 2,
    "opening": 4,
    "arrivals": 2,
    "active": 4,
    "placement": "printed",
    "start": {},
    "stack": {},
}
CHARACTER_CONDITIONS = ["healthy", "weakened", "immobile"]
VEHICLE_CONDITIONS = ["sound", "damaged", "broken"]
HEALTHY, IMMOBILE = 0, 2
SOUND, DAMAGED, BROKEN = 0, 1, 2

# C is a character, P a place, S a situation, which may have become an item, and T a character or the vehicle.
FORMS = [
    ("move", "CP"),
    ("resolve", "S"),
    ("resolve", "SC"),
    ("give", "SC"),
    ("take", "SC"),
    ("drop", "S"),
    ("load", "S"),
    ("board", "C"),
    ("leave", "C"),
    ("sail", "P"),
    ("heal", "C"),
    ("repair", ""),
    ("escort", "CCP"),
    ("end_round", ""),
    ("escape", ""),
]


class Model:
    forms = FORMS

    def __init__(self, content, scenario, players, deals):
        self.content = content
        self.cards = content["situations"]
        self.scenario = DEFAULTS | content["scenarios"][scenario]
        self.players = players
        self.crew = list(self.scenario["crew"])
        self.seat = {c: i % players + 1 for i, c in enumerate(self.crew)}
        self.map = self.scenario.get("map", list(content["locations"]))

        start, base = self.scenario["start"], self.scenario["base"]
        self.ashore = {c: start.get(c, base) for c in self.crew}
        self.aboard = []
        self.harm = dict.fromkeys(self.crew, HEALTHY)
        self.vehicle_place = start.get(self.scenario["vehicle"], base)
        self.vehicle_harm = SOUND
        self.round = 1
        self.effort = self.scenario["effort"]
        self.winners = None

        # Card -> (zone, whose). Only the zones that belong to a place or a character have a `whose`.
        deck = self.scenario.get("deck", [s for s in self.cards if "pack" not in self.cards[s]])
        self.where = dict.fromkeys(deck, ("deck", None))
        self.urgent = set()
        self.reshuffles = 0

        self.stacked = list(self.scenario["stack"].get("situations", []))
        top = self.scenario["stack"].get("placements", [])
        # Every order of the placement deck that explains the deals so far.
        self.orders = [top + list(rest) for rest in permutations(p for p in self.map if p not in top)]

        self.set_up(list(deals))

    def set_up(self, deals):
        for _ in range(self.scenario["opening"]):
            self.deal(deals)
        assert not deals, f"dealt too many: {deals}"

    def lying(self, zone, whose=None):
        return [s for s in self.where if self.where[s] == (zone, whose)]

    def on_map(self):
        return [s for s in self.where if self.where[s][0] == "situations"]

    def linked(self, a, b):
        places = self.content["locations"]
        return b in places[a].get("links", []) or a in places[b].get("links", [])

    def distance(self, a, b, linked=None):
        linked = linked or self.linked
        reached = {a}
        for steps in range(len(self.map)):
            if b in reached:
                return steps
            reached |= {p for p in self.map for q in reached if linked(p, q)}
        return float("inf")

    def within_two(self, a, b):
        return self.distance(a, b) in (1, 2)

    def place(self, c):
        return self.vehicle_place if c in self.aboard else self.ashore[c]

    def present(self, p):
        return [c for c in self.crew if self.place(c) == p]

    def healthy(self, c):
        return self.harm[c] == HEALTHY

    def able(self, c):
        return self.harm[c] != IMMOBILE

    def has_slot(self, c):
        return len(self.lying("items", c)) < self.scenario["slots"]

    def abilities(self, c):
        cards = self.lying("items", c) + self.lying("skills", c) + self.lying("equipment", self.place(c))
        found = {self.cards[s]["grants"] for s in cards}
        if self.harm[c] == HEALTHY:
            found.add(self.content["characters"][c]["ability"])
        return found

    def anyone_can(self, characters, role):
        roles = [
            self.content["abilities"][a].get("role") for c in characters if self.able(c) for a in self.abilities(c)
        ]
        return role in roles

    def item_place(self, s):
        """None for a card that is not an item in play."""
        zone, whose = self.where[s]
        if zone == "items":
            return self.place(whose)
        if zone == "ground":
            return whose
        if zone == "hold":
            return self.vehicle_place
        return None

    def can_resolve(self, s):
        zone, p = self.where[s]
        if zone != "situations" or not self.present(p):
            return False
        return all(any(a in self.abilities(c) for c in self.present(p)) for a in self.cards[s]["needs"])

    def allowed(self, move):
        match move:
            case "move", c, p:
                return self.able(c) and c in self.ashore and self.linked(self.place(c), p)
            case "resolve", s:
                return self.can_resolve(s) and self.cards[s].get("reward") not in ("item", "skill")
            case "resolve", s, c:
                reward = self.cards[s].get("reward")
                fits = reward == "skill" or (reward == "item" and self.has_slot(c))
                return fits and self.can_resolve(s) and self.place(c) == self.where[s][1]
            case "give", s, c:
                zone, carrier = self.where[s]
                return zone == "items" and carrier != c and self.place(carrier) == self.place(c) and self.has_slot(c)
            case "take", s, c:
                loose = self.where[s][0] in ("ground", "hold")
                return loose and self.item_place(s) == self.place(c) and self.has_slot(c)
            case "drop", s:
                zone = self.where[s][0]
                return zone == "items" or (zone == "hold" and bool(self.present(self.vehicle_place)))
            case "load", s:
                return (
                    self.where[s][0] in ("items", "ground")
                    and self.item_place(s) == self.vehicle_place
                    and bool(self.present(self.vehicle_place))
                    and len(self.lying("hold")) < self.scenario["cargo"]
                )
            case "board", c:
                return self.ashore.get(c) == self.vehicle_place and len(self.aboard) < self.scenario["seats"]
            case "leave", c:
                return c in self.aboard
            case "sail", p:
                return (
                    self.vehicle_harm != BROKEN
                    and self.anyone_can(self.aboard, "pilot")
                    and self.within_two(self.vehicle_place, p)
                )
            case "heal", c:
                others = [d for d in self.present(self.place(c)) if d != c]
                return self.harm[c] != HEALTHY and self.anyone_can(others, "heal")
            case ("repair",):
                return self.vehicle_harm != SOUND and self.anyone_can(self.present(self.vehicle_place), "repair")
            case "escort", c, d, p:
                return (
                    self.able(c)
                    and not self.able(d)
                    and c in self.ashore
                    and d in self.ashore
                    and self.place(c) == self.place(d)
                    and self.linked(self.place(c), p)
                )
            case ("end_round",):
                return True
            case ("escape",):
                goal = self.scenario["goal"]
                return (
                    len(self.lying("paths")) >= self.scenario["paths"]
                    and self.present(goal) == self.crew
                    and self.vehicle_place == goal
                    and self.vehicle_harm != BROKEN
                )
        raise ValueError(move)

    def cost(self, move):
        if move[0] == "resolve":
            return self.cards[move[1]]["effort"]
        if move[0] == "sail":
            return 2 if self.vehicle_harm == DAMAGED else 1
        return {"move": 1, "heal": 1, "repair": 1, "escort": 2}.get(move[0], 0)

    def candidates(self):
        """Every move that can be spelled, legal or not, with the seats that it belongs to."""
        ids = {"C": self.crew, "P": self.map, "S": list(self.where), "T": [*self.crew, self.scenario["vehicle"]]}
        found = {}
        for verb, kinds in self.forms:
            for args in product(*(ids[kind] for kind in kinds)):
                if "C" in kinds:
                    found[verb, *args] = [self.seat[args[kinds.index("C")]]]
                else:
                    found[verb, *args] = list(range(1, self.players + 1))
        return found

    def legal(self, move):
        return self.winners is None and self.allowed(move) and self.cost(move) <= self.effort

    def play(self, move, deals):
        """`deals` lists the (card, place) pairs that chance gave during the move."""
        assert self.legal(move)
        deals = list(deals)
        self.effort -= self.cost(move)
        self.apply(move, deals)
        assert not deals, f"dealt too many: {deals}"

    def apply(self, move, deals):
        match move:
            case "move", c, p:
                self.ashore[c] = p
            case "resolve", s:
                card = self.cards[s]
                if card["type"] == "path":
                    self.where[s] = ("paths", None)
                elif card["type"] == "threat":
                    self.where[s] = ("discards", None)
                elif card["reward"] == "site":
                    self.where[s] = ("equipment", self.where[s][1])
                else:
                    self.where[s] = ("equipment", self.scenario["base"])
            case "resolve", s, c:
                self.where[s] = ("items" if self.cards[s]["reward"] == "item" else "skills", c)
            case "give" | "take", s, c:
                self.where[s] = ("items", c)
            case "drop", s:
                self.where[s] = ("ground", self.item_place(s))
            case "load", s:
                self.where[s] = ("hold", None)
            case "board", c:
                del self.ashore[c]
                self.aboard.append(c)
            case "leave", c:
                self.aboard.remove(c)
                self.ashore[c] = self.vehicle_place
            case "sail", p:
                self.vehicle_place = p
            case "heal", c:
                self.harm[c] -= 1
            case ("repair",):
                self.vehicle_harm -= 1
            case "escort", c, d, p:
                self.ashore[c] = self.ashore[d] = p
            case ("end_round",):
                self.clean_up(deals)
            case ("escape",):
                self.winners = tuple(range(1, self.players + 1))

    def clean_up(self, deals):
        self.expire()
        self.age()
        if self.round == self.scenario["rounds"]:
            self.winners = ()
            return
        self.round += 1
        self.effort = self.scenario["effort"]
        for _ in range(self.scenario["arrivals"]):
            if len(self.on_map()) < self.scenario["active"]:
                self.deal(deals)

    def expire(self):
        for s in self.on_map():
            if s not in self.urgent:
                continue
            p = self.where[s][1]
            self.where[s] = ("discards", None)
            if self.cards[s]["type"] == "threat":
                for c in self.present(p):
                    self.harm[c] = min(self.harm[c] + 1, IMMOBILE)
                if self.vehicle_place == p:
                    self.vehicle_harm = min(self.vehicle_harm + 1, BROKEN)

    def age(self):
        self.urgent = set(self.on_map())

    def deal(self, deals):
        if not self.lying("deck"):
            if not self.lying("discards"):
                return
            self.reshuffles += 1
            for s in self.lying("discards"):
                self.where[s] = ("deck", None)
        assert deals, "dealt too few"
        s, p = deals.pop(0)
        assert s in self.lying("deck"), f"{s} is not in the deck"
        if self.stacked:
            assert s == self.stacked.pop(0), f"{s} was dealt ahead of the stack"

        places = self.map if self.scenario["placement"] == "any" else self.cards[s].get("places", self.map)
        assert p in places, f"{s} is not allowed at {p}"
        orders = []
        for order in self.orders:
            while order[0] not in places:
                order = order[1:] + order[:1]
            if order[0] == p:
                orders.append(order[1:] + order[:1])
        assert orders, f"no order of the placement deck puts {s} at {p}"
        self.orders = orders
        self.arrive(s, p)

    def arrive(self, s, p):
        self.where[s] = ("situations", p)

    def visible(self):
        return {
            "effort": self.effort,
            "round": self.round,
            "paths_won": len(self.lying("paths")),
            "vehicle": (self.vehicle_place, VEHICLE_CONDITIONS[self.vehicle_harm]),
            "crew": {
                c: (self.place(c), c in self.aboard, CHARACTER_CONDITIONS[self.harm[c]], self.abilities(c))
                for c in self.crew
            },
            "deck": len(self.lying("deck")),
            "cards": {s: at for s, at in self.where.items() if at[0] != "deck"},
            "urgent": self.urgent & set(self.on_map()),
        }
