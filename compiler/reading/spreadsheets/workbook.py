"""Reads the sheets of an Excel or OpenDocument workbook."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...diagnostics import Source, Span
from ...messages import say
from ..names import composed
from ..text_file import UNPRINTABLE, Unreadable, bytes_of, tidy
from ..tree import Text
from .sheet import (
    MOST_CELLS,
    ROWS_BEFORE_HEADER,
    Headings,
    NoValue,
    Row,
    Sheet,
    check_size,
    has_id,
    header_by_name,
    letters,
)
from .workbook_survey import Outline, TooLarge, surveyed

Values = list[list[Any]]
NO_RESULT = (
    say("This formula has no stored result, or its result is an error."),
    say("Open the workbook in a spreadsheet program, mend the formula if it shows an error, and save."),
)
A_DATE = (
    say("The spreadsheet has turned this into a date or a time."),
    say("Format the cell as text, and type it again."),
)
INVISIBLE = say("This text holds an invisible control character."), say("Remove it.")


def read_workbook(path: Path, source: Source, headings: Headings) -> list[Sheet]:
    """Those that are not hidden, not empty, and not named with `#`. Raises Unreadable."""
    sheets = []
    for name, values, outline in _values(bytes_of(path, source), source):
        own = replace(source, words={})
        rows = _rows(_completed(values, outline), name, own)
        top = rows[:ROWS_BEFORE_HEADER]
        width, index = next(((1, index) for index, row in enumerate(top) if has_id(row)), header_by_name(top, headings))
        check_size(header := rows[index] if width else [])
        if any(map(any, rows)):
            sheets.append(Sheet([composed(name), composed(path.stem)], own, header, rows[index + 1 :]))
    return sheets


def _values(raw: bytes, source: Source) -> list[tuple[str, Values, Outline]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        copy, outlines = surveyed(raw)
        workbook = CalamineWorkbook.from_filelike(copy)
        shown = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        names = [each.name for each in workbook.sheets_metadata if (each.typ, each.visible) == shown]
        read = (name for name in dict.fromkeys(names) if not name.startswith("#"))
        sheets = ((name, workbook.get_sheet_by_name(name, load_merged_cells=False)) for name in read)
        return [(name, each.to_python(skip_empty_area=False), outlines.get(name, Outline())) for name, each in sheets]
    except TooLarge:
        message = say("The workbook unpacks to more than {limit} cells or 64 MiB.", limit=f"{MOST_CELLS:,}")
        fix = say("Delete what lies far from its tables, or split it into several files.")
        raise Unreadable(Span(source), "limit", message, fix) from None
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # the library's panics are no ordinary exceptions
        message = say("This is not a workbook, or it is damaged or has a password.")
        fix = say("Open it in a spreadsheet program, and save it as .xlsx or .ods without a password.")
        raise Unreadable(Span(source), "unreadable", message, fix) from None


def _completed(values: Values, outline: Outline) -> Values:
    """With None for a formula without a value, and with a merged cell in each row that it covers."""
    for row, column in outline.valueless:
        values += [[] for _ in range(row + 1 - len(values))]
        if min(row, column) >= 0:
            values[row] += [""] * (column + 1 - len(values[row]))
            values[row][column] = None
    for row, column, rows in outline.merged:
        covered = [each for each in values[row : row + rows] if 0 <= column < len(each)]
        for each in covered[1:]:
            each[column] = covered[0][column]
    return values


def _rows(values: Values, name: str, source: Source) -> list[Row]:
    """Messages show a row as a line of text, so the source gets one for each."""
    columns = [f"{name}!{letters(index)}" for index in range(max(map(len, values), default=0))]
    rows = [list(_cells(row, number, columns, source)) for number, row in enumerate(values, 1)]
    source.text = "\n".join(" | ".join(row).replace("\n", " ").rstrip(" |") for row in rows)
    return rows


def _cells(values: list[Any], number: int, columns: list[str], source: Source) -> Iterator[Text]:
    start = 1
    for column, value in zip(columns, values, strict=False):
        text, problem = _as_typed(value)
        at = Span(source, number, start, number, start + len(text), f"{column}{number}")
        cell = (NoValue if problem else Text).written(text, at)
        if problem and isinstance(cell, NoValue):
            cell.problem = problem
        yield cell
        start += len(text) + len(" | ")


def _as_typed(value: Any) -> tuple[str, tuple[str, str] | None]:
    if isinstance(value, str):
        text = value.strip() if value.isascii() and value.isprintable() else tidy(value).strip()
        return (text, None) if text.isprintable() or not UNPRINTABLE.search(text) else ("?", INVISIBLE)
    if isinstance(value, bool):
        return "yes" if value else "no", None
    if isinstance(value, int | float):
        return f"{value:.15g}", None  # as many digits as a spreadsheet shows
    return ("=?", NO_RESULT) if value is None else (str(value), A_DATE)
