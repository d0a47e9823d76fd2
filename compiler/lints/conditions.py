"""Conditions that can never be true."""

from collections.abc import Iterator
from math import inf
from typing import Any

from vlastovka.runtime.engine.referee import COMPARISONS

from ..language.lowered import all_code, expressions, statements
from ..messages import say
from ..model import Json, Model

OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
MOST_CASES = 256
Fact = tuple[str, Any, Any]  # a comparison, its subject, and the fixed value that it is compared with


def lint_conditions(model: Model, table: Json) -> None:
    modified = {rule["target"] for rule in table["rules"] if rule["effect"] == "modify"}
    tests: list[tuple[str, Any, Json]] = [
        (part[1], part[2], {}) for part in statements(all_code(table)) if part[0] == "if"
    ]
    tests += [
        (f"actions.{id_}.{name}", test, {}) for id_, each in table["actions"].items() for name, test in each["requires"]
    ]
    tests += [(rule["id"], rule["when"], _printed_on_this(table, rule, modified)) for rule in table["rules"]]
    for site, test, printed in tests:
        if site in model.positions and not can_be(test, True, printed):
            fix = say("Look for an `and` that should be `or`, or a comparison that is the wrong way round.")
            model.report.warning(model.positions[site], "never-true", say("This condition can never be true."), fix)


def can_be(test: Any, wanted: bool, printed: dict[str, Any]) -> bool:
    """Whether a condition can come out as wanted, given the fields that are known."""
    return any(map(_can_hold, _cases(test, wanted, printed)))


def _printed_on_this(table: Json, rule: Json, modified: set[str]) -> dict[str, Any]:
    if "entry" not in rule:
        return {}
    section, _, name = rule["target"].partition(".")
    happenings = table[section] if section in ("events", "actions") else {}
    declared = table["values"].get(rule["target"]) or happenings.get(name, {"params": [0] * (section != "flow")})
    this = len(declared.get("params", [])) + (section == "actions" and rule["target"] not in table["values"])
    return as_read_of(this, printed_on(table, rule["entry"], modified))


def as_read_of(slot: int, fields: dict[str, Any]) -> dict[str, Any]:
    """The known fields of the piece that a local holds, by the code that reads them."""
    return {str(["field", key, ["local", slot]]): value for key, value in fields.items()}


def printed_on(table: Json, entry: str, modified: set[str]) -> dict[str, Any]:
    """The plain fields of a card that no rule modifies."""
    kind, _, id_ = entry.partition(".")
    written = table["entries"][kind][id_]
    return {
        key: written[field]
        for key, each in table["fields"].items()
        if (field := key.partition(".")[2]) in written and key not in modified
        if each["type"] == "number" or each["type"] in table["choices"]
    }


def _cases(code: Any, wanted: bool, printed: dict[str, Any]) -> Iterator[list[Fact]]:
    """The ways in which the code can come out as wanted, each a list of what must then hold."""
    op, *rest = code
    if op == "not":
        yield from _cases(rest[0], not wanted, printed)
    elif op == ("or" if wanted else "and"):
        for part in rest:
            yield from _cases(part, wanted, printed)
    elif op in ("and", "or"):
        cases: list[list[Fact]] = [[]]
        for part in rest:
            if len(cases) * len(more := list(_cases(part, wanted, printed))) <= MOST_CASES:
                cases = [case + other for case in cases for other in more]
        yield from cases
    elif op in COMPARISONS:
        yield from _compared(op if wanted else OPPOSITES[op], *(_fixed(side, printed) for side in rest))
    elif op != "const" or rest[0] == wanted:
        yield [] if op == "const" or _uses_chance(code) else [("==", code, wanted)]


def _fixed(code: Any, printed: dict[str, Any]) -> Any:
    if code[0] == "design" and code[1][0] == "entry":
        code = code[1]
    if code[0] in "+-" and code[1] == ["const", 0] and code[2][0] == "const":
        return ["const", code[2][1] if code[0] == "+" else -code[2][1]]
    return ["const", code[1]] if code[0] == "entry" else ["const", printed[str(code)]] if str(code) in printed else code


def _compared(op: str, left: Any, right: Any) -> Iterator[list[Fact]]:
    if _uses_chance(left, right):
        yield []
    elif left[0] == right[0] == "const":
        yield from [[]] if COMPARISONS[op](left[1], right[1]) else []
    elif left == right:
        yield from [[]] if COMPARISONS[op](0, 0) else []
    elif "const" in (left[0], right[0]):
        yield [(op, left, right[1])] if right[0] == "const" else [(MIRRORED.get(op, op), right, left[1])]
    else:
        positive = op in ("==", "<", "<=")
        yield [("==", [op if positive else OPPOSITES[op], left, right], positive)]


def _uses_chance(*codes: Any) -> bool:
    return any(part[0] == "random" for part in expressions(codes))


def _can_hold(facts: list[Fact]) -> bool:
    for _, subject, _ in facts:
        own = [(op, value) for op, other, value in facts if other == subject]
        own += [(">=", 0)] if subject[0] in ("count", "position") else []
        equal = [value for op, value in own if op == "=="]
        if equal and not all(COMPARISONS[op](equal[0], value) for op, value in own):
            return False
        least = max((value + (op == ">") for op, value in own if op[0] == ">"), default=-inf)
        if least > min((value - (op == "<") for op, value in own if op[0] == "<"), default=inf):
            return False
    return True
