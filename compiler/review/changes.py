"""Compares two builds of a set by meaning: by their tables, so that files, order and layout do not count."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from vlastovka.runtime.engine.table.types import item_type, map_types

from ..build import Build
from ..declarations.entries import printed_fields
from ..model import Entry, Json
from ..reading.names import as_path, located

# The parts of a table that hold declarations by name. Add-ons may use those names.
NAMED = ("actions", "choices", "events", "fields", "kinds", "procedures", "values", "variants")
# Those that are compared in another way, or follow from others.
LEFT_OUT = (
    "entries",
    "rules",
    "texts",
    "positions",
    "plurals",
    "shown",
    "format",
    "bots",
    "looks",
    "box",
    "icons",
    "layouts",
)
CODE = "…"  # stands for a rule that has no short form


class Value(NamedTuple):
    meaning: Any
    shown: str


Things = dict[str, dict[str, Value]]  # by a key such as `cards.ace`, and by field


@dataclass
class Change:
    id: str
    name: str
    change: str  # added, removed, renamed or changed
    was: str | None = None  # its id before it was renamed
    fields: list[Json] = field(default_factory=list)  # each with `field`, `before` and `after`


def things(built: Build) -> Things:
    assert built.table and built.model
    found: Things = defaultdict(dict)
    table, entries = built.table, built.model.written_entries()
    for key, entry in entries.items():
        fields = table["entries"][entry.kind.name][entry.name]
        found[key] = {name: Value(value, _spelt(value)) for name, value in fields.items()}
        if "art" in fields:
            found[key]["art"] = _picture(entry, fields["art"])
    for id_, band in table["bots"].get("bands", {}).items():
        found[f"scenarios.{id_}"]["win_rate"] = Value(band, "{{min: {}, max: {}}}".format(*band))
    for key, rules in _rules_by_source(table).items():
        written = entries[key].written.get("rules") if key in entries else None
        found[key]["rules"] = Value(rules, _without_comments(written) if written else CODE)
    for key, name, value in _declarations(table):
        found[key][name] = Value(value, _declared(value))
    for language, texts in table["texts"].items():
        for key, text in texts.items():
            parts = key.split(".")
            size = 1 if parts[0] == "set" else 3 if parts[0] == "fields" else 2
            thing, name = ".".join(parts[:size]), ".".join(parts[size:]) or "text"
            found[thing][f"{name} ({language})"] = Value(text, text)
    return dict(found)


def _defaults(built: Build) -> Things:
    """What each thing has in the fields that it leaves out."""
    assert built.table and built.model
    by_kind: Things = {}
    for kind in built.model.entries:
        by_kind[kind] = defaults = {"copies": Value(1, "1")}
        for each in printed_fields(built.model, kind):
            match built.table["fields"][each.key]:
                case {"default": ["const" | "entry", value]} if value is not None:
                    defaults[each.name] = Value(value, _spelt(value))
                case {"default": code}:
                    defaults[each.name] = Value(code, _without_comments(each.written["default"]))
                case {"type": type_} if item_type(type_) or map_types(type_):
                    defaults[each.name] = Value([], "[]")
    component = {"as": Value("cards", "cards"), "count": Value(["const", 1], "1")}
    found = {f"box.{each['id']}": component for each in built.table["box"]}
    found |= {f"kinds.{kind}": {"as": Value("card", "card")} for kind in built.table["kinds"]}
    return found | {key: by_kind[entry.kind.name] for key, entry in built.model.written_entries().items()}


def _completed(own: dict[str, Value], other: dict[str, Value], defaults: dict[str, Value]) -> dict[str, Value]:
    """With the defaults of the fields that only the other side gives. A switch that has none is off."""
    off = {name: Value(False, _spelt(False)) for name, value in other.items() if isinstance(value.meaning, bool)}
    return off | {name: defaults[name] for name in other if name in defaults} | own


def _declared(value: Any) -> str:
    match value:
        case ["const", str() | int() as plain] | (str() | int() as plain):
            return _spelt(plain)
    return CODE


def _declarations(table: Json) -> Iterator[tuple[str, str, Any]]:
    yield from (("bots", name, hint) for name, hint in table["bots"].items() if name != "bands")
    yield from ((key, *each) for key, look in table["looks"].items() for each in look.items())
    layouts = table.get("layouts", {}).items()
    yield from ((f"layouts.{name}", box["id"], box) for name, layout in layouts for box in layout["boxes"])
    yield from ((f"box.{each['id']}", name, part) for each in table["box"] for name, part in each.items())
    for section, part in table.items():
        if section in NAMED:
            for name, declared in part.items():
                fields = declared if isinstance(declared, dict) else dict.fromkeys(declared, True)
                yield from ((f"{section}.{name}", *each) for each in fields.items())
        elif section not in LEFT_OUT:
            yield "set", section, part


def _rules_by_source(table: Json) -> dict[str, list[str]]:
    """Without the ids of their own source, so that a renamed card keeps its rules."""
    found: dict[str, list[str]] = defaultdict(list)
    for rule in table["rules"]:
        source = rule["id"].partition("#")[0]
        text = json.dumps({key: part for key, part in rule.items() if key not in ("entry", "source")}, sort_keys=True)
        found[source].append(text.replace(f'"{source}#', '"#'))
    return found


def _without_comments(rules: str) -> str:
    return "\n".join(filter(None, (line.partition("#")[0].strip() for line in rules.split("\n"))))


def _picture(entry: Entry, path: str) -> Value:
    digest = ""
    with suppress(OSError), located(entry.layer_of("art").folder, as_path(path)).open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    return Value(digest, f"{path} ({digest[:7]})")


def _spelt(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_spelt, value))}]"
    if isinstance(value, bool):
        return "yes" if value else "no"
    kind, dot, id_ = str(value).partition(".")
    return id_ if dot and kind.isidentifier() and id_.isidentifier() else str(value)


def compare(before: Build, after: Build) -> list[Change]:
    assert before.table and after.table
    old, new = things(before), things(after)
    old, new = _without_own_parts(old, new), _without_own_parts(new, old)
    old_defaults, new_defaults = _defaults(before), _defaults(after)
    gone = [key for key in sorted(old) if key not in new]
    changes = []
    for key, fields in sorted(new.items()):
        was = key if key in old else next((each for each in gone if _is_renamed(each, old[each], key, fields)), None)
        earlier = old[was] if was else {}
        if was:
            earlier, fields = (
                _completed(earlier, fields, old_defaults.get(was, {})),
                _completed(fields, earlier, new_defaults.get(key, {})),
            )
        differing = _differing(earlier, fields)
        if was in gone:
            gone.remove(was)
        if was != key or differing:
            what = "changed" if was == key else "renamed" if was else "added"
            changes.append(Change(key, _name(fields, after.table), what, None if was == key else was, differing))
    return changes + [Change(key, _name(old[key], before.table), "removed") for key in gone]


def _without_own_parts(one: Things, other: Things) -> Things:
    """A part of the rules that only one side uses is told in one line, and not by all that it declares."""

    def is_of_an_own_part(key: str) -> bool:
        part = f"variants.{one[key]['variant'].meaning}" if "variant" in one[key] else ""
        return part not in other and "part" in one.get(part, {})

    kept = {}
    for key, fields in one.items():
        if key not in other and key.startswith("variants.") and "part" in fields:
            kept[key] = {name: value for name, value in fields.items() if name.startswith("name (")}
        elif key in other or not is_of_an_own_part(key):
            kept[key] = fields
    return kept


def _name(fields: dict[str, Value], table: Json) -> str:
    return fields.get(f"name ({table['language']})", Value("", "")).shown


def _differing(old: dict[str, Value], new: dict[str, Value]) -> list[Json]:
    absent = Value(None, "")
    return [
        {"field": name, "before": one.shown if name in old else None, "after": other.shown if name in new else None}
        for name in sorted({*old, *new})
        if (one := old.get(name, absent)).meaning != (other := new.get(name, absent)).meaning
    ]


def _is_renamed(old_key: str, old: dict[str, Value], new_key: str, new: dict[str, Value]) -> bool:
    """It is in the same section, and has kept its name or else all its other fields."""
    if old_key.partition(".")[0] != new_key.partition(".")[0]:
        return False
    names = [name for name in old if name.startswith("name (")]
    differing = {each["field"] for each in _differing(old, new)}
    return bool(set(names) - differing) or (len(old) > len(names) and differing <= set(names))
