"""Campaigns: which scenario follows which, and what is carried from one to the next."""

from typing import Any

from ..language.expressions import lower_expression
from ..language.scope import Scope
from ..messages import say
from ..model import Declaration, Entry, Field, Json, Model
from ..reading.names import loose
from ..reading.tree import Text
from ..sheets.vocabulary import by_word


def lower_campaigns(model: Model, entries: Json) -> Json:
    """`entries` are those of the table."""
    bundles: dict[str, Declaration] = {}
    for layer in model.layers:
        for name, written in layer.section("carry").items():
            model.declare(bundles, Declaration(name, layer, written))
    carried = {name: _bundle(model, each) for name, each in bundles.items()}
    campaigns = model.entries.get(model.campaign_kind or "", {})
    return {id_: _campaign(model, each, entries[each.kind.name][id_], carried) for id_, each in campaigns.items()}


def _campaign(model: Model, campaign: Entry, lowered: Json, bundles: dict[str, list[Json]]) -> Json:
    written, report = campaign.written, model.report
    if written.get("scenarios") == []:
        report.error(written["scenarios"].at, "bad-value", *_too_few("scenarios"))
    if written.get("lives", 1) < 1:
        report.error(written["lives"].at, "bad-value", *_too_few("lives"))
    found = {
        "scenarios": [_id(each) for each in lowered.get("scenarios", ())],
        "carry": [each for name in written.get("carry", ()) for each in _carried(model, name, bundles, campaign)],
    }
    found |= {key: {_id(one): _id(other) for one, other in lowered.get(key, ())} for key in ("if_won", "if_lost")}
    return found | ({"lives": lowered["lives"]} if "lives" in lowered else {})


def _too_few(key: str) -> tuple[str, str]:
    return say("{name} must be at least {bound}.", name=f"`{key}`", bound=1), say("Write {bound} or more.", bound=1)


def _id(key: str) -> str:
    return key.partition(".")[2]


def _carried(model: Model, name: Text, bundles: dict[str, list[Json]], campaign: Entry) -> list[Json]:
    """A word of the rules stands for the fields that they list under `carry`. Any other field is named in full."""
    words = by_word((word, id_) for id_ in bundles for word in (id_, *model.said(f"carry.{id_}.name")))
    if bundle := words.get(loose(name)):
        return bundles[bundle]
    fields = [key for key, field in model.fields.items() if _can_be_carried(model, field)]
    if name in fields:
        model.note(name, model.fields[name], len(name) - len(model.fields[name].name))
        return [{"field": name}]
    offered = [model.said_in(campaign.layer.language, f"carry.{id_}.name") or id_ for id_ in bundles]
    known = fields if "." in name or not bundles else offered if name.at.cell else list(bundles)
    model.report.unknown(name.at, say("thing to carry over called"), name, known)
    return []


def _can_be_carried(model: Model, field: Field) -> bool:
    """Of pieces that have one identity in every game."""
    sorts = [kind for name, kind in model.kinds.items() if model.is_a(name, field.kind)]
    return field.role != "printed" and not any(kind.trait("copies") or kind.trait("per_seat") for kind in sorts)


def _bundle(model: Model, bundle: Declaration) -> list[Json]:
    written: Any = bundle.written
    if "stays" in written:
        lists = [each for each in model.fields.values() if each.role == "printed" and each.type.is_list]
        known = [each.key for each in lists if each.kind == "scenario" and each.type.element.name in model.kinds]
    else:
        known = [key for key, field in model.fields.items() if _can_be_carried(model, field)]
    found = []
    for key in written.get("fields", ()):
        if key not in known:
            model.report.unknown(key.at, say("thing to carry over called"), key, known)
        elif "stays" in written:
            scope = Scope.of(model, bundle.layer, f"carry.{bundle.name}", {})
            found.append(
                {"field": key, "stays": lower_expression(scope, written["stays"], model.fields[key].type).code}
            )
        else:
            found.append({"field": key})
    return found
