"""Finds values that depend on themselves, also through a modifier, and procedures that call themselves."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import Any

from ..messages import say
from ..model import Json, Model

USES = ("value", "field", "printed", "run")


def _uses(code: Any) -> Iterator[str]:
    if isinstance(code, list) and code and code[0] != "const":
        if code[0] == "run":
            yield code[2]
        elif code[0] in USES and isinstance(code[1], str):
            yield f"default of {code[1]}" if code[0] == "printed" else code[1]
        for part in code:
            yield from _uses(part)


def circle_in(graph: dict[str, set[str]]) -> list[str]:
    """Some nodes of which each leads to the next, and the last to the first. Without a circle, none."""
    try:
        TopologicalSorter({key: sorted(uses) for key, uses in sorted(graph.items())}).prepare()
    except CycleError as error:
        return list(error.args[1][:0:-1])
    return []


def check_cycles(model: Model, table: Json) -> None:
    graph = {key: set(_uses(value["is"])) for key, value in table["values"].items()}
    graph |= {f"default of {key}": set(_uses(field.get("default"))) for key, field in table["fields"].items()}
    for name, procedure in table["procedures"].items():
        graph[f"procedures.{name}"] = set(_uses(procedure["does"]))
    # The modifier is a node of its own, so that the error can point at it.
    modifiers = [rule for rule in model.rules if rule["effect"] == "modify"]
    for rule in modifiers:
        graph.setdefault(rule["target"], set()).add(rule["id"])
        graph[rule["id"]] = set(_uses([rule["when"], rule["amount"]]))
        if "entry" in rule and "self" not in rule:
            for kind in model.kinds[rule["entry"].partition(".")[0]].lineage():
                graph[rule["id"]].update(_uses(table["kinds"][kind.name].get("in_play")))

    while circle := circle_in(graph):
        culprit = next((key for key in circle if "#" in key), circle[0])
        graph[culprit] = set()
        names = [key.removeprefix("procedures.") for key in circle if "#" not in key]
        fix = (
            say("Repeat with `for` or `repeat` instead.")
            if culprit.startswith("procedures.")
            else say("Let one of them depend on something else.")
        )
        message = say(
            "This goes round in a circle: {name}.", name=" → ".join(f"`{name}`" for name in [*names, names[0]])
        )
        model.report.error(model.positions[culprit.removeprefix("default of ")], "cycle", message, fix)
