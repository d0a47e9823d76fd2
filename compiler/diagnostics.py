"""Faults in content: where they are, what is wrong, and how to mend it."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from vlastovka.runtime.engine.table.wording import inert

from .messages import say, translated, with_own_words

LONGEST_LINE = 160
MOST_SUGGESTIONS = 200  # looking for the nearest name is slow, and nobody reads that many errors
ALLOW = re.compile(r"#\s*allow ([\w-]+)\s*:?(.*)")


@dataclass(eq=False)
class Source:
    path: str  # as shown to the author
    label: str = ""  # as stored in a table: the same on every machine
    text: str = ""
    unsaved: bytes | None = None  # what an editor holds, to be read in place of the file
    words: dict[str, str] = field(default_factory=dict)  # what a sheet calls its fields and entries, by their ids
    rank: int = 0  # that of its layer, or for a part that of the set which asked for it
    asked_at: "Span | None" = None  # where a set asked for the part that this is a file of

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")


class Span(NamedTuple):
    """Lines and columns count from 1, and the end column is exclusive."""

    source: Source
    line: int = 1
    column: int = 1
    end_line: int = 1
    end_column: int = 1
    cell: str = ""  # in a spreadsheet, such as C5

    def __str__(self) -> str:
        return f"{self.source.path}:{self.line}"

    def comments(self) -> list[str]:
        """The comment at the end of its line, and those that stand alone just above it."""
        lines, above = self.source.lines, self.line - 2
        found = re.findall(r"\s(#.*)", lines[self.line - 1]) if self.line <= len(lines) else []
        while 0 <= above < len(lines) and lines[above].lstrip().startswith("#"):
            found.insert(0, lines[above].strip())
            above -= 1
        return found


@dataclass(frozen=True)
class Related:
    """Another place that bears on a diagnostic."""

    message: str
    file: str
    line: int
    column: int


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
    related: tuple[Related, ...] = field(default=(), compare=False)
    _source_line: str = field(default="", repr=False)
    _language: str = field(default="en", repr=False)

    def __str__(self) -> str:
        labels = {"error": say("error"), "warning": say("warning"), "fix": say("fix"), "see": say("see")}
        words = {key: translated(label, self._language) for key, label in labels.items()}
        lines = [f"{self.file}:{self.line}:{self.column}: {words[self.severity]}: {self.message} [{self.code}]"]
        if self._source_line.strip():
            skipped = max(0, self.column - LONGEST_LINE // 2) if len(self._source_line) > LONGEST_LINE else 0
            shown, start = self._source_line[skipped : skipped + LONGEST_LINE], self.column - 1 - skipped
            end = min(len(shown), self.end_column - 1 - skipped) if self.end_line == self.line else len(shown)
            lines.append(f"{self.line:>5} | " + shown.replace("\t", "→"))
            lines.append(f"{'':>5} | " + " " * start + "^" * max(1, end - start))
        lines += [f"{words['see']:>5}: {each.file}:{each.line}: {each.message}" for each in self.related]
        lines.append(f"{words['fix']:>5}: {self.help}".rstrip())
        return "\n".join(inert(line.replace("\n", " ")) for line in lines)


# These are no methods, because all that a Diagnostic shows is public.


def in_language(found: Diagnostic, language: str) -> Diagnostic:
    related = tuple(replace(each, message=translated(each.message, language)) for each in found.related)
    message, fix = translated(found.message, language), translated(found.help, language).strip()
    return replace(found, message=message, help=fix, related=related, _language=language)


def as_data(found: Diagnostic) -> dict[str, Any]:
    public = {name: value for name, value in vars(found).items() if not name.startswith("_")}
    return public | {"related": [vars(each) for each in found.related]}


def language_of(found: Diagnostic) -> str:
    return found._language


def source_line(found: Diagnostic) -> str:
    return found._source_line


class ContentError(Exception):
    """A set that cannot be compiled. `diagnostics` lists all that was found, warnings included."""

    def __init__(self, diagnostics: list[Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.diagnostics))


Notes = Iterable[tuple[Span, str]]


class Report:
    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}
        self.errors = 0
        # Names that something unreadable or misplaced may have declared. Their uses are not mistakes of their own.
        self.excused: set[str] = set()
        self.clashes = 0  # names that two layers declare
        # How to get a key or a heading that only a part has, which no scenario has asked for.
        self.in_a_part: Callable[[str], str | None] = lambda _: None
        self.word_for: Callable[[str, str], str] = lambda _, english: english
        self.part_names: dict[tuple[str, str], str] = {}  # by language and id
        self.for_a_sheet: Callable[[str, str], str] = lambda text, row: text

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found, key=lambda each: (each.severity, each.file, each.line, each.column))

    def error(self, at: Span, code: str, message: str, fix: str, related: Notes = ()) -> None:
        self.errors += 1
        self._add("error", at, code, message, fix, related)

    def warning(self, at: Span, code: str, message: str, fix: str, related: Notes = ()) -> None:
        """A comment `# allow CODE: the reason` on its line, or just above, silences it."""
        reasons = [found[2] for each in at.comments() if (found := ALLOW.search(each)) and found[1] == code]
        if reasons and not any(map(str.strip, reasons)):
            fix = say("To silence it, give a reason: `# allow {code}: the reason`.", code=code)
        if not any(map(str.strip, reasons)):
            self._add("warning", at, code, message, fix, related)

    def _add(self, severity: str, at: Span, code: str, message: str, fix: str, related: Notes) -> None:
        lines = at.source.lines
        shown = lines[at.line - 1] if at.line <= len(lines) else ""
        message, fix = with_own_words(message, self.word_for), with_own_words(fix, self.word_for)
        if at.cell or at.source.words:
            # A suggestion is spelt as it must be typed.
            is_suggestion = code.startswith("unknown-") and code != "unknown-column"
            message, fix = self.for_a_sheet(message, shown), fix if is_suggestion else self.for_a_sheet(fix, shown)
        if at.cell:
            message = say("Cell {cell}: {message}", cell=at.cell, message=message)
        position = (at.source.path, at.line, at.column, at.end_line, at.end_column)
        notes = tuple(Related(note, place.source.path, place.line, place.column) for place, note in related)
        self._found[Diagnostic(severity, code, message, fix, *position, notes, shown)] = None

    def expected(self, name: str, known: Iterable[str]) -> None:
        """What could stand in place of a wrong name. Only an editor listens, to complete it."""

    def mended(self, code: str, start: str) -> str:
        """The DSL to be parsed in place of what is written. An editor finishes a half-typed line here."""
        return code

    def unknown(self, at: Span, what: str, name: str, known: Iterable[str], code: str = "unknown-name") -> None:
        if name in self.excused:
            return
        fix = suggestion(name, known) if self.errors < MOST_SUGGESTIONS else say("Check its spelling.")
        self.error(at, code, say("There is no {what} `{name}`.", what=what, name=shorten(name)), fix)

    def duplicate(self, at: Span, name: str, first: Span, fix: str | None = None) -> None:
        """It is told in the file of the set that came later."""
        self.clashes += at.source.rank != first.source.rank or first.source.asked_at is not None
        if first.source.asked_at and first.source.rank > at.source.rank:
            at, first = first.source.asked_at, at
            message = say("This part has a `{name}`, and so has {first}.", name=shorten(name), first=first)
            fix = say("Do without the part, or rename the other one.")
        else:
            message = say("`{name}` is given twice: here, and at {first}.", name=shorten(name), first=first)
        fix = fix or say("Remove one of the two, or rename it.")
        self.error(at, "duplicate", message, fix, [(first, say("The other one."))])


def shorten(text: str) -> str:
    return text if len(text) <= 60 else text[:57] + "..."


def plain(text: str) -> str:
    """In small letters, without accents."""
    letters = unicodedata.normalize("NFD", text.casefold().replace("ł", "l"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def nearest(name: str, known: Iterable[str]) -> str | None:
    spellings = {plain(each): each for each in sorted(known)}
    return next((spellings[each] for each in difflib.get_close_matches(plain(name[:100]), spellings, n=1)), None)


def suggestion(name: str, known: Iterable[str]) -> str:
    names = sorted(set(known))
    if meant := nearest(name, names):
        return say("Did you mean `{name}`?", name=meant)
    if not names:
        return say("Declare it first, or remove this.")
    if within := [each for each in names if len(name) > 3 and plain(name) in plain(each)]:
        return say("Did you mean `{name}`?", name=within[0])
    return say("Choose from: {names}.", names=", ".join(names[:15]) + (", .." if len(names) > 15 else ""))
