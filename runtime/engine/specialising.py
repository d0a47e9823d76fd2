"""Folds the body of a loop again for one item, so that all that is printed on the item is computed once.

When this happens depends on earlier games, so the result must evaluate the same things in the same order:
a part may draw by chance, note that a rule fired, or fault.
"""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from .errors import SIGNS_OF_DAMAGE
from .loops import has_direct_form
from .nodes import BINDERS, Node, constant

if TYPE_CHECKING:
    from .folding import Folder

MOST_NODES = 150_000  # for a whole scenario; it bounds the time and the memory
MOST_UNROLLED = 4
Known = Mapping[int, Node]


class Specialiser:
    def __init__(self, folder: "Folder") -> None:
        self.folder = folder
        self.nodes_left = MOST_NODES

    def for_item(self, body: Node, slot: int, item: Any) -> Node | None:
        if body.weight > self.nodes_left:
            return None
        meter = self.folder.builder.meter
        before = meter.left, meter.spent
        try:
            return self._given(body, {slot: constant(item)})
        except SIGNS_OF_DAMAGE:
            return None  # a branch that is never taken for this item reads a field that it lacks
        finally:
            meter.left, meter.spent = before

    def _given(self, node: Node, known: Known) -> Node:
        if node.op == "local":
            return known.get(node.slot, node)
        if node.free.isdisjoint(known):
            return node
        self.nodes_left -= 1
        if node.op in ("and", "or"):
            return _chain(node.op, (self._given(arg, known) for arg in node.args))
        if node.op in BINDERS:
            known = {slot: value for slot, value in known.items() if slot != node.slot}
        first = self._given(node.args[0], known)
        if first.is_constant and (decided := self._decided(node, first, known)):
            return decided
        args = [first, *(self._given(arg, known) for arg in node.args[1:])]
        if node.op == "call" and all(arg.is_constant for arg in args) and node.data[1].weight < self.nodes_left:
            body = self._given(node.data[1], dict(enumerate(args)))
            return Node("call", (), (self.folder.builder.build(body), body), reads=body.reads) if body.size else body
        return self.folder.make(node.op, args, node.data, node.slot, node.reads)

    def _decided(self, node: Node, first: Node, known: Known) -> Node | None:
        """What is left of a node whose first argument is constant."""
        if node.op == "if":
            return self._given(node.args[1 if first.data else 2], known)
        if node.op == "let":
            return self._given(node.args[1], {**known, node.slot: first})
        is_short = node.op in ("any", "all") and len(first.data) <= MOST_UNROLLED and self.nodes_left > 0
        if is_short and not has_direct_form(node):
            parts = (self._given(node.args[1], {**known, node.slot: constant(item)}) for item in first.data)
            return _chain("or" if node.op == "any" else "and", parts)
        return None


def _chain(op: str, parts: Iterable[Node]) -> Node:
    """An `and` or `or` of the parts, up to the first constant that decides it."""
    neutral = op == "and"
    kept: list[Node] = []
    for part in parts:
        if not part.is_constant or part.data != neutral:
            kept += part.args if part.op == op else [part]
            if part.is_constant:
                break
    return Node(op, kept) if len(kept) > 1 else kept[0] if kept else constant(neutral)
