"""A choice that is never listed in full. It reads, writes, tries and samples the values that have its shape."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

from ..link.actions import Action
from ..state import chance
from ..state.columns import Items, State, Value

NONE = "nothing"
NUMBER = re.compile("0|-?[1-9][0-9]{0,12}")
# A range is also tried at this many even steps.
STEPS_ACROSS = 500


class Item(NamedTuple):
    """Something that can be picked."""

    value: Value
    word: str  # in a move
    label: str  # in the view, where a copy may have a number that a move does not need
    alike: Value  # the first item that it is interchangeable with


class Misfit(NamedTuple):
    """Why some words do not have the shape of a pick."""

    reason: str
    word: str = ""


@dataclass
class Pick:
    """The last argument of a move whose others are fixed, or the answer to a question."""

    stem: str  # the move up to it
    action: Action | None
    fixed: Items
    type: str
    least: int
    most: int
    items: Sequence[Item] = ()
    is_ordered: bool = False
    fixed_pieces: Items = ()

    @property
    def is_number(self) -> bool:
        return self.type == "number"

    def spelt(self, value: Value) -> str:
        if self.is_number:
            return f"{self.stem} {value}"
        words = {item.value: item.word for item in self.items}
        return f"{self.stem} {' '.join(map(words.__getitem__, value)) or NONE}"

    def read(self, words: list[str]) -> Value:
        """The value that the words after the stem stand for, or a `Misfit`."""
        if self.is_number:
            if len(words) != 1 or not NUMBER.fullmatch(words[0]) or not self.least <= int(words[0]) <= self.most:
                return Misfit("between")
            return int(words[0])
        if not words:
            return Misfit("form" if self.least <= self.most else "count")
        chosen: list[Value] = []
        for word in () if words == [NONE] else words:
            if isinstance(value := self._meant(word, chosen), Misfit):
                return value
            chosen.append(value)
        return self._settled(chosen) if self.least <= len(chosen) <= self.most else Misfit("count")

    def _meant(self, word: str, taken: list[Value]) -> Value:
        named = [item for item in self.items if word == item.word] or [i for i in self.items if word == i.label]
        if not named:
            return Misfit("copy" if any(i.word.rpartition(".")[0] == word for i in self.items) else "known", word)
        alike = [item for item in self.items if item.alike == named[0].alike]
        free = [item.value for item in (*named, *alike) if item.value not in taken]
        # A copy that the move has named before the pick is the last to be meant again.
        return min(free, key=self.fixed_pieces.__contains__) if free else Misfit("twice", word)

    def _settled(self, chosen: Iterable[Value]) -> Items:
        """Unless an order is asked for, it makes no difference in which one the items were named."""
        wanted = dict.fromkeys(chosen)
        return tuple(wanted) if self.is_ordered else tuple(item.value for item in self.items if item.value in wanted)

    def landmarks(self) -> list[Value]:
        """The least, a middling one and the greatest."""
        sizes = [self.least, (self.least + self.most) // 2, self.most] if self.least <= self.most else []
        values = tuple(item.value for item in self.items)
        return [size if self.is_number else values[:size] for size in dict.fromkeys(sizes)]

    def every_value(self) -> Iterator[Value]:
        """In an order that soon reaches all parts of a range, and all sizes of a list."""
        sizes = range(self.least, self.most + 1)
        if self.is_number:
            yield from sizes[:: max(1, len(sizes) // STEPS_ACROSS)] if len(sizes) >= 2 * STEPS_ACROSS else ()
            yield from (sizes[~(at // 2) if at % 2 else at // 2] for at in range(len(sizes)))
        elif self.is_ordered:
            values = tuple(item.value for item in self.items)
            yield from _in_turns(permutations(values, size) for size in sizes)
        else:
            sorts: dict[Value, list[Value]] = {}
            for item in self.items:
                sorts.setdefault(item.alike, []).append(item.value)
            ends: list[int] = []
            for alike in sorts.values():
                ends += [len(ends) + len(alike)] * len(alike)
            values = tuple(value for alike in sorts.values() for value in alike)
            yield from _in_turns(_selections(values, ends, size) for size in sizes)

    def sample(self, generator: State) -> Value:
        """Each number, or each size of a list, is as likely as another."""
        size = self.least + chance.below(generator, self.most - self.least + 1)
        return size if self.is_number else self._settled(i.value for i in chance.shuffled(generator, self.items)[:size])

    def has_one_value(self) -> bool:
        if self.is_number or self.least < self.most:
            return self.least == self.most
        are_alike = len({item.alike for item in self.items}) < 2
        return not self.most or are_alike or (self.least == len(self.items) and not self.is_ordered)


def _selections(values: Items, ends: list[int], size: int) -> Iterator[Items]:
    """No two differ only in interchangeable values. Those stand together, and `ends` has where each one's run ends."""
    taken = list(range(size))
    while True:
        yield tuple(values[index] for index in taken)
        movable = (at for at in reversed(range(size)) if ends[taken[at]] + size - at <= len(values))
        if (at := next(movable, None)) is None:
            return
        taken[at:] = range(ends[taken[at]], ends[taken[at]] + size - at)


def _in_turns(sources: Iterable[Iterator[Items]]) -> Iterator[Items]:
    """The first of each source, then the second of each, and so on."""
    later: deque[Iterator[Items]] = deque()
    fresh = iter(sources)
    while source := next(fresh, None) or (later.popleft() if later else None):
        if (value := next(source, None)) is not None:
            later.append(source)
            yield value
