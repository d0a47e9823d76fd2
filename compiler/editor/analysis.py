"""One compilation of a set as it stands in the editor, and what each name in it means."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from ..build import draft, plain_table
from ..checks import checking
from ..diagnostics import Diagnostic, Report, Source, Span
from ..model import Declaration, Mention
from .buffers import Buffers, Home, real
from .mentions import other_mentions
from .places import Cursor


def place(mention: Mention) -> Span:
    return mention.text.part(mention.start, mention.end)


def declared_at(meaning: Declaration) -> Span | None:
    """None for what the language itself declares."""
    name = meaning.name
    return None if name.at is meaning.layer.header.at else name.part(0, len(name))


class Analysis:
    def __init__(self, home: Home, buffers: Buffers, report: Report | None = None) -> None:
        self.home, self.report = home, report or Report()
        built = draft(*home, self.report, buffers)
        self.model, self._table = built.model, built.table
        self.is_sound = not self.report.errors  # every name was resolved, whatever the checks may find
        self.folders = {real(home[0]), *(real(layer.folder) for layer in (self.model.layers if self.model else ()))}
        self.checked: list[Diagnostic] | None = None if built.table else []  # None until the checks have run
        self._real_paths: dict[Source, Path] = {}

    def checks(self) -> Iterator[None]:
        """Runs the rules' checks, a scenario at a time. A run that is given up leaves no trace."""
        if self.model and self._table:
            report = Report()
            yield from checking(replace(self.model, report=report), plain_table(self._table))
            self.checked = report.diagnostics

    @cached_property
    def mentions(self) -> list[Mention]:
        """Each declaration counts as a mention of itself."""
        return [*(self.model.mentions or ()), *other_mentions(self.model, self.report)] if self.model else []

    def path_of(self, at: Span) -> Path:
        if at.source not in self._real_paths:
            self._real_paths[at.source] = real(at.source.path)
        return self._real_paths[at.source]

    def identity(self, meaning: Declaration) -> Cursor | None:
        """The same in every set that can see the declaration."""
        at = declared_at(meaning)
        return Cursor(self.path_of(at), at.line, at.column) if at else None

    def mention_at(self, cursor: Cursor) -> Mention | None:
        for mention in self.mentions:
            around = mention.text.at
            if around.line <= cursor.line <= around.end_line and self.path_of(around) == cursor.path:
                at = place(mention)
                if at.line == cursor.line and at.column <= cursor.column <= at.end_column:
                    return mention
        return None

    def mentions_of(self, name: str, identity: Cursor) -> dict[Cursor, Mention]:
        """By place, since the passes meet some names twice."""
        found = (
            each for each in self.mentions if each.meaning.name == name and self.identity(each.meaning) == identity
        )
        return {Cursor(self.path_of(at := place(each)), at.line, at.column): each for each in found}
