"""Events that nothing announces, and what a set declares but never uses."""

from ..declarations.screen import members_shown
from ..language.lowered import all_code, calls, code_of_rule, expressions
from ..messages import say
from ..model import Json, Model


def lint_unused(model: Model, table: Json) -> None:
    code = [
        *all_code(table),
        *filter(None, model.example_code),
        # The table lacks the lasting rules of examples.
        *(part for rule in model.rules if "lasting" in rule for part in code_of_rule(rule)),
        *(check.lowered for check in model.checks.values()),
        *(shown for check in model.checks.values() for shown, _ in check.shows.values()),
    ]
    used = {call[2] for call in calls(code)} | {part[1] for part in expressions(code) if part[0] == "value"}
    used |= {*table["shown"], *(f"procedures.{chapter.get('steps')}" for chapter in table["overview"])}
    for component in table["box"]:
        if names := [name for part in ("face", "listed", "notes") for name in component.get(part, ())]:
            members = members_shown(model, component["of"])
            used |= {members[name].key for name in names}

    for event in model.own_events.values():
        waiting = [rule["id"] for rule in table["rules"] if event.key in (rule["target"], rule.get("until"))]
        # Rules may offer an event to their sets' cards, so there it is a mistake only to wait for it.
        if event.key not in used and (waiting or event.layer.rank):
            related = [(model.positions[id_], say("This waits for it.")) for id_ in waiting[:5]]
            fix = say("Write `announce {name}` where it happens, or remove it.", name=event.name)
            model.report.warning(
                event.name.at, "unraised-event", say("Nothing announces `{name}`.", name=event.name), fix, related
            )
    for formula in (*model.values.values(), *model.procedures.values()):
        if formula.key not in used and formula.layer.rank and formula.layer.rank == model.top.rank:
            message = say("No card, scenario, variant or other rule uses `{name}`.", name=formula.name)
            model.report.warning(formula.name.at, "unused", message, say("Use it, or remove it."))
