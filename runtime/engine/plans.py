"""The order in which the conditions of an action are tested, to find its legal moves quickly.

A plan never builds the product of the parameters. A condition is tested as soon as the parameters that
it reads are bound, and one of the form `param in LIST` supplies the candidates instead of testing them.
"""

from collections.abc import Callable
from typing import NamedTuple

from .actions import Action
from .loops import LOOPS
from .memory import Precomputed
from .nodes import Node, Slots, constant, local
from .operations import COMPARISONS
from .state import NOTHING

PLAIN = {*COMPARISONS, *LOOPS, "const", "local", "read", "list", "join", "count", "in", "not", "and", "or"}


class Stage(NamedTuple):
    """Something that must hold, or a list that must not be empty, whatever the other parameters are."""

    slot: int  # where it leaves its result
    node: Node
    reads: frozenset[int]  # with those of the stage whose result it uses
    is_plain: bool = False


class Plan:
    """For one action and one seat."""

    def __init__(self, action: Action, seat: int) -> None:
        self.action, self.seat = action, seat
        self.linker = linker = action.program.linker
        self.slots = Slots(action.frame.slots.count)
        self._tests = [part for each in action.conditions for part in self._for_seat(each.holds).conjuncts()]
        for index, type_ in enumerate(action.types):
            if type_ in action.program.catalogue.kinds and linker.knowledge.may_conceal(type_):
                self._tests.append(linker.knows(constant(seat), local(index)))
        self._tests.sort(key=_is_costly)

        self.stages: list[Stage] = []
        for test in self._take(lambda test: not test.free):
            self._stage(test, _is_plain(test))
        gates = len(self.stages)
        self.candidates = [self._candidates(index) for index in range(len(action.params))]
        # The cheapest lists are made first: most often one of them is still empty.
        self.stages[gates:] = sorted(self.stages[gates:], key=lambda stage: (_calls(stage.node), len(stage.reads)))
        self.stages.sort(key=lambda stage: not stage.is_plain)

    def _for_seat(self, node: Node) -> Node:
        return self.linker.folder.substitute(node, {len(self.action.params): constant(self.seat)}, self.slots)

    def _take(self, wanted: Callable[[Node], bool]) -> list[Node]:
        taken = [test for test in self._tests if wanted(test)]
        self._tests = [test for test in self._tests if test not in taken]
        return taken

    def _stage(self, node: Node, is_plain: bool, used: frozenset[int] = frozenset()) -> Node:
        """Adds a stage, and gives what stands for its result."""
        if (node.is_constant and node.data) or node.op == "local":
            return node
        self.stages.append(Stage(self.slots.fresh(), node, node.reads | used, is_plain))
        return local(self.stages[-1].slot)

    def _filter(self, index: int, items: Node, tests: list[Node]) -> Node:
        make = self.linker.make
        fixed = [test for test in tests if not test.reads and test.free == {index}]
        items = make("those", [items, make("and", fixed)], slot=index)
        if items.is_constant and not items.data:
            return items
        return make("those", [items, make("and", [test for test in tests if test not in fixed])], slot=index)

    def _candidates(self, index: int) -> Node:
        make, domain = self.linker.make, self._for_seat(self.action.domains[index])
        wanted = self._for_seat(self.action.wanted[index])
        bound = self._take(lambda test: max(test.free) == index)
        if not wanted.is_constant or not wanted.data:
            return self._filter(index, make("if", [wanted, domain, constant((NOTHING,))]), bound)

        supplier, is_plain = next((test for test in bound if _supplies(test, index)), None), _is_plain(domain)
        if supplier and domain.is_constant:
            fixed = [test for test in bound if not test.reads and test.free == {index} and test is not supplier]
            bound = [test for test in bound if test not in (supplier, *fixed)]
            domain = self._narrowed(self._filter(index, domain, fixed), supplier.args[1])
            is_plain = _is_plain(supplier)
        if domain.free:
            return self._filter(index, domain, bound)

        own = [test for test in bound if test.free == {index}]
        early = [test for test in own if _is_plain(test)] if is_plain else own
        first = self._filter(index, domain, early)
        pool = self._filter(index, self._stage(first, is_plain), [test for test in own if test not in early])
        return self._filter(index, self._stage(pool, False, first.reads), [test for test in bound if test not in own])

    def _narrowed(self, domain: Node, supplied: Node) -> Node:
        """The items of a list that are in the domain, in the domain's order."""
        if not domain.data:
            return domain
        ranks = {item: rank for rank, item in enumerate(domain.data)}
        tidy = Precomputed(lambda items: tuple(sorted(ranks.keys() & items, key=ranks.__getitem__)))
        return self.linker.make("lookup", [supplied], tidy)


def _is_plain(node: Node) -> bool:
    """It only compares fields and zones. It cannot fault or fire a rule, so nobody can tell whether it was tried."""
    return all(each.op in PLAIN or (each.op == "lookup" and isinstance(each.data, list)) for each in node.walk())


def _is_costly(test: Node) -> bool:
    """Such tests keep their order, as one may guard a division in the next."""
    return any(
        each.op in (*LOOPS, "call", "recall", "lookup", "distance", "modified", "/", "mod") for each in test.walk()
    )


def _calls(node: Node) -> int:
    return sum(each.op in ("call", "modified") for each in node.walk())


def _supplies(test: Node, index: int) -> bool:
    return test.op == "in" and test.args[0].is_local(index) and index not in test.args[1].free
