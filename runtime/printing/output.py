"""Lays piles out: on sheets of paper, and as pictures for a print shop and for virtual tabletops."""

import json
import re
from collections.abc import Iterator
from itertools import groupby

from ..engine.table.types import Json
from .art import MM_AN_INCH, SHARP_PPI, for_export
from .piles import Piece, Pile
from .press import Press

# Tabletop Simulator takes 10 by 7 cards on at most 4,096 pixels, and shows the last slot for a hidden card.
ACROSS, DOWN, WIDEST, HIGHEST = 10, 7, 4000, 4090
ON_A_SHEET = ACROSS * DOWN - 1
PICTURES_AT_ONCE = 100
# Windows takes a file or a folder of such a name for a device.
WINDOWS_DEVICE = re.compile(r"(?<![^/])(con|prn|aux|nul|com\d|lpt\d)(?![^/])", re.IGNORECASE)


def file_name(name: str) -> str:
    return WINDOWS_DEVICE.sub(r"\1_", name) + ".png"


def single_name(pile: Pile, piece: Piece) -> str:
    return f"{pile.id}/{re.sub(r'[./]', '-', piece.id)}"


def has_one_back(pile: Pile) -> bool:
    return all(each.back == pile.pieces[0].back for each in pile.pieces)


def sheets_of(pile: Pile) -> Iterator[tuple[str, list[Piece]]]:
    """Each with its name, which ends in the number of its cards."""
    cards = [piece for piece in pile.pieces for _ in range(piece.copies)]
    for number, start in enumerate(range(0, len(cards), ON_A_SHEET), 1):
        own = cards[start : start + ON_A_SHEET]
        yield f"{pile.id}-sheet-{number}-with-{len(own)}-cards", own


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

    def index(self, face: Json | None) -> int:
        return self._index[id(face)]

    def pdf(self, press: Press, booklet: Json | None) -> bytes:
        def size(card: tuple[int, int]) -> tuple[float, ...]:
            return tuple(self.faces[card[0]]["mm"])

        def fronts(pile: Pile) -> Json:
            return {"name": pile.name, "faces": [self.index(it.front) for it in pile.pieces for _ in range(it.copies)]}

        pieces = (piece for pile in self.piles for piece in pile.pieces if piece.back)
        cards = [(self.index(each.front), self.index(each.back)) for each in pieces for _ in range(each.copies)]
        return press.pdf(
            {
                "faces": self.faces,
                "booklet": booklet,
                "cards": [[*alike] for _, alike in groupby(sorted(cards, key=size), size)],
                "tokens": [fronts(each) for each in self.piles if each.form not in ("front", "board")],
                "boards": [self.index(each.pieces[0].front) for each in self.piles if each.form == "board"],
            }
        )

    def pictures(self, press: Press) -> Iterator[tuple[str, bytes]]:
        """Each with its path. Single cards have the bleed, and what is only for a virtual tabletop has none."""
        for pile in self.piles:
            singles = {single_name(pile, each): each.front for each in pile.pieces}
            if pile.form == "front":
                backs = {f"{single_name(pile, each)}-back": each.back for each in pile.pieces}
                shared = {f"{pile.id}-back": pile.pieces[0].back}
                yield from self._singles(
                    press, singles | (shared if has_one_back(pile) else backs), press.style["bleed"]
                )
                yield from self._singles(press, {f"{pile.id}-sheet-back": pile.pieces[0].back}, 0)
                yield from self._sheets(press, pile)
            else:
                yield from self._singles(press, singles, 0)

    def _singles(self, press: Press, faces: Json, bleed: int) -> Iterator[tuple[str, bytes]]:
        ppi = min(SHARP_PPI, WIDEST / max(max(each["mm"]) for each in faces.values()) * MM_AN_INCH)
        yield from self._drawn(press, {name: [self.index(each)] for name, each in faces.items()}, 1, bleed, ppi)

    def _sheets(self, press: Press, pile: Pile) -> Iterator[tuple[str, bytes]]:
        width, height = pile.pieces[0].front["mm"]
        ppi = min(WIDEST / (ACROSS * width), HIGHEST / (DOWN * height)) * MM_AN_INCH
        for name, cards in sheets_of(pile):
            rest = [*[None] * (ON_A_SHEET - len(cards)), self.index(cards[0].back)]
            pages = {name: [*(self.index(each.front) for each in cards), *rest]}
            if not has_one_back(pile):
                pages[f"{name}-backs"] = [*(self.index(each.back) for each in cards), *rest]
            yield from self._drawn(press, pages, ACROSS, 0, ppi)

    def _drawn(self, press: Press, pages: Json, across: int, bleed: int, ppi: float) -> Iterator[tuple[str, bytes]]:
        for start in range(0, len(pages), PICTURES_AT_ONCE):
            names = [*pages][start : start + PICTURES_AT_ONCE]
            used = {str(index): self.faces[index] for name in names for index in pages[name] if index is not None}
            data = {"faces": used, "pages": [pages[name] for name in names], "across": across, "bleed": bleed}
            for name, picture in zip(names, press.pngs("pictures.typ", data, ppi), strict=True):
                yield file_name(name), for_export(picture, ppi)
