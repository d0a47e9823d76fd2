"""How a number came about: what it started as, and each modifier that changed it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from .nodes import Frame
from .state import NOTHING, Evaluator, State

if TYPE_CHECKING:
    from .linker import Linker

SIGNS = {"to": "→{}", "+": "{:+}", "*": "×{}", "halved": "½", "at least": "≥{}", "at most": "≤{}"}


class Reason(NamedTuple):
    change: str  # such as +2
    source: str  # the key of the card or rule
    result: int


class Explainer:
    def __init__(self, linker: "Linker") -> None:
        self.linker = linker
        self._functions: dict[int, Callable[..., Any]] = {}
        self._modifiers: dict[str, tuple[int, list[tuple[str, str, list[Evaluator]]]]] = {}

    def evaluate(self, code: Any, s: State, args: Sequence[Any]) -> Any:
        """`code` must be part of the table, as it is remembered by its identity."""
        if id(code) not in self._functions:
            self._functions[id(code)] = self.linker.function(code, len(args))
        return self._functions[id(code)](s, *args)

    def explain(self, code: Any, s: State, args: Sequence[Any]) -> tuple[int, list[Reason]]:
        """Follows a value or a field into the value or field that it starts from."""
        op, *rest = code
        if op == "if":
            return self.explain(rest[1] if self.evaluate(rest[0], s, args) else rest[2], s, args)
        if op not in ("value", "field"):
            return self.evaluate(code, s, args), []
        name, own_args = rest[0], [self.evaluate(each, s, args) for each in rest[1:]]
        if op == "value":
            base, reasons = self.explain(self.linker.table["values"][name]["is"], s, own_args)
        else:
            base, reasons = self.linker.unmodified(s, name, own_args[0]), []
        size, modifiers = self._modifiers_of(name, len(own_args))
        e = [*own_args, *[NOTHING] * size]
        for change, source, (holders, applies, amount) in modifiers:
            for holder in holders(s, e):
                e[len(own_args)] = holder
                if applies(s, e):
                    before, by = reasons[-1].result if reasons else base, amount(s, e)
                    if (after := self.linker.folder.builder.operations[change](before, by)) != before:
                        reasons.append(Reason(SIGNS[change].format(by), source, after))
        return base, reasons

    def _modifiers_of(self, name: str, params: int) -> tuple[int, list[tuple[str, str, list[Evaluator]]]]:
        if name not in self._modifiers:
            frame = Frame.of(params)
            found = self.linker.rulebook.modifiers(name, list(frame.bound.values()), frame.slots.fresh(), frame.slots)
            built = [(change, source, [self.linker.build(node) for node in nodes]) for change, source, nodes in found]
            self._modifiers[name] = frame.slots.count, built
        return self._modifiers[name]
