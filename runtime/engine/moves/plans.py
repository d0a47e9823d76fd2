"""The search for an action's legal moves, as one expression that gives the arguments of each.

A plan never builds the product of the parameters. A condition is tested as soon as the parameters that it reads
are bound, and one of the form `param in LIST` supplies the candidates instead of testing them. Conditions that can
fail keep their order and come after the others, so each still has all that guarded it.
"""

from collections.abc import Callable
from typing import NamedTuple

from ..link.actions import Action
from ..link.linker import Linker
from ..link.nodes import LOOPS, Formula, Node, Slots, constant, local
from ..state.columns import NOTHING
from .sight import Sight

NO_MOVES = constant(())
COSTLY = {*LOOPS, "call", "distance", "modified", "knows", "notices"}


class Test(NamedTuple):
    """One part of a condition."""

    node: Node
    site: str
    can_fail: bool


class Plan:
    """For one action and one seat."""

    def __init__(self, linker: Linker, action: Action, seat: int) -> None:
        self._linker, self._make, self._action, self._seat = linker, linker.make, action, seat
        self._slots = Slots(action.scope.slots.count)
        self._tests = [
            Test(part, each.site, part.can_fail())
            for each in action.conditions
            for part in self._for_seat(each.holds).conjuncts()
        ]
        self._tests.sort(key=_order)
        # Lists that must not be empty, whatever the other parameters are.
        self._pools: list[Node] = []

    def search(self) -> Formula:
        make, count = self._make, len(self._action.params)
        safe_gates = self._take(lambda test: not test.node.free and not test.can_fail)
        other_gates = self._take(lambda test: not test.node.free)
        candidates = [self._candidates(index) for index in range(count)]
        found = make("list", [make("list", map(local, range(count)))])
        for index in reversed(range(count)):
            found = make("each_move", [candidates[index], found], slot=index)
        found = make("if", [self._all(other_gates), found, NO_MOVES])
        if any(each.is_constant and not each.data for each in candidates) and not found.can_fail():
            return Formula(NO_MOVES)
        # Most actions stay impossible for one plain reason, move after move, so those are asked first.
        plain = [test for test in safe_gates if not _effort(test.node)]
        costly = self._all([test for test in safe_gates if test not in plain])
        found = self._shared(make("if", [costly, found, NO_MOVES]))
        pools = sorted(self._pools, key=lambda pool: sum(each.body.weight for each in pool.formulas()))
        found = make("if", [make("and", [self._all(plain), *(make("!=", [each, NO_MOVES]) for each in pools)]), found, NO_MOVES])
        return Formula(NO_MOVES if found.is_constant and not found.data else found, site=self._action.key)

    def _shared(self, node: Node) -> Node:
        """The node as a formula, which is evaluated again only when something behind it has changed."""
        if node.is_constant:
            return node
        return Node("call", data=Formula(node, site=self._action.key, is_shared=True), reads=node.reads)

    def _for_seat(self, node: Node) -> Node:
        seat = {len(self._action.params): constant(self._seat)}
        return self._linker.simplifier.substitute(node, seat, self._slots)

    def _take(self, wanted: Callable[[Test], bool]) -> list[Test]:
        taken = [test for test in self._tests if wanted(test)]
        self._tests = [test for test in self._tests if not wanted(test)]
        return taken

    def _all(self, tests: list[Test]) -> Node:
        return self._make("and", [self._make("located", [test.node], test.site) for test in tests])

    def _filter(self, index: int, items: Node, tests: list[Test]) -> Node:
        return self._make("those", [items, self._all(tests)], slot=index)

    def _candidates(self, index: int) -> Node:
        make, domain = self._make, self._for_seat(self._action.domains[index])
        wanted = self._for_seat(self._action.wanted[index])
        tests = self._take(lambda test: max(test.node.free) == index)
        if not wanted.is_constant or not wanted.data:
            domain = make("if", [wanted, domain, constant((NOTHING,))])
            return self._filter(index, domain, self._with_sight(index, domain, tests))

        supplier, ranks = None, {}
        if domain.is_constant:
            printed = [test for test in tests if test.node.free == {index} and not test.node.reads and not test.can_fail]
            supplier = next((test for test in tests if test not in printed and _supplies(test, index)), None)
            domain, tests = self._filter(index, domain, printed), [test for test in tests if test not in printed]
        if supplier and domain.is_constant and domain.data:
            ranks = {item: rank for rank, item in enumerate(domain.data)}
            is_among = Test(make("in", [local(index), domain]), supplier.site, False)
            domain, tests = make("located", [supplier.node.args[1]], supplier.site), [is_among, *tests]
            tests.remove(supplier)
        if domain.is_constant and not domain.data:
            return domain
        tests = self._with_sight(index, domain, tests)

        is_pooled = not domain.free and not domain.can_fail()
        own = [test for test in tests if test.node.free == {index} and not test.can_fail]
        early = [test for test in own if not _effort(test.node)] if is_pooled else own
        domain = self._filter(index, domain, early)
        if ranks:
            domain = make("ranked", [domain], (ranks,))
        if is_pooled:
            self._pools.append(domain := self._shared(domain))
            if len(own) > len(early) and index:  # or it would be made again for each earlier argument
                domain, early = self._shared(self._filter(index, domain, [t for t in own if t not in early])), own
        return self._filter(index, domain, [test for test in tests if test not in early])

    def _with_sight(self, index: int, domain: Node, tests: list[Test]) -> list[Test]:
        """A seat is offered only pieces that it sees."""
        kind = self._action.types[index]
        if kind not in self._linker.table["kinds"] or Sight(self._linker.world, self._seat).covers(domain, {}):
            return tests
        sees = Test(self._linker.sees(self._seat, kind, local(index)), self._action.key, False)
        return tests if sees.node.is_constant else sorted([*tests, sees], key=_order)


def _order(test: Test) -> tuple[bool, int]:
    return test.can_fail, 0 if test.can_fail else _effort(test.node)


def _effort(node: Node) -> int:
    """A rough measure of its work. It is 0 for `x is kind`, which must stay ahead of what reads that kind's fields."""
    return sum(each.op in COSTLY for each in node.walk())


def _supplies(test: Test, index: int) -> bool:
    node = test.node
    is_membership = node.op == "in" and node.args[0].is_local(index) and index not in node.args[1].free
    return is_membership and not test.can_fail
