"""Tells which rows of a sheet are entries, and gives each its id."""

import re
from dataclasses import dataclass, field

from ..diagnostics import Report, shorten
from ..messages import say
from ..reading.names import id_from, loose
from ..reading.shapes.check import schema_named
from ..reading.spreadsheets.sheet import LONGEST_HEADING, MOST_COLUMNS, NoValue, Row, Sheet, given_twice
from ..reading.spreadsheets.words import is_total
from ..reading.tree import Text
from .columns import Columns, as_key
from .vocabulary import Vocabulary

NUMBER = re.compile(r"[-+]?[0-9][0-9 .,]*%?")
Cells = list[tuple[Text, Text]]  # those of a row that are read and not empty, each after its field


@dataclass
class Listing:
    """The entries of a sheet, with their cells as they were typed."""

    sheet: Sheet
    vocabulary: Vocabulary
    entries: dict[Text, Cells] = field(default_factory=dict)
    # By id: its names, and the number or the code that it has in place of an id.
    called: dict[Text, list[Text]] = field(default_factory=dict)


def listing_of(sheet: Sheet, vocabulary: Vocabulary, columns: Columns, report: Report) -> Listing:
    listing, firsts = Listing(sheet, vocabulary), dict[str, Text]()
    is_id = re.compile(schema_named("set")["additionalProperties"]["propertyNames"]["pattern"]).search
    own = [index for index, key in columns.items() if key == "id" or key.partition(".")[0] == "name"]
    repeated = {sheet.header[index].lower() for index in own}
    needs_more = len(vocabulary.schema["required"]) > 1
    for row in sheet.rows:
        cells = [(key, row[index]) for index, key in columns.items() if index < len(row) and row[index]]
        if not cells:
            continue
        written = next((cell for key, cell in cells if key == "id"), None)
        names = [cell for key, cell in cells if key == "name"] + [cell for key, cell in cells if key[:5] == "name."]
        if _is_header(written, names, cells, repeated):
            _check_repeated_header(sheet.header, row, report)
            continue
        if _is_total(written, names, cells):
            continue
        if needs_more and len(cells) == 1 and not (written and is_id(written)):
            message = say("This row has only `{name}`, so it is not read.", name=shorten(cells[0][1]))
            fix = say("Fill it in. If it is a title, start it with `#`.")
            if not cells[0][1].startswith("#"):
                report.warning(cells[0][1].at, "unread-row", message, fix)
            continue
        id_ = written if written and is_id(written) else _made_id(written, names, cells, vocabulary, sheet, report)
        faults = _report_faults(sheet, row, cells, report)
        if id_ is not None and (first := firsts.setdefault(id_, id_)) is not id_:
            report.error(*given_twice(id_.at, sheet.source.words.get(id_, id_), first.at))
        elif id_ is not None and faults:
            report.excused.update([id_, *names])
        elif id_ is not None:
            listing.entries[id_] = [pair for pair in cells if pair[0] != "id"]
            listing.called[id_] = [*names, written] if written and written is not id_ else names
    return listing


def _is_header(written: Text | None, names: list[Text], cells: Cells, headings: set[str]) -> bool:
    if written:
        return written.lower() in headings
    return bool(names) and names[0].lower() in headings and not any(NUMBER.fullmatch(cell) for _, cell in cells)


def _is_total(written: Text | None, names: list[Text], cells: Cells) -> bool:
    """Only numbers, with no name but `Total`."""
    if written and names:
        return False
    rest = [cell for _, cell in cells if not is_total(cell)] if len(cells[0][1]) < 40 else [cells[0][1]]
    if any(not isinstance(cell, NoValue) and not NUMBER.fullmatch(cell) for cell in rest):
        return False
    return not names or (is_total(names[0]) and bool(rest))


def _made_id(
    written: Text | None, names: list[Text], cells: Cells, vocabulary: Vocabulary, sheet: Sheet, report: Report
) -> Text | None:
    """From a code such as `C-12`, and otherwise from the name, which tells more than a number does."""
    given = [each for each in (written, *names) if each and id_from(each)]
    if not given:
        word = sheet.source.words.get("name", "name")
        message = say("This row has no `{name}`.", name=word if not names else "id")
        report.error(cells[0][1].at, "missing-field", message, say("Give it one, or empty the row."))
        return None
    origin = next((each for each in given if id_from(each)[0].isalpha()), given[0])
    id_ = id_from(origin)
    made = Text.written(id_ if id_[0].isalpha() else f"{vocabulary.kind.name}_{id_}", origin.at)
    if made not in vocabulary.schema["properties"]:
        sheet.source.words.setdefault(str(made), str(origin))
    return made


def _report_faults(sheet: Sheet, row: Row, cells: Cells, report: Report) -> bool:
    errors = report.errors
    for _, cell in cells:
        if isinstance(cell, NoValue):
            report.error(cell.at, "bad-cell", *cell.problem)
    # In a text file, the cells of such a row may have slipped.
    if not sheet.in_workbook and (strays := [cell for cell in row[len(sheet.header) :] if cell]):
        fix = say("Give its column a heading, or empty it. Text that holds the separator needs quotes.")
        report.error(strays[0].at, "csv-syntax", say("This stands under no heading."), fix)
    return report.errors > errors


def warn_of_unheaded(sheet: Sheet, report: Report) -> None:
    """Once for each column."""
    for index in (index for index, heading in enumerate(sheet.header[:MOST_COLUMNS]) if not heading):
        if cell := next((row[index] for row in sheet.rows if index < len(row) and row[index]), None):
            fix = say("Give its column a heading. One that starts with `#` is for notes.")
            report.warning(cell.at, "unknown-column", say("This stands under no heading."), fix)


def _check_repeated_header(header: Row, row: Row, report: Report) -> None:
    """A second table that was pasted below the first may have its columns in another order."""
    for heading, cell in zip(header, row, strict=False):
        is_read = heading and not heading.startswith("#")
        if is_read and cell and (len(cell) > LONGEST_HEADING or loose(as_key(cell)) != loose(as_key(heading))):
            message = say("The rows below are still read under the heading in cell {cell}.", cell=heading.at.cell)
            fix = say("Give them the same columns, or a file of their own.")
            report.warning(cell.at, "csv-syntax", message, fix)
            return
