"""The locals of some code of the table, and the types of its expressions, by which their values are named."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..state.columns import Value
from ..table.code import operands
from ..table.operations import EXPRESSIONS, Form
from ..table.types import Code, Json, item_type, map_types

UNKNOWN = "nothing"
LETTERS = "xyzuvw"


@dataclass(frozen=True)
class Bindings:
    """What the locals hold, by their numbers in the table."""

    names: tuple[str, ...]  # of the first ones. A table keeps no names for the others
    types: dict[int, str]
    values: dict[int, Value]
    kept: Sequence[str] = ()  # the types of what a lasting rule has kept

    @classmethod
    def of(cls, params: Sequence[Json], args: Sequence[Value], kept: Sequence[str] = ()) -> "Bindings":
        types = {slot: param["type"] for slot, param in enumerate(params)}
        return cls(tuple(param["name"] for param in params), types, dict(enumerate(args)), kept)

    def with_local(self, slot: int, type_: str, value: Value = None) -> "Bindings":
        return Bindings(self.names, self.types | {slot: type_}, self.values | {slot: value}, self.kept)

    def name(self, slot: int) -> str:
        if slot < len(self.names):
            return self.names[slot]
        turn, letter = divmod(slot - len(self.names), len(LETTERS))
        return LETTERS[letter] + (str(turn + 1) if turn else "")


def type_of(table: Json, code: Code, bindings: Bindings) -> str:
    """It is exact only so far as to tell numbers, pieces and designs apart."""
    op, *given = code
    operation = EXPRESSIONS[op]
    if op == "design":
        return "design of piece"
    if "declared" in operation.gives:
        return _declared(table, op, given, bindings)
    general = operation.gives.removeprefix("list of ")
    if general not in ("T", "K"):
        return operation.gives
    found: dict[str, str] = {}
    for operand, part in operands(operation, given):
        if operand.form is Form.EXPRESSION and found.get(general, UNKNOWN) == UNKNOWN:
            inner = bindings.with_local(given[0], found.get("T", UNKNOWN)) if operand.sees_local else bindings
            found |= _matched(operand.type, type_of(table, part, inner))
    return operation.gives.removesuffix(general) + found.get(general, UNKNOWN)


def _matched(pattern: str, type_: str) -> dict[str, str]:
    """What the letters in the type of an operand stand for."""
    if item := item_type(pattern):
        return {item: item_type(type_) or UNKNOWN}
    if pair := map_types(pattern):
        return dict(zip(pair, map_types(type_) or (UNKNOWN, UNKNOWN), strict=True))
    return {pattern: type_}


def _declared(table: Json, op: str, given: list[Value], bindings: Bindings) -> str:
    match op:
        case "const":
            return {bool: "switch", int: "number", str: "word", list: "list of word"}.get(type(given[0]), UNKNOWN)
        case "local":
            return bindings.types.get(given[0], UNKNOWN)
        case "captured":
            return bindings.kept[given[1]]
        case "entry":
            return f"design of {given[0].partition('.')[0]}"
        case "value":
            return str(table["values"][given[0]]["type"])
        case "field" | "printed":
            return str(table["fields"][given[0]]["type"])
    return EXPRESSIONS[op].gives.replace("declared", "piece")
