"""The naive model with variants: their moves, their part of the cleanup, and what each seat sees.

Like the rest of the model, it was written from the prose rules alone. Keep it slow and obvious.
"""

from collections import Counter

from support.crew_exploration import Knowledge
from support.crew_model import BROKEN, FORMS, Model

NEED_EXPLORATION = ["face_down", "hidden_map", "private_knowledge", "forgetting", "free_scan"]
VARIANTS = ["exploration", *NEED_EXPLORATION, "moving_threats", "retirement"]
DEFAULTS = {"forget_after": 1, "retired_items": "fall"}


class VariantModel(Model):
    forms = (*FORMS, ("scan", "C"), ("survey", "CP"), ("retire", "CT"))

    def __init__(self, content, scenario, players, deals, variants, settings):
        self.variants = set(variants)
        self.exploring = bool(self.variants & {"exploration", *NEED_EXPLORATION})
        self.settings = settings
        self.knowledge = Knowledge(self)
        self.scanned_in = None
        self.retired = set()
        self.drifts = []
        # How often each rare thing happened, so that a test can tell that its games reach them.
        self.cases = Counter()
        super().__init__(content, scenario, players, deals)

    def set_up(self, deals):
        self.scenario = DEFAULTS | self.scenario | self.settings
        super().set_up(deals)
        self.knowledge.settle()

    def within_two(self, a, b):
        return self.distance(a, b, self.knowledge.known_link) in (1, 2)

    def scan_range(self, c):
        if self.anyone_can([c], "scout"):
            return 2
        return 1 if self.able(c) and c in self.aboard else None

    def knows(self, seat, s):
        """Only for a card on the map."""
        return not self.exploring or self.knowledge.knows(seat, s)

    def may_name(self, seat, move):
        # Every other argument of a legal move is known to all.
        return move[0] != "resolve" or self.knows(seat, move[1])

    def allowed(self, move):
        if self.names_the_retired(move):
            return False
        match move:
            case "scan", c:
                return self.exploring and self.scan_range(c) is not None
            case "survey", c, p:
                return self.exploring and self.anyone_can([c], "scout") and self.within_two(self.place(c), p)
            case "retire", c, t:
                if t in self.crew:
                    helpless, p = not self.able(t), self.place(t)
                else:
                    helpless, p = self.vehicle_harm == BROKEN, self.vehicle_place
                return "retirement" in self.variants and self.able(c) and helpless and self.place(c) == p
            case ("escape",) if self.scenario["vehicle"] in self.retired:
                enough = len(self.lying("paths")) >= self.scenario["paths"]
                return enough and self.present(self.scenario["goal"]) == self.crew
        return super().allowed(move)

    def names_the_retired(self, move):
        kinds = next(kinds for verb, kinds in self.forms if (verb, len(kinds)) == (move[0], len(move) - 1))
        return any(kind in "CT" and key in self.retired for kind, key in zip(kinds, move[1:], strict=True))

    def cost(self, move):
        if move[0] == "scan" and "free_scan" in self.variants and self.scanned_in != self.round:
            return 0
        return 1 if move[0] in ("scan", "survey", "retire") else super().cost(move)

    def play(self, move, deals, drifts):
        """`drifts` lists the (threat, place) pairs that chance gave during the move."""
        self.drifts = list(drifts)
        super().play(move, deals)
        assert not self.drifts, f"moved too many: {self.drifts}"
        self.knowledge.settle()

    def apply(self, move, deals):
        match move:
            case "scan", c:
                self.scanned_in = self.round
                self.knowledge.scan(self.place(c), self.scan_range(c))
            case "survey", c, p:
                self.knowledge.look_at(p, self.present(self.place(c)))
            case "retire", c, t:
                self.retire(t, self.place(c))
            case _:
                super().apply(move, deals)

    def retire(self, t, p):
        self.retired.add(t)
        if t in self.crew:
            items = self.lying("items", t)
            for s in self.lying("skills", t):
                self.where[s] = ("gone", None)
            self.crew.remove(t)
            self.ashore.pop(t, None)
            self.aboard = [c for c in self.aboard if c != t]
        else:
            items = self.lying("hold")
            self.cases["passengers go ashore"] += bool(self.aboard)
            self.ashore.update(dict.fromkeys(self.aboard, p))
            self.aboard = []
            self.vehicle_place = None
        for s in items:
            self.cases[f"items {self.scenario['retired_items']}"] += 1
            self.where[s] = ("ground", p) if self.scenario["retired_items"] == "fall" else ("gone", None)

    def arrive(self, s, p):
        super().arrive(s, p)
        self.knowledge.arrive(s)

    def age(self):
        super().age()
        if "moving_threats" in self.variants:
            for s in self.on_map():
                if self.cards[s]["type"] == "threat":
                    self.drift(s)
        if "forgetting" in self.variants:
            self.knowledge.forget()

    def drift(self, s):
        neighbours = [p for p in self.map if self.linked(self.where[s][1], p)]
        if not neighbours:
            return
        p = dict(self.drifts).get(s)
        assert p in neighbours, f"{s} moved to {p}"
        self.drifts.remove((s, p))
        self.where[s] = ("situations", p)
        self.cases["drift"] += 1
        if self.knowledge.appears(s) != "revealed":
            self.knowledge.fade(s)

    def visible_to(self, seat):
        state = self.visible()
        places = self.knowledge.known_places()
        state["places"] = places
        state["routes"] = {(a, b) for a in places for b in places if self.knowledge.known_link(a, b)}
        state["nameless"] = []
        if self.vehicle_place not in places:
            del state["vehicle"]
        state["cards"] = {s: at for s, at in state["cards"].items() if at[0] != "gone"}
        if not self.exploring:
            return state

        state["explored"] = self.knowledge.explored
        state["deck"] = 0
        for s in self.lying("discards"):
            del state["cards"][s]
        for s in self.on_map():
            if not self.knows(seat, s):
                del state["cards"][s]
                state["urgent"].discard(s)
                if fields := self.knowledge.nameless(s):
                    state["nameless"].append((self.where[s][1], sorted(fields.items())))
        state["nameless"].sort()
        return state
