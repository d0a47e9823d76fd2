"""What an add-on changes in the entries of its hosts."""

from typing import Any

from ..layers import Layer
from ..messages import say
from ..model import Entry, Model
from ..reading.shapes.check import Schema, check_shape
from ..reading.tree import Entries, Text, entries, items
from .dice import spell_out_faces
from .references import referred_to, spell_out_counts
from .set_schema import CHANGES

# In place of a value, it takes the field away.
REMOVED = "nothing"


def apply_changes(model: Model, layer: Layer, written: Any, schema: Schema) -> None:
    kinds = {kind.written["section"]: name for name, kind in model.kinds.items() if "section" in kind.written}
    removed: list[tuple[str, Text, Text]] = []
    if isinstance(written, Entries):
        written = _without_removed(written, schema, removed)
        spell_out_faces(model, written)
        spell_out_counts(model, written)
    key = Text.written(CHANGES, written.at)
    for section, changed in check_shape(entries(written.at, {key: written}), schema, model.report).get(key, {}).items():
        for id_, fields in changed.items():
            if entry := referred_to(model, kinds[section], id_):
                gone = {key: None for own, name, key in removed if (own, name) == (section, id_)}
                _change(model, layer, entry, fields | gone)


def _without_removed(written: Entries, schema: Schema, removed: list[tuple[str, Text, Text]]) -> Entries:
    rest = entries(written.at, written)
    for section, changed in written.items():
        if isinstance(changed, Entries):
            needed = schema["properties"].get(section, {}).get("additionalProperties", {})
            optional = [key for key in needed.get("properties", ()) if key not in needed.get("required", ())]
            rest[section] = entries(changed.at, changed)
            for id_, fields in changed.items():
                if isinstance(fields, Entries):
                    gone = [key for key, value in fields.items() if value == REMOVED and key in optional]
                    removed += [(section, id_, key) for key in gone]
                    rest[section][id_] = entries(fields.at, {k: v for k, v in fields.items() if k not in gone})
    return rest


def _change(model: Model, layer: Layer, entry: Entry, fields: dict[Text, Any]) -> None:
    kept = {key: value for key, value in entry.written.items() if key not in fields}
    for key, value in [*fields.items()]:
        other = entry.changed.get(key)
        if key == "variants" and value and entry.kind.name == "scenario":
            # They add up, so that each of several add-ons can switch on the part that it needs.
            fields[key] = items(value.at, *dict.fromkeys([*entry.written.get(key, ()), *value]))
        elif other and other.folder not in layer.hosts and value != entry.written.get(key):
            first = next((each.at for each in entry.written if each == key), other.header.at)
            message = say("`{field}` of `{id}` is also changed at {first}.", field=key, id=entry.name, first=first)
            fix = say("Remove one of the two, or play these add-ons apart.")
            model.report.error(key.at, "duplicate", message, fix, [(first, say("The other one."))])
        entry.changed[key] = layer
    entry.written = entries(entry.written.at, kept | {key: value for key, value in fields.items() if value is not None})
