"""Finds values that depend on themselves, also through a modifier, and procedures that call themselves."""

from graphlib import CycleError, TopologicalSorter

from vlastovka.runtime.engine.table.types import Code

from ..language.lowered import calls, expressions
from ..messages import say
from ..model import Json, Model


def _uses(*codes: Code | None) -> set[str]:
    given = [code for code in codes if code]
    read = [part for part in expressions(given) if part[0] in ("value", "field", "printed")]
    names = {f"default of {name}" if op == "printed" else name for op, name, *_ in read}
    return names | {call[2] for call in calls(given)}


def circle_in(graph: dict[str, set[str]]) -> list[str]:
    """Some nodes of which each leads to the next, and the last to the first. Without a circle, none."""
    try:
        TopologicalSorter({key: sorted(uses) for key, uses in sorted(graph.items())}).prepare()
    except CycleError as error:
        return list(error.args[1][:0:-1])
    return []


def check_cycles(model: Model, table: Json) -> None:
    graph = {key: _uses(value["is"]) for key, value in table["values"].items()}
    graph |= {f"default of {key}": _uses(field.get("default")) for key, field in table["fields"].items()}
    for name, procedure in table["procedures"].items():
        graph[f"procedures.{name}"] = _uses(procedure["does"])
    # The modifier is a node of its own, so that the error can point at it.
    modifiers = [rule for rule in model.rules if rule["effect"] == "modify"]
    for rule in modifiers:
        graph.setdefault(rule["target"], set()).add(rule["id"])
        graph[rule["id"]] = _uses(rule["when"], rule["amount"])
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
