"""Whether a rule applies, and if it does not, why not."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..link.program import Program
from ..state.columns import LASTING, NOTHING, State, Value
from ..state.knowledge import EVERYONE
from ..table.types import Code, Json
from .bindings import Bindings
from .inspector import Inspector
from .unparser import heading

ALWAYS: Code = ["const", True]


class Verdict(NamedTuple):
    """How one instance of a rule came out."""

    rule: Json
    card: int  # the copy that it is printed on, if any
    bindings: Bindings
    why_not: str = ""

    @property
    def applies(self) -> bool:
        return not self.why_not


class Examiner:
    """Goes through a rule as the linker does, but from the table's code, of which nothing is folded away."""

    def __init__(self, program: Program, inspector: Inspector) -> None:
        self.program, self.world, self.inspector = program, program.world, inspector
        self.knowledge = inspector.runner.knowledge

    def params_of(self, target: str) -> list[Json]:
        """As a rule about an event, an action, a value or a field calls them."""
        owner, dot, _ = target.partition(".")
        if dot and owner in self.program.table["kinds"] and not target.startswith(("events.", "actions.", "flow.")):
            return [{"name": owner, "type": owner}]
        declared = self.program.table["values"].get(target)
        return list(declared["params"]) if declared else self.program.params_of(target)

    def verdicts(self, rule: Json, s: State, args: Sequence[Value]) -> Iterator[Verdict]:
        """One for each instance. A card with no copy in play has one too."""
        if "lasting" in rule:
            yield from (self.verdict(rule, s, args, kept) for id_, kept, _, _ in s[LASTING] if id_ == rule["id"])
        elif "self" in rule:
            yield self.verdict(rule, s, args, args[rule["self"]])
        elif "entry" not in rule:
            yield self.verdict(rule, s, args, NOTHING)
        elif absent := self.absence(rule, s):
            yield absent
        else:
            copies = [copy for copy in self._copies(rule) if self._counts(s, copy)]
            yield from (self.verdict(rule, s, args, copy) for copy in self.inspector.names.in_order(s, copies))

    def verdict(self, rule: Json, s: State, args: Sequence[Value], this: Value) -> Verdict:
        params = [*self.params_of(rule["target"]), {"name": "this", "type": "piece"}]
        bindings = Bindings.of(params, [*args, this], rule.get("lasting", ()))
        card = this if "entry" in rule else NOTHING
        if "self" in rule and self.world.design[card] != self.world.entry[rule["entry"]]:
            return Verdict(rule, card, bindings, "other_card")
        if self.inspector.evaluate(rule["when"], s, bindings):
            return Verdict(rule, card, bindings)
        # What stands in a rule's brackets comes first in its condition, and its `when` comes last.
        in_brackets = rule["when"][1:-1] if rule["when"][0] == "and" else []
        is_meant = all(self.inspector.evaluate(part, s, bindings) for part in in_brackets)
        return Verdict(rule, card, bindings, "condition" if is_meant else "other_subject")

    def absence(self, rule: Json, s: State) -> Verdict | None:
        """If no copy of the rule's card counts, the verdict on the one that comes nearest."""
        copies = self._copies(rule)
        if any(self._counts(s, copy) for copy in copies):
            return None
        if hidden := [copy for copy in copies if self._is_in_play(s, copy)]:
            return Verdict(rule, hidden[0], _about(hidden[0]), "not_known")
        nearest = max(copies, key=lambda copy: sum(self.knowledge.sees(s, seat, copy) for seat in self.world.seats))
        return Verdict(rule, nearest, _about(nearest), "not_in_play")

    def in_play(self, kind: str) -> Code:
        declared = self.world.catalogue.trait(kind, "in_play")
        test: Code = declared["in_play"] if declared else ALWAYS
        return test

    def _copies(self, rule: Json) -> list[int]:
        return self.world.copies[self.world.entry[rule["entry"]]]

    def _is_in_play(self, s: State, copy: int) -> bool:
        return bool(self.inspector.evaluate(self.in_play(self.world.kind_of[copy]), s, _about(copy)))

    def _counts(self, s: State, copy: int) -> bool:
        return self.knowledge.sees(s, EVERYONE, copy) and self._is_in_play(s, copy)

    def entry(self, what: str, rule: Json, s: State, card: int = NOTHING, **details: object) -> Json:
        """A line about a rule."""
        piece = self.inspector.names.value(s, "piece", card)
        return self.inspector.entry(what, rule["id"], rule=heading(rule), source=rule["source"], card=piece, **details)

    def missed(self, verdict: Verdict, s: State) -> Json:
        """The line that tells why a rule does not apply."""
        rule, card, bindings, why = verdict
        names = self.inspector.names
        if why == "other_card":
            return self.entry("missed", rule, s, why=why, subject=names.value(s, "piece", card))
        if why in ("condition", "other_subject"):
            entry = self.entry("missed", rule, s, card, why="condition")
            return entry | {"inside": self.inspector.reasons(rule["when"], s, bindings)}
        entry = self.entry("missed", rule, s, card, why=why, place=names.place(s, card))
        if why == "not_in_play":
            entry["inside"] = self.inspector.reasons(self.in_play(self.world.kind_of[card]), s, bindings, depth=1)
        return entry


def _about(copy: int) -> Bindings:
    return Bindings.of([{"name": "this", "type": "piece"}], [copy])
