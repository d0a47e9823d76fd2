"""A layer: the rules, one of their variants, or a set. Each sees only those below it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .diagnostics import Report
from .reading.names import loose
from .reading.spreadsheets.sheet import Headings, Sheet
from .reading.tree import Entries, entries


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
    sheets: list[Sheet] = field(default_factory=list)
    hosts: frozenset[Path] = frozenset()  # the sets that it extends, however deep
    parts: frozenset[str] = frozenset()  # all that its rules offer, asked for or not
    garbled: bool = False  # some of its declarations could not be read, so what rests on them cannot be judged

    @property
    def tag(self) -> dict[str, Any]:
        """What marks a part of the table as belonging to a variant."""
        return {"variant": self.variant} if self.variant else {}

    @property
    def is_part(self) -> bool:
        return self.rank == 0 and self.variant in self.parts

    @property
    def headings(self) -> Headings:
        return {loose(heading): key for heading, key in self.header.get("headings", {}).items()}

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
        elif depth and isinstance(part, Entries) and key not in ("name", "plural", "unknown"):
            _merge(merged[key], part, depth - 1, report)
        else:
            report.duplicate(key.at, key, firsts[key].at)
