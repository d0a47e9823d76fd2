"""An action linked to a world: its parameters, its cost and its conditions."""

from typing import NamedTuple

from ..cache import Cache
from ..state.columns import NOTHING
from ..table.types import Code, Json
from .linker import Linker
from .nodes import Formula, Node, Scope, constant, numbered
from .picks import is_pick, link_bounds


class Condition(NamedTuple):
    """Something that must hold for a move."""

    requirement: str
    holds: Node
    site: str
    forbidden_by: str = ""  # the key of the card, scenario or variant


class Action:
    """Its nodes have the parameters as their first locals, and then the seat that moves."""

    def __init__(self, linker: Linker, name: str, declared: Json) -> None:
        self._linker = linker
        self.name = name
        self.key = f"actions.{name}"
        self.during: list[str] | None = declared.get("during")
        self.params: list[Json] = declared["params"]
        self.types: list[str] = [param["type"] for param in self.params]
        # Each of its nodes as a formula of the arguments and the seat.
        self.formulas: Cache[Node, Formula] = Cache(
            lambda node: Formula(node, numbered([*self.types, "seat"]), self._site_of(node))
        )

        self.scope = scope = Scope.of(len(self.params) + 1)
        bound = list(scope.bound.values())
        # The search for moves leaves a pick out. `pick` gives its items and its bounds.
        self.domains = [constant((NOTHING,)) if is_pick(param) else self._domain(param) for param in self.params]
        self.pick = self._pick(self.params[-1]) if self.params and is_pick(self.params[-1]) else None
        self.wanted = [linker.link(param.get("when", ["const", True]), scope) for param in self.params]
        self.cost = linker.cost(self.key, bound, scope.slots) if declared["costs"] else constant(0)
        self.conditions = [self._requirement(name, test, bound) for name, test in declared["requires"]]
        for rule in linker.rulebook.about(self.key, "forbid"):
            allowed = linker.make("not", [linker.rulebook.holds(rule, bound, scope.slots)])
            self.conditions.append(Condition("forbidden", allowed, rule["id"], rule["source"]))
        automatic = declared.get("automatic")
        self.automatic = linker.formula(automatic, ["seat"], self.key) if automatic else None
        self.available = constant(0)
        if declared["costs"]:
            self.available = linker.link(linker.table["flow"]["purse"], Scope(scope.slots, bound[-1:]))
            affordable = linker.make("<=", [self.cost, self.available])
            self.conditions.append(Condition("affordable", affordable, self.key))

    def is_offered(self, phase: str) -> bool:
        return self.during is None or phase in self.during

    def _site_of(self, node: Node) -> str:
        return next((each.site for each in self.conditions if each.holds is node), self.key)

    def _pick(self, param: Json) -> Node:
        items = constant(()) if "between" in param else self._domain(param)
        return self._linker.make("list", [items, link_bounds(self._linker, self.scope, param)])

    def _domain(self, param: Json) -> Node:
        world, type_ = self._linker.world, param["type"].removeprefix("list of ")
        if "from" in param:
            return self._linker.link(param["from"], self.scope)
        if options := world.catalogue.choices.get(type_):
            return constant(tuple(options))
        pieces = constant(tuple(sorted(world.pieces(type_))))
        return self._linker.existing(pieces, self.scope) if world.is_made(type_) else pieces

    def _requirement(self, name: str, test: Code, bound: list[Node]) -> Condition:
        linker = self._linker
        waivers = [rule for rule in linker.rulebook.about(self.key, "waive") if rule["requirement"] == name]
        waived = [linker.rulebook.holds(rule, bound, self.scope.slots) for rule in waivers]
        return Condition(name, linker.make("or", [linker.link(test, self.scope), *waived]), f"{self.key}.{name}")
