"""Reads a CSV or TSV file as a sheet."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from ...diagnostics import Report, Source, Span, shorten
from ...messages import say
from ..names import composed
from ..text_file import Unreadable, bytes_of, decode, span_at
from ..tree import Text
from .csv_encoding import Encoding
from .sheet import (
    MOST_CELLS,
    ROWS_BEFORE_HEADER,
    Headings,
    Row,
    Sheet,
    check_size,
    has_id,
    header_by_name,
    letters,
    too_many_cells,
)

SEPARATORS = ",;\t"
# At the end of a word it may well be a question mark.
LOST_LETTER = re.compile(r"\?[^\W\d_]")


def read_csv(path: Path, source: Source, encoding: Encoding, headings: Headings, report: Report) -> Sheet:
    """Raises Unreadable."""
    is_csv = path.suffix.lower() == ".csv"
    is_assumed = encoding.decode(path, source)
    sheet = Sheet([composed(path.stem)], source, [], [], is_csv)
    if found := _header(source, SEPARATORS if is_csv else SEPARATORS[::-1], headings):
        sheet.header, *sheet.rows = islice(_rows(source, found[0], is_csv), found[1], None)
        if is_assumed:
            encoding.warn_of_assumption(source, report)
        if LOST_LETTER.search(source.text) and (is_assumed or _is_in_named_code_page(path, source, encoding.named)):
            _warn_of_lost_letter(sheet, report)
        check_size(sheet.header)
    return sheet


def _is_in_named_code_page(path: Path, source: Source, named: str | None) -> bool:
    """A file that has lost all its accented letters reads as UTF-8 too."""
    if not named or codecs.lookup(named).name.startswith("utf"):
        return False
    return bytes_of(path, source).isascii() or decode(path, source, named) == named


def _warn_of_lost_letter(sheet: Sheet, report: Report) -> None:
    """Once for a file, as one saving mends it all."""
    pairs = (pair for row in sheet.rows for pair in zip(sheet.header, row, strict=False))
    for cell in (cell for heading, cell in pairs if not heading.startswith("#")):
        if word := next(filter(LOST_LETTER.search, cell.split()), None):
            message = say(
                "“{word}” seems to have lost a letter."
                " A spreadsheet saves `?` for each letter that the file's code page lacks.",
                word=shorten(word),
            )
            fix = say(
                "Save the sheet as CSV UTF-8, which keeps every letter,"
                " and type the lost ones again if they are gone there too."
            )
            report.warning(cell.at, "encoding", message, fix)
            return


def _header(source: Source, separators: str, headings: Headings) -> tuple[str, int] | None:
    """The separator that makes `id` or a heading for names a cell of its own, and the index of that row."""
    tops: dict[str, list[Row]] = {}
    for separator in separators:
        top = tops[separator] = []
        with suppress(Unreadable):
            for row in islice(_rows(source, separator, separators == SEPARATORS), ROWS_BEFORE_HEADER):
                if has_id(row):
                    return separator, len(top)
                top.append(row)
    found = {separator: header_by_name(top, headings) for separator, top in tops.items()}
    # A list of names alone has no separator, and a name may hold a comma.
    best = max(separators[::-1], key=lambda separator: found[separator][0])
    return (best, found[best][1]) if found[best][0] else None


def _rows(source: Source, separator: str, is_strict: bool) -> Iterator[Row]:
    """Some programs quote nothing in a TSV file, so there a quote that closes no cell is only a quote."""
    bare = '(?! *")' if is_strict else ""
    cell = re.compile(rf' *"((?:[^"]|"")*+)" *(?=[{separator}\n]|\Z)|{bare}([^{separator}\n]*)')
    text, offset, line, line_start = source.text, 0, 1, 0
    row: Row = []
    number = 1
    for _ in range(MOST_CELLS):
        if not (found := cell.match(text, offset)):
            fix = say("Close it, or save the table again from the spreadsheet.")
            raise Unreadable(span_at(source, offset), "csv-syntax", say("This quote is not closed properly."), fix)
        start = line, offset - line_start + 1
        if breaks := found[0].count("\n"):
            line, line_start = line + breaks, text.rindex("\n", offset, found.end()) + 1
        at = Span(source, *start, line, found.end() - line_start + 1, f"{letters(len(row))}{number}")
        quoted = found[1] is not None
        row.append(
            Text.written((found[1].replace('""', '"') if quoted else found[2]).strip(), at, '"' if quoted else "")
        )
        offset = found.end() + 1
        if text[offset - 1 : offset] != separator:
            yield row
            row, number, line, line_start = [], number + 1, line + 1, offset
        if offset > len(text):
            return
    raise too_many_cells(source)
