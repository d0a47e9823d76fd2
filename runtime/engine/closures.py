"""Turns a linked expression into a closure `f(state, locals)`."""

from collections.abc import Callable
from typing import Any

from .limits import Meter
from .loops import LOOPS, distance
from .memory import Specialised, for_all, memory
from .nodes import Node, constant
from .operations import operations
from .shortcuts import shortcut
from .state import HOLDER, NOTHING, ZONE, Evaluator, Locals, State


class Builder:
    def __init__(self, specialise: Callable[[Node, int, Any], Node | None]) -> None:
        """`specialise` folds a node for one value of a local, if that can still be afforded."""
        self.meter = Meter()
        self.specialise = specialise
        self.operations = operations(self.meter)

    def build(self, node: Node) -> Evaluator:
        if node.op in self.operations:
            return self._operation(node)
        if node.op in LOOPS:
            return LOOPS[node.op](self, node)
        method: Callable[[Node], Evaluator] = getattr(self, f"_{node.op}")
        return method(node)

    def for_items(self, body: Node, slot: int) -> Specialised:
        """The closures of a loop's body, by item."""

        def for_item(item: Any) -> Evaluator | None:
            folded = self.specialise(body, slot, item)
            return self.build(folded) if folded else None

        return Specialised(self.build(body), for_item)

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
        if of.op == "list" and len(of.args) == 2:
            first, second = self._args(of)
            return lambda s, e: table[first(s, e), second(s, e)]
        key = self.build(of)
        return lambda s, e: table[key(s, e)]

    def _holder(self, node: Node) -> Evaluator:
        wanted, (of,) = node.data | {NOTHING}, node.args
        known, start = of.data if of.is_constant else NOTHING, self.build(of)

        def holder(s: State, e: Locals) -> Any:
            holders = s[HOLDER]
            piece = holders[known or start(s, e)]
            while piece not in wanted:
                piece = holders[piece]
            return piece

        return holder

    def _sees(self, node: Node) -> Evaluator:
        """Most pieces lie in open zones, where it does not matter who looks."""
        knowledge, (viewer, of), sought = node.data, self._args(node), node.args[1]
        known, seen = sought.data if sought.is_constant else NOTHING, knowledge.zone_seen

        def sees(s: State, e: Locals) -> Any:
            piece = known or of(s, e)
            while piece:
                if seen[s[ZONE][piece]] != "open":
                    return knowledge.sees(s, viewer(s, e), piece)
                piece = s[HOLDER][piece]
            return True

        return sees

    # Operators

    def _operation(self, node: Node) -> Evaluator:
        if direct := shortcut(self, node):
            return direct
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

    def _and(self, node: Node) -> Evaluator:
        parts = self._args(node)
        if len(parts) == 2:
            first, second = parts
            return lambda s, e: first(s, e) and second(s, e)

        if len(parts) == 3:
            first, second, third = parts
            return lambda s, e: first(s, e) and second(s, e) and third(s, e)

        if len(parts) == 4:
            first, second, third, fourth = parts
            return lambda s, e: first(s, e) and second(s, e) and third(s, e) and fourth(s, e)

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
        if node.args[1].is_constant and node.args[2].is_constant:
            one, other = node.args[1].data, node.args[2].data
            return lambda s, e: one if condition(s, e) else other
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
        (formula, body), args, meter = node.data, self._args(node), self.meter
        spare = [NOTHING] * (body.size - len(args))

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
        special = set(only_for)
        key_of = self.build(key) if key else None

        def in_force(s: State, own: Locals) -> list[tuple[Any, ...]]:
            tried = [each for each, one in zip(modifiers, only_for, strict=True) if one in (None, own[0])]
            meter.spend(len(modifiers))
            return [
                (change, each, applies, amount)
                for change, holders, applies, amount in tried
                for each in holders(s, own)
            ]

        active = memory(for_all(in_force), frozenset().union(*(holders.reads for holders in node.args[1::3])), 0)

        def modified(s: State, e: Locals) -> Any:
            value, own = base(s, e), key_of and key_of(s, e)
            for change, e[slot], applies, amount in active(s, own if own in special else None):
                meter.spend(1)
                if applies(s, e):
                    value = change(value, amount(s, e))
            return value

        return modified


def _guard(condition: Node, own_slot: int) -> tuple[Node, Any] | None:
    """If it starts by asking that something printed on a parameter has one value: that look-up, and the value."""
    test = condition.conjuncts()[0]
    if test.op != "==" or test.args[0].op != "lookup" or not test.args[1].is_constant or own_slot in test.free:
        return None
    return (test.args[0], test.args[1].data) if test.args[0].args[0].op == "local" else None


def _same_lookup(one: Node, other: Node) -> bool:
    return one.data is other.data and one.args[0].slot == other.args[0].slot
