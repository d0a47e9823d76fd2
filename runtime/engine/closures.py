"""Turns a linked expression into a closure `f(state, locals)`.

Calls are the main cost, so the commonest shapes (a constant or a local as an operand) get their own closure.
"""

from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import Any

from .limits import Meter, out_of_steps
from .nodes import Node
from .operations import operations
from .state import HOLDER, LASTING, NOTHING, Evaluator, Locals, State

UNREACHABLE = 999_999


class Builder:
    def __init__(self) -> None:
        self.meter = Meter()
        self.operations = operations(self.meter)

    def build(self, node: Node) -> Evaluator:
        if node.op in self.operations:
            return self._operation(node)
        method: Callable[[Node], Evaluator] = getattr(self, f"_{node.op}")
        return method(node)

    def _args(self, node: Node) -> list[Evaluator]:
        return [self.build(arg) for arg in node.args]

    # Leaves and fields

    def _const(self, node: Node) -> Evaluator:
        value = node.data
        return lambda s, e: value

    def _local(self, node: Node) -> Evaluator:
        slot = node.slot
        return lambda s, e: e[slot]

    def _read(self, node: Node) -> Evaluator:
        column, (of,) = node.data, node.args
        piece, slot = of.data, of.slot
        if of.is_constant:
            return lambda s, e: s[column][piece]
        if of.op == "local":
            return lambda s, e: s[column][e[slot]]
        owner = self.build(of)
        return lambda s, e: s[column][owner(s, e)]

    def _lookup(self, node: Node) -> Evaluator:
        table, (of,) = node.data, node.args
        slot = of.slot
        if of.op == "local":
            return lambda s, e: table[e[slot]]
        key = self.build(of)
        return lambda s, e: table[key(s, e)]

    def _holder(self, node: Node) -> Evaluator:
        wanted, start = node.data | {NOTHING}, self.build(node.args[0])

        def holder(s: State, e: Locals) -> Any:
            holders = s[HOLDER]
            piece = holders[start(s, e)]
            while piece not in wanted:
                piece = holders[piece]
            return piece

        return holder

    # Operators

    def _operation(self, node: Node) -> Evaluator:
        if shortcut := self._shortcut(node):
            return shortcut
        function, args = self.operations[node.op], self._args(node)
        if len(args) == 1:
            (only,) = args
            return lambda s, e: function(only(s, e))
        if len(args) == 2:
            left, right = args
            if node.args[1].is_constant:
                value = node.args[1].data
                return lambda s, e: function(left(s, e), value)
            return lambda s, e: function(left(s, e), right(s, e))
        return lambda s, e: function(*[arg(s, e) for arg in args])

    def _shortcut(self, node: Node) -> Evaluator | None:
        if node.op == "in":
            item, items = node.args
            slot, value, among = item.slot, item.data, self.build(items)
            if item.op == "local":
                return lambda s, e: e[slot] in among(s, e)
            if item.is_constant:
                return lambda s, e: value in among(s, e)
            sought = self.build(item)
            return lambda s, e: sought(s, e) in among(s, e)
        if node.op in ("==", "!="):
            left, right = node.args
            if right.is_constant and left.op == "read" and left.args[0].op == "local":
                column, slot, value = left.data, left.args[0].slot, right.data
                if node.op == "==":
                    return lambda s, e: s[column][e[slot]] == value
                return lambda s, e: s[column][e[slot]] != value
        return None

    def _and(self, node: Node) -> Evaluator:
        parts = self._args(node)
        if len(parts) == 2:
            first, second = parts
            return lambda s, e: first(s, e) and second(s, e)

        def every_part(s: State, e: Locals) -> bool:
            for part in parts:  # noqa: SIM110 (a generator is twice as slow)
                if not part(s, e):
                    return False
            return True

        return every_part

    def _or(self, node: Node) -> Evaluator:
        parts = self._args(node)

        def some_part(s: State, e: Locals) -> bool:
            for part in parts:  # noqa: SIM110
                if part(s, e):
                    return True
            return False

        return some_part

    def _if(self, node: Node) -> Evaluator:
        condition, then, otherwise = self._args(node)
        return lambda s, e: then(s, e) if condition(s, e) else otherwise(s, e)

    # Loops

    def _any(self, node: Node, decisive: bool = True) -> Evaluator:
        slot, meter, (items, test) = node.slot, self.meter, self._args(node)

        def search(s: State, e: Locals) -> bool:
            candidates = items(s, e)
            meter.left -= len(candidates)
            if meter.left < 0:
                raise out_of_steps()
            for e[slot] in candidates:
                if test(s, e) == decisive:
                    return decisive
            return not decisive

        return search

    def _all(self, node: Node) -> Evaluator:
        return self._any(node, decisive=False)

    def _those(self, node: Node) -> Evaluator:
        slot, meter, (items, test) = node.slot, self.meter, self._args(node)

        def those(s: State, e: Locals) -> tuple[Any, ...]:
            candidates = items(s, e)
            meter.left -= len(candidates)
            if meter.left < 0:
                raise out_of_steps()
            kept = []
            for item in candidates:
                e[slot] = item
                if test(s, e):
                    kept.append(item)
            return tuple(kept)

        return those

    def _each(self, node: Node) -> Evaluator:
        slot, meter, (items, result) = node.slot, self.meter, self._args(node)
        flatten, things = node.op == "each_list", node.op == "each_thing"

        def each(s: State, e: Locals) -> tuple[Any, ...]:
            candidates = items(s, e)
            if not candidates:
                return ()
            results: list[Any] = []
            for e[slot] in candidates:
                value = result(s, e)
                if flatten:
                    results += value
                    meter.spend(len(value))
                elif value or not things:
                    results.append(value)
            meter.spend(len(candidates))
            return tuple(results)

        return each

    _each_thing = _each

    def _each_list(self, node: Node) -> Evaluator:
        items, result = node.args
        of_each = result.op == "read" and result.args[0].is_local(node.slot)
        if of_each and items.is_constant and 1 < len(items.data) < 100:
            column, cells = result.data, itemgetter(*items.data)
            return lambda s, e: sum(cells(s[column]), ())
        return self._each(node)

    def _distance(self, node: Node) -> Evaluator:
        slot, meter, (start, goal, neighbours) = node.slot, self.meter, self._args(node)

        def distance(s: State, e: Locals) -> int:
            wanted, ring, steps = goal(s, e), [start(s, e)], 0
            reached = set(ring)
            while ring and wanted:
                if wanted in reached:
                    return steps
                outer: list[int] = []
                for e[slot] in ring:
                    outer += neighbours(s, e)
                meter.spend(len(outer))
                ring = list(set(outer) - reached)
                reached.update(ring)
                steps += 1
            return UNREACHABLE

        return distance

    # Named values

    def _let(self, node: Node) -> Evaluator:
        slot, (value, body) = node.slot, self._args(node)

        def let(s: State, e: Locals) -> Any:
            e[slot] = value(s, e)
            return body(s, e)

        return let

    def _call(self, node: Node) -> Evaluator:
        (formula, size), args, meter = node.data, self._args(node), self.meter
        spare = [NOTHING] * (size - len(args))

        def call(s: State, e: Locals) -> Any:
            meter.spend(1)
            return formula(s, [arg(s, e) for arg in args] + spare)

        return call

    def _apply(self, node: Node) -> Evaluator:
        """A function of the engine that needs the state."""
        function, args = node.data, self._args(node)
        if len(args) == 2:
            first, second = args
            return lambda s, e: function(s, first(s, e), second(s, e))
        return lambda s, e: function(s, *[arg(s, e) for arg in args])

    def _modified(self, node: Node) -> Evaluator:
        slot, meter, (base, *rest) = node.slot, self.meter, self._args(node)
        changes = [self.operations[change] for change, _ in node.data]
        modifiers = list(zip(changes, rest[0::3], rest[1::3], rest[2::3], strict=True))

        def modified(s: State, e: Locals) -> Any:
            value = base(s, e)
            for change, holders, applies, amount in modifiers:
                for e[slot] in holders(s, e):  # noqa: B020
                    meter.spend(1)
                    if applies(s, e):
                        value = change(value, amount(s, e))
            return value

        return modified

    def _remembered(self, node: Node) -> Evaluator:
        return remembered(self.build(node.args[0]), node.reads)


def remembered(compute: Evaluator, columns: Iterable[int]) -> Evaluator:
    """Computes again only when one of the columns has changed. The result may depend on no local."""
    # With at least two items the key is a tuple, which compares its columns by identity first.
    key_of = itemgetter(LASTING, *sorted(columns) or [LASTING])
    last: tuple[Any, Any] = (None, None)

    def recall(s: State, e: Locals) -> Any:
        nonlocal last
        key, (known_key, value) = key_of(s), last
        if key != known_key:
            value = compute(s, e)
            last = key, value
        return value

    return recall
