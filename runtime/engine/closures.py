"""Turns a linked expression into a closure `f(state, locals)`.

Calls are the main cost, so the commonest shapes (a constant or a local as an operand) get their own closure.
"""

from collections.abc import Callable
from typing import Any

from .limits import Meter
from .loops import LOOPS, distance
from .memory import Precomputed, remembered
from .nodes import Node, constant
from .operations import operations
from .state import HOLDER, NOTHING, Evaluator, Locals, State

FEW = 8  # a list of more is searched faster as a set


class Builder:
    def __init__(self) -> None:
        self.meter = Meter()
        self.operations = operations(self.meter)

    def build(self, node: Node) -> Evaluator:
        if node.op in self.operations:
            return self._operation(node)
        if node.op in LOOPS:
            return LOOPS[node.op](self, node)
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
        wanted, (of,) = node.data | {NOTHING}, node.args
        slot, start = of.slot if of.op == "local" else None, self.build(of)

        def holder(s: State, e: Locals) -> Any:
            holders = s[HOLDER]
            piece = holders[start(s, e) if slot is None else e[slot]]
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
            if node.args[0].is_constant:
                value = node.args[0].data
                return lambda s, e: function(value, right(s, e))
            return lambda s, e: function(left(s, e), right(s, e))
        return lambda s, e: function(*[arg(s, e) for arg in args])

    def _shortcut(self, node: Node) -> Evaluator | None:
        if node.op == "in":
            item, items = node.args
            if items.is_constant and len(items.data) > FEW:
                items = constant(frozenset(items.data))
            slot, value, among = item.slot, item.data, self.build(items)
            if item.op == "local":
                return lambda s, e: e[slot] in among(s, e)
            if item.is_constant:
                return lambda s, e: value in among(s, e)
            sought = self.build(item)
            return lambda s, e: sought(s, e) in among(s, e)
        if node.op == "list" and len(node.args) == 1:
            (only,) = self._args(node)
            return lambda s, e: (only(s, e),)
        if node.op == "join":
            (head, tail), join = self._args(node), self.operations["join"]
            return lambda s, e: (
                (join(start, end) if (end := tail(s, e)) else start) if (start := head(s, e)) else tail(s, e)
            )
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

        if len(parts) == 3:
            first, second, third = parts
            return lambda s, e: first(s, e) and second(s, e) and third(s, e)

        def every_part(s: State, e: Locals) -> bool:
            for part in parts:  # noqa: SIM110 (a generator is twice as slow)
                if not part(s, e):
                    return False
            return True

        return every_part

    def _or(self, node: Node) -> Evaluator:
        parts = self._args(node)

        if len(parts) == 2:
            first, second = parts
            return lambda s, e: first(s, e) or second(s, e)

        def some_part(s: State, e: Locals) -> bool:
            for part in parts:  # noqa: SIM110
                if part(s, e):
                    return True
            return False

        return some_part

    def _if(self, node: Node) -> Evaluator:
        condition, then, otherwise = self._args(node)
        return lambda s, e: then(s, e) if condition(s, e) else otherwise(s, e)

    def _distance(self, node: Node) -> Evaluator:
        return distance(self, node)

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

    def _recall(self, node: Node) -> Evaluator:
        recall, of = node.data, node.args[0] if node.args else constant(NOTHING)
        value, slot, argument = of.data, of.slot, self.build(of)
        if of.is_constant:
            return lambda s, e: recall(s, value)
        if of.op == "local":
            return lambda s, e: recall(s, e[slot])
        return lambda s, e: recall(s, argument(s, e))

    def _apply(self, node: Node) -> Evaluator:
        """A function of the engine that needs the state."""
        function, args = node.data, self._args(node)
        if len(args) == 2:
            first, second = args
            return lambda s, e: function(s, first(s, e), second(s, e))
        return lambda s, e: function(s, *[arg(s, e) for arg in args])

    def _modified(self, node: Node) -> Evaluator:
        slot, meter, (base, *rest) = node.slot, self.meter, self._args(node)
        changes = [self.operations[change] for change in node.data]
        modifiers = list(zip(changes, rest[0::3], rest[1::3], rest[2::3], strict=True))
        # A card's rule about itself is looked up by the card, and not tried on every other.
        guards = [_guard(condition, slot) for condition in node.args[2::3]]
        key = next((each[0] for each in guards if each), None)
        only_for = [each[1] if each and key and _same_lookup(each[0], key) else None for each in guards]
        general = [each for each, one in zip(modifiers, only_for, strict=True) if one is None]
        special = set(only_for)
        those_for = Precomputed(
            lambda own: (
                [each for each, one in zip(modifiers, only_for, strict=True) if one in (None, own)]
                if own in special
                else general
            )
        )
        key_of = self.build(key) if key else None

        def modified(s: State, e: Locals) -> Any:
            value, tried = base(s, e), those_for[key_of(s, e)] if key_of else modifiers
            meter.spend(len(tried))
            for change, holders, applies, amount in tried:
                for holder in holders(s, e):
                    e[slot] = holder
                    meter.left -= 1
                    if applies(s, e):
                        value = change(value, amount(s, e))
            return value

        return modified

    def _remembered(self, node: Node) -> Evaluator:
        return remembered(self.build(node.args[0]), node.reads)


def _guard(condition: Node, own_slot: int) -> tuple[Node, Any] | None:
    """If it starts by asking that something printed on a parameter has one value: that look-up, and the value."""
    test = condition.conjuncts()[0]
    if test.op != "==" or test.args[0].op != "lookup" or not test.args[1].is_constant or own_slot in test.free:
        return None
    return (test.args[0], test.args[1].data) if test.args[0].args[0].op == "local" else None


def _same_lookup(one: Node, other: Node) -> bool:
    return one.data is other.data and one.args[0].slot == other.args[0].slot
