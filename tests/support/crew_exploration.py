"""Who knows what in the naive model: rules 14 to 20, and the variants that only change knowledge.

Like the rest of the model, it was written from the prose rules alone. Keep it slow and obvious.
"""

DEFAULT_SIGNALS = {"opportunity": "lights", "threat": "warning", "path": "unknown"}
EVERYONE = "every player"


class Knowledge:
    def __init__(self, model):
        self.model = model
        self.explored = set()
        self.last_visit = {}
        # A card on the map is revealed if it has knowers, else a signal if it is in `signals`, else hidden.
        self.knowers = {}
        self.signals = set()
        self.read = set()

    def appears(self, s):
        card = self.model.cards[s]
        return card.get("appears", "revealed" if card["type"] == "threat" else "hidden")

    def known_places(self):
        model = self.model
        if "hidden_map" not in model.variants:
            return set(model.map)
        neighbours = {p for p in model.map for q in self.explored if model.linked(p, q)}
        return {model.scenario["base"], model.scenario["goal"]} | self.explored | neighbours

    def known_link(self, a, b):
        charted = "hidden_map" not in self.model.variants or a in self.explored or b in self.explored
        return charted and self.model.linked(a, b)

    def arrive(self, s):
        self.knowers[s] = {EVERYONE} if self.appears(s) == "revealed" else set()
        self.signals.discard(s)
        self.read.discard(s)
        if self.appears(s) != "hidden":
            self.signals.add(s)
        # The rules leave open whether a signal can be read before rule 16 reveals it on arrival. Here it can.
        self.read_signals()

    def look_at(self, p, witnesses):
        self.explored.add(p)
        for s in self.model.lying("situations", p):
            self.signals.add(s)
            self.knowers[s] |= set(witnesses) if "private_knowledge" in self.model.variants else {EVERYONE}

    def scan(self, start, links):
        for p in self.known_places():
            if self.model.distance(start, p) <= links:
                self.signals.update(self.model.lying("situations", p))

    def fade(self, s):
        self.model.cases["fade on the move"] += bool(self.knowers[s])
        self.knowers[s] = set()

    def forget(self):
        model = self.model
        recent = range(model.round - model.scenario["forget_after"] + 1, model.round + 1)
        for s in model.on_map():
            if self.last_visit.get(model.where[s][1]) not in recent:
                model.cases["forget"] += bool(self.knowers[s])
                self.knowers[s] = set()

    def settle(self):
        """What holds at all times: rules 16 and 19, and the sharing of `private_knowledge`."""
        model = self.model
        for c in model.crew:
            company = model.present(model.place(c))
            self.last_visit[model.place(c)] = model.round
            self.look_at(model.place(c), company)
            for s in model.on_map():
                if c in self.knowers[s]:
                    model.cases["share"] += not self.knowers[s].issuperset(company)
                    self.knowers[s].update(company)
        self.read_signals()

    def read_signals(self):
        model = self.model
        readers = {model.content["characters"][c]["ability"] for c in model.crew if model.healthy(c)}
        for s in model.on_map():
            shows = self.is_a_signal_to_someone(s)
            if shows and readers & set(model.cards[s]["needs"]):
                self.read.add(s)
            elif shows and s in self.read:
                model.cases["stays read"] += 1

    def is_a_signal_to_someone(self, s):
        # The rules leave open whether a character reads a signal that its player knows as a card. Here it does not.
        known_to_all = all(self.knows(seat, s) for seat in self.model.seat.values())
        return s in self.signals and not known_to_all and self.model.where[s][1] in self.known_places()

    def knows(self, seat, s):
        if self.model.where[s][1] not in self.known_places():
            return False
        return EVERYONE in self.knowers[s] or any(self.model.seat[c] == seat for c in self.knowers[s])

    def nameless(self, s):
        """The fields that show of a card on the map to a seat that does not know it, or None if it is absent."""
        card = self.model.cards[s]
        fields = {"urgent": s in self.model.urgent}
        if self.model.where[s][1] not in self.known_places():
            return None
        if s not in self.signals:
            return fields if "face_down" in self.model.variants else None
        fields["signal"] = card.get("signal", DEFAULT_SIGNALS[card["type"]])
        if s in self.read:
            fields["needs"] = card["needs"]
        return fields
