"""What the names in a table's code stand for, and whether the declarations agree with each other."""

from collections.abc import Sequence

from .damage import Damage, brief, inside, require, unlike
from .fitting import NUMBER, PLAIN, SEAT, SWITCH, WORD, Items, Pairs, Type, Types
from .outline import ART, COPIES, VARIANT
from .outline import NUMBER as A_NUMBER
from .shapes import ListOf, Row, Shape
from .types import Json

# The events that the engine announces by itself.
OWN_EVENTS: dict[str, Sequence[Type]] = {"flow.setup": (), "flow.waiting": (), "flow.guessing": (SEAT,)}
# What an entry may have besides its fields.
NO_FIELDS = {"art": ART, "copies": COPIES, "variants": ListOf(VARIANT)}
PAIRS = ListOf(Row(Shape(), Shape()))


def lineages(kinds: Json) -> dict[str, tuple[str, ...]]:
    """For each kind: itself, then the kinds that it is a sort of."""
    found = {}
    for kind in kinds:
        line = {kind: None}
        parent = kinds[kind]["is"]
        while parent:
            require(parent not in line, "it is a sort of itself", "kinds", kind)
            line[parent], parent = None, kinds[parent]["is"]
        found[kind] = tuple(line)
    return found


class Declarations:
    """The types of all that a table declares. Making them checks them, given a table that follows the outline."""

    def __init__(self, table: Json) -> None:
        self.table, self.lineage = table, lineages(table["kinds"])
        self.types = Types(self.lineage, table["choices"])
        self.results: dict[str, Type] = {}  # of fields and values
        self.params: dict[str, Sequence[Type]] = dict(OWN_EVENTS)  # of those, and of routines by their keys
        self.entries: dict[str, str] = {}  # the kind of each piece that code can name
        self.rules: dict[str, Json] = {}
        self._check_kinds()
        sections = {
            "fields": self._field,
            "values": self._value,
            "procedures": self._procedure,
            "events": self._event,
            "actions": self._action,
        }
        for section, declare in sections.items():
            for name, declared in table[section].items():
                try:
                    declare(name, declared)
                except Damage as damage:
                    raise damage.below(section, name) from None
        self._check_entries()
        for index, rule in enumerate(table["rules"]):
            with inside("rules", index):
                self._rule(rule)

    def _check_kinds(self) -> None:
        kinds, choices = self.table["kinds"], self.table["choices"]
        require("phase" in choices, "`phase` is missing", "choices")
        require(SEAT in kinds and "scenario" in kinds, "`seat` or `scenario` is missing", "kinds")
        of_others = ("is", "section", "single", "copies", "pieces", "one_for_each")
        require(not any(map(kinds[SEAT].get, of_others)), "seats are made by the engine", "kinds", SEAT)
        require(kinds["scenario"].get("single") and not kinds["scenario"]["is"], "it is single", "kinds", "scenario")
        for name in choices:
            require(name not in PLAIN, "another type has this name", "choices", name)
        for name, kind in kinds.items():
            require(name not in (*PLAIN, *choices), "another type has this name", "kinds", name)
            for origin in filter(None, (kind["is"], kind.get("one_for_each"))):
                require(origin != SEAT and not kinds[origin].get("single"), "nothing builds on that", "kinds", name)
            if kind.get("single"):
                self.entries[name] = name

    def _member(self, key: str) -> str:
        """The kind that has a field or a value."""
        kind, _, name = key.partition(".")
        if kind not in self.lineage:
            raise unlike(kind, "a kind")
        twins = [f"{each}.{name}" in self.table[part] for each in self.lineage[kind] for part in ("fields", "values")]
        require(sum(twins) == 1, "the kind has another field or value of this name")
        return kind

    def _field(self, key: str, field: Json) -> None:
        self.params[key] = [self._member(key)]
        self.results[key] = type_ = self.types.named[field["type"]]
        if field["role"] == "zone":
            kind = field["type"].removeprefix("list of ")
            require(kind != field["type"] and kind in self.lineage, "a zone is a list of pieces")
            require(kind not in (SEAT, "scenario"), "these lie in no zone")
            require("default" not in field, "a zone starts empty")
        if field.get("token") or "supply" in field:
            require(field["role"] == "changing" and type_ == NUMBER, "tokens are counted by a changing number")
        require(field["role"] == "printed" or not isinstance(type_, Pairs), "only a printed field can be a map")
        require(not isinstance(type_, Items) or not isinstance(type_.item, Pairs), "no field is a list of maps")

    def storable(self, written: str) -> Type:
        """The type of a parameter or of a value."""
        type_ = self.types.named[written]
        require(not isinstance(type_, Pairs), "a map cannot stand here")
        return type_

    def _params(self, declared: Json) -> list[Type]:
        return [self.storable(param["type"]) for param in declared["params"]]

    def _value(self, key: str, value: Json) -> None:
        self.params[key], self.results[key] = self._params(value), self.storable(value["type"])
        if key.count(".") == 1:
            require(self.params[key] == [self._member(key)], "its one parameter is a piece of its kind")
        elif "." in key:
            require(key.split(".")[1] in self.table["actions"], "there is no such action")

    def _procedure(self, name: str, procedure: Json) -> None:
        self.params[f"procedures.{name}"] = self._params(procedure)

    def _event(self, name: str, event: Json) -> None:
        require(not event.get("costs"), "only an action has a cost")
        self.params[f"events.{name}"] = self._params(event)

    def _action(self, name: str, action: Json) -> None:
        self.params[f"actions.{name}"] = params = [*self._params(action), SEAT]
        require(name != "pick", "this move answers a question")
        require("automatic" not in action or not action["params"], "an automatic move has no parameters")
        for param in action["params"]:
            item = param["type"].removeprefix("list of ")
            is_listed = item in self.lineage or item in self.table["choices"]
            is_given = (item == NUMBER or param["type"] == "word") and bool(param.keys() & {"from", "between"})
            require(is_listed or is_given, "its moves cannot be listed")
            require("between" not in param or param["type"] == NUMBER, "only a number lies between two others")
            if item != param["type"] or "between" in param:
                is_last = param is action["params"][-1]
                require(is_last and "when" not in param and not action.get("correction"), "a pick cannot stand here")
        cost = f"actions.{name}.cost"
        if action["costs"]:
            require("purse" in self.table["flow"], "nothing says how costs are paid")
            require(cost in self.results, "its cost is missing")
        # A rule may modify the cost of an action that has none.
        is_sound = self.params.setdefault(cost, params) == params and self.results.setdefault(cost, NUMBER) == NUMBER
        require(is_sound, "its cost does not suit it")

    # Entries

    def _check_entries(self) -> None:
        kinds, entries = self.table["kinds"], self.table["entries"]
        for kind, among in entries.items():
            is_listed = "section" in kinds[kind] and (kind == "scenario" or not kinds[kind].get("single"))
            require(is_listed, "this kind has no entries", "entries", kind)
            if kind != "scenario":
                self.entries |= {f"{kind}.{id_}": kind for id_ in among}
        printed = [key for key, field in self.table["fields"].items() if field["role"] == "printed"]
        for kind, among in entries.items():
            fields = {key.partition(".")[2]: self.results[key] for key in printed if self.has(kind, key)}
            for id_, written in among.items():
                require(kind != "scenario" or "variants" in written, "`variants` is missing", "entries", kind, id_)
                for name, value in written.items():
                    try:
                        self._check_part(kind, name, value, fields.get(name))
                    except Damage as damage:
                        raise damage.below("entries", kind, id_, name) from None

    def has(self, kind: str, member: str) -> bool:
        return member.partition(".")[0] in self.lineage[kind]

    def _check_part(self, kind: str, name: str, value: object, type_: Type | None) -> None:
        if name in NO_FIELDS and (name != "variants" or kind == "scenario"):
            NO_FIELDS[name].check(value, self.table)
        else:
            # A field under a wrong name would silently take its default.
            require(type_, "the kind has no such printed field")
        if type_:
            self._check_written(value, type_)

    def _check_written(self, value: object, type_: Type) -> None:
        if type_ == NUMBER:
            A_NUMBER.check(value, self.table)
        elif isinstance(type_, Items) and isinstance(value, list):
            for item in value:
                self._check_written(item, type_.item)
        elif isinstance(type_, Pairs) and isinstance(value, list):
            PAIRS.check(value, self.table)
            for key, item in value:
                # The keys of a map stand as the set has them, whatever they are.
                self._check_written(key, WORD if type_.key in (NUMBER, SWITCH) else type_.key)
                self._check_written(item, type_.item)
        elif not self._is_written(value, type_):
            raise unlike(value, "of the field's type")

    def _is_written(self, value: object, type_: Type) -> bool:
        if not isinstance(value, str):
            return type_ == SWITCH and isinstance(value, bool)
        if type_ == "scenario":
            return value.startswith("scenario.") and value.partition(".")[2] in self.table["entries"]["scenario"]
        if type_ in self.lineage:
            return "." in value and value in self.entries and self.types.fits(self.entries[value], type_)
        return self.types.fits(frozenset([value]), type_)

    # Rules

    def _rule(self, rule: Json) -> None:
        effect, target = rule["effect"], rule["target"]
        require(self.rules.setdefault(rule["id"], rule) is rule, "another rule has its id")
        if not self._may_target(effect, target):
            raise Damage(f"{brief(target)} is nothing for `{effect}`")
        needed = {"waive": ["requirement"], "modify": ["change", "amount"], "before": ["does"], "on": ["does"]}
        parts = [part for part in ("requirement", "change", "amount", "does") if part in rule]
        require(parts == needed.get(effect, []), f"its parts do not suit `{effect}`")
        if effect == "waive":
            requirements = dict(self.table["actions"][target.partition(".")[2]]["requires"])
            require(rule["requirement"] in requirements, "the action has no such requirement")
        if effect == "modify" and rule["change"] != "to":
            is_list = isinstance(self.results[target], Items)
            suits = is_list if rule["change"] in ("with", "without") else self.results[target] == NUMBER
            require(suits, "this value cannot be changed so")
        if "entry" in rule and ("." not in rule["entry"] or rule["entry"] not in self.entries):
            raise unlike(rule["entry"], "an entry")
        if "self" in rule:
            params = self.params[target]
            names_a_piece = rule["self"] < len(params) and params[rule["self"]] in self.lineage
            require("entry" in rule and names_a_piece, "this parameter cannot be its card")
        if "lasting" in rule:
            require(not rule.keys() & {"entry", "does"}, "a trigger or a card's own rule cannot be lasting")
            until = rule.get("until", "")
            require(until == "flow.setup" or self.is_routine(until, "events", "actions"), "nothing ends it")

    def is_routine(self, key: str, *sections: str) -> bool:
        section, _, name = key.partition(".")
        return section in sections and name in self.table[section]

    def _may_target(self, effect: str, key: str) -> bool:
        if effect == "modify":
            return key in self.results and self.table["fields"].get(key, {}).get("role", "printed") == "printed"
        if effect in ("forbid", "waive"):
            return self.is_routine(key, "actions")
        return key in OWN_EVENTS or self.is_routine(key, "events", "actions")
