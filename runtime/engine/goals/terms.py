"""Builds and takes apart the expressions that estimates are made of."""

from collections.abc import Iterable, Mapping

from ..link.linker import Linker
from ..link.nodes import Node, Slots, constant, local
from ..state.columns import CHANCE, Items
from ..table.types import item_type

SEAT = 0  # the local for the seat whose distance it is
FIRST_FREE_SLOT = 100_000  # above those of any routine
ZERO, TRUE, FALSE, NONE = constant(0), constant(True), constant(False), constant(())
# What only chance can tell. An estimate never evaluates it.
UNKNOWN = Node("random", [NONE], reads=[CHANCE])
ARITHMETIC = {"+", "-", "*", "/", "mod", "sum", "min", "max", "count", "distance", "position", "at least", "at most"}


def is_unknown(node: Node) -> bool:
    return CHANCE in node.reads


def is_same(one: Node, other: Node) -> bool:
    if (one.op, one.slot, len(one.args)) != (other.op, other.slot, len(other.args)) or one.data != other.data:
        return False
    return all(map(is_same, one.args, other.args))


class Terms:
    """All locals that it hands out are different, so its expressions can stand inside each other."""

    def __init__(self, linker: Linker) -> None:
        self.linker, self.world, self.make = linker, linker.world, linker.make
        self.slots = Slots(FIRST_FREE_SLOT)
        self.ranges: dict[int, Items] = {SEAT: self.world.seats}  # all that a local may be, where that is known

    def bound(self, node: Node, bindings: Mapping[int, Node]) -> Node:
        return self.linker.simplifier.substitute(node, bindings, self.slots)

    def replaced(self, node: Node, part: Node, other: Node) -> Node:
        if is_same(node, part):
            return other
        if not part.reads <= node.reads or not node.args:
            return node
        return self.rebuilt(node, [self.replaced(arg, part, other) for arg in node.args])

    def rebuilt(self, node: Node, args: list[Node]) -> Node:
        """With other arguments. It no longer depends on what only the old ones read."""
        own = node.reads.difference(*(arg.reads for arg in node.args))
        if node.op in ("read", "call"):
            own = node.data.body.reads if node.op == "call" else frozenset({node.data})
        is_stateful = node.op in ("holder", "knows", "notices", "exists", "random")
        return self.make(node.op, args, node.data, node.slot, node.reads if is_stateful else own)

    def opened(self, node: Node) -> Node:
        """With the values that it starts with written out."""
        while node.op in ("call", "let", "located") and node.reads:
            if node.op == "call":
                slots = [slot for slot, _ in node.data.params]
                node = self.bound(node.data.body, dict(zip(slots, node.args, strict=True)))
            else:
                node = self.bound(node.args[1], {node.slot: node.args[0]}) if node.op == "let" else node.args[0]
        return node

    # What a node can be

    def field_of(self, node: Node) -> dict[str, str]:
        """The declaration of the field that it reads, if it does."""
        return self.world.catalogue.fields[self.world.field_at[node.data]] if node.op == "read" else {}

    def is_number(self, node: Node) -> bool:
        node = self.opened(node)
        if node.op in ("modified", "if"):
            return any(map(self.is_number, node.args[:1] if node.op == "modified" else node.args[1:]))
        return node.op in ARITHMETIC or self.field_of(node).get("type") == "number"

    def items_of(self, node: Node) -> Items:
        """All that a list may ever hold, or nothing if that is not known."""
        node = self.opened(node)
        if node.is_constant:
            return tuple(sorted(node.data) if isinstance(node.data, frozenset) else node.data)
        if (kind := item_type(self.field_of(node).get("type", ""))) in self.world.catalogue.kinds:
            return self.world.pieces(kind or "")
        parts = {"join": node.args, "each_list": node.args[1:], "those": node.args[:1], "without": node.args[:1]}
        return tuple(dict.fromkeys(item for part in parts.get(node.op, ()) for item in self.items_of(part)))

    def values_of(self, node: Node) -> Items:
        return (node.data,) if node.is_constant else self.ranges.get(node.slot, ()) if node.op == "local" else ()

    def item(self, items: Node) -> Node:
        """A new local, for the items of a list."""
        self.ranges[slot := self.slots.fresh()] = self.items_of(items)
        return local(slot)

    # New nodes

    def negated(self, node: Node) -> Node:
        return node.args[0] if node.op == "not" else self.make("not", [node])

    def when(self, test: Node, then: Node, otherwise: Node) -> Node:
        return then if then is otherwise else self.make("if", [test, then, otherwise])

    def total(self, parts: Iterable[Node]) -> Node:
        return self._folded("+", [each for each in parts if not each.is_constant or each.data] or [ZERO])

    def least(self, parts: Iterable[Node]) -> Node:
        return self._folded("at most", list(parts))

    def joined(self, lists: Iterable[Node]) -> Node:
        return self._folded("join", [NONE, *lists])

    def times(self, node: Node, factor: int) -> Node:
        return self.make("*", [node, constant(factor)])

    def lowest(self, numbers: Node, limit: int) -> Node:
        return self.make("min", [self.make("join", [numbers, constant((limit,))])])

    def loop(self, op: str, item: Node, items: Node, body: Node) -> Node:
        return self.make(op, [items, body], slot=item.slot)

    def _folded(self, op: str, parts: list[Node]) -> Node:
        if len(parts) == 1:
            return parts[0]
        return self.make(op, [self._folded(op, parts[: len(parts) // 2]), self._folded(op, parts[len(parts) // 2 :])])
