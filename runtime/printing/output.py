"""Lays piles out: on sheets of paper, and as pictures for virtual tabletops."""

import json
import re
from collections.abc import Iterator

from ..engine.table.types import Json
from .box import Pile
from .press import Press

CARD_PPI = 300
# Tabletop Simulator takes 10 by 7 cards on at most 4,096 pixels, and shows the last slot for a hidden card.
ACROSS, DOWN = 10, 7
SHEET_PPI = 4000 / (ACROSS * 63 / 25.4)
# Windows takes a file or a folder of such a name for a device.
WINDOWS_DEVICE = re.compile(r"(?<![^/])(con|prn|aux|nul|com\d|lpt\d)(?![^/])", re.IGNORECASE)


class Plates:
    """Each different face once, so that copies and backs are measured and drawn once."""

    def __init__(self, piles: list[Pile]) -> None:
        self.piles = piles
        distinct: dict[str, int] = {}
        self.faces: list[Json] = []
        self._index: dict[int, int] = {}
        for face in (face for pile in piles for piece in pile.pieces for face in (piece.front, piece.back) if face):
            self._index[id(face)] = index = distinct.setdefault(json.dumps(face, sort_keys=True), len(distinct))
            self.faces += [face] * (index == len(self.faces))

    def _cards(self, pile: Pile) -> list[tuple[int, int]]:
        """The front and the back of each copy."""
        cards = (piece for piece in pile.pieces if piece.back for _ in range(piece.copies))
        return [(self._index[id(card.front)], self._index[id(card.back)]) for card in cards]

    def pdf(self, press: Press, booklet: Json | None) -> bytes:
        tokens = [
            {
                "name": pile.name,
                "faces": [self._index[id(each.front)] for each in pile.pieces for _ in range(each.copies)],
            }
            for pile in self.piles
            if not pile.pieces[0].back
        ]
        cards = [card for pile in self.piles for card in self._cards(pile)]
        return press.pdf({"faces": self.faces, "cards": cards, "tokens": tokens, "booklet": booklet})

    def pictures(self, press: Press) -> Iterator[tuple[str, bytes]]:
        """Each with its path. A sheet's name ends in the number of its cards."""
        for pile in (each for each in self.piles if each.pieces[0].back):
            cards = self._cards(pile)
            has_one_back = len({back for _, back in cards}) == 1
            singles = {f"{pile.id}/{each.id}": self._index[id(each.front)] for each in pile.pieces}
            backs = {f"{pile.id}/{each.id}-back": self._index[id(each.back)] for each in pile.pieces}
            singles |= {f"{pile.id}-back": cards[0][1]} if has_one_back else backs
            sheets = {}
            for number, start in enumerate(range(0, len(cards), ACROSS * DOWN - 1), 1):
                fronts, reverses = zip(*cards[start : start + ACROSS * DOWN - 1], strict=True)
                name, gap = (
                    f"{pile.id}-sheet-{number}-with-{len(fronts)}-cards",
                    [None] * (ACROSS * DOWN - 1 - len(fronts)),
                )
                sheets[name] = [*fronts, *gap, reverses[0]]
                sheets |= {} if has_one_back else {f"{name}-backs": [*reverses, *gap, reverses[0]]}
            pages = {name: [index] for name, index in singles.items()}
            for wanted, across, ppi in ((pages, 1, CARD_PPI), (sheets, ACROSS, SHEET_PPI)):
                drawn = press.pngs(
                    "pictures.typ", {"faces": self.faces, "pages": [*wanted.values()], "across": across}, ppi
                )
                yield from (
                    (WINDOWS_DEVICE.sub(r"\1_", name) + ".png", picture)
                    for name, picture in zip(wanted, drawn, strict=True)
                )
