"""How one entry names another: by its id, or by a name that can mean only one."""

from typing import Any

from ..diagnostics import nearest
from ..messages import either, say
from ..model import Entry, Field, Model
from ..reading.names import id_from
from ..reading.tree import Entries, Text, entries, flattened
from ..sheets import lists
from ..sheets.rows import Listing
from ..types import NUMBER


def gather_names(model: Model, listings: list[Listing]) -> None:
    """Before the entries are declared, since it takes their names to tell where the items of a list end."""
    named: list[tuple[str, str, list[Any]]] = [
        (each.vocabulary.section, id_, called) for each in listings for id_, called in each.called.items()
    ]
    for section in (kind.written["section"] for kind in model.kinds.values() if "section" in kind.written):
        for tree in (tree for layer in model.layers for tree in layer.content):
            for id_, entry in tree[section].items() if isinstance(tree.get(section), Entries) else ():
                name = entry.get("name") if isinstance(entry, Entries) else None
                named.append((section, id_, [text for _, text in flattened(name, depth=1)]))
    model.names.add(named, lambda section, id_: model.said(f"{section}.{id_}.name"))


def referred_to(model: Model, kind: str, written: Text) -> Entry | None:
    qualifier, _, id_ = written.rpartition(".")
    found = [entry for entry in model.entries_named(kind, id_) if qualifier in ("", entry.kind.name)]
    if len(found) == 1:
        model.note(written, found[0], len(written) - len(id_))
    elif found:
        fix = say("Write {form}.", form=either([f"`{entry.key}`" for entry in found]))
        message = say("`{value}` is the id of more than one thing.", value=written)
        model.report.error(written.at, "ambiguous-name", message, fix)
    else:
        found = _by_name(model, kind, written)
    return found[0] if found else None


def _by_name(model: Model, kind: str, written: Text) -> list[Entry]:
    sections, report = model.sections_of(kind), model.report
    named = model.names.find(sections, written, loosely=bool(written.at.cell))
    found = [
        entry
        for section, id_ in sorted(named)
        for entry in model.entries_named(kind, id_)
        if section in model.sections_of(entry.kind.name)
    ]
    if len(found) > 1:
        ids = [entry.name if len({each.name for each in found}) == len(found) else entry.key for entry in found]
        fix = say("Write {form}.", form=either([f"`{each}`" for each in ids[:10]]))
        message = say("`{name}` can mean more than one thing here.", name=written)
        report.error(written.at, "ambiguous-name", message, fix)
    elif found or (report.errors and (named or id_from(written) in report.excused)):
        pass
    elif "," in written and not written.at.cell:
        fix = say("If this is a list, write it in brackets: [{value}].", value=written)
        report.error(written.at, "unknown-name", say("`{value}` is read as one id.", value=written), fix)
    else:
        ids = [each.name for each in model.entries_of(kind)]
        # Whoever writes names is offered names.
        is_id = id_from(written) == written and (not written.at.cell or (len(ids) < 1000 and nearest(written, ids)))
        report.unknown(written.at, model.word_for(kind), written, ids if is_id else model.names.called(sections))
    return found


def spell_out_counts(model: Model, tree: Entries) -> None:
    """A deck may be written as lines of count and name."""
    for kind in model.kinds.values():
        if not isinstance(tree.get(name := kind.written.get("section")), Entries):
            continue
        for field in filter(_is_deck, model.members(kind.name).values()):
            section = tree[name] = entries(tree[name].at, tree[name])  # an editor keeps the tree that was read
            for id_, entry in section.items():
                section[id_] = _with_deck(model, field, entry, field.name)


def _with_deck(model: Model, field: Any, written: Any, path: str) -> Any:
    key, dot, rest = path.partition(".")
    if not isinstance(written, Entries) or key not in written:
        return written
    inner = _with_deck(model, field, written[key], rest) if dot else _deck(model, field, written[key])
    return entries(written.at, written | {key: inner})


def _is_deck(field: Any) -> bool:
    if not isinstance(field, Field) or field.role != "printed":
        return False
    return field.type.item == NUMBER if field.type.key else bool(field.written.get("repeats") and field.type.is_list)


def _deck(model: Model, field: Any, written: Any) -> Any:
    sections = model.sections_of((field.type.key or field.type.element).name)

    def knows(name: str) -> bool:
        return bool(model.names.find(sections, name, loosely=bool(written.at.cell)))

    if not sections:
        return written
    return lists.as_counts(written, knows) if field.type.key else lists.with_repeats(written, knows)
