"""The files of one set or ruleset, read but not yet understood."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..diagnostics import Report, Source, Span, suggestion
from ..messages import say
from ..reading import folders
from ..reading.folders import RULESET, SET
from ..reading.names import as_path, composed
from ..reading.shapes.check import check_shape, meant_by, schema_named
from ..reading.tree import Entries, Text, entries
from .files import Files

HEADERS = {
    RULESET: ("format", "name", "description", "language", "parts"),
    SET: (
        *("format", "name", "description", "language", "languages", "rules", "extends"),
        *("authors", "license", "version", "default_scenario", "encoding", "headings"),
    ),
}
File = tuple[Path, Source]


@dataclass(eq=False)
class Folder:
    path: Path
    role: str
    manifest: Entries  # the whole of its set.yaml or ruleset.yaml
    header: Entries
    trees: list[Entries] = field(default_factory=list)  # without the header, the manifest's first
    faulty: list[Source] = field(default_factory=list)
    tables: list[File] = field(default_factory=list)
    parts: dict[str, list[File]] = field(default_factory=dict)  # not yet read
    hosts: list["Folder"] = field(default_factory=list)

    def add(self, file: File, files: Files, report: Report) -> Entries | None:
        if (tree := files.yaml(*file, report)) is None:
            self.faulty.append(file[1])
        else:
            self.trees.append(tree)
        return tree


def read_folder(path: Path, role: str, prefix: str, files: Files, report: Report) -> Folder | None:
    """`prefix` starts the labels of its files."""
    found = {
        each: files.source(each, composed(prefix + each.relative_to(path).as_posix()))
        for each in files.paths(path, report)
    }
    main = folders.manifest(path, role)
    if main is None or main not in found or (first := files.yaml(main, found.pop(main), report)) is None:
        return None
    folder = Folder(path, role, first, _header(first, role, report))
    folder.trees.append(entries(first.at, {k: v for k, v in first.items() if not _is_header(k, v, role)}))
    parts = path / as_path(folder.header["parts"]) if "parts" in folder.header else None
    for each, source in found.items():
        if each.suffix.lower() not in folders.SUFFIXES:
            folder.tables.append((each, source))
        elif parts and each.is_relative_to(parts):
            name = each.relative_to(parts).parts[0].partition(".")[0]
            folder.parts.setdefault(composed(name), []).append((each, source))
        else:
            folder.add((each, source), files, report)
    for _, source in folder.tables if role == RULESET else ():
        fix = say("Rules have no entries. Move it to a set, or start its name with a dot.")
        report.warning(Span(source), "skipped-file", say("This file is not read."), fix)
    return folder


def _is_header(key: str, value: Any, role: str) -> bool:
    """Rules may call a section `encoding` or `headings`, so those keys are the header's only where they hold words."""
    if key == "headings":
        words = list(value.values()) if isinstance(value, Entries) else []
        return role == SET and any(isinstance(each, Text) and each for each in words)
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
