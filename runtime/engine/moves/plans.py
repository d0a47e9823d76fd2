"""The search for an action's legal moves, as one expression that gives them.

A plan never builds the product of the parameters. A condition is tested as soon as the parameters that it reads
are bound, and one of the form `param in LIST` supplies the candidates instead of testing them. Conditions that can
fail keep their order and come after the others, so each still has all that guarded it.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ..link.actions import Action
from ..link.linker import Linker
from ..link.nodes import LOOPS, Formula, Node, Slots, constant, local
from ..state.columns import HOLDER, NOTHING, PHASE, STACK
from .sight import Sight
from .spelling import Speller

NONE = constant(())
COSTLY = {*LOOPS, "call", "distance", "connected", "modified", "knows", "notices"}


class Test(NamedTuple):
    """One part of a condition."""

    node: Node
    site: str
    can_fail: bool
    # A rough measure. It is 0 for `x is kind`, which must stay ahead of what reads that kind's fields.
    work: int

    @classmethod
    def of(cls, node: Node, site: str) -> "Test":
        return cls(node, site, node.can_fail(), sum([each.op in COSTLY for each in node.walk()]))

    def is_only_about(self, index: int) -> bool:
        return self.node.free == {index} and not self.can_fail


class Plan:
    """For one action and one seat."""

    def __init__(self, linker: Linker, action: Action, seat: int) -> None:
        self._linker, self._make, self._action, self._seat = linker, linker.make, action, seat
        self._slots = Slots(action.scope.slots.count)
        tests = (
            Test.of(part, each.site) for each in action.conditions for part in self._for_seat(each.holds).conjuncts()
        )
        self._tests = sorted(_before_pick(tests, len(action.params) - 1) if action.pick else tests, key=_order)
        # Lists of candidates that depend on no parameter, by the local that keeps each. None may be empty.
        self._pools: dict[int, Node] = {}
        self._is_costly = False

    def search(self, speller: Speller) -> Node:
        """It gives the moves, or an empty list."""
        make = self._make
        # Most actions stay impossible for one plain reason, move after move, so those are asked first.
        plain = self._take(lambda test: not test.node.free and not test.can_fail and not test.work)
        self._is_costly = any(
            test.work and not _supplies(test, max(test.node.free, default=-1)) for test in self._tests
        )
        gates = self._take(lambda test: not test.node.free)
        candidates = [self._candidates(index) for index in range(len(self._action.params))]
        found = self._arguments(candidates) if speller.has_copies else self._moves(candidates, speller)
        found = make("if", [self._all(gates), found, NONE])
        if any(each.is_constant and not each.data for each in candidates) and not found.can_fail():
            return NONE

        # The last is asked first. A list that supplies the candidates is the likeliest to be empty.
        pools = sorted(self._pools.items(), key=lambda pool: pool[1].data.body.op == "ranked")
        if self._is_costly or (len(candidates) == 1 and any(each.op in LOOPS for each in found.walk())):
            for slot, pool in pools:
                found = make("let", [pool, found], slot=slot) if slot in found.free else found
            found = self._cached(found)
        if speller.has_copies:
            found = make("spelt_copies", [found], (speller.of_copies, self._seat), reads=[STACK])
        for slot, pool in pools:
            found = make("let", [pool, make("if", [local(slot), found, NONE])], slot=slot)
        return make("located", [make("if", [self._all(plain), found, NONE])], self._action.key)

    def _arguments(self, candidates: list[Node]) -> Node:
        found = self._make("list", [self._make("list", map(local, range(len(candidates))))])
        for index in reversed(range(len(candidates))):
            found = self._make("each_list", [candidates[index], found], slot=index)
        return found

    def _moves(self, candidates: list[Node], speller: Speller) -> Node:
        """Without copies, a move is always spelt alike. So those that differ in the last word are spelt at once."""
        *earlier, last = candidates or [constant((NOTHING,))]
        found = self._make("spelt", [last, self._make("list", map(local, range(len(earlier))))], (speller.plain,))
        for index in reversed(range(len(earlier))):
            found = self._make("each_move", [earlier[index], found], slot=index)
        return found

    def _candidates(self, index: int) -> Node:
        make, domain = self._make, self._for_seat(self._action.domains[index])
        wanted = self._for_seat(self._action.wanted[index])
        tests = self._take(lambda test: max(test.node.free) == index)
        if not wanted.is_constant or not wanted.data:
            domain = make("if", [wanted, domain, constant((NOTHING,))])
            return self._filter(index, domain, self._with_sight(index, domain, tests))

        if domain.is_constant:
            printed = _taken(tests, lambda test: test.is_only_about(index) and not test.node.reads)
            domain = self._filter(index, domain, printed)
        if domain.is_constant and not domain.data:
            return domain
        ranks = {}
        if domain.is_constant and (supplier := next((test for test in tests if _supplies(test, index)), None)):
            ranks = {item: rank for rank, item in enumerate(domain.data)}
            domain = make("located", [supplier.node.args[1]], supplier.site)
            tests.remove(supplier)
        tests = self._with_sight(index, domain, tests)

        # The phase and where pieces lie change with most moves, so a list that is kept does not ask about them.
        is_kept = not domain.free and not domain.can_fail() and (self._is_costly or len(self._action.params) > 1)
        volatile = {HOLDER, PHASE} - domain.reads if ranks and is_kept else set()
        early = _taken(
            tests, lambda test: test.is_only_about(index) and not test.work and not volatile & test.node.reads
        )
        if ranks and (early or is_kept):
            early.insert(0, Test.of(make("in", [local(index), constant(tuple(ranks))]), self._action.key))
        domain = self._filter(index, domain, early)
        if ranks:
            domain = make("ranked", [domain], (ranks,))
        if is_kept and not domain.is_constant:
            self._pools[slot := self._slots.fresh()] = pool = self._cached(domain)
            # They would be tested again for each earlier argument.
            own = _taken(tests, lambda test: index > 0 and test.is_only_about(index))
            domain = self._cached(self._filter(index, pool, own)) if own else local(slot)
        return self._filter(index, domain, tests)

    def _with_sight(self, index: int, domain: Node, tests: list[Test]) -> list[Test]:
        """A seat is offered only pieces that it sees."""
        kind = self._action.types[index]
        if kind not in self._linker.table["kinds"] or Sight(self._linker.world, self._seat).covers(domain, {}):
            return tests
        sees = Test.of(self._linker.sees(self._seat, kind, local(index)), self._action.key)
        return tests if sees.node.is_constant else sorted([*tests, sees], key=_order)

    def _cached(self, node: Node) -> Node:
        """The node as a formula, which is evaluated again only when something behind it has changed."""
        if node.is_constant:
            return node
        return Node("call", data=Formula(node, site=self._action.key, is_shared=True), reads=node.reads)

    def _for_seat(self, node: Node) -> Node:
        seat = {len(self._action.params): constant(self._seat)}
        return self._linker.simplifier.substitute(node, seat, self._slots)

    def _take(self, wanted: Callable[[Test], bool]) -> list[Test]:
        return _taken(self._tests, wanted)

    def _all(self, tests: list[Test]) -> Node:
        return self._make("and", [self._make("located", [test.node], test.site) for test in tests])

    def _filter(self, index: int, items: Node, tests: list[Test]) -> Node:
        return self._make("those", [items, self._all(tests)], slot=index)


def _taken(tests: list[Test], wanted: Callable[[Test], bool]) -> list[Test]:
    """Removes the wanted tests from the list, and gives them."""
    taken = [test for test in tests if wanted(test)]
    tests[:] = [test for test in tests if test not in taken]
    return taken


def _before_pick(tests: Iterable[Test], slot: int) -> Iterator[Test]:
    """Those that can be judged without the pick. One that can fail may rely on an earlier one that reads it."""
    is_guarded = True
    for test in tests:
        if slot in test.node.free:
            is_guarded = False
        elif is_guarded or not test.can_fail:
            yield test


def _order(test: Test) -> tuple[bool, int]:
    return test.can_fail, 0 if test.can_fail else test.work


def _supplies(test: Test, index: int) -> bool:
    node = test.node
    is_membership = node.op == "in" and node.args[0].is_local(index) and index not in node.args[1].free
    return is_membership and not test.can_fail
