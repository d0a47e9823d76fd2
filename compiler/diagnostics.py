"""Faults in content: where they are, what is wrong, and how to mend it."""

import difflib
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from vlastovka.runtime.engine.wording import inert

LONGEST_LINE = 160


@dataclass(eq=False)
class Source:
    path: str  # as shown to the author
    label: str = ""  # as stored in a table: the same on every machine
    text: str = ""

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")


@dataclass(frozen=True)
class Span:
    """Lines and columns count from 1, and the end column is exclusive."""

    source: Source
    line: int = 1
    column: int = 1
    end_line: int = 1
    end_column: int = 1

    def __str__(self) -> str:
        return f"{self.source.path}:{self.line}"


@dataclass(frozen=True)
class Diagnostic:
    severity: str
    code: str
    message: str
    help: str
    file: str
    line: int
    column: int
    end_line: int
    end_column: int
    _source_line: str = field(default="", repr=False)

    def _json(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}

    def __str__(self) -> str:
        lines = [f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message} [{self.code}]"]
        if self._source_line.strip():
            skipped = max(0, self.column - LONGEST_LINE // 2) if len(self._source_line) > LONGEST_LINE else 0
            shown, start = self._source_line[skipped : skipped + LONGEST_LINE], self.column - 1 - skipped
            end = min(len(shown), self.end_column - 1 - skipped) if self.end_line == self.line else len(shown)
            lines.append(f"{self.line:>5} | " + shown.replace("\t", "→"))
            lines.append(f"{'':>5} | " + " " * start + "^" * max(1, end - start))
        lines.append(f"{'fix':>5}: {self.help}")
        return "\n".join(inert(line.replace("\n", " ")) for line in lines)


class ContentError(Exception):
    """A set that cannot be compiled. `diagnostics` lists all that was found, warnings included."""

    def __init__(self, diagnostics: list[Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.diagnostics))


class Report:
    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}
        self.errors = 0
        # Names that something unreadable may have declared. Their uses are not mistakes of their own.
        self.excused: set[str] = set()

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found, key=lambda each: (each.file, each.line, each.column))

    def error(self, at: Span, code: str, message: str, fix: str) -> None:
        self.errors += 1
        self._add("error", at, code, message, fix)

    def warning(self, at: Span, code: str, message: str, fix: str) -> None:
        self._add("warning", at, code, message, fix)

    def _add(self, severity: str, at: Span, code: str, message: str, fix: str) -> None:
        lines = at.source.lines
        shown = lines[at.line - 1] if at.line <= len(lines) else ""
        position = (at.source.path, at.line, at.column, at.end_line, at.end_column)
        self._found[Diagnostic(severity, code, message, fix, *position, shown)] = None

    def unknown(self, at: Span, what: str, name: str, known: Iterable[str], code: str = "unknown-name") -> None:
        if name not in self.excused:
            self.error(at, code, f"There is no {what} `{shorten(name)}`.", suggestion(name, known))

    def duplicate(self, at: Span, name: str, first: Span) -> None:
        message = f"`{shorten(name)}` is given twice: here, and at {first}."
        self.error(at, "duplicate", message, "Remove one of the two, or rename it.")


def shorten(text: str) -> str:
    return text if len(text) <= 60 else text[:57] + "..."


def _plain(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(c))


def suggestion(name: str, known: Iterable[str]) -> str:
    spellings = {_plain(each): each for each in sorted(known)}
    if nearest := difflib.get_close_matches(_plain(name[:100]), spellings, n=1):
        return f"Did you mean `{spellings[nearest[0]]}`?"
    if not spellings:
        return "Declare it first, or remove this."
    names = list(spellings.values())
    return f"Choose from: {', '.join(names[:15])}{', ...' if len(names) > 15 else '.'}"
