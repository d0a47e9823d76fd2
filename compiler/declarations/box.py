"""The components that `print` makes: which pieces, and what their cards show."""

from ..language.expressions import lower_expression
from ..language.scope import Scope
from ..messages import say
from ..model import Field, Json, Model
from ..reading.tree import Text
from ..types import NUMBER, SWITCH
from .entries import checked_art
from .screen import members_shown


def lower_box(model: Model) -> list[Json]:
    """A later layer changes a component part by part."""
    components: dict[Text, Json] = {}
    ranks: dict[Text, int] = {}  # of the layer that has given each its face
    for layer in model.layers:
        for name, written in layer.section("box").items():
            component = components.setdefault(name, {"id": name, **layer.tag})
            # Several parts may each have a field for one card.
            lists = [part for part in ("face", "listed", "notes", "marks") if layer.is_part and part in written]
            longer = {part: [*component.get(part, ()), *written[part]] for part in lists}
            component |= {part: value for part, value in written.items() if part not in ("name", "text")} | longer
            if "count" in written:
                scope = Scope.of(model, layer, f"box.{name}", {})
                component["count"] = lower_expression(scope, written["count"], NUMBER).code
            if "art" in written:
                component["art"] = checked_art(model, written["art"], layer.folder)
            if "face" in written and not layer.is_part:
                ranks[name] = layer.rank
    for name, component in components.items():
        _check(model, name, component)
        if name in ranks and component.get("of") in model.kinds:
            _print_added_fields(model, component, ranks[name])
    return list(components.values())


def _print_added_fields(model: Model, component: Json, rank: int) -> None:
    """A face cannot know the printed fields that a later set adds."""
    named = [name for part in ("face", "listed", "notes") for name in component.get(part, ())]
    for field in model.fields.values():
        is_open = field.role == "printed" and field.written.get("seen", "open") == "open"
        is_added = field.layer.rank > rank and field.name not in named
        if is_open and is_added and model.is_a(field.kind, component["of"]):
            component["face"] = [*component["face"], field.name]


def _check(model: Model, name: Text, component: Json) -> None:
    report, kind, is_cards = model.report, component.get("of"), component.get("as", "cards") == "cards"
    offered = [*model.kinds, *(() if is_cards else model.choices)]
    changing = [key for key, each in model.fields.items() if each.role == "changing"]
    for key in (each for each in component.get("marks", ()) if each not in changing):
        report.unknown(key.at, say("field for `{part}` called", part="marks"), key, changing)
    if kind is None and is_cards:
        report.error(
            name.at,
            "missing-field",
            say("`{id}` has no `{name}`.", id=name, name="of"),
            say("Name the kind whose cards these are."),
        )
    elif kind is not None and kind not in offered:
        report.unknown(kind.at, say("kind"), kind, offered)
    if kind not in model.kinds:
        if kind in (None, *offered) and (parts := component.keys() & {"face", "listed", "notes", "sides", "decks"}):
            report.error(name.at, "unknown-key", say("`{key}` means nothing here.", key=min(parts)), say("Remove it."))
        return
    members = members_shown(model, kind)
    fields = {key: each for key, each in members.items() if isinstance(each, Field)}
    printable = [key for key in members if key not in fields or fields[key].role == "printed"]
    turning = [key for key, each in fields.items() if each.type == SWITCH or each.type.name in model.choices]
    lists = [
        key
        for key, each in model.fields.items()
        if each.type.key and each.type.item == NUMBER and model.is_a(each.type.key.name, kind)
    ]
    for part, known in {
        "face": printable,
        "listed": printable,
        "notes": printable,
        "sides": turning,
        "decks": lists,
    }.items():
        given = component.get(part, [])
        for each in given if isinstance(given, list) else [given]:
            if each not in known:
                report.unknown(each.at, say("field for `{part}` called", part=part), each, known)
