"""Recognises a key that is right in itself, but is indented one level too far or too little."""

from typing import Any

from ...messages import say
from ..tree import Entries, Text


def way_to(tree: Any, schema: dict[str, Any], path: list[Any]) -> list[tuple[Any, dict[str, Any]]]:
    """Each node along a path, with its schema."""
    way = [(tree, schema)]
    for step in path:
        schema = schema.get("items", {}) if isinstance(step, int) else _inner(schema, step)
        way.append((tree := tree[step], schema))
    return way


def _inner(schema: dict[str, Any], key: str) -> dict[str, Any]:
    return schema.get("properties", {}).get(key) or schema.get("additionalProperties") or {}


def neighbour(mapping: Entries, key: str, step: int) -> Text | None:
    keys = list(mapping)
    index = keys.index(key) + step
    return keys[index] if 0 <= index < len(keys) else None


def belongs_further_in(mapping: Entries, schema: dict[str, Any], key: str) -> str | None:
    """How to mend a key that the entry above it could have, and lacks."""
    above = neighbour(mapping, key, -1)
    if above is None or above.at.line == mapping.key(key).at.line:
        return None
    lacks = not mapping[above] or (isinstance(mapping[above], Entries) and key not in mapping[above])
    if lacks and key in _inner(schema, above).get("properties", ()):
        return say("Indent it further, so that it stands under `{name}`.", name=above)
    return None


def belongs_in_section(value: Any, schema: dict[str, Any]) -> str | None:
    """How to mend an entry that stands at the top of a file, if its fields are those of just one section."""
    entries = {name: part.get("additionalProperties") or {} for name, part in schema["properties"].items()}
    fields = set(value) if isinstance(value, Entries) else {None}
    fitting = [name for name, entry in entries.items() if fields <= set(entry.get("properties", ()))]
    return say("Write `{name}:` above it, and indent it.", name=fitting[0]) if len(fitting) == 1 else None


def belongs_further_out(way: list[tuple[Any, dict[str, Any]]], key: str) -> str | None:
    """How to mend a key of the last mapping on the way, if the mapping around that could have it."""
    if len(way) > 1 and key in way[-2][1].get("properties", ()) and key not in way[-2][0]:
        return say("Indent it less: it belongs one level further out.")
    return None
