"""Reads a table of entries as a spreadsheet saves it, into the tree that the same entries have in YAML."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from ..diagnostics import Report, Source, Span, plain, suggestion
from ..messages import say
from .shapes import Schema
from .text_file import Unreadable, decode, span_at
from .tree import Entries, Text, entries, items

# The languages whose Windows saves a spreadsheet in cp1250. With another, that would be a guess.
CP1250 = ("cs", "sk", "pl", "hu", "sl", "hr", "ro", "en")
SEPARATORS = ",;\t"
MOST_CELLS = 1_000_000
MOST_COLUMNS = 500
LONGEST_HEADING = 200
ROWS_BEFORE_HEADER = 50
# What spreadsheets and their users write for a switch.
SWITCHES = dict.fromkeys(("pravda", "prawda", "ano", "tak"), "yes") | dict.fromkeys(
    ("nepravda", "falsz", "ne", "nie"), "no"
)
Row = list[Text]


def read_csv(path: Path, source: Source, language: str, sections: dict[str, Schema], report: Report) -> Entries | None:
    """`sections` has the schema of an entry of each."""
    try:
        decode(path, source, "cp1250" if language in CP1250 else None)
        rows, header = _table(source)
        if not header:
            fix = say("If it lists entries, give it a row of headings with `id`, `name` and their fields.")
            report.warning(Span(source), "skipped-file", say("This file is not read."), fix)
            return None
        _check_size(header)
        keys = [Text.written(re.sub(r"\s*\((.*)\)|[\s-]+", _joined, each.lower()), each.at) for each in header]
        section = _section(path, keys, sections)
        found = _entries(keys, rows, sections[section], report)
        return entries(found.at, {Text.written(section, found.at): found})
    except Unreadable as problem:
        report.error(*problem.args)
        report.excused.update(re.findall(r"\w+", source.text))
        return None


def _check_size(header: Row) -> None:
    for index, heading in enumerate(header):
        if len(heading) > LONGEST_HEADING or (heading and index >= MOST_COLUMNS):
            message = say(
                "A table has at most {columns} headings, of at most {length} characters.",
                columns=MOST_COLUMNS,
                length=LONGEST_HEADING,
            )
            raise Unreadable(heading.at, "limit", message, say("Remove what is not the name of a field."))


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
    if named := [name for name in sections if re.match(rf"{re.escape(name)}(?![^\W_])", path.stem.lower())]:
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


def _entries(keys: list[Text], rows: Iterator[Row], schema: Schema, report: Report) -> Entries:
    found, id_column = entries(keys[0].at), keys.index(Text("id"))
    notes = {index for index, key in enumerate(keys) if key.startswith("#")}
    for index, key in enumerate(keys):
        if key and index not in notes and keys.index(key) != index:
            report.duplicate(key.at, key, keys[keys.index(key)].at)
    for row in rows:
        filled = [(index, cell) for index, cell in enumerate(row) if cell and index not in notes]
        if strays := [cell for index, cell in filled if index >= len(keys) or not keys[index]]:
            fix = say("Give its column a heading, or empty it. Text that holds the separator needs quotes.")
            report.error(strays[0].at, "csv-syntax", say("This stands under no heading."), fix)
        if not filled or [cell.lower() for cell in row[id_column : id_column + 1]] == ["id"]:
            continue
        if id_column >= len(row) or not (id_ := row[id_column]):
            report.error(
                filled[0][1].at, "missing-field", say("This row has no `id`."), say("Give it one, or empty the row.")
            )
        elif id_ in found:
            report.duplicate(id_.at, id_, found.key(id_).at)
        else:
            found[id_] = entry = entries(id_.at)
            for index, cell in filled:
                if index != id_column and cell not in strays:
                    _fill(entry, keys[index], cell, schema)
            if strays:
                report.excused.add(id_)
                del found[id_]
    return found


def _fill(entry: Entries, key: Text, cell: Text, schema: Schema) -> None:
    """A dotted heading names a part of a field, such as a language."""
    name, dot, rest = key.partition(".")
    name, own = Text.written(name, key.at), schema.get("properties", {}).get(name, {})
    if not dot:
        entry[name] = _value(cell, own) if name not in entry else entry[name]
    elif isinstance(inner := entry.setdefault(name, entries(cell.at)), Entries):
        _fill(inner, Text.written(rest, key.at), cell, own)


def _value(cell: Text, schema: Schema) -> Any:
    def parts(text: Text, pattern: str) -> list[Text]:
        return [Text.written(each[0], text.part(*each.span())) for each in re.finditer(pattern, text)]

    match schema.get("type"):
        case "array":
            return items(cell.at, *parts(cell, r"[^\s,;|\[\]]+"))
        case "object":
            words = parts(cell, r"[^\s,;|:={}]+")
            return entries(cell.at, zip(words[::2], words[1::2], strict=True)) if len(words) % 2 == 0 else cell
        case "boolean":
            return Text.written(SWITCHES.get(plain(cell), cell), cell.at)
    return cell
