"""An action linked to a world: its conditions, and a plan that finds its legal moves quickly.

The plan never builds the product of the parameters. A condition is tested as soon as the parameters that
it reads are bound, and one of the form `param in LIST` supplies the candidates instead of testing them.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from .errors import RuleFault
from .limits import MOST_MOVES
from .loops import LOOPS
from .memory import Precomputed, remembered
from .nodes import Frame, Node, Slots, constant, local
from .state import NOTHING, Evaluator, Json, Locals, State

if TYPE_CHECKING:
    from .program import Program

MOST_LISTS = 1000

Args = tuple[Any, ...]
Moves = dict[str, tuple["Action | None", Args]]
Finder = Callable[[State, Locals], Moves | None]  # its result is shared, and must not be changed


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


class Plan:
    """Finds the moves of one action for one seat."""

    def __init__(self, action: Action, seat: int) -> None:
        self.action, self.seat = action, seat
        self.program = program = action.program
        self.linker = linker = program.linker
        count = len(action.params)
        self.slots = Slots(action.frame.slots.count)
        self.tests = [part for each in action.conditions for part in self._for_seat(each.holds).conjuncts()]
        for index, type_ in enumerate(action.types):
            if type_ in program.catalogue.kinds and program.knowledge.may_conceal(type_):
                self.tests.append(linker.knows(constant(seat), local(index)))
        self.tests.sort(key=_is_costly)
        self.gate = linker.make("and", self._take(lambda test: not test.free))
        # What each parameter may be whatever the others are. It is kept until the state behind it changes.
        self.pools: dict[int, Node] = {}
        self.candidates = [self._candidates(index) for index in range(count)]

    def _for_seat(self, node: Node) -> Node:
        return self.linker.folder.substitute(node, {len(self.action.params): constant(self.seat)}, self.slots)

    def _take(self, wanted: Callable[[Node], bool]) -> list[Node]:
        taken = [test for test in self.tests if wanted(test)]
        self.tests = [test for test in self.tests if test not in taken]
        return taken

    def _filter(self, index: int, items: Node, tests: list[Node]) -> Node:
        make = self.linker.make
        fixed = [test for test in tests if not test.reads and test.free == {index}]
        items = make("those", [items, make("and", fixed)], slot=index)
        return make("those", [items, make("and", [test for test in tests if test not in fixed])], slot=index)

    def _candidates(self, index: int) -> Node:
        make, domain = self.linker.make, self._for_seat(self.action.domains[index])
        wanted = self._for_seat(self.action.wanted[index])
        bound = self._take(lambda test: max(test.free) == index)
        if not wanted.is_constant or not wanted.data:
            return self._filter(index, make("if", [wanted, domain, constant((NOTHING,))]), bound)

        supplier = next((test for test in bound if _supplies(test, index)), None)
        if supplier and domain.is_constant:
            fixed = [test for test in bound if not test.reads and test.free == {index} and test is not supplier]
            bound = [test for test in bound if test not in (supplier, *fixed)]
            domain = self._narrowed(self._filter(index, domain, fixed), supplier.args[1])
        if domain.free:
            return self._filter(index, domain, bound)
        pool = self._filter(index, domain, [test for test in bound if test.free == {index}])
        if not pool.is_constant:
            slot = self.slots.fresh()
            self.pools[slot], pool = pool, local(slot)
        return self._filter(index, pool, [test for test in bound if test.free != {index}])

    def _narrowed(self, domain: Node, supplied: Node) -> Node:
        """The items of a list that are in the domain, in the domain's order."""
        if not domain.data:
            return domain
        ranks = {item: rank for rank, item in enumerate(domain.data)}
        tidy = Precomputed(lambda items: tuple(sorted(ranks.keys() & items, key=ranks.__getitem__)))
        return self.linker.make("lookup", [supplied], tidy)

    def finder(self) -> Finder | None:
        if self.gate.is_constant and not self.gate.data:
            return None
        build = self.linker.build
        gate = None if self.gate.is_constant else build(self.gate)
        # The cheapest pools are tried first: most often one of them is still empty.
        ordered = sorted(self.pools.items(), key=lambda pair: (_calls(pair[1]), len(pair[1].reads)))
        if len(self.candidates) == 1 and not self._has_copies():
            return self._finder_of_one(gate, ordered[0][1] if ordered else self.candidates[0])
        pools = [(slot, remembered(build(pool), pool.reads)) for slot, pool in ordered]
        collect = self._collector()

        def find(s: State, e: Locals) -> Moves | None:
            if gate and not gate(s, e):
                return None
            for slot, pool in pools:
                e[slot] = candidates = pool(s, e)
                if not candidates:
                    return None
            return collect(s, e)

        return find

    def _has_copies(self) -> bool:
        world, kinds = self.program.world, self.program.catalogue.kinds
        return any(
            world.has_twins[piece] for kind in self.action.types if kind in kinds for piece in world.pieces(kind)
        )

    def _spell(self, args: Args) -> tuple[str, tuple[Action, Args]]:
        given = zip(self.action.types, args, strict=True)
        words = [self.program.naming.word(type_, arg) for type_, arg in given if arg or type_ == "number"]
        return " ".join([self.action.name, *words]), (self.action, args)

    def _finder_of_one(self, gate: Evaluator | None, candidates: Node) -> Finder:
        """With one parameter, the same few lists of moves come again and again."""

        def spell_all(values: Args) -> Moves:
            if len(values) > MOST_MOVES:
                raise self._too_many()
            return dict(map(spelt.__getitem__, values))

        spelt, moves = Precomputed(lambda value: self._spell((value,))), Precomputed(spell_all, MOST_LISTS)
        find = remembered(self.linker.build(self.linker.make("lookup", [candidates], moves)), candidates.reads)
        return (lambda s, e: find(s, e) if gate(s, e) else None) if gate else find

    def _collector(self) -> Finder:
        action, naming = self.action, self.program.naming
        levels, spelt = [self.linker.build(node) for node in self.candidates], Precomputed(self._spell)

        def with_copies(s: State, e: Locals) -> Moves | None:
            if not (found := self._search(levels, s, e)):
                return None
            named = naming.moves_for(s, self.seat, action.name, action.types, found)
            return {move: (action, args) for move, args in named.items()}

        if self._has_copies():
            return with_copies
        if not levels:
            only = dict([spelt[()]])
            return lambda s, e: only
        if len(levels) != 2:
            return lambda s, e: dict(map(spelt.__getitem__, self._search(levels, s, e)))
        firsts, seconds = levels[0], self.linker.folder.builder.for_items(self.candidates[1], 0)
        moves_with = Precomputed(lambda key: dict(spelt[key[0], second] for second in key[1]), MOST_LISTS)

        def pairs(s: State, e: Locals) -> Moves:
            moves: Moves = {}
            for first in firsts(s, e):
                e[0] = first
                if found := seconds[first](s, e):
                    if len(moves) + len(found) > MOST_MOVES:
                        raise self._too_many()
                    moves |= moves_with[first, found]
            return moves

        return pairs

    def _too_many(self) -> RuleFault:
        return RuleFault(f"More than {MOST_MOVES:,} moves are on offer.", self.action.key)

    def _search(self, levels: list[Evaluator], s: State, e: Locals) -> list[Args]:
        found: list[Args] = [*zip(levels[0](s, e))]
        if len(found) > MOST_MOVES:
            raise self._too_many()
        for depth, level in enumerate(levels[1:], 1):
            longer = []
            for args in found:
                e[:depth] = args
                longer += [(*args, value) for value in level(s, e)]
                if len(longer) > MOST_MOVES:
                    raise self._too_many()
            found = longer
        return found


def _is_costly(test: Node) -> bool:
    """Such tests keep their order, as one may guard a division in the next."""
    return any(
        each.op in (*LOOPS, "call", "recall", "lookup", "distance", "modified", "/", "mod") for each in test.walk()
    )


def _calls(node: Node) -> int:
    return sum(each.op in ("call", "modified") for each in node.walk())


def _supplies(test: Node, index: int) -> bool:
    return test.op == "in" and test.args[0].is_local(index) and index not in test.args[1].free
