"""The entries that a set's sheets list."""

from collections import Counter

from ..layers import Layer
from ..messages import say
from ..model import Model
from ..reading.names import loose
from ..reading.shapes.check import Schema
from ..reading.tree import Entries, flattened
from .columns import UNREAD, columns_of, field_of, section_of, warn_of_unread
from .rows import Listing, listing_of, warn_of_unheaded
from .vocabulary import Vocabulary


def vocabularies(model: Model, schema: Schema) -> list[Vocabulary]:
    """`schema` is that of a set's file."""
    kinds = [kind for kind in model.kinds.values() if "section" in kind.written and "one_for_each" not in kind.written]
    sections = schema["properties"]
    return [Vocabulary(model, kind, sections[kind.written["section"]]["additionalProperties"]) for kind in kinds]


def listings(model: Model, layer: Layer, schema: Schema) -> list[Listing]:
    if not layer.sheets:
        return []
    known, report = vocabularies(model, schema), model.report
    _check_headings(model, layer, known)
    found: list[Listing] = []
    for sheet in sorted(layer.sheets, key=lambda sheet: not sheet.is_csv):
        if not (vocabulary := section_of(sheet, known, layer, report)):
            continue
        names = [loose(cell) for key in ("id", "name") for cell in sheet.column(key, layer.headings)]
        if not sheet.is_csv and (copy := _copy_of(names, vocabulary.section, layer, found)):
            fix = say("{file} has the same entries. To have this read instead, remove them there.", file=copy)
            warn_of_unread(sheet, fix, report)
            continue
        columns = columns_of(sheet, vocabulary, layer, report)
        warn_of_unheaded(sheet, report)
        found.append(listing_of(sheet, vocabulary, columns, report))
    return found


def _copy_of(names: list[str], section: str, layer: Layer, earlier: list[Listing]) -> str | None:
    """The file that has most of these entries already, as one does that was exported from a workbook."""
    files = {
        loose(name): listing.sheet.source.path
        for listing in earlier
        if listing.vocabulary.section == section and not listing.sheet.in_workbook
        for id_, called in listing.called.items()
        for name in (id_, *called)
    }
    for tree in layer.content:
        for id_, entry in tree[section].items() if isinstance(tree.get(section), Entries) else ():
            called = [name for key, name in flattened(entry, depth=2) if key.partition(".")[0] == "name"]
            files |= dict.fromkeys(map(loose, (id_, *called)), tree.at.source.path)
    shared = Counter(files[name] for name in names if name in files)
    return shared.most_common(1)[0][0] if 2 * shared.total() > len(names) > 2 else None


def _check_headings(model: Model, layer: Layer, known: list[Vocabulary]) -> None:
    for heading, key in layer.header.get("headings", {}).items():
        found = (field_of(heading, each, layer) for each in known)
        if key != UNREAD and not any(each and each[1] for each in found):
            fields = {name for each in known for name in (*each.schema["properties"], *each.fields)}
            model.report.unknown(key.at, say("field"), key, [*fields, "id", UNREAD])
