"""Evaluates the code of a table part by part, to find the part that decided a condition."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ..errors import RuleFault
from ..link.nodes import Node, Scope, Slots, local
from ..moves.model import ForwardModel
from ..run.interpreter import Interpreter
from ..run.machine import Machine
from ..state.columns import NOTHING, State, Value
from ..table.code import expressions_of, walk
from ..table.operations import EXPRESSIONS
from ..table.types import Code, Json, item_type
from .bindings import UNKNOWN, Bindings, type_of
from .naming import Names
from .unparser import Unparser, as_written

STEPS_TO_EXPLAIN = 1_000_000
MOST_ITEMS_EXPLAINED = 3
MOST_VALUES = 8
DEEPEST_REASON = 3


def is_repeatable(codes: list[Code]) -> bool:
    """Whether each part gives on its own what it gives within the whole, which a second draw of chance does not."""
    parts = [part for code in codes for part in walk(code)]
    in_loops = [each for part in parts if EXPRESSIONS[part[0]].binds for each in walk(part[-1])]
    return sum(part[0] == "random" for part in parts + in_loops) < 2


class Inspector:
    """It has steps of its own and works on copies of the state, so that the move that it explains cannot tell."""

    def __init__(self, model: ForwardModel, names: Names) -> None:
        self.runner, self.table, self.names = model.runner, model.program.table, names
        self._machine = Machine(Interpreter(self.runner.tabletop), self.runner.routines, self.runner.questions)
        # By the identity of the code, which is kept so that no other can take it.
        self._nodes: dict[tuple[int, tuple[int, ...]], tuple[Code, Node]] = {}
        self.steps_left = STEPS_TO_EXPLAIN

    def begin(self) -> None:
        self.steps_left = STEPS_TO_EXPLAIN
        self._machine.interpreter.forget()

    @contextmanager
    def aside(self) -> Iterator[None]:
        """All evaluating is done inside this. It is given up at a fault, which the move itself will meet or not."""
        runner, meter = self.runner, self.runner.meter
        backend, left = runner.backend, meter.left
        runner.backend, meter.left = self._machine, self.steps_left
        try:
            with suppress(RuleFault):
                yield
        finally:
            self.steps_left = meter.left
            runner.backend, meter.left = backend, left

    def evaluate(self, code: Code, s: State, bindings: Bindings) -> Value:
        self.runner.meter.spend(10)
        slots = tuple(bindings.values)
        if (id(code), slots) not in self._nodes:
            scope = Scope(Slots(len(slots)))
            scope.bound = {slot: local(own) for own, slot in enumerate(slots)}
            self._nodes[id(code), slots] = code, self.runner.linker.link(code, scope)
        node = self._nodes[id(code), slots][1]
        return self._machine.interpreter.evaluate(node, s[:], [*bindings.values.values(), *[NOTHING] * node.size])

    def entry(self, what: str, site: str = "", **details: object) -> Json:
        """One line of a trace."""
        position = self.table.get("positions", {}).get(site, {})
        return {"what": what, **details, "file": position.get("file"), "line": position.get("line"), "inside": []}

    def text(self, code: Code, bindings: Bindings) -> str:
        return Unparser(self.table, bindings).text(code)

    def items(self, loop: Code, s: State, bindings: Bindings) -> Iterator[Bindings]:
        """The locals for each turn of a loop."""
        type_ = item_type(type_of(self.table, loop[2], bindings)) or UNKNOWN
        return (bindings.with_local(loop[1], type_, item) for item in self.evaluate(loop[2], s, bindings))

    def arguments(self, code: Code, s: State, bindings: Bindings) -> list[Value]:
        """Those of a value, or the piece of a field."""
        return [self.evaluate(arg, s, bindings) for arg in code[2:]]

    def reasons(self, code: Code, s: State, bindings: Bindings, depth: int = 0, site: str = "") -> list[Json]:
        """The parts that make a condition come out as it does, with their values."""
        holds = bool(self.evaluate(code, s, bindings))
        if not is_repeatable([code]):
            return [self.entry("part", site, code=self.text(code, bindings), holds=holds, values={})]
        match code:
            case ["const", _] if depth or holds:
                return []
            case ["and" | "or" as word, *parts]:
                if holds == (word == "or"):
                    parts = [next(part for part in parts if bool(self.evaluate(part, s, bindings)) == holds)]
                return [reason for part in parts for reason in self.reasons(part, s, bindings, depth, site)]
            case ["not", ["and" | "or" | "not", *_] as inner]:
                return self.reasons(inner, s, bindings, depth, site)
            case ["if", test, then, otherwise]:
                parts = [test, then if self.evaluate(test, s, bindings) else otherwise]
                return [reason for part in parts for reason in self.reasons(part, s, bindings, depth, site)]
        plain = code[1] if code[0] == "not" else code
        values = self.values(_sure_parts(plain), s, bindings)
        part = self.entry("part", site, code=self.text(code, bindings), holds=holds, values=values)
        if depth < DEEPEST_REASON:
            part["inside"] = self._deeper(plain, s, bindings, depth + 1)
        return [part]

    def _deeper(self, code: Code, s: State, bindings: Bindings, depth: int) -> list[Json]:
        """Looks into a named value, or at the items that decided a search."""
        holds = bool(self.evaluate(code, s, bindings))
        if code[0] == "value":
            declared = self.table["values"][code[1]]
            own = Bindings.of(declared["params"], self.arguments(code, s, bindings))
            is_unmodified = bool(self.evaluate(declared["is"], s, own)) == holds
            return self.reasons(declared["is"], s, own, depth, code[1]) if is_unmodified else []
        return self.turns(code, s, bindings, holds, depth) if code[0] in ("any", "all") else []

    def turns(self, loop: Code, s: State, bindings: Bindings, holds: bool, depth: int = 1) -> list[Json]:
        """The reasons of the first few items for which the body of a loop comes out so."""
        found, told = [], 0
        for inner in self.items(loop, s, bindings):
            if bool(self.evaluate(loop[3], s, inner)) == holds:
                found += self.reasons(loop[3], s, inner, depth)
                if (told := told + 1) == MOST_ITEMS_EXPLAINED:
                    break
        return found

    def emptiness(self, codes: list[Code], s: State, bindings: Bindings) -> list[Json]:
        """Why no item passed, for each `where` in these expressions that none did."""
        found, waiting = [], list(codes) if is_repeatable(codes) else []
        while waiting:
            code = waiting.pop(0)
            if code[0] == "those" and not self.evaluate(code, s, bindings):
                found += self.turns(code, s, bindings, holds=False)
            waiting += _sure_parts(code)
        return found

    def values(self, codes: list[Code], s: State, bindings: Bindings) -> Json:
        """What these expressions give, and then the parts that they are made of, each under its spelling."""
        found: Json = {}
        waiting = list(codes)
        while waiting and len(found) < MOST_VALUES:
            code = as_written(waiting.pop(0))
            if code[0] not in ("const", "entry", "list", "pieces") and not _is_signed(code):
                type_ = type_of(self.table, code, bindings)
                found[self.text(code, bindings)] = self.names.value(s, type_, self.evaluate(code, s, bindings))
            waiting += _sure_parts(code)
        return found


def _sure_parts(code: Code) -> list[Code]:
    """The operands that are evaluated whenever it is, and with the same locals."""
    parts = list(expressions_of(EXPRESSIONS[code[0]], code[1:]))
    return parts[:1] if code[0] in ("and", "or", "if") or EXPRESSIONS[code[0]].binds else parts


def _is_signed(code: Code) -> bool:
    return code[0] in ("+", "-") and code[1][0] == code[2][0] == "const"
