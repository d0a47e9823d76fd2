"""The entries of a set: its cards, places, scenarios and whatever else its rules have kinds for."""

from pathlib import Path
from typing import Any

from ..layers import Layer
from ..messages import either, say
from ..model import Entry, Field, Json, Model
from ..reading.csv_encoding import Encoding
from ..reading.csv_file import read_csv
from ..reading.names import as_path
from ..reading.pictures import check_picture
from ..reading.shapes import check_shape
from ..reading.tree import Entries, Text, entries
from ..types import Type
from .cells import declare_cells
from .dice import spell_out_faces
from .set_schema import content_schema, description


def declare_entries(model: Model) -> None:
    schema, sections = content_schema(model), sorted(_sections(model))
    model.entries = {name: {} for name, kind in model.kinds.items() if "section" in kind.written}
    # Fields that were written but are wrong must not be reported as missing too.
    attempted: dict[str, set[str]] = {}
    for layer in model.layers:
        listed = {
            name: schema["properties"][name]["additionalProperties"]
            for name in sections
            if name in schema["properties"]
        }
        encoding = Encoding(layer.header.get("encoding"), layer.language, layer.header.at.source.path)
        tables = (read_csv(*table, encoding, listed, model.report) for table in layer.tables)
        for tree in (*layer.content, *filter(None, tables)):
            _reject_headers(model, layer, tree, schema)
            _reject_repeats(model, layer, tree)
            spell_out_faces(model, tree)
            layer.absorb(check_shape(tree, schema, model.report), model.report)
            for id_, written in (scenarios if isinstance(scenarios := tree.get("scenarios"), dict) else {}).items():
                attempted[id_] = set(written) if isinstance(written, dict) else set()
        for name, among in model.entries.items():
            kind = model.kinds[name]
            for id_, written in layer.section(kind.written["section"]).items():
                model.declare(among, Entry(id_, layer, written, kind))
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
                    model.report.duplicate(id_.at, id_, firsts[id_].at)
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
    lines = {id_: ancestry(model, scenario) for id_, scenario in scenarios.items()}
    needed = [
        field
        for field in model.fields.values()
        if field.kind == "scenario" and field.role == "printed" and not field.optional
    ]
    merged = {}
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
                    fix = say("Add `{key}`. {about}", key=field.name, about=description(model, field))
                    report.error(
                        line[0].name.at, "missing-field", say("`{id}` has no `{name}`.", id=id_, name=field.name), fix
                    )
        # A key keeps its first spelling in a dict, so the nearest scenario must come first for its place to be kept.
        merged[id_] = entries(line[0].written.at)
        for each in line:
            merged[id_].update({key: value for key, value in each.written.items() if key not in merged[id_]})
    for id_, written in merged.items():
        scenarios[id_].written = written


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
        lowered["art"] = checked_art(model, entry.written["art"], entry.layer.folder)
    if entry.kind.name == "scenario":
        lowered["variants"] = known_variants(model, entry.written.get("variants", []))
    return lowered


def known_variants(model: Model, names: list[Text]) -> list[str]:
    for name in names:
        model.note(name, model.variants.get(name))
        if name not in model.variants:
            model.report.unknown(name.at, say("variant"), name, model.variants)
    return sorted(name for name in names if name in model.variants)


def _lower(model: Model, type_: Type, written: Any) -> Any:
    if type_.key and type_.item:
        pairs = [[_lower(model, type_.key, key), _lower(model, type_.item, value)] for key, value in written.items()]
        return sorted(pairs, key=str)
    if type_.item:
        return [_lower(model, type_.item, each) for each in written]
    if choice := model.choices.get(type_.name):
        model.note(written, model.part(choice, written))
        if written not in choice.written:
            model.report.unknown(written.at, say("option"), written, choice.written)
    return _reference(model, type_.name, written) if type_.name in model.kinds else written


def _reference(model: Model, kind: str, written: Text) -> str:
    qualifier, _, id_ = written.rpartition(".")
    found = [entry for entry in model.entries_named(kind, id_) if qualifier in ("", entry.kind.name)]
    if len(found) > 1:
        fix = say("Write {form}.", form=either([f"`{entry.key}`" for entry in found]))
        model.report.error(
            written.at, "ambiguous-name", say("`{value}` is the id of more than one thing.", value=written), fix
        )
    elif not found and "," in written:
        fix = say("If this is a list, write it in brackets: [{value}].", value=written)
        model.report.error(written.at, "unknown-name", say("`{value}` is read as one id.", value=written), fix)
    elif not found:
        model.report.unknown(written.at, model.word_for(kind), written, [each.name for each in model.entries_of(kind)])
    else:
        model.note(written, found[0], len(written) - len(id_))
    return found[0].key if found else ""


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
