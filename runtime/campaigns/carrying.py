"""What one game of a campaign leaves to the next, and the rules that lay it out there.

It is kept by the keys of fields and entries, so it survives an edit to the set. What the set no longer has is dropped.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from ..engine.game import Game, Scenario
from ..engine.referee import Expression, Facts, Referee
from ..engine.table.catalogue import Catalogue
from ..engine.table.types import Code, Json, item_type, without_design

OWN_RULES = "chapter#"  # no id of an author's rule starts so
ALWAYS = ["and", ["const", True]]


def after(game: Game) -> Json:
    """By field and piece. A piece that sat this game out keeps what it had."""
    referee = Referee(game)
    facts, chapter = referee.facts, referee.facts.table["chapter"]
    carried = {key: dict(values) for key, values in chapter["carried"].items()}
    for each in facts.table["campaigns"][chapter["campaign"]]["carry"]:
        key, field = each["field"], facts.catalogue.fields[each["field"]]
        if not facts.options.has(field):
            continue
        if "stays" in each:
            listed = Expression(facts.scenario, ["field", key, ["entry", "scenario"]]).keys(game)
            staying = Expression(facts.scenario, each["stays"]).keys(game)
            carried.setdefault(key, {}).update({piece: piece in staying for piece in listed})
        elif field["role"] != "printed":
            carried.setdefault(key, {}).update(referee.values_of(key))
    return carried


def without_rules(table: Json) -> Json:
    return table | {"rules": [rule for rule in table["rules"] if not rule["id"].startswith(OWN_RULES)]}


def without_chapter(table: Json) -> Json:
    """As its set was compiled."""
    return {key: part for key, part in without_rules(table).items() if key != "chapter"}


def linked(table: Json, link: Callable[[Json], Scenario]) -> Scenario:
    """The scenario, with the rules that bring in what the table's `chapter` carries."""
    catalogue, chapter = Catalogue(table), table["chapter"]
    wanted = {each["field"] for each in table["campaigns"][chapter["campaign"]]["carry"]}
    carried = {key: values for key, values in sorted(chapter["carried"].items()) if key in wanted}

    def with_rules(rules: list[Json]) -> Json:
        own = [
            rule | {"id": f"{OWN_RULES}{n}", "source": f"campaigns.{chapter['campaign']}"}
            for n, rule in enumerate(rules)
        ]
        return table | {"rules": table["rules"] + own}

    # Who takes part decides whose things are laid out.
    rules = [rule for key, values in carried.items() for rule in _membership(catalogue, key, values)]
    facts = Facts(link(with_rules(rules)))
    return link(with_rules([*rules, *_Layout(facts, carried).rules()]))


def _modifier(key: str, change: str, entries: list[str]) -> Json:
    amount = ["list", *(["entry", each] for each in entries)]
    return {"effect": "modify", "target": key, "when": ALWAYS, "change": change, "amount": amount}


def _is_entry(catalogue: Catalogue, key: object, type_: str) -> bool:
    kind = without_design(type_.removeprefix("list of "))
    return isinstance(key, str) and key in catalogue.entries and catalogue.is_a(key.partition(".")[0], kind)


def _membership(catalogue: Catalogue, key: str, values: Json) -> Iterator[Json]:
    """Whoever stayed comes along, and whoever dropped out does not come back."""
    if (field := catalogue.fields[key])["role"] == "printed" and key.startswith("scenario."):
        known = sorted(each for each in values if _is_entry(catalogue, each, field["type"]))
        staying = _modifier(key, "with", [each for each in known if values[each]])
        yield staying | {"amount": ["without", staying["amount"], ["printed", key, ["entry", "scenario"]]]}
        yield _modifier(key, "without", [each for each in known if not values[each]])


class _Layout:
    """The rules that give the pieces of one game their fields and the contents of their zones."""

    def __init__(self, facts: Facts, carried: Json) -> None:
        self.catalogue, self.in_game = facts.catalogue, facts.copies()
        self.carried = {key: each for key, each in carried.items() if facts.options.has(self.catalogue.fields[key])}
        self.laid: Counter[str] = Counter()
        self.joining: dict[str, list[str]] = {}  # by the scenario's list that they must join to be in the game

    def rules(self) -> list[Json]:
        sets, puts = [], []
        for key, values in self.carried.items():
            field = self.catalogue.fields[key]
            for piece, value in sorted(values.items()) if field["role"] != "printed" else ():
                if (owner := self._piece(piece, key.partition(".")[0])) is None:
                    continue
                if field["role"] == "zone":
                    copies = [self._copy(each, field["type"]) for each in value] if isinstance(value, list) else []
                    puts.append(["put", OWN_RULES, ["list", *filter(None, copies)], key, owner, None])
                elif code := self._value(value, field["type"]):
                    sets.append(["set", OWN_RULES, key, owner, code])
        # The setup finds everything there. If it gathers up the pieces, they are laid out again.
        triggers = [("before", sets + puts), ("on", puts)]
        return [
            *(_modifier(key, "with", entries) for key, entries in self.joining.items()),
            *(
                {"effect": when, "target": "flow.setup", "when": ALWAYS, "does": does}
                for when, does in triggers
                if does
            ),
        ]

    def _piece(self, key: object, kind: str) -> Code | None:
        if not isinstance(key, str) or not self.in_game[key]:
            return None
        if key.isdecimal():
            return ["at", ["pieces", "seat"], ["const", int(key)], ["const", None]] if kind == "seat" else None
        own = key.partition(".")[0]
        return ["entry", key] if self.catalogue.is_a(own, kind) and not self.catalogue.trait(own, "copies") else None

    def _copy(self, key: Any, type_: str) -> Code | None:
        """The next copy of an entry. One that the scenario lacks joins the list that its kind's pieces come from."""
        if not _is_entry(self.catalogue, key, type_):
            return None
        kind = self.catalogue.trait(key.partition(".")[0], "pieces") or {}
        if self.laid[key] >= self.in_game[key]:
            match kind.get("pieces"):
                case ["field", str(field), ["entry", "scenario"]] if item_type(self.catalogue.fields[field]["type"]):
                    self.joining.setdefault(field, []).append(key)
                    self.in_game[key] += self.catalogue.entries[key].get("copies", 1)
                case _:
                    return None
        self.laid[key] += 1
        if not self.catalogue.trait(key.partition(".")[0], "copies"):
            return ["entry", key]
        return ["at", ["copies", ["entry", key]], ["const", self.laid[key]], ["const", None]]

    def _value(self, value: object, type_: str) -> Code | None:
        if item := item_type(type_):
            items = [self._value(each, item) for each in value] if isinstance(value, list) else []
            return ["list", *filter(None, items)]
        if without_design(type_) in self.catalogue.kinds:
            return self._piece(value, without_design(type_))
        if type_ in self.catalogue.choices:
            return ["const", value] if value in self.catalogue.choices[type_] else None
        is_of_type = type(value) is {"number": int, "switch": bool, "word": str}.get(type_)
        return ["const", value] if is_of_type else None
