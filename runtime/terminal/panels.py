"""Draws a view, following the panels that the rules declare."""

from collections.abc import Callable, Container, Iterator
from typing import NamedTuple

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from ..engine.catalogue import item_type
from ..engine.state import Json
from ..engine.wording import Words, counted
from .listing import Listing

EMPTY_CELL = "·"
LARGEST_GRID = 50


class Placed(NamedTuple):
    piece: Json
    holder: Json | None
    zone: str  # as kind.name


class Panels:
    def __init__(self, words: Words, view: Json, variants: tuple[str, ...]) -> None:
        self.words, self.catalogue, self.view = words, words.catalogue, view
        self.panels = [panel for panel in self.catalogue.table["screen"] if panel.get("variant") in (None, *variants)]
        self.everything = list(self._walk(view["pieces"], None, ""))

    def _walk(self, pieces: list[Json], holder: Json | None, zone: str) -> Iterator[Placed]:
        for piece in pieces:
            yield Placed(piece, holder, zone)
            for name, contents in piece["zones"].items():
                key, _ = self.catalogue.member(piece["kind"], name) or ("", "")
                yield from self._walk(contents, piece, key)

    def draw(self, only: str | None = None) -> Iterator[RenderableType]:
        for panel in self.panels or self._default_panels():
            rows = [each for source in panel["of"] for each in self._rows(source)]
            if rows and only in (None, panel["as"]):
                forms: dict[str, Callable[..., RenderableType]] = {
                    "line": self._line,
                    "list": self._list,
                    "grid": self._grid,
                    "stacks": self._stacks,
                }
                yield forms.get(panel["as"], self._table)(panel, rows)

    def _rows(self, source: str) -> list[Placed]:
        if source not in self.catalogue.kinds:
            # A piece of which nothing is known is counted where its zone is shown, and gets no row.
            return [
                each for each in self.everything if each.zone == source and (each.piece["id"] or each.piece["fields"])
            ]
        rows = [each for each in self.everything if self.catalogue.is_a(each.piece["kind"], source)]
        if any(each.holder and each.holder["id"] not in self.catalogue.kinds for each in rows):
            rows.sort(key=lambda each: str(each.piece["id"]))  # pieces that move about keep their row
        return rows

    def _default_panels(self) -> list[Json]:
        """Rules that declare no screen get a table for each kind that has something that changes."""
        panels = []
        for kind in sorted({each.piece["kind"] for each in self.everything}):
            keys = [key for key in self.catalogue.fields_of(kind) if self.catalogue.fields[key]["role"] != "printed"]
            if keys:
                fields = [key.partition(".")[2] for key in keys]
                panels.append({"id": "", "of": [kind], "kind": kind, "as": "table", "fields": fields})
        return panels

    def _name(self, piece: Json, columns: Container[str] = ()) -> str:
        """A nameless piece is called by what is known of it, but for what the columns beside it tell."""
        hints = {name: value for name, value in piece["fields"].items() if name not in columns}
        return self.words.value(piece["kind"], piece["id"] or piece | {"fields": hints})

    def _contents(self, pieces: list[Json]) -> str:
        """Nameless pieces that look alike are counted, not listed."""
        return counted([self.words.value(each["kind"], each["id"] or each) for each in pieces])

    def _cell(self, placed: Placed, name: str) -> str:
        piece = placed.piece
        if name == "holder":
            return self._name(placed.holder) if placed.holder else ""
        if name == "owner":
            return self.words.value("seat", piece["fields"].get(name))
        if name == "kind":
            return self.words.name_of(f"kinds.{piece['kind']}")
        if name == "text":
            key = isinstance(piece["id"], str) and self.words.text_key(piece["kind"], piece["id"])
            return self.words.say(f"{key}.text", scenario=self.view["scenario"])
        if name in piece["zones"]:
            return self._contents(piece["zones"][name])
        _, type_ = self.catalogue.member(piece["kind"], name) or ("", "word")
        value = piece["fields"].get(name)
        if type_ == "seat" and sum(each["kind"] == "seat" for each in self.view["pieces"]) == 1:
            return ""  # a lone player need not be told whose it is
        if type_ == "switch":
            return self.words.interface("yes") if value else ""
        of_pieces = isinstance(value, list) and item_type(type_) in self.catalogue.kinds
        return self.words.value(type_, list(dict.fromkeys(value)) if of_pieces else value)

    def _heading(self, kind: str, name: str) -> str:
        if member := self.catalogue.member(kind, name):
            return self.words.field_name(member[0])
        return self.words.interface(name)

    def _title(self, panel: Json) -> str:
        return self.words.say(f"screen.{panel['id']}.name") or self.words.name_of(f"kinds.{panel['kind']}")

    def _list(self, panel: Json, rows: list[Placed]) -> Group:
        """One paragraph for each piece, with only the fields in which it has something."""
        lines: list[RenderableType] = [Text(self._title(panel), style="bold cyan")]
        for row in rows:
            facts = [fact for name in panel["fields"] if name != "text" and (fact := self._fact(row, name))]
            line = Text.assemble((self._name(row.piece, panel["fields"]), "bold"), *(f" · {fact}" for fact in facts))
            if "text" in panel["fields"] and (text := self._cell(row, "text")):
                line.append(f" · {text}", "italic")
            hanging = Table.grid(padding=(0, 1))
            hanging.add_row("•", line)
            lines.append(hanging)
        return Group(*lines)

    def _fact(self, row: Placed, name: str) -> str:
        """A switch is told by its heading, and an option or a piece's holder, owner or kind by itself."""
        cell, (_, type_) = self._cell(row, name), self.catalogue.member(row.piece["kind"], name) or ("", "")
        if cell in ("", "0") or not type_ or type_ in self.catalogue.choices:
            return "" if cell == "0" else cell
        heading = self._heading(row.piece["kind"], name)
        return heading if type_ == "switch" else f"{heading}{' ' if type_ == 'number' else ': '}{cell}"

    def _table(self, panel: Json, rows: list[Placed]) -> Listing:
        title = self._title(panel)
        cells = {name: [self._cell(row, name) for row in rows] for name in panel["fields"]}
        columns = [name for name in cells if name != "text" and any(cells[name])]
        return Listing(
            [title, *(self._heading(panel["kind"], name) for name in columns)],
            [
                [self._name(row.piece, cells), *(cells[name][index] for name in columns)]
                for index, row in enumerate(rows)
            ],
            cells.get("text", [""] * len(rows)),
        )

    def _line(self, panel: Json, rows: list[Placed]) -> Text:
        lines = []
        for row in rows:
            fields = row.piece["fields"]
            values = {
                name: ("number", fields[name])
                if type(fields.get(name)) is int and self._is_number(row, name)
                else ("word", self._cell(row, name))
                for name in panel["fields"]
            }
            plain = " · ".join(f"{self._heading(panel['kind'], name)}: {self._cell(row, name)}" for name in values)
            lines.append(self.words.say(f"screen.{panel['id']}.text", values, self.view["scenario"], plain))
        return Text("\n".join(lines), style="bold yellow")

    def _is_number(self, row: Placed, name: str) -> bool:
        return (self.catalogue.member(row.piece["kind"], name) or ("", ""))[1] == "number"

    def _grid(self, panel: Json, rows: list[Placed]) -> Table:
        across, down, *shown = panel["fields"]
        cells = {}
        for row in rows:
            content = " ".join(filter(None, (self._cell(row, name) for name in shown)))
            position = row.piece["fields"].get(across) or 0, row.piece["fields"].get(down) or 0
            cells[position] = Text(content, style="bold") if content else Text(self._name(row.piece), style="dim")
        columns, lines = (sorted({position[axis] for position in cells})[:LARGEST_GRID] for axis in (0, 1))
        grid = Table(box=box.SQUARE, show_header=False, show_lines=True)
        for _ in columns:
            grid.add_column(justify="center")
        for y in lines:
            grid.add_row(*(cells.get((x, y), "") for x in columns))
        return grid

    def _stacks(self, panel: Json, rows: list[Placed]) -> Table:
        stacks = [row.piece["zones"].get(panel["fields"][0], []) for row in rows]
        grid = Table(box=box.SQUARE, show_header=False, show_footer=True)
        for row in rows:
            grid.add_column(footer=Text(self._name(row.piece)), justify="center")
        for level in reversed(range(max(1, *map(len, stacks)))):
            grid.add_row(*(Text(self._design(stack[level]) if level < len(stack) else EMPTY_CELL) for stack in stacks))
        return grid

    def _design(self, piece: Json) -> str:
        key = isinstance(piece["id"], str) and self.words.text_key(piece["kind"], piece["id"])
        return self.words.name_of(key) if key else self._name(piece)
