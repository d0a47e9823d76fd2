"""The one walker over the code of a table. It knows the shape of each operation from its row."""

from collections.abc import Iterable, Iterator
from itertools import chain, repeat
from typing import Any

from .operations import EXPRESSIONS, STATEMENTS, Form, Operand, Operation
from .types import Code


def operands(operation: Operation, given: Iterable[Any]) -> Iterator[tuple[Operand, Any]]:
    """Each of the given operands, with what its row says of it."""
    row = operation.operands
    return zip(chain(row, repeat(row[-1])) if row and row[-1].repeats else row, given, strict=False)


def expressions_of(operation: Operation, given: Iterable[Any]) -> Iterator[Code]:
    """The expressions that stand directly among the given operands."""
    for operand, part in operands(operation, given):
        if operand.form is Form.EXPRESSION and part is not None:
            yield part
        elif operand.form is Form.ARGUMENTS:
            yield from part
        elif operand.form is Form.QUESTION:
            yield from (code for _, _, code in part["args"])
            yield from (part[key] for key in ("count", "between") if key in part)


def walk(expression: Code) -> Iterator[Code]:
    """An expression, and all that are inside it."""
    waiting = [expression]
    while waiting:
        yield (code := waiting.pop())
        if code[0] not in ("local", "const"):  # half of all code, with nothing inside
            waiting += reversed([*expressions_of(EXPRESSIONS[code[0]], code[1:])])


def statements_in(block: list[Code]) -> Iterator[Code]:
    """The statements of a block, and of the blocks inside them."""
    for statement in block:
        yield statement
        for operand, part in operands(STATEMENTS[statement[0]], statement[2:]):
            if operand.form is Form.BLOCK:
                yield from statements_in(part)


def expressions_in(block: list[Code]) -> Iterator[Code]:
    """Every expression in a block, however deep."""
    for statement in statements_in(block):
        for expression in expressions_of(STATEMENTS[statement[0]], statement[2:]):
            yield from walk(expression)
