"""How a number came about: what it started as, and each modifier that changed it."""

from collections.abc import Sequence
from typing import NamedTuple

from ..cache import Cache
from ..link.nodes import Formula, Scope, numbered
from ..run.functions import FUNCTIONS
from ..run.runner import Runner
from ..state.columns import State, Value
from ..table.types import Code

SIGNS = {"to": "→{}", "+": "{:+}", "*": "×{}", "halved": "½", "at least": "≥{}", "at most": "≤{}"}


class Reason(NamedTuple):
    """One modifier's share in a number."""

    change: str  # such as +2
    source: str  # the key of the card or rule
    result: int


class Step(NamedTuple):
    """A modifier as formulas of its value's arguments and one of its instances."""

    change: str
    source: str
    instances: Formula
    condition: Formula
    amount: Formula


class Explainer:
    """Evaluates code of the table part by part. It must be called inside a request."""

    def __init__(self, runner: Runner) -> None:
        self.runner, self.linker = runner, runner.linker
        # By the identity of the code, which is kept so that no other can take it.
        self._formulas: dict[int, tuple[Code, Formula]] = {}
        self._steps = Cache(self._steps_of)

    def evaluate(self, code: Code, types: Sequence[str], s: State, args: Sequence[Value]) -> Value:
        if id(code) not in self._formulas:
            self._formulas[id(code)] = code, self.linker.formula(code, types)
        return self.runner.evaluate(self._formulas[id(code)][1], s, *args)

    def explain(self, code: Code, types: Sequence[str], s: State, args: Sequence[Value]) -> tuple[int, list[Reason]]:
        """Follows a value or a field into the value or field that it starts from."""
        op, *rest = code
        if op == "if":
            return self.explain(rest[1] if self.evaluate(rest[0], types, s, args) else rest[2], types, s, args)
        if op not in ("value", "field"):
            return self.evaluate(code, types, s, args), []
        name, own_args = rest[0], [self.evaluate(each, types, s, args) for each in rest[1:]]
        if op == "value":
            base, reasons = self.explain(self.linker.table["values"][name]["is"], self._types(name), s, own_args)
        else:
            base, reasons = self.linker.unmodified(s, name, own_args[0]), []
        evaluate = self.runner.evaluate
        for step in self._steps[name]:
            for instance in evaluate(step.instances, s):
                if evaluate(step.condition, s, *own_args, instance):
                    before, by = reasons[-1].result if reasons else base, evaluate(step.amount, s, *own_args, instance)
                    if (after := FUNCTIONS[step.change].run(before, by)) != before:
                        reasons.append(Reason(SIGNS[step.change].format(by), step.source, after))
        return base, reasons

    def _types(self, name: str) -> list[str]:
        return [type_ for _, type_ in self.linker.value(name).params]

    def _steps_of(self, name: str) -> list[Step]:
        types = self._types(name)
        scope, params = Scope.of(len(types)), numbered([*types, ""])
        modifiers = self.linker.rulebook.modifiers(name, list(scope.bound.values()), scope.slots.fresh(), scope.slots)
        return [
            Step(change, rule["source"], Formula(instances), *(Formula(node, params, rule["id"]) for node in nodes))
            for rule, change, instances, *nodes in modifiers
        ]
