"""The shapes of boards: their cells, and the directions between them."""

import re
from dataclasses import dataclass
from string import ascii_lowercase

from ..diagnostics import Report
from ..messages import say
from ..reading.tree import Entries

SQUARE, HEX, ENDLESS = "square", "hex", "endless"
LARGEST = len(ascii_lowercase)
SPELLING = re.compile(r"(?:(square|hex) +)?(?:([0-9]{1,3}) *[x×] *([0-9]{1,3})|(endless))")
# Clockwise, each with what it adds to the column and the row. Row 1 is at the top, and each row of hexagons lies half
# a cell further to the right than the one above it.
STEPS = {
    SQUARE: {
        **{"north": (0, -1), "north_east": (1, -1), "east": (1, 0), "south_east": (1, 1)},
        **{"south": (0, 1), "south_west": (-1, 1), "west": (-1, 0), "north_west": (-1, -1)},
    },
    HEX: {
        **{"north_east": (1, -1), "east": (1, 0), "south_east": (0, 1)},
        **{"south_west": (-1, 1), "west": (-1, 0), "north_west": (0, -1)},
    },
}


@dataclass(frozen=True)
class Grid:
    """One with no columns has no edges."""

    cell: str  # square or hex
    columns: int = 0
    rows: int = 0

    @classmethod
    def spelt(cls, written: str) -> "Grid | None":
        if not (parts := SPELLING.fullmatch(written.strip().lower())):
            return None
        if parts[4]:
            return cls(parts[1] or SQUARE)
        grid = cls(parts[1] or SQUARE, int(parts[2]), int(parts[3]))
        return grid if 0 < grid.columns <= LARGEST and 0 < grid.rows <= LARGEST else None

    @property
    def shape(self) -> str:
        return self.cell if self.columns else ENDLESS

    def cells(self) -> dict[str, tuple[int, int]]:
        """The column and the row of each, by its id, row by row."""
        letters = list(enumerate(ascii_lowercase[: self.columns], 1))
        return {f"{letter}{row}": (column, row) for row in range(1, self.rows + 1) for column, letter in letters}

    def words(self) -> dict[str, str]:
        """What the parts' files leave open."""
        steps = STEPS[self.cell]
        names = list(steps)
        return {
            "OPTIONS": ", ".join(names),
            "DIRECTIONS": ", ".join(f"direction.{name}" for name in names),
            "SIDES": ", ".join(f"direction.{name}" for name in (names[::2] if self.cell == SQUARE else names)),
            "ACROSS": ", ".join(str(across) for across, _ in steps.values()),
            "DOWN": ", ".join(str(down) for _, down in steps.values()),
            "HALF": str(len(names) // 2),
            "COLUMNS": str(self.columns),
            "ROWS": str(self.rows),
            "LONGEST": str(max(self.columns, self.rows) - 1),
        }


def read_grid(name: str, kind: Entries, report: Report) -> Grid | None:
    written = kind["grid"]
    if not (grid := Grid.spelt(written)):
        fix = say("Write `8x8`, `hex 7x7` or `endless`. A side has at most {limit} cells.", limit=LARGEST)
        report.error(written.at, "bad-value", say("`{value}` is not a grid.", value=written), fix)
        return None
    if "section" not in kind:
        report.error(
            kind.key("grid").at, "missing-field", say("`{name}` has no `section`.", name=name), say("Add `section`.")
        )
        return None
    for key in [key for key in ("copies", "pieces", "one_for_each", "is") if key in kind and grid.columns]:
        report.error(kind.key(key).at, "unknown-key", say("`{key}` means nothing here.", key=key), say("Remove it."))
        return None
    return grid
