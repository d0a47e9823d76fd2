"""Maps, grids and stacks: a cell for each place, with what stands on it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from ...engine.table.types import Json
from ...showing.captions import chip
from ...showing.maps import Cell, route, size_for
from ...showing.sight import Placed, key_of
from .pieces import Pieces

LARGEST_GRID = 50
FORMS = ("map", "grid", "stacks")


class Boards:
    def __init__(self, pieces: Pieces, places: Mapping[str, Cell], moves: list[Json]) -> None:
        """A move that leads to an empty spot of a grid is given that spot among its `pieces`."""
        self.pieces, self.sight, self.places, self.moves = pieces, pieces.sight, places, moves
        self._markers = self._find_markers()

    def draw(self, panel: Json) -> Json | None:
        rows = self.sight.rows_of(panel)
        drawn = {"map": self._map, "grid": self._grid, "stacks": self._stacks}[panel["as"]](panel, rows)
        return {"title": self.sight.title(panel), "form": panel["as"], "links": []} | drawn if drawn["cells"] else None

    def _find_markers(self) -> dict[str, list[Json]]:
        """A seat or a piece that has a place in a changing field is a token on that place."""
        found, catalogue = defaultdict(list), self.sight.catalogue
        for placed in self.sight.everything:
            piece = placed.piece
            for name, value in piece["fields"].items() if piece["id"] else ():
                key, type_ = self.sight.member(piece["kind"], name) if isinstance(value, str) else ("", "")
                if catalogue.fields.get(key, {}).get("role") == "changing":
                    for place in catalogue.keys_in(type_, value):
                        found[place].append(self._marker(piece, key))
        return found

    def _marker(self, piece: Json, field: str) -> Json:
        looks, kind = self.pieces.looks, piece["kind"]
        if self.sight.catalogue.kinds[kind].get("single"):
            return chip(
                self.sight.words.field_name(field), {"icon": "flag", "colour": "grey"} | looks.of(f"fields.{field}")
            )
        look = looks.of_piece(kind, piece["id"], piece["fields"])
        seat = piece["id"] if kind == "seat" else piece["fields"].get("owner")
        return chip(self.sight.name(piece), look) | {"seat": seat}

    def _cell(self, row: Placed, panel: Json, x: int, y: int) -> Json:
        piece = self.pieces.piece(row, panel)
        return {"x": x, "y": y, "piece": piece | {"marks": piece["marks"] + self._markers.get(piece["id"], [])}}

    def _map(self, panel: Json, rows: list[Placed]) -> Json:
        at = self.sight.cells(self.places)
        cells = [self._cell(row, panel, *at[key]) for row in rows if (key := key_of(row.piece))]
        columns, lines = size_for(self.sight.most_places(panel))
        return {
            "cells": cells,
            "columns": max([columns, *(each["x"] + 1 for each in cells)]),
            "rows": max([lines, *(each["y"] + 1 for each in cells)]),
            "links": [route(at[one], at[other]) for one, other in self.sight.links(panel)],
        }

    def _grid(self, panel: Json, rows: list[Placed]) -> Json:
        across, down, *shown = panel["fields"]
        cells: list[Json] = []
        for row in rows:
            cell = self._cell(
                row, panel | {"fields": shown}, *(row.piece["fields"].get(each) or 0 for each in (across, down))
            )
            # The numbers of a tile, such as how it is turned, matter as much as what the panel names.
            facts = [
                each | {"brief": each["brief"] or bool(each["of"] and row.holder)} for each in cell["piece"]["facts"]
            ]
            axes = [self.sight.heading(row.piece["kind"], each) for each in (across, down)]
            discs = dict(self._discs(row, shown))
            cell["piece"]["facts"] = [
                each | {"brief": False} if each["label"] in (*axes, *discs) else each for each in facts
            ]
            # A piece that is laid on the grid is a tile, and shows its name. A cell of the board shows only what is on
            # it.
            is_tinted = cell["piece"]["colour"] != self.pieces.looks.of_piece(row.piece["kind"], None, {})["colour"]
            cells.append(
                cell | {"discs": [*discs.values()], "tile": bool(row.holder), "tinted": is_tinted and not discs}
            )
        cells += self._open_spots(across, down, {(each["x"], each["y"]) for each in cells})
        is_hex = bool(rows) and self.sight.are_hexagons(rows)
        for cell in cells if is_hex else ():  # a hexagon is two columns wide, and each row starts one further right
            cell["x"] = 2 * cell["x"] + cell["y"]
        for axis in ("x", "y"):
            least = min((cell[axis] for cell in cells), default=0)
            for cell in cells:
                cell[axis] = min(cell[axis] - least, 3 * LARGEST_GRID)
        columns, lines = (max((cell[axis] for cell in cells), default=0) + 1 for axis in ("x", "y"))
        return {"cells": cells, "columns": columns + is_hex, "rows": lines, "form": "hexes" if is_hex else "grid"}

    def _discs(self, row: Placed, names: list[str]) -> Iterator[tuple[str, Json]]:
        """An option that a cell has is a disc on it."""
        for name in names:
            choice, option = self.sight.member(row.piece["kind"], name)[1], row.piece["fields"].get(name)
            if choice in self.sight.catalogue.choices and option and (text := self.sight.cell(row, name)):
                look = self.pieces.looks.of_value(choice, option) | {
                    "colour": self.pieces.looks.colour_of(choice, option)
                }
                yield self.sight.heading(row.piece["kind"], name), chip(text, look)

    def _open_spots(self, across: str, down: str, taken: set[Cell]) -> Iterator[Json]:
        """A move names one as a spot such as `0,-1`, or by two numbers that are called like the grid's."""
        spots: dict[Cell, str] = {}
        for move in self.moves:
            numbers = {arg["name"]: arg["number"] for arg in move["args"]}
            spelt = (re.fullmatch(r"(-?\d{1,6}),(-?\d{1,6})", arg["label"]) for arg in move["args"])
            x, y = next((map(int, each.groups()) for each in spelt if each), (numbers.get(across), numbers.get(down)))
            if x is not None and y is not None and (x, y) not in taken:
                move["pieces"].append(spots.setdefault((x, y), f"spot {x} {y}"))
        for (x, y), key in spots.items():
            yield {"x": x, "y": y, "spot": key, "name": f"{x}, {y}"}

    def _stacked(self, placed: Placed) -> Json:
        """A disc. A switch that has an icon, such as for a winning line, stands in place of its own."""
        piece, looks = placed.piece, self.pieces.looks
        members = (
            self.sight.member(piece["kind"], name)[0] for name, value in piece["fields"].items() if value is True
        )
        look = looks.of_piece(piece["kind"], piece["id"], piece["fields"])
        for member in members:
            look |= looks.of(f"fields.{member}")
        design = piece["id"] and piece["id"].removesuffix(f".{piece.get('copy')}")
        return chip(self.sight.name(piece | {"id": design}), look)

    def _stacks(self, panel: Json, rows: list[Placed]) -> Json:
        cells, height, zone = [], 1, panel["fields"][0]
        for x, row in enumerate(rows):
            pile = [self._stacked(Placed(each, row.piece, "")) for each in row.piece["zones"].get(zone, ())]
            cells.append({"x": x, "y": 0, "pile": pile, "piece": self.pieces.piece(row, None) | {"zones": []}})
            height = max(height, len(pile), min(self.pieces.number(row, zone)["most"] or 0, LARGEST_GRID))
        return {"cells": cells, "columns": len(cells), "rows": height}
