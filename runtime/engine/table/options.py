"""What the players choose before a game, checked against what the table offers."""

import difflib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ..errors import OptionError
from ..limits import LARGEST_NUMBER
from ..messages import listed, say
from .catalogue import Catalogue
from .types import Json, without_design

SWITCHES = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


@dataclass(frozen=True)
class Options:
    """What was chosen for one game."""

    scenario: str
    variants: tuple[str, ...]  # all that are on, with those that the scenario or another variant needs
    settings: Json  # in the form that the table's entries have
    as_given: dict[str, str]  # the same settings, as a player would type them

    def has(self, declaration: Json) -> bool:
        """Whether something is part of the game, or belongs to a variant that is off."""
        return declaration.get("variant") in (None, *self.variants)


def choose(
    catalogue: Catalogue, scenario: str | None, variants: Iterable[str], settings: Mapping[str, object]
) -> Options:
    table = catalogue.table
    scenario = table["default_scenario"] if scenario is None else scenario
    require_offered(say("scenario"), scenario, table["entries"]["scenario"])
    on = _with_required(table, [*table["entries"]["scenario"][scenario]["variants"], *variants])
    offered = offered_settings(catalogue, Options(scenario, on, {}, {}))
    for name in settings:
        require_offered(say("setting"), name, offered)
    values = {name: _setting(catalogue, name, offered[name], settings[name]) for name in sorted(settings)}
    return Options(scenario, on, values, {name: str(settings[name]) for name in values})


def difficulty_steps(table: Json, asked: Iterable[str]) -> list[str]:
    """The variants for steps of difficulty. `easier` and `harder` stand for the next of their sort."""
    steps: list[str] = []
    for name in asked:
        unused = [step for step in table["difficulty"] if step not in steps]
        named = {table["variants"][step]["difficulty"]: step for step in reversed(unused)} | {
            step: step for step in unused
        }
        require_offered(say("difficulty"), name, named)
        steps.append(named[name])
    return steps


def offered_settings(catalogue: Catalogue, options: Options) -> dict[str, Json]:
    fields = ((key.partition(".")[2], catalogue.fields[key]) for key in catalogue.fields_of("scenario"))
    return {name: field for name, field in fields if field.get("setting") and options.has(field)}


def require_offered(what: str, name: object, offered: Iterable[str]) -> None:
    names = sorted(offered)
    if name in names:
        return
    nearest = difflib.get_close_matches(str(name), names, n=1)
    parts: list[str] = [say("There is no {what} {name}.", what=what, name=repr(name))]
    parts += [say("Did you mean {name}?", name=each) for each in nearest]
    parts.append(say("Choose from: {names}.", names=", ".join(names)) if names else say("This game has none."))
    raise OptionError(listed(parts, " "))


def _with_required(table: Json, asked: list[str]) -> tuple[str, ...]:
    on: set[str] = set()
    while asked:
        name = asked.pop()
        require_offered(say("variant"), name, table["variants"])
        if name not in on:
            on.add(name)
            asked += table["variants"][name]["requires"]
    for name in sorted(on):
        if clash := sorted(on.intersection(table["variants"][name]["conflicts"])):
            raise OptionError(
                say("The variants {name} and {other} cannot be played together.", name=name, other=clash[0])
            )
    return tuple(sorted(on))


def _setting(catalogue: Catalogue, name: str, field: Json, given: object) -> int | str:
    type_, text = without_design(field["type"]), str(given).strip()
    if type_ == "number":
        low, high = field.get("min", -LARGEST_NUMBER), field.get("max", LARGEST_NUMBER)
        if not re.fullmatch(r"[-+]?[0-9]{1,12}", text) or not low <= int(text) <= high:
            bounds = [say("from {low}", low=low)] * ("min" in field) + [say("up to {high}", high=high)] * (
                "max" in field
            )
            wanted = listed([say("a whole number"), *bounds], " ")
            raise OptionError(
                say("The setting {name} takes {wanted}, not {given}.", name=name, wanted=wanted, given=repr(given))
            )
        return int(text)
    if type_ == "switch":
        if text.lower() not in SWITCHES:
            raise OptionError(
                say(
                    "The setting {name} takes {wanted}, not {given}.",
                    name=name,
                    wanted=say("yes or no"),
                    given=repr(given),
                )
            )
        return SWITCHES[text.lower()]
    if type_ in catalogue.choices:
        require_offered(name, text, catalogue.choices[type_])
        return text
    keys = catalogue.labelled(type_)
    require_offered(name, text, keys)
    return keys[text]
