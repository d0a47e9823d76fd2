"""A table whose rows may each have a note under them, across the whole width."""

from dataclasses import dataclass

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

GAP = 2


@dataclass
class Listing:
    headings: list[str]
    rows: list[list[str]]
    notes: list[str]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        widths = self._widths(options.max_width)
        yield _line(self.headings, widths, "bold cyan", "cyan")
        for row, note in zip(self.rows, self.notes, strict=True):
            yield _line(row, widths, "bold", "")
            if note:
                yield Padding(Text(note, style="italic"), (0, 0, 0, GAP), expand=False)

    def _widths(self, room: int) -> list[int]:
        """Where it is too wide, the columns with most to spare give way, so that no word is broken."""
        columns = list(zip(self.headings, *self.rows, strict=True))
        widths = [max(map(cell_len, column)) for column in columns]
        longest_words = [max(map(cell_len, " ".join(column).split()), default=1) for column in columns]
        for _ in range(sum(widths) + GAP * (len(widths) - 1) - room):
            index = max(
                range(len(widths)), key=lambda i: (widths[i] > longest_words[i], widths[i] - longest_words[i] // 2)
            )
            widths[index] = max(1, widths[index] - 1)
        return widths


def _line(cells: list[str], widths: list[int], first_style: str, style: str) -> Table:
    grid = Table.grid()
    for index, width in enumerate(widths):
        if index:
            grid.add_column(width=GAP)
        grid.add_column(width=width, overflow="fold", style=style if index else first_style)
    grid.add_row(*[part for cell in cells for part in (Text(), Text(cell))][1:])
    return grid
