"""`on` triggers that ask where a piece lies, when their event has just taken it away from there."""

from collections.abc import Iterable, Iterator
from typing import Any

from vlastovka.runtime.engine.table.code import expressions_of
from vlastovka.runtime.engine.table.operations import STATEMENTS

from ..language.lowered import calls, code_of_rule, conjuncts, expressions, routine
from ..messages import say
from ..model import Json, Model
from .conditions import as_read_of, can_be, printed_on

Slots = frozenset[int]  # the locals that hold the piece


def lint_moved(model: Model, table: Json) -> None:
    modified = {rule["target"] for rule in table["rules"] if rule["effect"] == "modify"}
    triggers: dict[str, list[Json]] = {}
    for rule in table["rules"]:
        if rule["effect"] == "on" and not rule["target"].startswith("flow."):
            triggers.setdefault(rule["target"], []).append(rule)
    for target, rules in triggers.items():
        params = routine(table, target)["params"]
        for rule in rules:
            reached = expressions(_reached(model, table, rule))
            asked = {kind for part in reached if (kind := _asked(table, part, modified))}
            for slot in range(len(params)):
                for kind in sorted(asked):
                    trail = Trail(model, table, kind, modified, _known(table, rule, slot, modified))
                    if found := trail.first_idle_read(rule, slot, rules):
                        _warn(model, rule, *found, [each["name"] for each in params if each["type"] == kind])


def _warn(model: Model, rule: Json, site: str, read: list[Any], params: list[str]) -> None:
    event, name = rule["target"].partition(".")[2], read[1].partition(".")[2] if read[0] == "value" else "holder"
    message = say("`{event}` has already moved this piece, so its `{name}` is `nothing` here.", event=event, name=name)
    fix = say("Write `before {event}`, which runs while it still lies there.", event=event)
    if params:
        fix = say("{fix} Or use `{name}`, if that is the one that you mean.", fix=fix, name=params[0])
    related = [(model.positions[rule["id"]], say("This runs after it."))]
    at = model.positions[site]
    model.report.warning(at, "already-moved", message, fix, related if at[:2] != related[0][0][:2] else ())


def _known(table: Json, rule: Json, slot: int, modified: set[str]) -> dict[str, Any]:
    """The printed fields that a parameter is sure to have whenever the trigger runs."""
    known, piece = printed_on(table, rule["entry"], modified) if rule.get("self") == slot else {}, ["local", slot]
    for _, left, right in (test for test in conjuncts(rule["when"]) if test[0] == "=="):
        entry = right[1] if right[0] == "design" else right
        if left in (piece, ["design", piece]) and entry[0] == "entry" and "." in entry[1]:
            known |= printed_on(table, entry[1], modified)
        elif left[0] == "field" and left[2] == piece and right[0] == "const":
            is_fixed = table["fields"][left[1]]["role"] == "printed" and left[1] not in modified
            known |= {left[1]: right[1]} if is_fixed else {}
    return known


def _is_the_sets(model: Model, key: str) -> bool:
    """A procedure of the rules serves many callers, and may well be ready for `nothing`."""
    section, _, name = key.partition(".")
    return section == "procedures" and model.procedures[name].layer.rank > 0


def _reached(model: Model, table: Json, rule: Json) -> list[Any]:
    """The code of a trigger, and of the set's procedures that it runs."""
    found, seen = code_of_rule(rule), set[str]()
    for code in found:
        keys = {call[2] for call in calls([code]) if _is_the_sets(model, call[2])} - seen
        seen |= keys
        found += [routine(table, key)["does"] for key in sorted(keys)]
    return found


def _asked(table: Json, code: list[Any], modified: set[str]) -> str | None:
    """The kind, if the code is `holder(piece, kind)` or a value that is no more than that."""
    if code[0] == "holder":
        return str(code[2])
    if code[0] == "value" and len(code) == 3 and code[1] not in modified:
        body = table["values"][code[1]]["is"]
        return _asked(table, body, modified) if _piece(body) == ["local", 0] else None
    return None


def _piece(read: list[Any]) -> Any:
    return read[1] if read[0] == "holder" else read[-1]


class Trail:
    """Follows one piece through effects, to tell where it is gone: sure to lie in no piece of some kind."""

    def __init__(self, model: Model, table: Json, kind: str, modified: set[str], known: dict[str, Any]) -> None:
        self.model, self.table, self.kind, self.modified, self.known = model, table, kind, modified, known
        self._idle_reads: list[tuple[str, list[Any]]] = []
        self._results: dict[tuple[str, Slots, bool, bool], bool] = {}

    def first_idle_read(self, rule: Json, slot: int, siblings: list[Json]) -> tuple[str, list[Any]] | None:
        """The site of the first place where the trigger asks for the holder of a parameter that is gone."""
        if not self._run(rule["target"], frozenset([slot]), gone=False, watched=False):
            return None
        for other in siblings:
            for_another_card = rule.get("self") == other.get("self") == slot and other["entry"] != rule["entry"]
            if other is not rule and not for_another_card and not self._after(other, slot, watched=False):
                return None  # that one may have brought it back
        self._after(rule, slot, watched=True)
        return next(iter(self._idle_reads), None)

    def _after(self, rule: Json, slot: int, watched: bool) -> bool:
        this = len(routine(self.table, rule["target"])["params"]) + rule["target"].startswith("actions.")
        slots = frozenset([slot, this] if rule.get("self") == slot else [slot])
        return all(self._block([["if", rule["id"], rule["when"], rule["does"], []]], slots, True, watched))

    def _run(self, key: str, slots: Slots, gone: bool, watched: bool) -> bool:
        if (case := (key, slots, gone, watched)) not in self._results:
            self._results[case] = False  # for an event that announces itself
            self._results[case] = all(self._block(routine(self.table, key)["does"], slots, gone, watched))
        return self._results[case]

    def _block(self, statements: list[Any], slots: Slots, gone: bool, watched: bool) -> tuple[bool, bool]:
        """Whether the piece is gone at the end, and whether it is gone at each `stop`."""
        at_stops = True
        for op, site, *rest in statements:
            if gone and watched:
                own = expressions_of(STATEMENTS[op], rest)
                self._idle_reads += [(site, read) for read in self._reads(own, slots)]
            if op == "stop":
                return True, at_stops and gone
            if op in ("if", "for"):
                ends = [self._block(each, slots, gone, watched) for each in self._branches(op, rest, slots)]
                gone, at_stops = all(end for end, _ in ends), at_stops and all(stops for _, stops in ends)
            elif op == "put":
                is_named = rest[0][0] == "list" and any(["local", slot] in rest[0] for slot in slots)
                gone = (gone or is_named) and not self._may_lie_inside(rest[1], set())
            elif op == "run":
                handed = frozenset(at for at, given in enumerate(rest[1]) if given[0] == "local" and given[1] in slots)
                gone = self._run(rest[0], handed, gone, watched and _is_the_sets(self.model, rest[0]))
            elif op == "offer":
                gone = False
        return gone, at_stops

    def _branches(self, op: str, rest: list[Any], slots: Slots) -> list[Any]:
        if op == "for":
            return [rest[3], []]
        printed = {read: value for slot in slots for read, value in as_read_of(slot, self.known).items()}
        return [branch for branch, holds in ((rest[1], True), (rest[2], False)) if can_be(rest[0], holds, printed)]

    def _reads(self, codes: Iterable[Any], slots: Slots) -> Iterator[list[Any]]:
        for part in expressions(codes):
            if _asked(self.table, part, self.modified) == self.kind and _piece(part) in (["local", at] for at in slots):
                yield part

    def _may_lie_inside(self, zone: str, seen: set[str]) -> bool:
        """Whether what lies in the zone can have a holder of the kind."""
        owner = zone.partition(".")[0]
        seen.add(zone)
        outer = (
            key
            for key, field in self.model.fields.items()
            if field.role == "zone" and key not in seen and self._related(field.type.element.name, owner)
        )
        return self._related(owner, self.kind) or any(self._may_lie_inside(key, seen) for key in outer)

    def _related(self, one: str, other: str) -> bool:
        return self.model.is_a(one, other) or self.model.is_a(other, one)
