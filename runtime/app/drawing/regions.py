"""Shares the pieces of a view out among the regions of the screen. Each is drawn once."""

from collections.abc import Iterator, Mapping

from ...engine.table.types import Json
from ...showing.captions import chip
from ...showing.maps import Cell
from ...showing.phrases import phrases
from ...showing.sight import Placed, key_of
from .boards import FORMS, Boards
from .pieces import Pieces, is_blank

MOST_LAID_OUT = 14  # different pieces of a zone that no panel names; more are a pile to look through
MOST_IN_A_HAND = 20


class Regions:
    def __init__(self, pieces: Pieces, present: list[int]) -> None:
        self.pieces, self.sight, self.catalogue, self.present = pieces, pieces.sight, pieces.catalogue, present
        tops = [each for each in self.sight.everything if not each.holder]
        self.seats = [each for each in tops if each.piece["kind"] == "seat"]
        self.singles = [each for each in tops if self.catalogue.kinds[each.piece["kind"]].get("single")]
        self._zones_drawn: set[tuple[int, str]] = set()

    def draw(self, places: Mapping[str, Cell], moves: list[Json]) -> Json:
        """The order matters, as a piece goes to the first region that wants it."""
        hand, boards = [*self._hand()], Boards(self.pieces, places, moves)
        drawn = [board for panel in self.sight.panels if panel["as"] in FORMS and (board := boards.draw(panel))]
        groups = [*self._panels(), *self._loose_pieces(moves), *self._zones()]
        return {
            "meters": self.meters(),
            "supplies": [
                chip(left, {}) | {"label": label, "most": None, "of": None} for label, left in self.sight.supplies()
            ],
            "seats": [self._seat(each) for each in self.seats],
            "boards": drawn,
            "groups": [each for each in groups if not each["closed"]],
            "tray": [*hand, *self._figures(bool(drawn), bool(hand)), *(each for each in groups if each["closed"])],
        }

    def meters(self) -> list[Json]:
        found = []
        for panel in self.sight.panels:
            is_line = panel["as"] == "line" or self.catalogue.kinds[panel["kind"]].get("single")
            for row in self.sight.rows_of(panel) if is_line else ():
                own = [self.pieces.number(row, name) for name in panel["fields"] if name not in row.piece["zones"]]
                # An author's own line stands, unless its numbers have icons to speak for them.
                if self.sight.words.exists(f"screen.{panel['id']}.text") and not any(each["icon"] for each in own):
                    own = [chip(self.sight.line(panel, row), {}) | {"label": "", "most": None, "of": None}]
                found += [each for each in own if each["text"]]
        return found

    def _seat(self, seat: Placed) -> Json:
        """Its sheet has all its zones, so that a pile which no panel names can still be looked through."""
        zones = [name for name, contents in seat.piece["zones"].items() if contents]
        return self.pieces.piece(seat) | {
            "number": seat.piece["id"],
            "zones": [self.pieces.zone(seat, name) for name in zones],
        }

    def _group(self, holder: Placed, name: str, is_closed: bool = False) -> Json:
        self._zones_drawn.add((id(holder.piece), name))
        zone, is_seat = self.pieces.zone(holder, name), holder.piece["kind"] == "seat"
        whose = self.sight.name(holder.piece) if is_seat and [holder.piece["id"]] != self.present else ""
        title = " · ".join(filter(None, (whose if len(self.seats) > 1 else "", zone["label"])))
        is_stack = [each["form"] for each in zone["pieces"]] == ["stack"] and not is_seat
        return zone | {"label": title, "closed": is_closed or is_stack or len(zone["pieces"]) > MOST_LAID_OUT}

    def _hand(self) -> Iterator[Json]:
        for seat in (each for each in self.seats if each.piece["id"] in self.present):
            for name, contents in seat.piece["zones"].items():
                field = self.catalogue.fields[self.sight.member("seat", name)[0]]
                is_held = field.get("ordered") or not all(map(is_blank, contents))
                if contents and field["seen"] != "open" and is_held and len(contents) <= MOST_IN_A_HAND:
                    yield self._group(seat, name) | {"closed": False}

    def _figures(self, has_board: bool, is_beside_a_hand: bool) -> Iterator[Json]:
        """On a small screen those on the map are too small to tap, and anywhere they are quicker to find here."""
        looks = self.pieces.looks
        rows = [each for each in self.sight.everything if looks.of_kind(each.piece["kind"]).get("as") == "figure"]
        if rows and has_board:
            rows.sort(key=lambda each: (each.piece["kind"], str(each.piece["id"])))
            label = phrases(self.sight.words.language)["figures"] if is_beside_a_hand else ""
            yield {
                "label": label,
                "closed": False,
                "pieces": [self.pieces.piece(each) | {"zones": []} for each in rows],
            }

    def _panels(self) -> Iterator[Json]:
        for panel in self.sight.panels:
            is_fixture = panel["kind"] == "seat" or self.catalogue.kinds[panel["kind"]].get("single")
            # What seats hold is shown for each of them apart.
            if panel["as"] in ("line", *FORMS) or is_fixture or all(each.startswith("seat.") for each in panel["of"]):
                continue
            rows = [each for each in self.sight.rows_of(panel) if id(each.piece) not in self.pieces.drawn]
            # With no screen, a piece is shown where it lies.
            if rows := [each for each in rows if self.sight.has_screen or not each.holder]:
                is_row = any(self.catalogue.fields.get(each.zone, {}).get("ordered") for each in rows)
                pieces = self.pieces.several(rows, panel, is_row=is_row)
                yield {"label": self.sight.title(panel), "closed": False, "pieces": pieces, "numbered": is_row}

    def _loose_pieces(self, moves: list[Json]) -> Iterator[Json]:
        """Without a screen, those that lie in no zone and never change, but that moves name."""
        named = {key for move in moves for key in move["pieces"]}
        loose = [each for each in self.sight.everything if not each.holder and each not in (*self.seats, *self.singles)]
        kinds = {
            each.piece["kind"]
            for each in loose
            if key_of(each.piece) in named and id(each.piece) not in self.pieces.drawn
        }
        for kind in sorted(kinds) if not self.sight.has_screen else ():
            if len(rows := [each for each in loose if each.piece["kind"] == kind]) <= MOST_LAID_OUT:
                yield {
                    "label": self.sight.words.name_of(f"kinds.{kind}"),
                    "closed": False,
                    "pieces": self.pieces.several(rows, None),
                }

    def _zones(self) -> Iterator[Json]:
        """Those of the table and the seats that are left. One that the rules' screen leaves out is a closed pile."""
        for holder in (*self.singles, *self.seats):
            kind = holder.piece["kind"]
            named = [name for panel in self.sight.panels if panel["kind"] == kind for name in panel["fields"]]
            named += [each.removeprefix(f"{kind}.") for panel in self.sight.panels for each in panel["of"]]
            for name, contents in holder.piece["zones"].items():
                is_left = (id(holder.piece), name) not in self._zones_drawn
                if (
                    is_left
                    and any(id(each) not in self.pieces.drawn for each in contents)
                    and (kind != "seat" or name in named)
                ):
                    yield self._group(holder, name, is_closed=name not in named)
