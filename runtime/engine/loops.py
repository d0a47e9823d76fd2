"""Closures for the expressions that go through a list.

Each has a general form, which calls a closure for each item, and a direct one for when it only reads a field.
"""

from collections.abc import Callable
from itertools import compress, filterfalse
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from .memory import Precomputed
from .nodes import Node
from .state import Evaluator, Locals, State

if TYPE_CHECKING:
    from .closures import Builder

UNREACHABLE = 999_999
MOST_ROWS = 10_000
Cells = Callable[[State], Any]


def _cells(node: Node, slot: int) -> Cells | None:
    """If the node is a field of the loop's item: where that field is found, for all items."""
    if node.op not in ("read", "lookup") or not node.args[0].is_local(slot):
        return None
    return itemgetter(node.data) if node.op == "read" else lambda s: node.data


def _compared_field(test: Node, slot: int) -> Cells | None:
    """If the test compares a field of the item with something that is the same for all items."""
    return _cells(test.args[0], slot) if test.op in ("==", "!=") and test.args[1].is_steady(slot) else None


def _picker(items: Node) -> Callable[[Any], tuple[Any, ...]] | None:
    """If the items are always the same few: what takes all their cells from a column at once."""
    return itemgetter(*items.data) if items.is_constant and 1 < len(items.data) < 100 else None


def _is_small_table(loop: Node) -> bool:
    """Whether it compares a few cells with a plain constant, so that the same rows of cells keep coming."""
    wanted = loop.args[1].args[1]
    return len(loop.args[0].data) <= 12 and wanted.is_constant and isinstance(wanted.data, int | str)


def has_direct_form(loop: Node) -> bool:
    """Whether an `any` or `all` needs no call for each item."""
    return bool(_compared_field(loop.args[1], loop.slot)) or _is_membership(loop.args[1], loop.slot)


def _is_membership(test: Node, slot: int) -> bool:
    return test.op == "in" and test.args[0].is_local(slot) and test.args[1].is_steady(slot)


def search(builder: "Builder", node: Node) -> Evaluator:
    """`any` and `all`. The first item for which the test gives `decisive` ends the search."""
    slot, meter, test, decisive = node.slot, builder.meter, node.args[1], node.op == "any"
    items = builder.build(node.args[0])
    if cells_in := _compared_field(test, slot):
        other, equal_decides = builder.build(test.args[1]), (test.op == "==") == decisive
        if picked := _picker(node.args[0]):
            size = len(node.args[0].data)
            if equal_decides:
                return lambda s, e: (other(s, e) in picked(cells_in(s))) is decisive
            return lambda s, e: (picked(cells_in(s)).count(other(s, e)) < size) is decisive

        def by_field(s: State, e: Locals) -> bool:
            if candidates := items(s, e):
                meter.left -= len(candidates)
                if meter.left < 0:
                    meter.refill()
                cells, value = cells_in(s), other(s, e)
                for item in candidates:
                    if (cells[item] == value) is equal_decides:
                        return decisive
            return not decisive

        return by_field

    if _is_membership(test, slot):
        among = builder.build(test.args[1])

        def by_membership(s: State, e: Locals) -> bool:
            if not (candidates := items(s, e)):
                return not decisive
            members = set(among(s, e))
            meter.spend(len(candidates) + len(members))
            return not members.isdisjoint(candidates) if decisive else members.issuperset(candidates)

        return by_membership

    tests = builder.for_items(test, slot)

    def by_test(s: State, e: Locals) -> bool:
        candidates = items(s, e)
        meter.left -= len(candidates)
        if meter.left < 0:
            meter.refill()
        for item in candidates:
            e[slot] = item
            if tests[item](s, e) == decisive:
                return decisive
        return not decisive

    return by_test


def those(builder: "Builder", node: Node) -> Evaluator:
    slot, meter, test = node.slot, builder.meter, node.args[1]
    items = builder.build(node.args[0])
    if switches_in := _cells(test.args[0] if test.op == "not" else test, slot):
        keep = filterfalse if test.op == "not" else filter

        def by_switch(s: State, e: Locals) -> tuple[Any, ...]:
            if not (candidates := items(s, e)):
                return ()
            meter.left -= len(candidates)
            if meter.left < 0:
                meter.refill()
            return tuple(keep(switches_in(s).__getitem__, candidates))

        return by_switch

    if cells_in := _compared_field(test, slot):
        other, equal = builder.build(test.args[1]), test.op == "=="
        if (picked := _picker(node.args[0])) and _is_small_table(node):
            few, wanted = node.args[0].data, test.args[1].data
            kept = Precomputed(lambda row: tuple(compress(few, [(cell == wanted) is equal for cell in row])), MOST_ROWS)
            return lambda s, e: kept[picked(cells_in(s))]

        def by_field(s: State, e: Locals) -> tuple[Any, ...]:
            if not (candidates := items(s, e)):
                return ()
            meter.left -= len(candidates)
            if meter.left < 0:
                meter.refill()
            cells, value, found = cells_in(s), other(s, e), []
            for item in candidates:
                if (cells[item] == value) is equal:
                    found.append(item)
            return tuple(found)

        return by_field

    tests = builder.for_items(test, slot)

    def by_test(s: State, e: Locals) -> tuple[Any, ...]:
        if not (candidates := items(s, e)):
            return ()
        meter.left -= len(candidates)
        if meter.left < 0:
            meter.refill()
        found = []
        for item in candidates:
            e[slot] = item
            if tests[item](s, e):
                found.append(item)
        return tuple(found)

    return by_test


def each(builder: "Builder", node: Node) -> Evaluator:
    """`each` keeps every result, `each_thing` leaves out `nothing`, and `each_list` joins the results."""
    slot, meter, (among, result) = node.slot, builder.meter, node.args
    items, cells_in, formulas = builder.build(among), _cells(result, slot), builder.for_items(result, slot)
    joined, things = node.op == "each_list", node.op == "each_thing"
    if joined and cells_in and (picked := _picker(among)):
        return lambda s, e: sum(picked(cells_in(s)), ())

    def fields(s: State, e: Locals) -> tuple[Any, ...]:
        if not (candidates := items(s, e)):
            return ()
        assert cells_in
        cells = cells_in(s)
        found: list[Any] = []
        for item in candidates:
            if value := cells[item]:
                found += value if joined else (value,)
        meter.left -= len(candidates) + len(found)
        if meter.left < 0:
            meter.refill()
        return tuple(found)

    def results(s: State, e: Locals) -> tuple[Any, ...]:
        if not (candidates := items(s, e)):
            return ()
        found: list[Any] = []
        for item in candidates:
            e[slot] = item
            value = formulas[item](s, e)
            if joined:
                found += value
                meter.left -= len(value)
                if meter.left < 0:
                    meter.refill()
            elif value or not things:
                found.append(value)
        meter.left -= len(candidates)
        if meter.left < 0:
            meter.refill()
        return tuple(found)

    return fields if cells_in and (joined or things) else results


def distance(builder: "Builder", node: Node) -> Evaluator:
    slot, meter, (start, goal, neighbours) = node.slot, builder.meter, map(builder.build, node.args)

    def steps_between(s: State, e: Locals) -> int:
        wanted, ring, steps = goal(s, e), {start(s, e)}, 0
        reached = set(ring)
        while ring and wanted:
            if wanted in ring:
                return steps
            outer: list[int] = []
            for place in ring:
                e[slot] = place
                outer += neighbours(s, e)
            meter.spend(len(outer))
            ring = set(outer) - reached
            reached |= ring
            steps += 1
        return UNREACHABLE

    return steps_between


LOOPS = {"any": search, "all": search, "those": those, "each": each, "each_thing": each, "each_list": each}
