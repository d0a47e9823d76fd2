"""What the revealed fields of a nameless piece say about which piece it is.

Rules may note on a card what it is not, in a changing field that they reveal. No rule says what such a note means, so
it is learnt from random games: a value that is never written on some pieces, though chance would often have, rules them
out.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from itertools import pairwise

from ..link.program import Program
from ..link.routines import Effect
from ..state.columns import KNOWN, Items, State, Value
from ..state.knowledge import fields_among

FEWEST_EXPECTED = 8  # so often would chance have written it, and by chance alone that fails once in 3,000 times


def noted_fields(program: Program) -> list[str]:
    """The changing fields that some rule reveals one by one."""
    code = (each for routine in list(program.routines.values()) for each in routine.code)
    named = {each.names[0] for each in code if isinstance(each, Effect) and each.op.startswith("reveal")}
    return sorted(key for key in named if key and program.table["fields"][key]["role"] == "changing")


def _items(value: Value) -> Items:
    return value if isinstance(value, tuple) else (value,)


class Clues:
    """Without any game to learn from, it rules nothing out."""

    def __init__(self, program: Program, games: Iterable[list[State]] = ()) -> None:
        self._program, self._world = program, program.world
        self._fields = {key: self._world.column[key] for key in noted_fields(program)}
        notes: dict[str, list[tuple[int, Items]]] = {key: [] for key in self._fields}
        for states in games if self._fields else ():
            for before, after in pairwise(states):
                for key, piece, added in self._written(before, after):
                    notes[key].append((piece, added))
        self._excluded = {(key, item): pieces for key in notes for item, pieces in self._learnt(key, notes[key])}

    def allow(self, piece: int, key: str, value: Value) -> bool:
        """Whether a piece may have this value in a field that has been revealed."""
        return all(piece not in self._excluded.get((key, item), ()) for item in _items(value))

    def _written(self, before: State, after: State) -> Iterator[tuple[str, int, Items]]:
        for key, column in self._fields.items():
            if before[column] is after[column] and before[KNOWN] is after[KNOWN]:
                continue
            for piece in self._world.pieces(key.partition(".")[0]):
                if after[KNOWN][piece] and key in fields_among(after[KNOWN][piece]):
                    old = _items(before[column][piece]) if key in fields_among(before[KNOWN][piece]) else ()
                    if added := tuple(each for each in _items(after[column][piece]) if each not in old):
                        yield key, piece, added

    def _learnt(self, key: str, notes: list[tuple[int, Items]]) -> Iterator[tuple[Value, set[int]]]:
        noted = Counter(piece for piece, _ in notes)
        written: dict[Value, Counter[int]] = {}
        for piece, added in notes:
            for item in added:
                written.setdefault(item, Counter())[piece] += 1
        groups = [(group, sum(noted[piece] for piece in group)) for group in self._groups(key.partition(".")[0])]
        for item, pieces in written.items():
            often = (group for group, size in groups if size * pieces.total() >= FEWEST_EXPECTED * len(notes))
            yield item, {piece for group in often if group.isdisjoint(pieces) for piece in group}

    def _groups(self, kind: str) -> list[set[int]]:
        """The pieces of one design, and those that agree in an open printed field."""
        world, groups = self._world, dict[tuple[str, Hashable], set[int]]()
        printed = [key for key in world.catalogue.fields_of(kind) if key not in world.column]
        for piece in world.pieces(kind):
            values = [("", world.design[piece]), *((key, self._program.linker.column(key)[piece]) for key in printed)]
            for pair in (each for each in values if isinstance(each[1], Hashable)):
                groups.setdefault(pair, set()).add(piece)
        return list(groups.values())
