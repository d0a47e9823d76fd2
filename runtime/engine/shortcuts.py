"""Closures for the commonest shapes of operators. Calls are the main cost, so each saves one or more."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from .nodes import Node
from .state import NOTHING, Evaluator, Locals, State

if TYPE_CHECKING:
    from .closures import Builder

FEW = 8  # a list of more is searched faster as a set

WITH_CONSTANT: dict[str, Callable[[Evaluator, Any], Evaluator]] = {
    "==": lambda left, value: lambda s, e: left(s, e) == value,
    "!=": lambda left, value: lambda s, e: left(s, e) != value,
    "<": lambda left, value: lambda s, e: left(s, e) < value,
    "<=": lambda left, value: lambda s, e: left(s, e) <= value,
    ">": lambda left, value: lambda s, e: left(s, e) > value,
    ">=": lambda left, value: lambda s, e: left(s, e) >= value,
    "in": lambda left, value: lambda s, e: left(s, e) in value,
}


def shortcut(builder: "Builder", node: Node) -> Evaluator | None:
    if node.op in WITH_CONSTANT:
        return _comparison(builder, node)
    if node.op == "join":
        return _join(builder, node)
    if node.op == "not":
        (test,) = node.args
        if _is_one_cell(test):
            column, piece = test.data, test.args[0].data
            return lambda s, e: not s[column][piece]
        holds = builder.build(test)
        return lambda s, e: not holds(s, e)
    if node.op == "count" and _is_one_cell(node.args[0]):
        column, piece = node.args[0].data, node.args[0].args[0].data
        return lambda s, e: len(s[column][piece])
    if node.op == "list" and len(node.args) == 1:
        only = builder.build(node.args[0])
        return lambda s, e: (only(s, e),)
    return None


def _is_one_cell(node: Node) -> bool:
    return node.op == "read" and node.args[0].is_constant


def _comparison(builder: "Builder", node: Node) -> Evaluator | None:
    op, (left, right) = node.op, node.args
    if right.is_constant:
        value = frozenset(right.data) if op == "in" and len(right.data) > FEW else right.data
        if op in ("==", "!=") and left.op == "read" and left.args[0].op in ("const", "local"):
            return _field_against(left, value, op == "==")
        return WITH_CONSTANT[op](builder.build(left), value)
    if left.is_constant and _is_one_cell(right) and op in ("in", "<="):
        value, column, piece = left.data, right.data, right.args[0].data
        return (lambda s, e: value in s[column][piece]) if op == "in" else (lambda s, e: value <= s[column][piece])
    if op not in ("in", "=="):
        return None
    second, value, slot = builder.build(right), left.data, left.slot
    if op == "in" and left.is_constant:
        return lambda s, e: value in second(s, e)
    if op == "in" and left.op == "local":
        return lambda s, e: e[slot] in second(s, e)
    first = builder.build(left)
    return (lambda s, e: first(s, e) in second(s, e)) if op == "in" else (lambda s, e: first(s, e) == second(s, e))


def _field_against(field: Node, value: Any, equal: bool) -> Evaluator:
    column, piece, slot = field.data, field.args[0].data, field.args[0].slot
    if field.args[0].is_constant:
        return (lambda s, e: s[column][piece] == value) if equal else (lambda s, e: s[column][piece] != value)
    return (lambda s, e: s[column][e[slot]] == value) if equal else (lambda s, e: s[column][e[slot]] != value)


def _source(items: Node) -> tuple[int, int]:
    """The column and piece of a cell that the list is made from, if any. Most are empty, and then so is the list."""
    while items.op in ("those", "each", "each_thing", "each_list"):
        items = items.args[0]
    return (items.data, items.args[0].data) if _is_one_cell(items) else (0, NOTHING)


def _join(builder: "Builder", node: Node) -> Evaluator:
    tails = []
    while node.op == "join":
        node, tail = node.args
        tails.append(tail)
    head, meter = builder.build(node), builder.meter
    rest = [(builder.build(tail), *_source(tail)) for tail in reversed(tails)]

    def joined(s: State, e: Locals) -> Any:
        items = head(s, e)
        for tail, column, piece in rest:
            if (not piece or s[column][piece]) and (more := tail(s, e)):
                items += more
                meter.left -= len(items)
                if meter.left < 0:
                    meter.refill()
        return items

    return joined
