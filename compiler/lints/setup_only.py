"""Modifiers that come too late, as what they change is read only before play begins."""

from collections.abc import Iterable
from typing import Any

from ..declarations.screen import members_shown
from ..language.lowered import (
    calls,
    code_by_owner,
    conjuncts,
    expressions,
    expressions_through_values,
    routine,
    statements,
)
from ..messages import say
from ..model import Json, Model

# Code that is asked of a state in which nothing has happened, and code that reads only what is printed.
BEFORE_SETUP = ("kinds: pieces", "flow.players", "box:")
UNMODIFIED = ("fields:", "variants:")
# What the engine starts by itself once the game is set up, besides the actions. Guesses only imagine a game.
IN_PLAY = ("flow.round", "flow.score", "flow.purse", "flow.waiting")
ASKED_IN_PLAY = ("kinds: in_play", "kinds: tells", "shows:", "bots:")
READ_THE_STATE = ("holder", "knows", "notices", "phase")


def lint_setup_only(model: Model, table: Json) -> None:
    modifiers = [rule for rule in table["rules"] if rule["effect"] == "modify"]
    if not modifiers:
        return
    reach = Reach(table)
    actions = [f"actions.{name}{part}" for name in table["actions"] for part in ("", ".cost")]
    in_play = reach.of([*IN_PLAY, *ASKED_IN_PLAY, *actions, *_displayed(model, table)])
    in_setup, before_setup = reach.of(["flow.setup"]), reach.of(BEFORE_SETUP)
    printed = {part[1] for key in UNMODIFIED for part in expressions(reach.code[key]) if part[0] == "printed"}
    setup = list(statements(code for key in in_setup for code in reach.code[key]))
    if any(part[0] == "offer" for part in setup):  # players move during the setup, so anything may happen in it
        in_play |= in_setup
    changed = _changed_by(table, {key: reach.code[key] for key in in_setup})
    laid = {part[2] for part in setup if part[0] == "lasting"}

    for rule in modifiers:
        name, at = rule["target"], model.positions[rule["id"]]
        if name in in_play:
            continue
        if name in in_setup or name in before_setup:
            if _is_late(model, table, rule, *((changed, laid) if name in in_setup else (set(), set()))):
                message = say("`{name}` is read only at setup, and this rule depends on what happens later.", name=name)
                fix = say("Let it depend only on what is printed, or change something that is read during play.")
                model.report.warning(at, "setup-only", message, fix)
        elif name in printed:
            message = say("`{name}` is read only by a `default` or a variant's `when`, which ignore rules.", name=name)
            fix = say("Write the value in the entry itself, or modify the field that is worked out from it.")
            model.report.warning(at, "setup-only", message, fix)


class Reach:
    """What each piece of code reads or runs, with the rules that lie over it."""

    def __init__(self, table: Json) -> None:
        self.code = code_by_owner(table)
        self._uses = {
            key: {call[2] for call in calls(code)}
            | {part[1] for part in expressions(code) if part[0] in ("value", "field")}
            for key, code in self.code.items()
        }
        for rule in table["rules"]:
            self._uses.setdefault(rule["target"], set()).add(rule["id"])

    def of(self, starts: Iterable[str]) -> set[str]:
        found, waiting = set(), list(starts)
        while waiting:
            if (key := waiting.pop()) not in found:
                found.add(key)
                waiting += self._uses.get(key, ())
        return found


def _displayed(model: Model, table: Json) -> list[str]:
    """The fields and values that panels show."""
    panels = [(members_shown(model, panel["kind"]), panel["fields"]) for panel in table["screen"]]
    return [members[name].key for members, names in panels for name in names if name in members]


def _changed_by(table: Json, setup: dict[str, Any]) -> set[str]:
    """The fields and zones, and the other ways to read the state, that the setup may leave changed."""
    changed = {"holder", "knows", "notices"}
    every_call = [call for code in setup.values() for call in calls(code)]
    for key, code in setup.items():
        for op, *rest in statements(code):
            if op == "put":  # any other zone stays empty
                changed.add(rest[2])
            elif op == "set":
                _, field, _, value = rest
                given = [value]
                if value[0] == "local" and _is_fixed_parameter(table, key, value[1]):
                    given = [args[value[1]] for _, _, called, args in every_call if called == key]
                if any(each != table["fields"][field].get("default") for each in given):
                    changed.add(field)
    return changed


def _is_fixed_parameter(table: Json, key: str, slot: int) -> bool:
    """It holds what the caller gave, as no `before` trigger gives it a new value."""
    if key.partition(".")[0] not in ("procedures", "events") or "#" in key:
        return False
    triggers = [rule["does"] for rule in table["rules"] if rule["target"] == key and rule["effect"] == "before"]
    assigned = {part[2] for part in statements(triggers) if part[0] == "set_local"}
    return slot < len(routine(table, key)["params"]) and slot not in assigned


def _is_late(model: Model, table: Json, rule: Json, changed: set[str], laid: set[str]) -> bool:
    """Whether it is laid later, or one of its conditions reads only what has had no chance to change."""
    if "lasting" in rule and rule["id"] not in laid:
        return True
    needs = [*conjuncts(rule["when"]), rule["amount"]]
    if "entry" in rule and "self" not in rule:
        lineage = [table["kinds"][kind.name] for kind in model.kinds[rule["entry"].partition(".")[0]].lineage()]
        needs += [kind["in_play"] for kind in lineage if "in_play" in kind][:1]
    return any((read := _state_read(table, code)) and not read & changed for code in needs)


def _state_read(table: Json, code: Any) -> set[str]:
    found = list(expressions_through_values(table, code))
    fields = {part[1] for part in found if part[0] == "field" and table["fields"][part[1]]["role"] != "printed"}
    return fields | {part[0] for part in found if part[0] in READ_THE_STATE}
