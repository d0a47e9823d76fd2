"""Hints on how to show a game: its panels, the order of its menu, and the chapters of its overview."""

from typing import Any

from vlastovka.runtime.engine.referee import OTHERS
from vlastovka.runtime.engine.table.hints import SPECIAL

from ..language.expressions import lower_expression
from ..language.scope import Scope
from ..messages import say
from ..model import Declaration, Field, Formula, Json, Model
from ..reading.tree import Text
from ..types import NUMBER, SEAT, SWITCH


def lower_screen(model: Model) -> Json:
    panels: dict[str, Json] = {}
    shown: set[str] = set()
    for layer in model.layers:
        for name, written in layer.section("screen").items():
            if name not in panels and "of" not in written:
                model.report.unknown(name.at, say("panel to add to called"), name, panels)
                continue
            if name not in panels:
                kind = _kind_shown(model, written["of"])
                panels[name] = {
                    "id": name,
                    "of": written["of"],
                    "kind": kind,
                    "as": written.get("as", "table"),
                    "fields": [],
                    **layer.tag,
                }
            elif "of" in written or "as" in written:
                model.report.error(
                    name.at,
                    "duplicate",
                    say("The panel `{name}` exists already.", name=name),
                    say("Give only `fields`, to add to it."),
                )
            if panels[name]["kind"]:
                shown |= _add_fields(model, panels[name], written.get("fields", []))
                _check_form(model, name, panels[name])

    if panels:
        _show_added_fields(model, panels)
    menu = [name for layer in model.layers for part in layer.sections.get("menu", []) for name in part]
    for name in menu:
        if name not in (*model.actions, OTHERS):
            model.report.unknown(name.at, say("action"), name, model.actions)
    return {"screen": list(panels.values()), "shown": sorted(shown), "menu": menu, "overview": _chapters(model)}


def _show_added_fields(model: Model, panels: dict[str, Json]) -> None:
    """The screen of the rules cannot know what a set adds, so such a field joins the first panel of its kind."""
    for field in model.fields.values():
        own = [each for each in panels.values() if each["kind"] and model.is_a(field.kind, each["kind"])]
        is_added = field.layer.rank > 0 and field.role == "changing" and field.written.get("seen") != "secret"
        if is_added and own and not any(field.name in each["fields"] for each in own):
            own[0]["fields"].append(field.name)


def _chapters(model: Model) -> list[Json]:
    chapters: dict[str, Declaration] = {}
    for layer in model.layers:
        for name, written in layer.section("overview").items():
            model.declare(chapters, Declaration(name, layer, written))
            if (steps := written.get("steps")) and steps not in model.procedures:
                model.report.unknown(steps.at, say("procedure"), steps, model.procedures)
    return [_chapter(model, each) for each in chapters.values()]


def _chapter(model: Model, chapter: Declaration) -> Json:
    written = chapter.written
    lowered = {"id": chapter.name, **{key: written[key] for key in ("steps", "actions") if key in written}}
    if "tip" in written:
        scope = Scope.of(model, chapter.layer, f"overview.{chapter.name}", {"seat": SEAT})
        lowered["tip"] = lower_expression(scope, written["tip"], SWITCH).code
    return lowered | chapter.tag


def _kind_shown(model: Model, sources: list[Text]) -> str | None:
    """The narrowest kind that all of a panel's pieces have."""
    zones = {key: field.type.element.name for key, field in model.fields.items() if field.role == "zone"}
    known = {name: str(name) for name in model.kinds} | zones
    for source in sources:
        if source not in known:
            model.report.unknown(source.at, say("kind or zone"), source, known)
    kinds = [known[source] for source in sources if known.get(source) in model.kinds]
    if not kinds or len(kinds) < len(sources):
        return None
    for kind in model.kinds[kinds[0]].lineage():
        if all(model.is_a(other, kind.name) for other in kinds):
            return kind.name
    model.report.error(sources[-1].at, "wrong-type", say("A panel shows pieces of one kind."), say("Make two panels."))
    return None


def members_shown(model: Model, kind: str) -> dict[str, Field | Formula]:
    sorts = [each for each in sorted(model.kinds, reverse=True) if model.is_a(each, kind)]
    return {name: member for each in (*sorts, kind) for name, member in model.members(each).items()}


def _add_fields(model: Model, panel: Json, names: list[Any]) -> set[str]:
    """Returns the keys of the values among them, which a view must then hold."""
    members = members_shown(model, panel["kind"])
    for name in names:
        if name in members or name in SPECIAL:
            panel["fields"].append(name)
        else:
            model.report.unknown(
                name.at, say("field of {kind} called", kind=model.word_for(panel["kind"])), name, [*members, *SPECIAL]
            )
    return {members[name].key for name in names if isinstance(members.get(name), Formula)}


def _check_form(model: Model, name: Text, panel: Json) -> None:
    members = members_shown(model, panel["kind"])
    types = [members[each].type if each in members else None for each in panel["fields"]]
    if panel["as"] == "grid" and (len(types) < 3 or types[:2] != [NUMBER, NUMBER] or None in types):
        fix = say("List a column number, a row number, and then what a cell shows.")
    elif panel["as"] == "stacks" and not (types and types[0] and types[0].is_list):
        fix = say("List the zone that is to be stacked.")
    else:
        return
    model.report.error(name.at, "bad-value", say("These `fields` do not suit `as: {form}`.", form=panel["as"]), fix)
