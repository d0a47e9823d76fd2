"""The JSON Schemas of a rule table and of a saved game, from the outline and the rows of the operations."""

from .operations import EXPRESSIONS, STATEMENTS, Form, Operand, Operation
from .outline import NUMBER, QUESTION, SAVE, TABLE
from .types import Json

DIALECT = "https://json-schema.org/draft/2020-12/schema"
EXPRESSION, POSITION = {"$ref": "#/$defs/expression"}, {"type": "integer", "minimum": 0}
# The forms that are no names.
FORMS: dict[Form, Json] = {
    Form.EXPRESSION: EXPRESSION,
    Form.ARGUMENTS: {"type": "array", "items": EXPRESSION},
    Form.BLOCK: {"$ref": "#/$defs/block"},
    Form.QUESTION: QUESTION.schema(),
    Form.CONSTANT: NUMBER.schema()
    | {"type": ["integer", "boolean", "string", "array", "null"], "items": {"type": "string"}},
    Form.INDEX: POSITION,
    Form.NEW_LOCAL: POSITION,
    Form.LOCAL: POSITION,
}
SITE = {"title": "site", "description": "Its key in `positions`.", "type": "string"}


def table_schema() -> Json:
    about = (
        "That names exist and that types agree is checked when a table is loaded. In the types of operands, T and K "
        "are any one type, P is any one kind, `declared` is what the table declares of the thing that the operation "
        "names, and `owner` is the kind that has its field."
    )
    definitions = {
        "expression": _any_of(EXPRESSIONS, "An expression: its operation, then its operands.", []),
        "statement": _any_of(STATEMENTS, "A statement: its operation, its site, then its operands.", [SITE]),
        "block": {"description": Form.BLOCK.value, "type": "array", "items": {"$ref": "#/$defs/statement"}},
    }
    return _header("table", "A rule table") | {"description": about} | TABLE.schema() | {"$defs": definitions}


def save_schema() -> Json:
    return _header("save", "A saved game") | SAVE.schema()


def _header(name: str, title: str) -> Json:
    return {"$schema": DIALECT, "$id": f"{name}.json", "title": title}


def _any_of(operations: dict[str, Operation], about: str, before: list[Json]) -> Json:
    """With `if`, a validator looks into an expression once, and not once for each operation."""
    cases = [
        {"if": {"prefixItems": [{"const": name}]}, "then": _operation(operation, before)}
        for name, operation in operations.items()
    ]
    return {
        "description": about,
        "type": "array",
        "minItems": 1,
        "prefixItems": [{"enum": [*operations]}],
        "allOf": cases,
    }


def _operation(operation: Operation, before: list[Json]) -> Json:
    fixed = [{"const": operation.name}, *before, *(_operand(each) for each in operation.operands if not each.repeats)]
    rest = next((_operand(each) for each in operation.operands if each.repeats), False)
    about = operation.about + (f" It gives: {operation.gives}." if operation.gives else "")
    return {"description": about, "prefixItems": fixed, "items": rest, "minItems": len(fixed)}


def _operand(operand: Operand) -> Json:
    form = FORMS.get(operand.form, {"type": "string"})
    about = operand.form.value + (f" It gives: {operand.type}." if operand.type else "")
    return {"title": operand.name, "description": about} | (
        {"anyOf": [{"type": "null"}, form]} if operand.optional else form
    )
