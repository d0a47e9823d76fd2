"""Builds nodes, and computes at once all that cannot change during a game."""

from collections.abc import Iterable, Mapping
from typing import Any

from .closures import Builder
from .errors import RuleFault
from .memory import Precomputed
from .nodes import BINDERS, Node, Slots, constant, local
from .specialising import Specialiser
from .state import CHANCE, NOTHING


class Folder:
    def __init__(self) -> None:
        self.builder = Builder(Specialiser(self).for_item)

    def make(
        self, op: str, args: Iterable[Node] = (), data: Any = None, slot: int = -1, reads: Iterable[int] = ()
    ) -> Node:
        node = Node(op, args, data, slot, reads)
        if op in ("and", "or"):
            node = self._connective(node)
        elif op == "if" and node.args[0].is_constant:
            return node.args[1 if node.args[0].data else 2]
        elif op == "those" and node.args[1].is_constant and node.args[1].data:
            return node.args[0]
        elif op in ("any", "all") and node.args[0].is_constant and not node.args[0].data:
            return constant(op == "all")
        elif op == "join" and (empty := [arg.is_constant and not arg.data for arg in node.args]) != [False, False]:
            return node.args[empty[0]]
        elif op in ("==", "!=") and node.args[0].op == "those" and node.args[1].is_constant and node.args[1].data == ():
            found = self.make("any", node.args[0].args, slot=node.args[0].slot)
            return found if op == "!=" else self.make("not", [found])
        elif op == "lookup" and (inner := node.args[0]).op == "lookup":
            node = Node(op, inner.args, Precomputed(lambda key: data[inner.data[key]]), reads=node.reads)
        elif op == "modified":
            node = _without_idle_modifiers(node)
        if node.reads or node.free or node.is_constant:
            return node
        try:
            return constant(self.builder.build(node)([], [NOTHING] * node.size))
        except RuleFault:
            # It may never be evaluated. If it is, the fault is reported then, with its place.
            return Node(op, node.args, data, slot, [CHANCE])

    def _connective(self, node: Node) -> Node:
        neutral = node.op == "and"
        parts = [part for arg in node.args for part in (arg.args if arg.op == node.op else (arg,))]
        if any(part.is_constant and part.data != neutral for part in parts):
            return constant(not neutral)
        parts = [part for part in parts if not part.is_constant]
        if len(parts) < 2:
            return parts[0] if parts else constant(neutral)
        return Node(node.op, parts)

    def substitute(self, node: Node, bindings: Mapping[int, Node], slots: Slots) -> Node:
        """Moves a node into another routine, with other nodes in place of its free locals."""
        if node.op == "local":
            return bindings.get(node.slot, node)
        if node.is_constant:
            return node
        slot = node.slot
        if node.op in BINDERS:
            slot = slots.fresh()
            bindings = {**bindings, node.slot: local(slot)}
        args = [self.substitute(arg, bindings, slots) for arg in node.args]
        return self.make(node.op, args, node.data, slot, node.reads)

    def inline(self, body: Node, args: list[Node], slots: Slots) -> Node:
        """The body with its first locals bound to the arguments, each of which is evaluated once."""
        bindings, kept = {}, []
        loops = any(each.op in BINDERS for each in body.walk())
        for index, arg in enumerate(args):
            uses = sum(each.is_local(index) for each in body.walk())
            if arg.op in ("const", "local") or (uses == 1 and not loops and CHANCE not in arg.reads):
                bindings[index] = arg
            else:
                bindings[index] = local(slots.fresh())
                kept.append((bindings[index].slot, arg))
        node = self.substitute(body, bindings, slots)
        for slot, arg in reversed(kept):
            node = self.make("let", [arg, node], slot=slot)
        return node


def _without_idle_modifiers(node: Node) -> Node:
    base, *rest = node.args
    changes, args = [], [base]
    for change, holders, condition, amount in zip(node.data, rest[0::3], rest[1::3], rest[2::3], strict=True):
        if not condition.is_constant or condition.data:
            changes.append(change)
            args += [holders, condition, amount]
    return Node("modified", args, changes, node.slot) if changes else base
