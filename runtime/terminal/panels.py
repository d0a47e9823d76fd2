"""Draws a view, following the panels that the rules declare."""

from collections.abc import Callable, Iterator

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from ..engine.table.types import Json
from ..showing.sight import Placed, Sight
from .listing import Listing

EMPTY_CELL = "·"
LARGEST_GRID = 50


class Panels(Sight):
    def draw(self, only: str | None = None) -> Iterator[RenderableType]:
        for panel in self.panels:
            rows = self.rows_of(panel)
            if rows and only in (None, panel["as"]):
                forms: dict[str, Callable[..., RenderableType]] = {
                    "line": self._line,
                    "list": self._list,
                    "grid": self._grid,
                    "stacks": self._stacks,
                }
                yield forms.get(panel["as"], self._table)(panel, rows)
        if only is None and (supplies := [f"{label}: {left}" for label, left in self.supplies()]):
            yield Text(" · ".join(supplies), style="bold yellow")

    def _list(self, panel: Json, rows: list[Placed]) -> Group:
        """One paragraph for each piece, with only the fields in which it has something."""
        lines: list[RenderableType] = [Text(self.title(panel), style="bold cyan")]
        for row in rows:
            facts = [fact for name in panel["fields"] if name != "text" and (fact := self._fact(row, name))]
            line = Text.assemble((self.name(row.piece, panel["fields"]), "bold"), *(f" · {fact}" for fact in facts))
            if "text" in panel["fields"] and (text := self.cell(row, "text")):
                line.append(f" · {text}", "italic")
            hanging = Table.grid(padding=(0, 1))
            hanging.add_row("•", line)
            lines.append(hanging)
        return Group(*lines)

    def _fact(self, row: Placed, name: str) -> str:
        """A switch is told by its heading, and an option or a piece's holder, owner or kind by itself."""
        cell, (_, type_) = self.cell(row, name), self.catalogue.member(row.piece["kind"], name) or ("", "")
        if cell in ("", "0") or not type_ or type_ in self.catalogue.choices:
            return "" if cell == "0" else cell
        heading = self.heading(row.piece["kind"], name)
        return heading if type_ == "switch" else f"{heading}{' ' if type_ == 'number' else ': '}{cell}"

    def _table(self, panel: Json, rows: list[Placed]) -> Listing:
        title = self.title(panel)
        cells = {name: [self.cell(row, name) for row in rows] for name in panel["fields"]}
        columns = [name for name in cells if name != "text" and any(cells[name])]
        return Listing(
            [title, *(self.heading(panel["kind"], name) for name in columns)],
            [
                [self.name(row.piece, cells), *(cells[name][index] for name in columns)]
                for index, row in enumerate(rows)
            ],
            cells.get("text", [""] * len(rows)),
        )

    def _line(self, panel: Json, rows: list[Placed]) -> Text:
        return Text("\n".join(self.line(panel, row) for row in rows), style="bold yellow")

    def _grid(self, panel: Json, rows: list[Placed]) -> Table:
        across, down, *shown = panel["fields"]
        cells = {}
        for row in rows:
            content = " ".join(filter(None, (self.cell(row, name) for name in shown)))
            position = row.piece["fields"].get(across) or 0, row.piece["fields"].get(down) or 0
            cells[position] = Text(content, style="bold") if content else Text(self.name(row.piece), style="dim")
        columns, lines = (sorted({position[axis] for position in cells})[:LARGEST_GRID] for axis in (0, 1))
        if self.are_hexagons(rows):
            return _slanted([[cells.get((x, y), Text()) for x in columns] for y in lines])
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
            grid.add_column(footer=Text(self.name(row.piece)), justify="center")
        for level in reversed(range(max(1, *map(len, stacks)))):
            grid.add_row(*(Text(self._design(stack[level]) if level < len(stack) else EMPTY_CELL) for stack in stacks))
        return grid

    def _design(self, piece: Json) -> str:
        key = isinstance(piece["id"], str) and self.words.text_key(piece["kind"], piece["id"])
        return self.words.name_of(key) if key else self.name(piece)


def _slanted(rows: list[list[Text]]) -> Table:
    """Each row starts half a cell to the right of the one above, as hexagons do."""
    half = max(cell.cell_len for row in rows for cell in row) // 2 + 1
    grid = Table.grid()
    for number, row in enumerate(rows):
        for cell in row:
            cell.align("center", 2 * half)
        grid.add_row(Text.assemble(" " * (half * number), *row))
    return grid
