"""Triggers that can set each other off without end."""

from typing import Any

from ..declarations.cycles import circle_in
from ..language.lowered import calls
from ..messages import say
from ..model import Json, Model


def lint_triggers(model: Model, table: Json) -> None:
    triggers = {rule["id"]: rule for rule in table["rules"] if "does" in rule}
    graph = {
        id_: {call[2] for call in calls([rule["does"]]) if not _moves_on(rule, call, table)}
        for id_, rule in triggers.items()
    }
    for section in ("procedures", "events"):
        for name, declared in table[section].items():
            key = f"{section}.{name}"
            # An event that announces itself, as for the pieces inside one, is its author's own loop.
            graph[key] = {call[2] for call in calls([declared["does"]])} - {key}
    for id_, rule in triggers.items():
        graph.setdefault(rule["target"], set()).add(id_)

    while circle := circle_in(graph):
        own = sorted(
            (key for key in circle if key in triggers), key=lambda id_: not triggers[id_].keys() & {"entry", "scenario"}
        )
        graph[(own or circle)[0]] = set()
        if own:
            names = " → ".join(f"`{key.partition('.')[2]}`" for key in circle if key not in triggers)
            message = say("This trigger can set itself off again without end, through {names}.", names=names)
            related = [(model.positions[id_], say("This one is in the circle too.")) for id_ in own[1:]]
            fix = say("Let it answer or announce something else. If a condition always ends the circle, silence this.")
            model.report.warning(model.positions[own[0]], "trigger-loop", message, fix, related)


def _moves_on(rule: Json, call: list[Any], table: Json) -> bool:
    """A trigger about its own card starts a circle only if it hands that card on."""
    if "self" not in rule:
        return False
    section, _, name = rule["target"].partition(".")
    this = len(table[section][name]["params"]) + (section == "actions")
    return not any(given in (["local", this], ["local", rule["self"]]) for given in call[3])
