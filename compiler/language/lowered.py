"""Walks over the lowered code of a table."""

from collections.abc import Iterator
from typing import Any

from ..model import Json


def parts(code: Any) -> Iterator[list[Any]]:
    """Every expression and statement in some code, or in lists of it. An author's name must head no list in it."""
    if isinstance(code, dict):  # the details of an `ask`
        yield from parts([value for _, _, value in code["args"]])
    elif isinstance(code, list):
        if code and isinstance(code[0], str):
            yield code
        for part in code if code[:1] != ["const"] else ():
            if isinstance(part, list | dict):
                yield from parts(part)


def calls(code: Any) -> Iterator[list[Any]]:
    """Each `["run", site, key, arguments]`."""
    return (part for part in parts(code) if part[0] == "run")


def conjuncts(test: Any) -> list[Any]:
    """The conditions that must all hold."""
    return [each for part in test[1:] for each in conjuncts(part)] if test[0] == "and" else [test]


def code_of_rule(rule: Json) -> list[Any]:
    return _picked(rule, "when", "amount", "does")


def code_by_owner(table: Json) -> dict[str, list[Any]]:
    """All the code of a table, under the key of what it belongs to, and without the names that stand beside it."""
    flow, bots = table["flow"], table["bots"]
    found = {key: [value["is"]] for key, value in table["values"].items()}
    found |= {rule["id"]: code_of_rule(rule) for rule in table["rules"]}
    found |= {f"flow.{part}": [code] for part, code in flow.items()}
    for section in ("procedures", "events"):
        found |= {f"{section}.{name}": [each["does"]] for name, each in table[section].items()}
    for name, action in table["actions"].items():
        params = [_picked(param, "when", "from") for param in action["params"]]
        tests = [test for _, test in action["requires"]]
        found[f"actions.{name}"] = [params, tests, _picked(action, "does", "automatic")]
    kinds = table["kinds"].values()
    return found | {
        "kinds: pieces": [kind.get("pieces") for kind in kinds],
        "kinds: in play": [_picked(kind, "in_play", "tells") for kind in kinds],
        "kinds: plausible": [each["holds"] for kind in kinds for each in kind.get("plausible", ())],
        "fields: default": [field.get("default") for field in table["fields"].values()],
        "variants: when": [variant.get("when") for variant in table["variants"].values()],
        "texts: shows": [code for shown in table["shows"].values() for _, _, code in shown],
        "bots: hints": [_picked(bots, "progress", "side"), [test for _, test in bots["losses"]]],
        "box: count": [component.get("count") for component in table["box"]],
    }


def all_code(table: Json) -> list[Any]:
    return list(code_by_owner(table).values())


def parts_through_values(table: Json, code: Any) -> Iterator[list[Any]]:
    """The parts of some code, and of the values that it reads, however deep."""
    waiting, seen = [code], set()
    while waiting:
        for part in parts(waiting.pop()):
            yield part
            if part[0] == "value" and part[1] not in seen:
                seen.add(part[1])
                waiting.append(table["values"][part[1]]["is"])


def routine(table: Json, key: str) -> Json:
    """The procedure, event or action with this key."""
    section, _, name = key.partition(".")
    declared: Json = table[section][name]
    return declared


def _picked(declared: Json, *keys: str) -> list[Any]:
    return [declared[key] for key in keys if key in declared]
