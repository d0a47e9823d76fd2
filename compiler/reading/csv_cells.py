"""Turns the cells of a row into the fields of an entry."""

import re
from typing import Any

from babel import localedata

from ..diagnostics import Report, Span, plain, shorten
from ..messages import say
from .shapes import Schema
from .tree import Entries, Text, entries, items

# What spreadsheets and their users write for a switch.
SWITCHES = dict.fromkeys(("pravda", "prawda", "ano", "tak"), "yes") | dict.fromkeys(
    ("nepravda", "falsz", "ne", "nie"), "no"
)


def given_twice(at: Span, name: str, first: Span) -> tuple[Span, str, str, str, list[tuple[Span, str]]]:
    """The arguments of an error or a warning."""
    message = say("`{name}` is given twice: here, and in cell {cell}.", name=shorten(name), cell=first.cell)
    return at, "duplicate", message, say("Remove one of the two, or rename it."), [(first, say("The other one."))]


class Cells:
    """What two cells of a row both give is only warned of, since sets that do so must go on compiling."""

    def __init__(self, language: str, report: Report) -> None:
        self.language, self.report = language, report

    def fill(self, entry: Entries, heading: Text, cell: Text, schema: Schema) -> None:
        """A dotted heading names a part of a field, such as a language."""
        name, dot, rest = heading.partition(".")
        own = schema.get("properties", {}).get(name, {})
        if dot:
            self.fill(value := entries(cell.at), Text.written(rest, heading.at), cell, own)
        else:
            value = self._value(cell, own)
        self._add(entry, Text.written(name, heading.at), value, own)

    def _add(self, entry: Entries, name: Text, value: Any, schema: Schema, path: str = "") -> None:
        if name not in entry:
            entry[name] = value
            return
        first = entry[name]
        if schema.get("type") == ["string", "object"] and _is_text(value, schema):
            first, value = self._by_language(first), self._by_language(value)
        if isinstance(first, Entries) and isinstance(value, Entries):
            entry[name] = first
            for key, part in value.items():
                self._add(first, key, part, schema.get("properties", {}).get(key, {}), f"{path}{name}.")
        else:
            self.report.warning(*given_twice(value.at, path + name, first.at))

    def _by_language(self, text: Text | Entries) -> Entries:
        return text if isinstance(text, Entries) else entries(text.at, {Text.written(self.language, text.at): text})

    def _value(self, cell: Text, schema: Schema) -> Any:
        match schema.get("type"):
            case "array":
                return items(cell.at, *_parts(cell, r"[^\s,;|\[\]]+"))
            case "object":
                words = _parts(cell, r"[^\s,;|:={}]+")
                return self._pairs(cell, words) if len(words) % 2 == 0 else cell
            case "boolean":
                return Text.written(SWITCHES.get(plain(cell), cell), cell.at)
        return cell

    def _pairs(self, cell: Text, words: list[Text]) -> Entries:
        firsts: dict[Text, Text] = {}
        for key in words[::2]:
            if (first := firsts.setdefault(key, key)) is not key:
                self.report.warning(*given_twice(key.at, key, first.at))
        return entries(cell.at, zip(words[::2], words[1::2], strict=True))


def _is_text(value: Text | Entries, schema: Schema) -> bool:
    """Beside `name`, a column `Name (cs)` is a translation, but `Name (old)` is not."""
    return isinstance(value, Text) or all(
        isinstance(text, Text)
        and re.search(schema["propertyNames"]["pattern"], language)
        and localedata.exists(language.replace("-", "_"))
        for language, text in value.items()
    )


def _parts(text: Text, pattern: str) -> list[Text]:
    return [Text.written(each[0], text.part(*each.span())) for each in re.finditer(pattern, text)]
