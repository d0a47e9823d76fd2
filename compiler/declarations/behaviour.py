"""Lowers what the rules do: defaults, values, procedures, events, actions, the flow, and every rule."""

from dataclasses import asdict
from typing import Any

from vlastovka.runtime.engine.table.code import walk

from ..language import picking
from ..language.effects import lower_effects
from ..language.expressions import lower_expression, lower_value
from ..language.rules import lower_rules
from ..language.scope import Scope
from ..messages import say
from ..model import Declaration, Field, Formula, Json, Kind, Model
from ..reading.tree import Text
from ..types import BROKEN, NUMBER, SEAT, SWITCH, WORD, Type, list_of
from .cells import grid_of
from .entries import known_variants
from .made import lower_made


def lower_behaviour(model: Model) -> Json:
    """These parts of the table. The rules come last, as effects add to them."""
    flow = _flow(model)
    for value in model.values.values():
        lower_value(model, value)
    table = {
        "flow": flow,
        "kinds": {name: _kind(model, kind) for name, kind in model.kinds.items()},
        "choices": {name: list(choice.written) for name, choice in model.choices.items()}
        | {"phase": sorted(model.phases)},
        "fields": {key: _field(model, field) for key, field in model.fields.items()},
        "values": {key: _value(value) for key, value in model.values.items()},
        "procedures": {name: _routine(model, each) for name, each in model.procedures.items()},
        "events": {name: _routine(model, each) for name, each in model.own_events.items()},
        "variants": {name: _variant(model, each) for name, each in model.variants.items()},
        "difficulty": [name for name, each in model.variants.items() if "difficulty" in each.written],
    }
    told = [*model.own_events.values(), *model.actions.values(), *model.questions.values()]
    table["shows"] = {each.key: shown for each in told if (shown := lower_shows(model, each))}
    _lower_all_rules(model)
    table["actions"] = {name: _action(model, action, table) for name, action in model.actions.items()}
    return table


def _scope(model: Model, formula: Formula) -> Scope:
    model.positions[formula.key] = formula.name.at
    return Scope.of(model, formula.layer, formula.key, formula.params)


def lower_shows(model: Model, formula: Formula) -> list[Any]:
    for name, text in formula.written.get("shows", {}).items():
        if name in formula.params:
            model.report.duplicate(name.at, name, formula.name.at)
        formula.shows[name] = lower_expression(_scope(model, formula), text)
    return [[name, str(type_), code] for name, (code, type_) in formula.shows.items()]


def _flow(model: Model) -> Json:
    rules = model.layers[0]
    written, payment = rules.section("flow"), rules.section("payment")
    if "flow" not in rules.sections and "flow" not in model.report.excused:
        fix = say("Add `flow`, with `players` and `round`.")
        model.report.error(rules.header.at, "missing-field", say("These rules have no `flow`."), fix)

    def scope(key: str, **params: Type) -> Scope:
        return Scope.of(model, rules, f"flow.{key}", params)

    flow: Json = {}
    if "from" in payment:
        purse = lower_expression(scope("purse", me=SEAT), payment["from"], NUMBER)
        if purse.type != BROKEN and (purse.code[0] != "field" or model.fields[purse.code[1]].role != "changing"):
            model.report.error(
                payment["from"].at,
                "not-changeable",
                say("Costs cannot be taken from this."),
                say("Name a changing field."),
            )
        model.positions["purse"], flow["purse"] = payment["from"].at, purse.code
    flow["players"] = lower_expression(scope("players"), written.get("players"), list_of(NUMBER)).code
    flow |= {key: lower_effects(scope(key), written.get(key)) for key in ("setup", "round")}
    if "round" in written:
        model.positions["flow"] = written["round"].at
    if "score" in written:
        flow["score"] = lower_expression(scope("score", seat=SEAT), written["score"], NUMBER).code
    return flow


def _lists_its_pieces(model: Model, kind: Kind) -> bool:
    """Or a kind above or below it does."""
    is_owned_above = kind.parent and kind.parent.trait("per_seat")
    sorts = (each for each in model.kinds.values() if model.is_a(each.name, kind.name))
    return bool(is_owned_above) or any(each.trait("pieces") for each in sorts)


def _kind(model: Model, kind: Kind) -> Json:
    written, own = kind.written, {"this": Type(str(kind.name))}
    lowered: Json = {"is": kind.parent and kind.parent.name}
    lowered |= {
        key: written[key] for key in ("section", "single", "copies", "per_seat", "one_for_each") if written.get(key)
    }
    if grid := grid_of(kind):
        lowered["grid"] = asdict(grid)
    lowered |= lower_made(model, kind) | ({"die": True} if "faces" in written else {})
    if "pieces" in written:
        scope = Scope.of(model, kind.layer, f"kinds.{kind.name}", {"seat" if written.get("per_seat") else "": SEAT})
        lowered["pieces"] = lower_expression(scope, written["pieces"], list_of(model.design_type(kind.name))).code
    elif written.get("per_seat") and not _lists_its_pieces(model, kind):
        lowered["pieces"] = ["catalogue", str(kind.name)]
    if "in_play" in written:
        scope = Scope.of(model, kind.layer, f"kinds.{kind.name}", own)
        lowered["in_play"] = lower_expression(scope, written["in_play"], SWITCH).code
    for layer in model.layers:
        addition, scope = layer.section("kinds").get(kind.name, {}), Scope.of(model, layer, f"kinds.{kind.name}", own)
        if "tells" in addition:
            lowered["tells"] = lower_expression(scope, addition["tells"], SEAT).code
        if "plausible" in addition:
            holds = lower_expression(scope, addition["plausible"], SWITCH).code
            lowered.setdefault("plausible", []).append({"holds": holds, **layer.tag})
    return lowered


def _field(model: Model, field: Field) -> Json:
    written = field.written
    lowered = {"role": field.role, "type": str(field.type), "seen": written.get("seen", "open"), **field.tag}
    if written.get("ordered"):
        lowered["ordered"] = True
    if field.setting:
        lowered |= {"setting": True} | {key: written[key] for key in ("min", "max", "tune") if key in written}
    lowered |= field.implied
    if "default" in written and "default" not in lowered:
        model.positions[field.key] = written["default"].at
        scope = Scope.of(model, field.layer, field.key, {"this": Type(field.kind)}).but(fixed=True)
        lowered["default"] = lower_expression(scope, written["default"], field.type).code
    return lowered


def _value(value: Formula) -> Json:
    return {"params": value.params_json(), "type": str(value.type), "is": value.lowered, **value.tag}


def _routine(model: Model, formula: Formula) -> Json:
    does = lower_effects(_scope(model, formula), formula.written.get("does"))
    return {"params": formula.params_json(), "does": does, **_reveals(formula)}


def _reveals(formula: Formula) -> Json:
    return {"reveals": True} if formula.written.get("reveals") else {}


def _variant(model: Model, variant: Declaration) -> Json:
    written = variant.written
    lowered: Json = {key: known_variants(model, written.get(key, [])) for key in ("requires", "conflicts")}
    if "difficulty" in written:
        lowered["difficulty"] = written["difficulty"]
    if variant.layer.rank == 0 and variant.name in variant.layer.parts:
        lowered["part"] = True
    if "when" in written:
        own_layer = next(layer for layer in model.layers if layer.variant == variant.name)
        scope = Scope.of(model, own_layer, f"variants.{variant.name}", {}).but(fixed=True)
        lowered["when"] = lower_expression(scope, written["when"], SWITCH).code
    return lowered | {"seen": model.concealed.get(variant.name, {})}


def _action(model: Model, action: Formula, table: Json) -> Json:
    written, scope = action.written, _scope(model, action)
    params = [_parameter(scope, action, index) for index in range(len(action.params) - 1)]
    optional = [slot for slot, param in enumerate(params) if "when" in param]
    me = scope.names["me"].code

    def unless_absent(test: Any) -> Any:
        """A requirement about a parameter that the move leaves out does not apply."""
        absent = [["==", ["local", slot], ["const", None]] for slot in optional if ["local", slot] in walk(test)]
        return ["or", *absent, test] if absent else test

    requires = []
    if "by" in written:
        requires.append(["yours", unless_absent(["==", lower_expression(scope, written["by"], SEAT).code, me])])
    for name, test in written.get("requires", {}).items():
        model.positions[f"{action.key}.{name}"] = test.at
        requires.append([name, unless_absent(lower_expression(scope, test, SWITCH).code)])
    lowered = {"params": params, "requires": requires, "does": lower_effects(scope, written.get("does")), **action.tag}

    if "automatic" in written:
        lowered["automatic"] = lower_expression(scope, written["automatic"], SWITCH).code
        if params:
            fix = say("Remove `automatic`, or `ask` in its effects instead.")
            model.report.error(written["automatic"].at, "misplaced", say("An automatic move has no parameters."), fix)

    lowered |= {switch: True for switch in ("correction", "passes") if written.get(switch)}
    for phase in written.get("during", []):
        model.note(phase, model.phases.get(phase))
        if phase not in model.phases:
            model.report.unknown(phase.at, say("phase"), phase, model.phases)
    if "during" in written:
        lowered["during"] = sorted(written["during"])
    return lowered | _reveals(action) | _cost(model, action, scope, table)


def _parameter(scope: Scope, action: Formula, index: int) -> Json:
    name, type_ = list(action.params.items())[index]
    given = action.written["params"][name]
    written = {"type": given} if isinstance(given, Text) else given
    earlier = scope.but(names={key: scope.names[key] for key in (*list(action.params)[:index], "me")})
    lowered: Json = {"name": name, "type": str(type_)}
    if picking.is_picked(type_, written):
        is_last, is_correction = index == len(action.params) - 2, bool(action.written.get("correction"))
        return lowered | picking.lower_parameter(earlier, type_, written, is_last, is_correction)
    if "when" in written:
        lowered["when"] = lower_expression(earlier, written["when"], SWITCH).code
    if "from" in written:
        scope.model.positions[f"{action.key}.{name}.from"] = written["from"].at
        lowered["from"] = ["distinct", lower_expression(earlier, written["from"], list_of(type_)).code]
    listable = (type_.name in scope.model.kinds and not type_.design) or type_.name in scope.model.choices
    if type_ == NUMBER and "from" in written and "when" in written:
        # To the engine, a parameter that is left out is 0.
        message = say("A number cannot be left out of a move, so it cannot have `when`.")
        fix = say("Remove `when`, and offer only 0 where it does not hold: `from: 1..3 if ... else [0]`.")
        scope.model.report.error(written["when"].at, "bad-type", message, fix)
    elif type_ != BROKEN and not listable and not (type_ in (NUMBER, WORD) and "from" in written):
        fix = say("Use a kind or a choice. A number needs `from`, as in {{type: number, from: 1..3}}.")
        scope.model.report.error(
            written["type"].at, "bad-type", say("The moves for this parameter cannot be listed."), fix
        )
    return lowered


def _cost(model: Model, action: Formula, scope: Scope, table: Json) -> Json:
    key, written = f"{action.key}.cost", action.written
    if "costs" not in written and not any(rule["target"] == key for rule in model.rules):
        return {"costs": False}
    cost = lower_expression(scope, written["costs"], NUMBER).code if "costs" in written else ["const", 0]
    if "costs" in written and "purse" not in table["flow"]:
        fix = say("Declare `payment` in the rules, with the field that costs come `from`.")
        model.report.error(written["costs"].at, "missing-field", say("Nothing says how costs are paid."), fix)
    model.positions[key] = action.name.at
    table["values"][key] = {"params": action.params_json(), "type": "number", "is": cost}
    return {"costs": True}


def _lower_all_rules(model: Model) -> None:
    for layer in model.layers:
        for name, text in layer.section("rules").items():
            key = f"rules.{name}"
            if f"{key}#1" in model.positions:
                model.report.duplicate(name.at, name, model.positions[f"{key}#1"])
            lower_rules(Scope.of(model, layer, key, {}), text, layer.tag)
        if layer.variant and isinstance(text := layer.header.get("rules"), Text):
            lower_rules(Scope.of(model, layer, f"variants.{layer.variant}", {}), text, layer.tag)
    for kind, among in model.entries.items():
        for entry in among.values():
            if "rules" in entry.written:
                scope = Scope.of(model, entry.layer_of("rules"), entry.text_key, {})
                if kind == "scenario":
                    lower_rules(scope, entry.written["rules"], {"scenario": entry.name})
                else:
                    lower_rules(scope, entry.written["rules"], {"entry": entry.key}, Type(str(kind)))
