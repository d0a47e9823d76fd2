"""Looks through a workbook before the library reads it: for its size, and for what the library would leave out.

A small file can unpack to any size, by compression, by repeats or by one far cell. And the library gives an empty cell
for a formula that has no value.
"""

import re
import zipfile
from collections import Counter
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import PurePosixPath
from xml.parsers import expat

from .sheet import MOST_CELLS

LARGEST_UNPACKED = 64 * 2**20
MOST_PARTS = 2000
Attributes = dict[str, str]


class TooLarge(Exception):
    """It unpacks to more than a limit allows."""


@dataclass
class Outline:
    """What is known of one sheet. Rows and columns count from 0."""

    height: int = 0
    width: int = 0
    valueless: set[tuple[int, int]] = field(default_factory=set)  # formulas with no value, or with an error
    merged: list[tuple[int, int, int]] = field(default_factory=list)  # a cell, and how many rows it covers


NO_DIGITS = re.compile(r"\D+")


def surveyed(raw: bytes) -> tuple[BytesIO, dict[str, Outline]]:
    """A copy that holds only what was looked through, and each sheet by its name."""
    copy, survey, room = BytesIO(), _Survey(), LARGEST_UNPACKED
    with zipfile.ZipFile(BytesIO(raw)) as packed, zipfile.ZipFile(copy, "w") as checked:
        if len(packed.namelist()) > MOST_PARTS:
            raise TooLarge
        for name in dict.fromkeys(packed.namelist()):
            if name == "mimetype" or name.lower().endswith((".xml", ".rels")):
                with packed.open(name) as part:
                    content = part.read(room + 1)
                if (room := room - len(content)) < 0:
                    raise TooLarge
                if content and name != "mimetype":
                    survey.read(name, content)
                checked.writestr(name, content)
    survey.check()
    copy.seek(0)
    return copy, survey.by_name()


def _column(reference: str) -> int:
    column = 0
    for letter in reference.rstrip("0123456789").upper()[:4]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1


def _row(reference: str) -> int:
    return int(NO_DIGITS.sub("", reference) or 1) - 1


class _Survey:
    """Follows the elements of both formats, which share no name that matters."""

    def __init__(self) -> None:
        self.sheets: dict[str, Outline] = {}  # by part for Excel, and by name for OpenDocument
        self.outlines: list[Outline] = []
        self.links: dict[str, str] = {}
        self.targets: dict[str, str] = {}
        self.shared: list[int] = []  # the length of each text that Excel keeps once
        self.uses: Counter[int] = Counter()
        self.characters = 0
        self.sheet = Outline()
        self.row = self.column = -1
        self.rows = self.columns = 1  # how often the row and the cell repeat
        self.cell: Attributes = {}
        self.inside: set[str] = set()  # the elements that have been met in the cell
        self.text: list[str] = []
        self.spaces = 0

    def read(self, name: str, content: bytes) -> None:
        self._new_sheet(PurePosixPath(name).name)
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self.text.append
        parser.EntityDeclHandler = self._refuse
        parser.Parse(content, True)

    def by_name(self) -> dict[str, Outline]:
        linked = {name: self.sheets.get(self.targets.get(link, ""), Outline()) for name, link in self.links.items()}
        return self.sheets | linked

    def check(self) -> None:
        shared = sum(self.shared[index] * uses for index, uses in self.uses.items() if index < len(self.shared))
        cells = sum(each.height * each.width for each in self.outlines)
        merged = sum(min(rows, each.height) for each in self.outlines for _, _, rows in each.merged)
        if self.characters + shared > LARGEST_UNPACKED or max(cells, merged) > MOST_CELLS:
            raise TooLarge

    def _refuse(self, *_: object) -> None:
        raise TooLarge

    def _new_sheet(self, name: str) -> None:
        self.sheet = self.sheets[name] = Outline()
        self.outlines.append(self.sheet)
        self.row, self.rows, self.columns = -1, 1, 1

    def _start(self, element: str, attributes: Attributes) -> None:
        name = element.rpartition(":")[2]
        if name == "c":
            if reference := attributes.get("r"):
                self.row, self.column = _row(reference), _column(reference) - 1
            self._open_cell(attributes)
        elif name in ("v", "f", "is"):
            self.inside.add(name)
            self.text.clear()
        elif name == "p":
            self.inside.add(name)
        elif name in ("table-cell", "covered-table-cell"):
            self.columns = max(1, int(attributes.get("table:number-columns-repeated", 1)))
            self._open_cell(attributes)
        elif name == "row":
            self.row, self.column = int(attributes.get("r", self.row + 2)) - 1, -1
        elif name == "table-row":
            self.row, self.column = self.row + self.rows, -1
            self.rows = max(1, int(attributes.get("table:number-rows-repeated", 1)))
        elif name == "s":
            self.spaces += abs(int(attributes.get("text:c", 1)))
        elif name == "si":
            self.text.clear()
        else:
            self._start_of_another(name, attributes)

    def _start_of_another(self, name: str, attributes: Attributes) -> None:
        if name == "table" and "table:name" in attributes:
            self._new_sheet(attributes["table:name"])
        elif name == "sheet":
            link = next((value for key, value in attributes.items() if key.endswith(":id")), "")
            self.links[attributes.get("name", "")] = link
        elif name == "Relationship" and attributes.get("Type", "").endswith("/worksheet"):
            self.targets[attributes.get("Id", "")] = PurePosixPath(attributes.get("Target", "")).name
        elif name == "mergeCell":
            first, _, last = attributes.get("ref", "").partition(":")
            self.sheet.merged.append((_row(first), _column(first), max(1, _row(last) - _row(first) + 1)))
        elif name == "sst" and int(attributes.get("uniqueCount", 0)) > MOST_CELLS:
            raise TooLarge

    def _open_cell(self, attributes: Attributes) -> None:
        self.column += 1
        self.cell, self.inside, self.spaces = attributes, set(), 0
        self.text.clear()

    def _end(self, element: str) -> None:
        name = element.rpartition(":")[2]
        if name == "c" and self.inside:
            value, sort = "".join(self.text) if "v" in self.inside else "", self.cell.get("t")
            if sort == "s" and value:
                self.uses[abs(int(value))] += 1
            self._filled(sort == "e" or ("f" in self.inside and not value and sort not in ("str", "inlineStr")))
        elif name == "si":
            self.shared.append(sum(map(len, self.text)))
        elif name in ("table-cell", "covered-table-cell"):
            self._end_of_open_document_cell()

    def _end_of_open_document_cell(self) -> None:
        cell, length = self.cell, sum(map(len, self.text)) + self.spaces
        has_value = bool(length) or any(key.startswith("office:") for key in cell)
        if has_value or "table:formula" in cell:
            self.characters += (length + len(cell.get("office:string-value", ""))) * self.rows * self.columns
            # A formula that gives an empty text has an empty paragraph, but no type.
            is_computed = has_value or "calcext:value-type" in cell or "p" in self.inside
            self._filled(not is_computed or cell.get("calcext:value-type") == "error")
            if (rows := int(cell.get("table:number-rows-spanned", 1))) > 1:
                self.sheet.merged.append((self.row, self.column, rows))
        self.column += self.columns - 1

    def _filled(self, is_valueless: bool) -> None:
        sheet = self.sheet
        sheet.height, sheet.width = (
            max(sheet.height, self.row + self.rows),
            max(sheet.width, self.column + self.columns),
        )
        if is_valueless:
            sheet.valueless.add((self.row, self.column))
