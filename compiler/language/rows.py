"""Lowers a plain function or effect from its row among the engine's operations, with no code of its own."""

from collections.abc import Sequence
from typing import Any

from vlastovka.runtime.engine.table.code import operands
from vlastovka.runtime.engine.table.operations import EXPRESSIONS, STATEMENTS, Operation, Reads
from vlastovka.runtime.engine.table.types import Code, item_type

from ..messages import say
from ..types import BROKEN, NUMBER, Type, list_of
from . import expressions as check
from . import functions, names
from .scope import Scope, Typed

# What `T` and `K` stand for in one use of a row.
Bound = dict[str, Type]
VARIABLES = ("T", "K")


def function(scope: Scope, name: Any, hint: Type | None, *given: Any) -> Typed:
    operation = EXPRESSIONS[name]
    if operation.reads is Reads.CHANCE and not scope.effects:
        fix = say("Draw it with `let` in an effect, and keep the result in a field.")
        return scope.error(name, "chance", say("Chance can be used only in an effect."), fix)
    item = item_type(operation.gives) or operation.gives
    # What is wanted of the result tells something of the operands only if it is made of them.
    codes, bound = _operands(scope, operation, given, hint if item in VARIABLES else None)
    if operation.reads and scope.fixed:
        return names.too_early(scope, name)
    gives = bound.get(item) or Type(item)
    is_list = item != operation.gives and gives != BROKEN
    return Typed([operation.name, *codes], list_of(gives) if is_list else gives)


def effect(scope: Scope, name: str, given: Sequence[Any]) -> Code:
    """Without its site."""
    return [name, *_operands(scope, STATEMENTS[name], given, None)[0]]


def _operands(scope: Scope, operation: Operation, given: Sequence[Any], hint: Type | None) -> tuple[list[Any], Bound]:
    bound: Bound = {}
    codes = [
        None if node is None else _operand(scope, node, operand.type, bound, hint).code
        for operand, node in operands(operation, given)
    ]
    return codes, bound


def _operand(scope: Scope, node: Any, written: str, bound: Bound, hint: Type | None) -> Typed:
    """Where a list of anything but numbers is wanted, one item will do."""
    item = item_type(written) or written
    is_list = item != written
    if item == "piece":
        value = check.infer(scope, node)
        return (
            check.as_list(functions.piece(scope, node, value)) if is_list else functions.one_piece(scope, node, value)
        )
    if item in VARIABLES and item not in bound:
        value = check.infer_list(scope, node, hint) if is_list else check.infer(scope, node, hint)
        bound[item] = value.type.element if is_list else value.type
        return value
    wanted = bound.get(item) or Type(item)
    if not is_list:
        return check.expect(scope, node, wanted)
    return check.expect(scope, node, list_of(NUMBER)) if item == "number" else check.expect_list(scope, node, wanted)
