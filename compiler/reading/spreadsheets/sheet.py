"""A table as a spreadsheet saves it, and how its row of headings is found."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ...diagnostics import Source, Span, shorten
from ...messages import say
from ..names import loose
from ..text_file import Unreadable
from ..tree import Text
from .words import common_key

MOST_CELLS = 1_000_000
MOST_COLUMNS = 500
LONGEST_HEADING = 200
ROWS_BEFORE_HEADER = 50
Row = list[Text]
# A set's `headings`: the field for each heading, which is spelt loosely.
Headings = Mapping[str, Text]


class NoValue(Text):
    """A cell that holds what no field can take. That is told only if its column is read."""

    problem: tuple[str, str]  # a message and its fix


@dataclass
class Sheet:
    """One table of a set's files."""

    titles: list[str]  # its name in its workbook, if it has one, and that of its file
    source: Source
    header: Row  # empty if it has none
    rows: list[Row]  # those below the header
    is_csv: bool = False

    @property
    def at(self) -> Span:
        return self.header[0].at if self.header else Span(self.source)

    @property
    def in_workbook(self) -> bool:
        return len(self.titles) > 1

    def column(self, key: str, headings: Headings) -> list[Text]:
        """The cells of a field that needs no rules to be recognised."""
        found = [index for index, each in enumerate(self.header) if common_field(each, headings) == key]
        return [row[index] for row in self.rows for index in found if index < len(row) and row[index]]


def common_field(heading: str, headings: Headings) -> str | None:
    """Without any language: `Název (cs)` is `name`."""
    if not heading or len(heading) > LONGEST_HEADING or heading.startswith("#"):
        return None
    if mapped := headings.get(loose(heading)):
        return mapped.partition(".")[0]
    return common_key(heading) or common_key(heading.partition("(")[0].partition(".")[0])


def has_id(row: Row) -> bool:
    return "id" in (cell.lower() for cell in row) and sum(map(bool, row)) > 1


def header_by_name(rows: Iterable[Row], headings: Headings) -> tuple[int, int]:
    """How wide the widest row with a heading for names is, and its index. A title above it may have such a word too."""
    widths = [
        (sum(map(bool, row)), -index)
        for index, row in enumerate(rows)
        if any(common_field(cell, headings) == "name" for cell in row[:MOST_COLUMNS])
    ]
    width, index = max(widths, default=(0, 0))
    return width, -index


def check_size(header: Row) -> None:
    for index, heading in enumerate(header):
        if len(heading) > LONGEST_HEADING or (heading and index >= MOST_COLUMNS):
            message = say(
                "A table has at most {columns} headings, of at most {length} characters.",
                columns=MOST_COLUMNS,
                length=LONGEST_HEADING,
            )
            raise Unreadable(heading.at, "limit", message, say("Remove what is not the name of a field."))


def too_many_cells(source: Source) -> Unreadable:
    message = say("The table has more than {limit} cells.", limit=f"{MOST_CELLS:,}")
    return Unreadable(Span(source), "limit", message, say("Split it into several files."))


def letters(index: int) -> str:
    """Those of a column, which is counted from 0."""
    return (letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def given_twice(at: Span, name: str, first: Span) -> tuple[Span, str, str, str, list[tuple[Span, str]]]:
    """The arguments of an error or a warning."""
    message = say("`{name}` is given twice: here, and in cell {cell}.", name=shorten(name), cell=first.cell)
    return at, "duplicate", message, say("Remove one of the two, or rename it."), [(first, say("The other one."))]
