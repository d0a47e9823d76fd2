"""The entries of a set: its cards, places, scenarios and whatever else its rules have kinds for."""

import re
from pathlib import Path
from typing import Any

from ..layers import Layer
from ..messages import say
from ..model import Entry, Field, Json, Model
from ..reading.names import as_path
from ..reading.shapes.check import check_shape
from ..reading.tree import Entries, Text, entries
from ..sheets.cells import Cells
from ..sheets.listings import listings
from ..sheets.vocabulary import heading_of
from ..types import NUMBER, Type
from .cells import declare_cells
from .changes import apply_changes
from .dice import spell_out_faces
from .pictures import check_picture
from .references import gather_names, referred_to, spell_out_counts
from .set_schema import CHANGES, content_schema, description


def declare_entries(model: Model) -> None:
    schema = content_schema(model)
    model.entries = {name: {} for name, kind in model.kinds.items() if "section" in kind.written}
    listed = [listings(model, layer, schema) for layer in model.layers]
    gather_names(model, [each for own in listed for each in own])
    # Fields that were written but are wrong must not be reported as missing too.
    attempted: dict[str, set[str]] = {}
    for layer, own in zip(model.layers, listed, strict=True):
        changes = []
        for tree in (*layer.content, *(Cells(model, layer, each).tree() for each in own)):
            if CHANGES in tree and CHANGES not in _sections(model):
                changes.append(tree.pop(CHANGES))
            _reject_headers(model, layer, tree, schema)
            _reject_repeats(model, layer, tree)
            spell_out_faces(model, tree)
            spell_out_counts(model, tree)
            layer.absorb(check_shape(tree, schema, model.report), model.report)
            for id_, written in (scenarios if isinstance(scenarios := tree.get("scenarios"), dict) else {}).items():
                attempted[id_] = set(written) if isinstance(written, dict) else set()
        for name, among in model.entries.items():
            kind = model.kinds[name]
            for id_, written in layer.section(kind.written["section"]).items():
                model.declare(among, Entry(id_, layer, written, kind))
        for each in changes:
            apply_changes(model, layer, each, schema)
    for name in model.entries:
        declare_cells(model, model.kinds[name])
    for name, among in model.entries.items():
        if origin := model.kinds[name].written.get("one_for_each"):
            for entry in list(model.entries_of(origin)):
                model.declare(among, Entry(entry.name, entry.layer, {origin: entry.name}, model.kinds[name]))
    _complete_scenarios(model, attempted)


def _reject_headers(model: Model, layer: Layer, tree: Entries, schema: Json) -> None:
    if tree.at.source is layer.header.at.source:
        return
    for key in [key for key in tree if key in schema["properties"] and key not in _sections(model)]:
        model.report.error(
            key.at,
            "unknown-key",
            say("`{key}` belongs in set.yaml.", key=key),
            say("Move it there, or indent it under its entry."),
        )
        model.report.excused.add(key)
        del tree[key]


def _reject_repeats(model: Model, layer: Layer, tree: Entries) -> None:
    """An entry whose id is taken is left out whole. It was often meant as a change, and would lack most fields."""
    for kind, among in model.entries.items():
        section = model.kinds[kind].written["section"]
        if isinstance(written := tree.get(section), Entries):
            firsts = {id_: id_ for id_ in (*(each.name for each in among.values()), *layer.section(section))}
            for id_ in written:
                if id_ in firsts:
                    fix = say("Give it another id. To change the other one, write what differs under `changes`.")
                    is_hosts = id_ in among and among[id_].layer.folder in layer.hosts
                    model.report.duplicate(id_.at, id_, firsts[id_].at, fix if is_hosts else None)
            tree[section] = entries(written.at, {id_: each for id_, each in written.items() if id_ not in firsts})


def _sections(model: Model) -> set[str]:
    return {kind.written["section"] for kind in model.kinds.values() if "section" in kind.written}


def ancestry(model: Model, scenario: Entry) -> list[Entry]:
    """A scenario, then those that it is based on."""
    line = [scenario]
    while (base := model.entries["scenario"].get(line[-1].written.get("based_on"))) and base not in line:
        line.append(base)
    return line


def _complete_scenarios(model: Model, attempted: dict[str, set[str]]) -> None:
    scenarios, report = model.entries["scenario"], model.report
    for written in (each.written for each in scenarios.values()):
        if (name := written.get("based_on")) and name not in scenarios:
            found = model.names.find(["scenarios"], name, loosely=bool(name.at.cell))
            written["based_on"] = Text.written(min(found)[1], name.at) if len(found) == 1 else name
    lines = {id_: ancestry(model, scenario) for id_, scenario in scenarios.items()}
    needed = [
        field
        for field in model.fields.values()
        if field.kind == "scenario" and field.role == "printed" and not field.optional
    ]
    merged, origins = {}, {id_: dict[str, Layer]() for id_ in scenarios}
    for id_, line in lines.items():
        if own_base := line[0].written.get("based_on"):
            model.note(own_base, scenarios.get(own_base))
        if (base := line[-1].written.get("based_on")) in scenarios:
            report.error(
                base.at, "cycle", say("`{base}` is based on itself.", base=base), say("Remove one `based_on`.")
            )
        elif base is not None:
            report.unknown(base.at, say("scenario"), base, scenarios)
        elif len(line) == 1 and "based_on" not in attempted[id_] | report.excused:
            for field in needed:
                if field.name.partition(".")[0] not in attempted[id_] and field.name not in report.excused:
                    _report_missing(model, line[0], field)
        # A key keeps its first spelling in a dict, so the nearest scenario must come first for its place to be kept.
        merged[id_] = entries(line[0].written.at)
        for each in line:
            inherited = {key: value for key, value in each.written.items() if key not in merged[id_]}
            merged[id_].update(inherited)
            # A rule is read, and a picture is found, where it was written.
            origins[id_] |= {key: each.layer_of(key) for key in inherited if key in each.changed or key == "art"}
    for id_, written in merged.items():
        scenarios[id_].written, scenarios[id_].changed = written, origins[id_]


def _report_missing(model: Model, scenario: Entry, field: Field) -> None:
    at, name = scenario.name.at, str(field.name)
    if at.cell:
        name = at.source.words.get(name) or heading_of(model, field, scenario.layer.language)
    message = say("`{id}` has no `{name}`.", id=at.source.words.get(scenario.name, scenario.name), name=name)
    fix = say("Add `{key}`. {about}", key=name, about=description(model, field))
    model.report.error(at, "missing-field", message, fix)


def lower_entries(model: Model) -> Json:
    lowered: Json = {}
    for kind, among in model.entries.items():
        fields = printed_fields(model, kind)
        lowered[kind] = {id_: _lower_entry(model, entry, fields) for id_, entry in among.items()}
    for field in model.fields.values():
        if field.written.get("mutual"):
            _mirror(model, field, lowered)
    return lowered


def printed_fields(model: Model, kind: str) -> list[Field]:
    return [each for each in model.members(kind).values() if isinstance(each, Field) and each.role == "printed"]


def written_at(written: Any, name: str) -> Any:
    """The value of a field, which may be dotted, or None."""
    for step in name.split("."):
        written = written.get(step) if isinstance(written, dict) else None
    return written


def lower_fields(model: Model, written: Any, fields: list[Field]) -> Json:
    if model.mentions is not None and isinstance(written, Entries):
        keys = {key: key for key in written}
        for field in fields:
            if field.name in keys:
                model.note(keys[field.name], field)
    given = ((field, written_at(written, field.name)) for field in fields)
    return {field.name: _lower(model, field.type, value) for field, value in given if value is not None}


def _lower_entry(model: Model, entry: Entry, fields: list[Field]) -> Json:
    lowered = lower_fields(model, entry.written, fields)
    if entry.written.get("copies", 1) != 1:
        lowered["copies"] = entry.written["copies"]
    if "art" in entry.written:
        lowered["art"] = checked_art(model, entry.written["art"], entry.layer_of("art").folder)
    if entry.kind.name == "scenario":
        lowered["variants"] = known_variants(model, entry.written.get("variants", []))
    return lowered


def known_variants(model: Model, names: list[Text]) -> list[str]:
    for name in names:
        model.note(name, model.variants.get(name))
        if name not in model.variants:
            model.report.unknown(name.at, say("variant"), name, [*model.variants, *model.layers[0].parts])
    return sorted(name for name in names if name in model.variants)


def _lower(model: Model, type_: Type, written: Any) -> Any:
    if type_.key and type_.item:
        pairs = [[_lower(model, type_.key, key), _lower(model, type_.item, value)] for key, value in written.items()]
        return sorted(pairs, key=str)
    if type_ == NUMBER and isinstance(written, Text) and re.fullmatch("[-+]?[0-9]{1,9}", written):  # a map's key
        return int(written)
    if type_.item:
        return [_lower(model, type_.item, each) for each in written]
    if choice := model.choices.get(type_.name):
        model.note(written, model.part(choice, written))
        if written not in choice.written:
            model.report.unknown(written.at, say("option"), written, choice.written)
    if type_.name not in model.kinds:
        return written
    return entry.key if (entry := referred_to(model, type_.name, written)) else ""


def _mirror(model: Model, field: Field, lowered: Json) -> None:
    """A mutual field holds both ways, on whichever end it is written."""
    if not field.type.is_list or field.type.element.name != field.kind:
        fix = say("Give it the type `list of {kind}`, or remove `mutual`.", kind=field.kind)
        model.report.error(field.name.at, "bad-type", say("Only a list of the same kind can be mutual."), fix)
        return
    owners = {entry.key: lowered[entry.kind.name][entry.name] for entry in model.entries_of(field.kind)}
    others: dict[str, set[str]] = {key: set() for key in owners}
    for key, fields in owners.items():
        for other in fields.get(field.name, []):
            if other and other != key:
                others[key].add(other)
                others[other].add(key)
    for key, fields in owners.items():
        fields[field.name] = sorted(others[key])


def checked_art(model: Model, written: Text, root: Path) -> str:
    check_picture(written, root, model.report)
    return str(as_path(written))
