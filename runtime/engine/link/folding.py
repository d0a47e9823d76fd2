"""Builds nodes, and computes at once all that cannot change during a game."""

from collections.abc import Callable, Iterable, Mapping

from ..errors import RuleFault
from ..state.columns import CHANCE, Value
from .nodes import BINDERS, Node, Slots, constant, local

# Evaluates a node that reads no state, given its first locals.
Evaluate = Callable[..., Value]


class Simplifier:
    """Makes each node in its simplest form."""

    def __init__(self, evaluate: Evaluate) -> None:
        self.evaluate = evaluate

    def make(
        self, op: str, args: Iterable[Node] = (), data: Value = None, slot: int = -1, reads: Iterable[int] = ()
    ) -> Node:
        node = Node(op, args, data, slot, reads)
        if op in ("and", "or"):
            node = _connective(node)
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
        elif op == "in" and node.args[1].is_constant and isinstance(node.args[1].data, tuple):
            node = Node(op, [node.args[0], constant(frozenset(node.args[1].data))], data, reads=reads)
        elif op == "lookup" and (inner := node.args[0]).op == "lookup":
            node = Node(op, inner.args, inner.data + data, reads=node.reads)
        elif op == "modified":
            node = _without_idle_modifiers(node)
        if node.reads or node.free or node.is_constant:
            return node
        try:
            return constant(self.evaluate(node))
        except (RuleFault, IndexError):
            # It may never be evaluated, as a field that `is` guards is not. If it is, the fault is reported then.
            return Node(node.op, node.args, node.data, node.slot, [CHANCE])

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
        bindings, kept, parts = {}, [], list(body.walk())
        loops = any(each.op in BINDERS for each in parts)
        for index, arg in enumerate(args):
            if arg.op in ("const", "local") or (
                not loops and CHANCE not in arg.reads and sum(each.is_local(index) for each in parts) == 1
            ):
                bindings[index] = arg
            else:
                bindings[index] = local(slots.fresh())
                kept.append((bindings[index].slot, arg))
        node = self.substitute(body, bindings, slots)
        for slot, arg in reversed(kept):
            node = self.make("let", [arg, node], slot=slot)
        return node


def _connective(node: Node) -> Node:
    neutral = node.op == "and"
    parts = [part for arg in node.args for part in (arg.args if arg.op == node.op else (arg,))]
    if any(part.is_constant and part.data != neutral for part in parts):
        return constant(not neutral)
    parts = [part for part in parts if not part.is_constant]
    if len(parts) < 2:
        return parts[0] if parts else constant(neutral)
    return Node(node.op, parts)


def _without_idle_modifiers(node: Node) -> Node:
    base, *rest = node.args
    changes, args = [], [base]
    for change, instances, condition, amount in zip(node.data, rest[0::3], rest[1::3], rest[2::3], strict=True):
        if not condition.is_constant or condition.data:
            changes.append(change)
            args += [instances, condition, amount]
    return Node("modified", args, changes, node.slot) if changes else base
