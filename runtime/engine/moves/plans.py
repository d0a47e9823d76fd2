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
        for index, type_ in enumerate(action.types):
            if type_ in linker.table["kinds"] and not (known := linker.sees(seat, type_, local(index))).is_constant:
                self._tests.append(Test(known, action.key, False))
        self._tests.sort(key=lambda test: (test.can_fail, not test.can_fail and _effort(test.node)))
        # The candidates that do not depend on other parameters, each with the local that keeps them.
        self._pools: list[tuple[int, Node]] = []

    def search(self) -> Formula:
        make, count = self._make, len(self._action.params)
        safe_gates = self._take(lambda test: not test.node.free and not test.can_fail)
        other_gates = self._take(lambda test: not test.node.free)
        if any(test.node.is_constant and not test.node.data for test in safe_gates):
            return Formula(NO_MOVES)
        candidates = [self._candidates(index) for index in range(count)]
        found = make("list", [make("list", map(local, range(count)))])
        for index in reversed(range(count)):
            found = make("each_move", [candidates[index], found], slot=index)
        found = make("if", [self._all(other_gates), found, NO_MOVES])
        # The cheapest lists are made first: most often one of them is empty.
        for slot, pool in sorted(self._pools, key=lambda each: _effort(each[1]))[::-1]:
            found = make("let", [pool, make("if", [local(slot), found, NO_MOVES])], slot=slot)
        if any(each.is_constant and not each.data for each in candidates) and not found.can_fail():
            return Formula(NO_MOVES)
        return Formula(make("if", [self._all(safe_gates), found, NO_MOVES]), site=self._action.key, is_shared=True)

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
            return self._filter(index, make("if", [wanted, domain, constant((NOTHING,))]), tests)

        own = [test for test in tests if test.node.free == {index} and not test.can_fail]
        if domain.is_constant:
            printed = [test for test in own if not test.node.reads]
            domain = self._filter(index, domain, printed)
            supplier = next((test for test in tests if test not in printed and _supplies(test, index)), None)
            if supplier and domain.is_constant and domain.data:
                ranks = {item: rank for rank, item in enumerate(domain.data)}
                supplied = make("located", [supplier.node.args[1]], supplier.site)
                domain = make("among", [supplied], (ranks,))
                printed.append(supplier)
            tests, own = ([test for test in each if test not in printed] for each in (tests, own))
        if domain.is_constant and not (domain.data and own):
            return self._filter(index, domain, tests) if domain.data else domain
        if domain.free or domain.can_fail() or len(self._action.params) == 1:
            return self._filter(index, domain, tests)
        self._pools.append((slot := self._slots.fresh(), self._filter(index, domain, own)))
        return self._filter(index, local(slot), [test for test in tests if test not in own])


def _effort(node: Node) -> int:
    """A rough measure of its work. It is 0 for `x is kind`, which must stay ahead of what reads that kind's fields."""
    return sum(each.op in COSTLY for each in node.walk())


def _supplies(test: Test, index: int) -> bool:
    node = test.node
    is_membership = node.op == "in" and node.args[0].is_local(index) and index not in node.args[1].free
    return is_membership and not test.can_fail
