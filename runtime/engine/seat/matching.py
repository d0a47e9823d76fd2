"""Gives each slot a piece of its own, by chance, so that no slot is left without."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import filterfalse

from ..errors import OptionError
from ..state import chance
from ..state.columns import State


@dataclass(eq=False)
class Slot:
    """A place that needs a piece."""

    likely: list[int]
    possible: list[int]  # those and more, for when the likely ones do not go round


def fill(s: State, slots: list[Slot], last: frozenset[int] = frozenset()) -> list[int]:
    """The piece for each slot. Slots that are alike should be one object, as that saves shuffling."""
    taken: dict[int, int] = {}  # the index of each piece's slot
    pools: dict[Slot, Iterator[int]] = {}

    def reassign(index: int, choices: Callable[[Slot], list[int]], tried: set[int]) -> bool:
        """Takes a free piece, or one whose slot can do with another."""
        for piece in sorted(
            set(choices(slots[index])) - tried, key=lambda piece: (piece in last, piece in taken, piece)
        ):
            if piece not in tried:
                tried.add(piece)
                if piece not in taken or reassign(taken[piece], choices, tried):
                    taken[piece] = index
                    return True
        return False

    sizes = [len(slot.likely) for slot in slots]
    for index in sorted(range(len(slots)), key=sizes.__getitem__):
        if (slot := slots[index]) not in pools:
            pools[slot] = iter(chance.shuffled(s, slot.likely))
        if piece := next(filterfalse(taken.__contains__, pools[slot]), 0):
            taken[piece] = index
        elif not reassign(index, lambda each: each.likely, set()) and not reassign(
            index, lambda each: each.possible, set()
        ):
            raise OptionError("This view does not belong to this scenario.")
    return sorted(taken, key=taken.__getitem__)
