"""An action linked to a world: its parameters, its cost and its conditions."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from .memory import Precomputed
from .nodes import Frame, Node, constant
from .state import NOTHING, Json, State

if TYPE_CHECKING:
    from .program import Program

Args = tuple[Any, ...]
Moves = dict[str, tuple["Action | None", Args]]


@dataclass
class Condition:
    requirement: str
    holds: Node
    forbidden_by: str = ""  # the key of the card, scenario or variant


class Action:
    def __init__(self, program: "Program", name: str, declared: Json) -> None:
        self.program = program
        self.name = name
        self.key = f"actions.{name}"
        self.during: list[str] | None = declared.get("during")
        self.params: list[Json] = declared["params"]
        self.types: list[str] = [param["type"] for param in self.params]
        self.routine = program.routine(self.key)
        self._built = Precomputed(program.linker.build)

        linker, count = program.linker, len(self.params)
        self.frame = frame = Frame.of(count + 1)  # the seat that moves follows the parameters
        bound = list(frame.bound.values())
        self.domains = [self._domain(param) for param in self.params]
        self.wanted = [linker.link(param.get("when", ["const", True]), frame) for param in self.params]
        self.cost = linker.cost(self.key, bound, frame.slots) if declared["costs"] else constant(0)
        self.conditions = [self._requirement(name, test, bound) for name, test in declared["requires"]]
        for rule in linker.rulebook.about(self.key, "forbid"):
            allowed = linker.make("not", [linker.rulebook.holds(rule, bound, frame.slots)])
            self.conditions.append(Condition("forbidden", allowed, rule["source"]))
        self.automatic = linker.function(declared["automatic"], 1) if "automatic" in declared else None
        self.available = constant(0)
        if declared["costs"]:
            self.available = linker.link(program.table["flow"]["purse"], Frame(frame.slots, bound[-1:]))
            affordable = linker.make("<=", [self.cost, self.available])
            self.conditions.append(Condition("affordable", affordable))

    def is_offered(self, phase: str) -> bool:
        return self.during is None or phase in self.during

    def _domain(self, param: Json) -> Node:
        if "from" in param:
            return self.program.linker.link(param["from"], self.frame)
        if options := self.program.catalogue.choices.get(param["type"]):
            return constant(tuple(options))
        return constant(tuple(sorted(self.program.world.pieces(param["type"]))))

    def _requirement(self, name: str, test: Any, bound: list[Node]) -> Condition:
        linker = self.program.linker
        waivers = [rule for rule in linker.rulebook.about(self.key, "waive") if rule["requirement"] == name]
        waived = [linker.rulebook.holds(rule, bound, self.frame.slots) for rule in waivers]
        return Condition(name, linker.make("or", [linker.link(test, self.frame), *waived]))

    def evaluate(self, node: Node, s: State, args: Args, seat: int) -> Any:
        return self._built[node](s, [*args, seat, *[NOTHING] * self.frame.slots.count])
