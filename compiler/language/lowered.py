"""Questions about the lowered code of a table. The engine's walker and outline know its shape."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from vlastovka.runtime.engine.table.code import expressions_in, statements_in, walk
from vlastovka.runtime.engine.table.outline import places_of_code
from vlastovka.runtime.engine.table.types import Code

from ..model import Json


def _is_block(code: Code) -> bool:
    return not code or isinstance(code[0], list)


def statements(codes: Iterable[Code]) -> Iterator[Code]:
    """Every statement in some expressions and blocks, however deep."""
    for block in filter(_is_block, codes):
        yield from statements_in(block)


def expressions(codes: Iterable[Code]) -> Iterator[Code]:
    """Every expression in some expressions and blocks, however deep."""
    for code in codes:
        yield from expressions_in(code) if _is_block(code) else walk(code)


def calls(codes: Iterable[Code]) -> Iterator[Code]:
    """Each `["run", site, key, arguments]`."""
    return (each for each in statements(codes) if each[0] == "run")


def conjuncts(test: Code) -> list[Code]:
    """The conditions that must all hold."""
    return [each for part in test[1:] for each in conjuncts(part)] if test[0] == "and" else [test]


def code_of_rule(rule: Json) -> list[Code]:
    return [rule[key] for key in ("when", "amount", "does") if key in rule]


def code_by_owner(table: Json) -> defaultdict[str, list[Code]]:
    """All the code of a table, under the key of its value, rule or routine, or else as `kinds: tells` or `bots:`."""
    found: defaultdict[str, list[Code]] = defaultdict(list)
    for (section, name, *rest), code, _, _ in places_of_code(table):
        if section in ("values", "rules"):
            owner = name if section == "values" else table["rules"][name]["id"]
        elif section in ("flow", "procedures", "events", "actions"):
            owner = f"{section}.{name}"
        else:
            owner = f"kinds: {rest[0]}" if section == "kinds" else f"{section}:"
        found[str(owner)].append(code)
    return found


def all_code(table: Json) -> list[Code]:
    return [place.code for place in places_of_code(table)]


def expressions_through_values(table: Json, code: Code) -> Iterator[Code]:
    """The parts of an expression, and of the values that it reads, however deep."""
    waiting, seen = [code], set()
    while waiting:
        for part in walk(waiting.pop()):
            yield part
            if part[0] == "value" and part[1] not in seen:
                seen.add(part[1])
                waiting.append(table["values"][part[1]]["is"])


def routine(table: Json, key: str) -> Json:
    """The procedure, event or action with this key."""
    section, _, name = key.partition(".")
    declared: Json = table[section][name]
    return declared
