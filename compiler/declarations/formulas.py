"""Declares everything that has a name and parameters, so that any of them can mention any other."""

from typing import Any

from ..layers import Layer
from ..messages import say
from ..model import Declaration, Formula, Model
from ..reading.tree import Text
from ..types import BROKEN, SEAT, Type
from .kinds import RESERVED_FIELDS, parse_type

# Events that the engine announces by itself, with their parameters.
BUILT_IN_EVENTS: dict[str, dict[str, Type]] = {"setup": {}, "waiting": {}, "guessing": {"me": SEAT}}


def declare_formulas(model: Model) -> None:
    rules = model.layers[0]
    for event, params in BUILT_IN_EVENTS.items():
        model.events[event] = Formula(Text.written(event, rules.header.at), rules, {}, f"flow.{event}", params)
    for layer in model.layers:
        for name, written in layer.section("variants").items():
            model.declare(model.variants, Declaration(name, layer, written))
        for name, written in layer.section("phases").items():
            model.declare(model.phases, Declaration(name, layer, written))
        for name, written in layer.section("values").items():
            written = {"is": written} if isinstance(written, Text) else written
            model.declare(model.values, Formula(name, layer, written, name, parameters(model, written, layer)))
        for kind, declared in layer.section("kinds").items():
            for name, written in declared.get("values", {}).items() if kind in model.kinds else ():
                _declare_own_value(model, kind, name, layer, written)
        for section in ("procedures", "events", "actions", "questions"):
            for name, written in layer.section(section).items():
                _declare_happening(model, section, name, layer, written)


def _declare_own_value(model: Model, kind: str, name: Text, layer: Layer, written: Text) -> None:
    relatives = [each for each in model.kinds if model.is_a(each, kind)]
    if twin := next(filter(None, (model.members(each).get(name) for each in relatives)), None):
        model.report.duplicate(name.at, name, twin.name.at)
    elif name in RESERVED_FIELDS:
        model.report.error(
            name.at, "bad-id", say("`{name}` has a meaning of its own.", name=name), say("Choose another name.")
        )
    else:
        model.values[f"{kind}.{name}"] = Formula(name, layer, {"is": written}, f"{kind}.{name}", {"this": Type(kind)})


def _declare_happening(model: Model, section: str, name: Text, layer: Layer, written: Any) -> None:
    written = {"does": written} if isinstance(written, Text) else written
    params = parameters(model, written, layer)
    if section == "actions":
        params["me"] = SEAT
    # A trigger names either an action or an event, so the two cannot share a name.
    rivals = {"actions": model.events, "events": model.actions}.get(section, {})
    if name in BUILT_IN_EVENTS and section in ("actions", "events"):
        model.report.error(
            name.at, "bad-id", say("`{name}` is an event of the language.", name=name), say("Choose another name.")
        )
    elif name in rivals:
        model.report.duplicate(name.at, name, rivals[name].name.at)
    elif section == "actions" and name == "pick":
        model.report.error(
            name.at, "bad-id", say("`pick` is the move that answers a question."), say("Choose another name.")
        )
    else:
        model.declare(getattr(model, section), Formula(name, layer, written, f"{section}.{name}", params))


def parameters(model: Model, written: Any, layer: Layer, key: str = "params") -> dict[str, Type]:
    params = {}
    for name, given in written.get(key, {}).items():
        if name in ("me", "this"):
            model.report.error(
                name.at, "bad-id", say("`{name}` has a meaning of its own.", name=name), say("Choose another name.")
            )
            continue
        declared = given if isinstance(given, Text) else given.get("type")
        params[name] = parse_type(model, declared, layer, printed=key == "for") if declared else BROKEN
    return params
