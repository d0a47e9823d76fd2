"""Makes the layers of a set, from its rules upward, each with its variants."""

import re
from dataclasses import replace
from pathlib import Path

from ..diagnostics import Report
from ..layers import Layer
from ..reading.folders import RULESET, SET, WORKBOOK_SUFFIXES
from ..reading.shapes.check import check_shape, schema_named
from ..reading.spreadsheets.csv_encoding import Encoding, check_encoding
from ..reading.spreadsheets.csv_file import read_csv
from ..reading.text_file import Unreadable
from ..reading.tree import Entries, Text, entries
from .files import DISK, Files
from .folder import HEADERS, Folder
from .hosts import Hosts
from .parts import Parts

DECLARES = re.compile(r"^(kinds|choices|settings|values|procedures|events|questions|actions|variants):", re.MULTILINE)


def load(path: Path, role: str, report: Report, files: Files = DISK) -> list[Layer] | None:
    """None if not even the rules could be found."""
    hosts = Hosts(files, report)
    if not hosts.read(path, role) or not (rules := hosts.rules):
        return None
    base = Layer(rules.path, rules.header, str(rules.header.get("language", "en")), parts=frozenset(rules.parts))
    layers = {rules: base}
    for rank, folder in enumerate(hosts.sets.values(), 1):
        language = folder.header.get("language", layers[folder.hosts[-1] if folder.hosts else rules].language)
        layer = layers[folder] = Layer(folder.path, folder.header, str(language), rank)
        layer.hosts = frozenset(host.path for host in folder.hosts)
        _read_sheets(folder, layer, report)

    parts = Parts(rules, files, report)
    if role == RULESET:
        parts.add_all()
    report.in_a_part = parts.how_to_get
    own_variants = {name for folder in layers for tree in folder.trees for name in _declared_variants(tree)}
    for folder in hosts.sets.values():
        parts.add_those_named(folder, layers[folder], own_variants)

    stack: list[Layer] = []
    for folder, layer in layers.items():
        _absorb(folder, layer, report)
        taken = {each.variant: each.variant for each in stack if isinstance(each.variant, Text)}
        for id_ in (id_ for id_ in layer.section("variants") if id_ in taken):
            report.duplicate(id_.at, id_, taken[id_].at)
            layer.garbled = True
        stack += [layer, *(_variant(layer, id_, report) for id_ in sorted(layer.section("variants")))]
    return stack


def _declared_variants(tree: Entries) -> list[str]:
    return list(tree["variants"]) if isinstance(tree.get("variants"), Entries) else []


def _read_sheets(folder: Folder, layer: Layer, report: Report) -> None:
    if "encoding" in layer.header and not check_encoding(layer.header["encoding"], report):
        layer.garbled = True
        return
    encoding = Encoding(layer.header.get("encoding"), layer.language, layer.header.at.source.path)
    for path, source in folder.tables:
        source.rank = layer.rank
        try:
            if path.suffix.lower() in WORKBOOK_SUFFIXES:
                from ..reading.spreadsheets.workbook import read_workbook  # most sets have none

                layer.sheets += read_workbook(path, source, layer.headings)
            else:
                layer.sheets.append(read_csv(path, source, encoding, layer.headings, report))
        except Unreadable as problem:
            report.error(*problem.args)
            report.excused.update(re.findall(r"\w+", source.text))
            # What a workbook would have declared cannot be told.
            layer.garbled |= not source.text


def _absorb(folder: Folder, layer: Layer, report: Report) -> None:
    role, faulty = folder.role, [*folder.faulty]
    known = schema_named("rules" if role == RULESET else "set")["properties"]
    sections = {name: part for name, part in known.items() if name not in HEADERS[role]}
    body = {"type": "object", "properties": sections, "additionalProperties": False}
    for tree in folder.trees:
        if role == SET:
            tree.at.source.rank = layer.rank
            layer.content.append(entries(tree.at, {k: v for k, v in tree.items() if k not in sections}))
            tree = entries(tree.at, {name: part for name, part in tree.items() if name in sections})
        errors = report.errors
        shaped = check_shape(tree, body, report)
        faulty += [tree.at.source] if report.errors > errors else []
        layer.absorb(shaped, report)
    layer.garbled |= any(role == RULESET or DECLARES.search(source.text) for source in faulty)


def _variant(parent: Layer, id_: Text, report: Report) -> Layer:
    declared = parent.section("variants")[id_]
    layer = replace(parent, header=declared, variant=id_, sections={}, content=[], sheets=[])
    parts = {
        name: part for name, part in declared.items() if isinstance(part, Entries) and name not in ("name", "text")
    }
    layer.absorb(entries(declared.at, parts), report)
    return layer
