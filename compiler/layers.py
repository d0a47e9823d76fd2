"""Loads a set as a stack of layers: its rules, any host that it extends, and itself, each with its variants."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from .diagnostics import Report, Source, Span, suggestion
from .messages import say
from .reading import folders
from .reading.csv_encoding import check_encoding
from .reading.files import DISK, Files
from .reading.folders import RULESET, SET
from .reading.names import as_path, composed, located
from .reading.shapes import check_shape, meant_by, schema_named
from .reading.tree import Entries, Text, entries

MOST_HOSTS = 10
HEADERS = {
    RULESET: ("format", "name", "description", "language"),
    SET: (
        *("format", "name", "description", "language", "languages", "rules", "extends"),
        *("authors", "license", "version", "default_scenario", "encoding"),
    ),
}
DECLARES = re.compile(r"^(kinds|choices|settings|values|procedures|events|questions|actions|variants):", re.MULTILINE)


@dataclass(eq=False)
class Layer:
    folder: Path
    header: Entries
    language: str = "en"
    rank: int = 0  # 0 for rules, and higher for each set above them
    variant: str | None = None
    # The sections of all its files. Those that the rules' kinds define are checked later, and wait in `content`.
    sections: dict[str, Any] = field(default_factory=dict)
    content: list[Entries] = field(default_factory=list)
    tables: list[tuple[Path, Source]] = field(default_factory=list)  # CSV files, which are read only then
    garbled: bool = False  # some of its declarations could not be read, so what rests on them cannot be judged

    @property
    def tag(self) -> dict[str, Any]:
        """What marks a part of the table as belonging to a variant."""
        return {"variant": self.variant} if self.variant else {}

    def section(self, name: str) -> dict[Any, Any]:
        found: dict[Any, Any] = self.sections.get(name, {})
        return found

    def sees(self, other: "Layer") -> bool:
        """Rules know nothing of a set, and the base rules nothing of their variants."""
        base_rules = self.rank == 0 and self.variant is None
        return other.rank <= self.rank and not (base_rules and other.variant)

    def absorb(self, tree: Entries, report: Report) -> None:
        for name, section in tree.items():
            if name in ("texts", "menu"):
                self.sections.setdefault(name, []).append(section)
                continue
            # A kind's fields may stand in several files, each beside the rules that use them.
            _merge(self.sections.setdefault(name, entries(name.at)), section, 2 if name == "kinds" else 0, report)


def _merge(merged: Entries, more: Entries, depth: int, report: Report) -> None:
    firsts = {key: key for key in merged}
    for key, part in more.items():
        if key not in merged:
            merged[key] = part
        elif depth and isinstance(part, Entries) and key not in ("name", "unknown"):
            _merge(merged[key], part, depth - 1, report)
        else:
            report.duplicate(key.at, key, firsts[key].at)


def load(
    folder: Path, role: str, report: Report, files: Files = DISK, guests: tuple[Path, ...] = ()
) -> list[Layer] | None:
    """The layers from the rules upward, or None if not even they could be found."""
    prefix = f"rules/{folder.resolve().name}/" if role == RULESET else f"{folder.resolve().name}/" if guests else ""
    main, trees, tables = folders.manifest(folder, role), {}, []
    faulty: list[Source] = []
    for path in files.paths(folder, report):
        source = files.source(path, composed(prefix + path.relative_to(folder).as_posix()))
        if path.suffix.lower() == folders.TABLE_SUFFIX:
            tables.append((path, source))
        elif (read := files.yaml(path, source, report)) is None:
            faulty.append(source)
        else:
            trees[path] = read
    if main is None or (first := trees.get(main)) is None:
        return None

    schema = schema_named("rules" if role == RULESET else "set")
    layer = Layer(folder, _header(first, role, report), tables=tables if role == SET else [])
    if layer.header.get("format", 1) > 1:  # what else looks wrong may be right in that format
        return None
    below = [] if role == RULESET else _foundation(layer, first, report, files, (*guests, folder.resolve()))
    if below is None:
        return None
    if below:
        layer.rank, layer.language = below[-1].rank + 1, below[-1].language
    layer.language = str(layer.header.get("language", layer.language))

    sections = {name: part for name, part in schema["properties"].items() if name not in HEADERS[role]}
    for path, tree in sorted(trees.items(), key=lambda pair: pair[0] != main):
        rest = {name: part for name, part in tree.items() if path != main or not _is_header(name, part, role)}
        if role == SET:
            layer.content.append(entries(tree.at, {k: v for k, v in rest.items() if k not in sections}))
            rest = {name: part for name, part in rest.items() if name in sections}
        body, errors = {"type": "object", "properties": sections, "additionalProperties": False}, report.errors
        shaped = check_shape(entries(tree.at, rest), body, report)
        faulty += [tree.at.source] if report.errors > errors else []
        layer.absorb(shaped, report)
    layer.garbled = any(role == RULESET or DECLARES.search(source.text) for source in faulty)
    if "encoding" in layer.header and not check_encoding(layer.header["encoding"], report):
        layer.garbled = True
    taken = {each.variant: each.variant for each in below if isinstance(each.variant, Text)}
    for id_ in (id_ for id_ in layer.section("variants") if id_ in taken):
        report.duplicate(id_.at, id_, taken[id_].at)
        layer.garbled = True
    return [*below, layer, *(_variant(layer, id_, report) for id_ in sorted(layer.section("variants")))]


def _is_header(key: str, value: Any, role: str) -> bool:
    """Rules may call a section `encoding`, so that key is the header's only where it holds a word."""
    return key in HEADERS[role] and (key != "encoding" or (isinstance(value, Text) and value != ""))


def _header(tree: Entries, role: str, report: Report) -> Entries:
    properties = schema_named("rules" if role == RULESET else "set")["properties"]
    required = ["format", "name"] if "extends" in tree and role == SET else ["format", "name", "language"]
    named = ["rules"] if role == SET and "extends" not in tree else []
    _mend_spelling(tree, [key for key in (*required, *named) if key not in tree], properties, report)
    schema = {"type": "object", "properties": {key: properties[key] for key in HEADERS[role]}, "required": required}
    header = check_shape(entries(tree.at, {k: v for k, v in tree.items() if _is_header(k, v, role)}), schema, report)
    if header.get("format", 1) > 1:
        message = say(
            "This is written in format {number}, and this version of Vlaštovka reads format 1.", number=header["format"]
        )
        report.error(header["format"].at, "newer-format", message, say("Upgrade Vlaštovka, or write `format: 1`."))
    return header


def _mend_spelling(tree: Entries, absent: list[str], known: dict[str, Any], report: Report) -> None:
    """Nothing can be checked without these keys, so a misspelt one is reported and then taken as meant."""
    for key in [key for key in tree if key not in known and isinstance(tree[key], Text)]:
        if (meant := meant_by(key, absent)) and meant not in tree:
            report.error(key.at, "unknown-key", say("`{key}` means nothing here.", key=key), suggestion(key, [meant]))
            tree[Text.written(meant, key.at)] = tree.pop(key)


def _foundation(
    layer: Layer, tree: Entries, report: Report, files: Files, chain: tuple[Path, ...]
) -> list[Layer] | None:
    """The layers of the ruleset or the host that a set names."""
    named = [key for key in ("rules", "extends") if key in tree]
    if len(named) != 1:
        fix = say(
            "Write `rules:` with one of {bundled}, or `extends:` with another set.",
            bundled=", ".join(folders.bundled(RULESET)),
        )
        at = tree.key("extends").at if named else Span(tree.at.source)
        report.error(at, "missing-field", say("A set needs either `rules` or `extends`."), fix)
        return None
    if (name := layer.header.get(named[0])) is None:
        return None
    role = RULESET if named == ["rules"] else SET
    folder = folders.bundled(role).get(name, located(layer.folder, as_path(name)))
    if Path(name).is_absolute() or as_path(name).is_absolute() or not folders.manifest(folder, role):
        fix = say(
            "{hint} Or give the relative path of a folder with a {role}.yaml.",
            hint=suggestion(name, folders.bundled(role)),
            role=role,
        )
        message = (
            say("There is no set `{name}`.", name=name)
            if role == SET
            else say("There are no rules `{name}`.", name=name)
        )
        report.error(name.at, "unknown-name", message, fix)
        return None
    if role == SET and (folder.resolve() in chain or len(chain) > MOST_HOSTS):
        report.error(
            name.at, "cycle", say("These sets extend each other without end."), say("Let one of them name `rules`.")
        )
        return None
    return load(folder, role, report, files, chain)


def _variant(parent: Layer, id_: Text, report: Report) -> Layer:
    declared = parent.section("variants")[id_]
    layer = replace(parent, header=declared, variant=id_, sections={}, content=[], tables=[])
    parts = {
        name: part for name, part in declared.items() if isinstance(part, Entries) and name not in ("name", "text")
    }
    layer.absorb(entries(declared.at, parts), report)
    return layer
