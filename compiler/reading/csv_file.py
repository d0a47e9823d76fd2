"""Reads a table of entries as a spreadsheet saves it, into the tree that the same entries have in YAML."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from ..diagnostics import Report, Source, Span, shorten, suggestion
from ..messages import say
from .csv_cells import Cells, given_twice
from .csv_encoding import Encoding
from .names import composed
from .shapes import Schema
from .text_file import Unreadable, bytes_of, decode, span_at
from .tree import Entries, Text, entries

SEPARATORS = ",;\t"
MOST_CELLS = 1_000_000
MOST_COLUMNS = 500
LONGEST_HEADING = 200
ROWS_BEFORE_HEADER = 50
# At the end of a word it may well be a question mark.
LOST_LETTER = re.compile(r"\?[^\W\d_]")
Row = list[Text]


def read_csv(
    path: Path, source: Source, encoding: Encoding, sections: dict[str, Schema], report: Report
) -> Entries | None:
    """`sections` has the schema of an entry of each."""
    try:
        is_assumed = encoding.decode(path, source)
        rows, header = _table(source)
        if not header:
            fix = say("If it lists entries, give it a row of headings with `id`, `name` and their fields.")
            report.warning(Span(source), "skipped-file", say("This file is not read."), fix)
            return None
        if is_assumed:
            encoding.warn_of_assumption(source, report)
        if LOST_LETTER.search(source.text) and (is_assumed or _is_in_named_code_page(path, source, encoding.named)):
            _warn_of_lost_letter(source, report)
        _check_size(header)
        keys = _keys(header)
        section = _section(path, keys, sections)
        found = _entries(keys, rows, sections[section], encoding.language, report)
        return entries(found.at, {Text.written(section, found.at): found})
    except Unreadable as problem:
        report.error(*problem.args)
        report.excused.update(re.findall(r"\w+", source.text))
        return None


def _is_in_named_code_page(path: Path, source: Source, named: str | None) -> bool:
    """A file that has lost all its accented letters reads as UTF-8 too."""
    if not named or codecs.lookup(named).name.startswith("utf"):
        return False
    return bytes_of(path, source).isascii() or decode(path, source, named) == named


def _warn_of_lost_letter(source: Source, report: Report) -> None:
    """Once for a file, as one saving mends it all."""
    rows, header = _table(source)
    cells = (cell for row in rows for heading, cell in zip(header, row, strict=False) if not heading.startswith("#"))
    for cell in cells:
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


def _check_size(header: Row) -> None:
    for index, heading in enumerate(header):
        if len(heading) > LONGEST_HEADING or (heading and index >= MOST_COLUMNS):
            message = say(
                "A table has at most {columns} headings, of at most {length} characters.",
                columns=MOST_COLUMNS,
                length=LONGEST_HEADING,
            )
            raise Unreadable(heading.at, "limit", message, say("Remove what is not the name of a field."))


def _keys(header: Row) -> list[Text]:
    return [Text.written(re.sub(r"\s*\((.*)\)|[\s-]+", _joined, each.lower()), each.at) for each in header]


def _joined(match: re.Match[str]) -> str:
    """`Name (cs)` is `name.cs`, and `Hand size` is `hand_size`."""
    return f".{match[1]}" if match[1] else "_"


def _table(source: Source) -> tuple[Iterator[Row], Row]:
    """The rows below the header, and the header. Its separator is the one that makes `id` a cell of its own."""
    for separator in SEPARATORS:
        rows = _rows(source, separator)
        with suppress(Unreadable):
            for row in islice(rows, ROWS_BEFORE_HEADER):
                if "id" in (cell.lower() for cell in row) and sum(map(bool, row)) > 1:
                    return rows, row
    return iter(()), []


def _rows(source: Source, separator: str) -> Iterator[Row]:
    cell = re.compile(rf' *"((?:[^"]|"")*+)" *(?=[{separator}\n]|\Z)|(?! *")([^{separator}\n]*)')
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
        at = Span(source, *start, line, found.end() - line_start + 1, f"{_letters(len(row))}{number}")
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
    message = say("The table has more than {limit} cells.", limit=f"{MOST_CELLS:,}")
    raise Unreadable(Span(source), "limit", message, say("Split it into several files."))


def _letters(index: int) -> str:
    return (_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _section(path: Path, keys: list[Text], sections: dict[str, Schema]) -> str:
    """The one that the file's name starts with, or else the only one that has most of its columns."""
    stem = composed(path.stem).lower()
    if named := [name for name in sections if re.match(rf"{re.escape(name)}(?![^\W_])", stem)]:
        return max(named, key=len)
    fields = {key.partition(".")[0] for key in keys}
    scores = {name: len(fields & schema["properties"].keys()) for name, schema in sections.items()}
    best = [name for name, score in scores.items() if score == max(scores.values())]
    if len(best) > 1:
        fix = say(
            "Start its name with a section, as in `{example}.csv`. {hint}", example=best[0], hint=suggestion("", best)
        )
        raise Unreadable(Span(keys[0].at.source), "csv-section", say("It cannot be told what this table lists."), fix)
    return best[0]


def _entries(keys: list[Text], rows: Iterator[Row], schema: Schema, language: str, report: Report) -> Entries:
    found, id_column = entries(keys[0].at), keys.index(Text("id"))
    unread = {index for index, key in enumerate(keys) if key.startswith("#")}
    for index, key in enumerate(keys):
        if key and index not in unread and keys.index(key) != index:
            report.error(*given_twice(key.at, key, keys[keys.index(key)].at))
            unread.add(index)
    cells = Cells(language, report)
    for row in rows:
        filled = [(index, cell) for index, cell in enumerate(row) if cell and index not in unread]
        if strays := [cell for index, cell in filled if index >= len(keys) or not keys[index]]:
            fix = say("Give its column a heading, or empty it. Text that holds the separator needs quotes.")
            report.error(strays[0].at, "csv-syntax", say("This stands under no heading."), fix)
        if not filled:
            continue
        if id_column >= len(row) or not (id_ := row[id_column]):
            report.error(
                filled[0][1].at, "missing-field", say("This row has no `id`."), say("Give it one, or empty the row.")
            )
        elif id_.lower() == "id":
            _check_repeated_header(keys, filled, report)
        elif id_ in found:
            report.error(*given_twice(id_.at, id_, found.key(id_).at))
        else:
            found[id_] = entry = entries(id_.at)
            for index, cell in filled:
                if index != id_column and cell not in strays:
                    cells.fill(entry, keys[index], cell, schema)
            if strays:
                report.excused.add(id_)
                del found[id_]
    return found


def _check_repeated_header(keys: list[Text], filled: list[tuple[int, Text]], report: Report) -> None:
    """A second table that was pasted below the first may have its columns in another order."""
    for index, cell in filled:
        if index < len(keys) and keys[index] and (len(cell) > LONGEST_HEADING or _keys([cell]) != [keys[index]]):
            message = say("The rows below are still read under the heading in cell {cell}.", cell=keys[index].at.cell)
            fix = say("Give them the same columns, or a file of their own.")
            report.warning(cell.at, "csv-syntax", message, fix)
            return
