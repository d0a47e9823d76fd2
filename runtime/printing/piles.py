"""The pieces of a box, in piles."""

import json
from collections import Counter
from dataclasses import dataclass, field, replace

from ..engine.table.types import Json


@dataclass
class Piece:
    id: str
    front: Json
    back: Json | None  # only a card has one
    copies: int = 1
    stands_for: str = ""  # an entry, or a field with any option or worth, such as `seat.gold=5`


@dataclass
class Pile:
    id: str
    name: str
    pieces: list[Piece]
    about: str = ""  # for the booklet
    marks: list[str] = field(default_factory=list)  # the changing fields that it shows on the table

    @property
    def size(self) -> int:
        return sum(each.copies for each in self.pieces)

    @property
    def form(self) -> str:
        return str(self.pieces[0].front["form"])


def differing(now: list[Pile], before: list[Pile]) -> list[Pile]:
    """The pieces that look different, and further copies of those that do not."""

    def looks_of(piece: Piece) -> str:
        return json.dumps([face and face | {"key": None} for face in (piece.front, piece.back)], sort_keys=True)

    had: Counter[str] = Counter()
    for piece in (piece for pile in before for piece in pile.pieces):
        had[looks_of(piece)] += piece.copies
    found = []
    for pile in now:
        lacking = []
        for piece in pile.pieces:
            looks = looks_of(piece)
            kept = min(piece.copies, had[looks])
            had[looks] -= kept
            lacking += [replace(piece, copies=piece.copies - kept)] * (kept < piece.copies)
        found += [replace(pile, pieces=lacking)] * bool(lacking)
    return found
