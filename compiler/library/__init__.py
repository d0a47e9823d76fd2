"""Parts of the language that are written in the language: turns, the geometry of boards, and campaigns.

Rules ask for a part with one key. Its declarations join theirs, and are checked, run and traced like any other.
"""

from importlib import resources
from string import Template
from typing import Any

import yaml

from ..diagnostics import Report, Span
from ..layers import Layer
from ..messages import say
from ..reading.spreadsheets.words import SECTIONS, spellings, starts_with
from ..reading.tree import Entries, Text, entries, items
from .grids import ENDLESS, Grid, read_grid

CAMPAIGNS = "campaigns"


class Implied(Text):
    """A scalar of a part. It is built in, and what goes wrong in it is told at the key that asked for the part."""

    asked_at: Span

    def part(self, start: int, end: int) -> Span:
        return self.asked_at


def add_parts(rules: Layer, report: Report) -> None:
    if rules.section("flow").get("turns"):
        _add(rules, rules.section("flow").key("turns"), "turns", {}, report)  # type: ignore[attr-defined]
    boards = [(name, kind) for name, kind in rules.section("kinds").items() if "grid" in kind]
    for name, kind in boards[1:]:
        fix = say("Keep one, and give its cells the zones or fields of both.")
        report.error(
            kind.key("grid").at,
            "duplicate",
            say("These rules have a grid already, so `{name}` cannot be one.", name=name),
            fix,
        )
        del kind["grid"]
    for name, kind in boards[:1]:
        if grid := read_grid(name, kind, report):
            _add_grid(rules, name, kind, grid, report)
        else:
            del kind["grid"]
            rules.garbled = True


def add_campaigns(layers: list[Layer], report: Report) -> str | None:
    """The name of their kind, if a set has any. Rules that have a section of this name keep it."""
    kinds = {name: kind for layer in layers for name, kind in layer.section("kinds").items()}
    sheets = [sheet for layer in layers for sheet in layer.sheets if sheet.header]
    is_wanted = (
        layers[-1].rank == 0  # for the schema of their sets
        or any(CAMPAIGNS in tree for layer in layers for tree in layer.content)
        or any(starts_with(sheet.titles[0], word) for sheet in sheets for word in spellings(SECTIONS, CAMPAIGNS))
    )
    if not is_wanted or any(kind.get("section") == CAMPAIGNS for kind in kinds.values()):
        return None
    name = "campaign"
    while name in kinds or any(name in layer.section("choices") for layer in layers):
        name += "_2"
    _add(layers[0], Text.written(CAMPAIGNS, layers[0].header.at), CAMPAIGNS, {"KIND": name}, report)
    return name


def _add_grid(rules: Layer, name: str, kind: Entries, grid: Grid, report: Report) -> None:
    words = grid.words() | {"KIND": name}
    _add(rules, kind.key("grid"), "directions", words, report)
    _add(rules, kind.key("grid"), "endless" if grid.shape == ENDLESS else "cells", words, report)


def _add(rules: Layer, key: Text, part: str, words: dict[str, str], report: Report) -> None:
    text = Template((resources.files(__package__) / f"{part}.yaml").read_text("utf-8")).substitute(words)

    def implied(data: Any) -> Any:
        if isinstance(data, dict):
            return entries(rules.header.at, {implied(name): implied(each) for name, each in data.items()})
        if isinstance(data, list):
            return items(rules.header.at, *map(implied, data))
        if data == "yes":
            return True
        scalar = Implied.written(data, rules.header.at)
        scalar.asked_at = key.at  # type: ignore[attr-defined]
        return scalar

    def merge(own: Entries, more: Entries, depth: int) -> None:
        for name, declared in more.items():
            if name not in own:
                own[name] = declared
            elif depth and name != "turns":
                merge(own[name], declared, depth - 1)
            else:
                message = say("`{key}` gives these rules a `{name}` already.", key=key, name=name)
                report.error(own.key(name).at, "duplicate", message, say("Use that one, or choose another name."))
                own[own.key(name)] = declared

    for section, declared in implied(yaml.load(text, yaml.BaseLoader)).items():
        merge(rules.sections.setdefault(section, entries(key.at)), declared, 2 if section == "kinds" else 0)
