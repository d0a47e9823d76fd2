"""How copies of one card are told apart. What a reader is told depends only on what that reader knows."""

from collections.abc import Callable, Container, Iterable, Sequence
from operator import itemgetter

from ..link.program import Program
from ..state.columns import HOLDER, LASTING, NUMBER, STACK, ZONE, Items, State
from ..state.knowledge import Knowledge


class Copies:
    """Numbers copies, puts them in order, and tells which are interchangeable."""

    def __init__(self, program: Program, knowledge: Knowledge) -> None:
        self.program, self.knowledge, self.world = program, knowledge, program.world
        world, catalogue = self.world, self.world.catalogue
        fields = catalogue.fields
        changing = [key for key in world.column if fields[key]["role"] != "printed" and world.seen[key] == "open"]
        own_columns = {
            kind: [world.column[key] for key in catalogue.fields_of(kind) if key in changing]
            for kind in catalogue.kinds
        }
        self._plain_columns = {
            kind: [column for column in own if not self._names_pieces(fields[world.field_at[column]]["type"])]
            for kind, own in own_columns.items()
        }
        # Gives the columns in which two copies of this kind can differ.
        self._telling = {kind: itemgetter(ZONE, HOLDER, *own) for kind, own in own_columns.items()}
        self._telling_or_number = {kind: itemgetter(NUMBER, ZONE, HOLDER, *own) for kind, own in own_columns.items()}
        self._pointing_columns = [
            world.column[key]
            for key in changing
            if fields[key]["role"] == "changing" and self._names_pieces(fields[key]["type"])
        ]
        self.ordered = {world.column[key] for key in world.zones if fields[key].get("ordered")}

    def _names_pieces(self, type_: str) -> bool:
        return type_.removeprefix("list of ") in self.world.catalogue.kinds

    def number(self, s: State, viewer: int, piece: int) -> int:
        """The number of a piece that the viewer sees, or 0 if it cannot be taken for another copy."""
        if s[NUMBER][piece] or not self.world.has_twins[piece]:
            return int(s[NUMBER][piece])
        # Copies that not everyone sees are numbered after the public ones, and only if they differ.
        twins = self.world.copies[self.world.design[piece]]
        private = [each for each in twins if not s[NUMBER][each] and self.knowledge.sees(s, viewer, each)]
        if len(private) < 2:
            return 0
        sorts = list(dict.fromkeys(self._signature(s, each) for each in self._in_order(s, private)))
        if len(sorts) < 2:
            return 0
        return int(max(s[NUMBER][each] for each in twins)) + 1 + sorts.index(self._signature(s, piece))

    def told_apart(self, s: State, viewer: int, copies: Sequence[int]) -> list[tuple[int, int, int]]:
        """Copies of one card in order, each with the number that a move needs, and the first that is just like it."""
        numbers, zones, one = s[NUMBER], s[ZONE], copies[0]
        if all(map(numbers.__getitem__, copies)):
            copies = sorted(copies, key=numbers.__getitem__)
            if self.ordered.issuperset(map(zones.__getitem__, copies)):
                return [(piece, numbers[piece], piece) for piece in copies]
        elif zones[one] and not any(map(numbers.__getitem__, copies)) and self._are_alike(s, copies):
            copies = sorted(copies, key=s[zones[one]][s[HOLDER][one]].index)
            return [(piece, 0, copies[0]) for piece in copies]
        else:
            copies = self._in_order(s, copies)
        alike = self._first_alike(s, copies, ())
        if len(set(alike)) < len(copies) and numbers[copies[0]]:
            alike = self._first_alike(s, copies, self._singled_out(s))
        differ = len(set(alike)) > 1
        return [
            (piece, differ and self.number(s, viewer, piece), first) for piece, first in zip(copies, alike, strict=True)
        ]

    def what_tells_apart(self, piece: int) -> Callable[[State], Items]:
        """Gives the only columns that `told_apart` reads of copies which `plainly_differ`."""
        return self._telling_or_number[self.world.kind_of[piece]]

    def plainly_differ(self, s: State, copies: Sequence[int]) -> bool:
        """Whether everyone sees them all, and can tell each from the others by its place or its fields."""
        are_public = all(map(s[NUMBER].__getitem__, copies))
        return are_public and len({self._signature(s, piece) for piece in copies}) == len(copies)

    def _are_alike(self, s: State, copies: Sequence[int]) -> bool:
        signature = self._signature(s, copies[0])
        return all(self._signature(s, other) == signature for other in copies[1:])

    def _first_alike(self, s: State, copies: Sequence[int], singled_out: Container[int]) -> list[int]:
        firsts: dict[Items, int] = {}
        return [firsts.setdefault(self._signature(s, piece, singled_out), piece) for piece in copies]

    def _in_order(self, s: State, pieces: Iterable[int]) -> list[int]:
        return sorted(pieces, key=lambda piece: self._rank(s, piece))

    def _rank(self, s: State, piece: int) -> Items:
        """An order that does not depend on which of its design's copies a piece happens to be."""
        if not self.world.has_twins[piece]:
            return (piece,)
        if number := s[NUMBER][piece]:
            return (self.world.design[piece], False, number)
        zone, holder = s[ZONE][piece], s[HOLDER][piece]
        # The position in a zone comes last, as it may be a secret.
        plain = [str(s[column][piece]) for column in self._plain_columns[self.world.kind_of[piece]]]
        place = (self._rank(s, holder), plain, s[zone][holder].index(piece)) if zone else ()
        return (self.world.design[piece], True, zone, self.world.owner[piece], *place)

    def _signature(self, s: State, piece: int, singled_out: Container[int] = ()) -> Items:
        """Copies of one card with the same signature are interchangeable."""
        if s[ZONE][piece] in self.ordered or (s[NUMBER][piece] and piece in singled_out):
            return (piece,)
        return (self.world.owner[piece], *map(itemgetter(piece), self._telling[self.world.kind_of[piece]](s)))

    def _singled_out(self, s: State) -> set[int]:
        """The copies that a field, a lasting rule or a waiting effect names."""
        values = [value for column in self._pointing_columns for value in filter(None, s[column])]
        for name, pc, kept in s[STACK]:
            live = zip(kept, self.program.routines[name].live[pc], strict=True)
            values += [value for value, (_, type_) in live if self._names_pieces(type_)]
        for rule, captured, _, _ in s[LASTING]:
            types = self.program.lasting_rules[rule]["lasting"]
            values += [value for value, type_ in zip(captured, types, strict=True) if self._names_pieces(type_)]
        return {piece for value in values for piece in (value if isinstance(value, tuple) else (value,))}
