"""Ready parts: variants that are read only when a set names them, so that their names take none from other sets."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from ..diagnostics import Report, Source
from ..layers import Layer
from ..messages import say
from ..reading.names import loose
from ..reading.tree import Text, flattened
from .files import Files
from .folder import Folder

# Where a file names variants.
NAMING = re.compile(r"((changes\.)?scenarios|examples)\.[^.]+\.variants|variants\.[^.]+\.(requires|conflicts)")
# What a part lets a set write, and the words for it.
OFFERED = re.compile(r"variants\.[^.]+\.(?:kinds\.[^.]+\.printed|settings)\.([^.]+).*")
WORDS = re.compile(r"variants\.[^.]+\.kinds\.[^.]+\.section|texts\.[^.]+\.(fields\..*|settings\..*|kinds\..*\.plural)")


class Parts:
    """Adds parts to the files of their rules."""

    def __init__(self, rules: Folder, files: Files, report: Report) -> None:
        self.rules, self.files, self.report = rules, files, report
        self.unread = dict(rules.parts)

    def add_all(self) -> None:
        for name in list(self.unread):
            self._add(name, None, 0)

    def add_those_named(self, folder: Folder, layer: Layer, own_variants: set[str]) -> None:
        """A set's own variant hides a part of the same name."""
        if not self.unread:
            return
        names = [name for tree in folder.trees for name in _variants_named(tree)]
        for cell in (cell for sheet in layer.sheets for cell in sheet.column("variants", layer.headings)):
            words = [*re.split(r"[,;|\n]", cell), *cell.split()]
            found = (self._by_word[0].get(loose(word)) for word in words if word.strip() not in own_variants)
            names += [Text.written(name, cell.at) for name in found if name]
        for name in names:
            if name not in own_variants:
                self._add(name, name, layer.rank)

    def how_to_get(self, key: str) -> str | None:
        if (part := self._by_word[1].get(loose(key))) in self.unread:
            return say("It belongs to the part `{part}`. Add that to the `variants` of a scenario.", part=part)
        return None

    def _add(self, name: str, asker: Text | None, rank: int) -> None:
        for path, source in self.unread.pop(name, ()):
            if tree := self.rules.add((path, source), self.files, self.report):
                tree.at.source.rank, tree.at.source.asked_at = rank, asker.at if asker else None
                for required in _variants_named(tree):
                    self._add(required, asker, rank)

    @cached_property
    def _by_word(self) -> tuple[dict[str, str], dict[str, str]]:
        """The parts by their names in any language, and by what they offer."""
        names, offers = {loose(name): name for name in self.rules.parts}, {}
        for name, files in self.rules.parts.items():
            trees = (self.files.yaml(path, Source(source.path), Report()) for path, source in files)
            for key, text in (pair for tree in trees if tree for pair in flattened(tree)):
                if key.endswith(f".variants.{name}.name"):
                    names[loose(text)] = name
                    self.report.part_names[key.split(".")[1], name] = str(text)
                elif found := OFFERED.fullmatch(key):
                    offers[loose(found[1])] = name
                elif WORDS.fullmatch(key):
                    offers.setdefault(loose(text), name)
        return names, offers


def _variants_named(tree: Any) -> Iterator[Text]:
    sections = {key: tree[key] for key in ("scenarios", "changes", "examples", "variants") if key in tree}
    return (text for key, text in flattened(sections, depth=4) if NAMING.fullmatch(key))
