"""What a seat knows of a guessed state, for a bot that thinks about what others, or it later on, can tell apart."""

from collections.abc import Hashable

from ..run.runner import Runner
from ..state.columns import HOLDER, KNOWN, NUMBER, PHASE, ZONE, State, write
from ..state.knowledge import RuledOut, fields_among
from .clues import Clues


class Beliefs:
    """It is quicker than a view, and less exact. That is safe, as it is only given states that a bot has made up."""

    def __init__(self, runner: Runner) -> None:
        self._world = world = runner.world
        self._knowledge, self._linker = runner.knowledge, runner.linker
        self._blank = runner.blank
        self._concealable = [each for each in world.in_game if world.may_conceal(world.kind_of[each])]
        changing = [key for key in world.column if world.catalogue.fields[key]["role"] == "changing"]
        kinds = {key: key.partition(".")[0] for key in changing}
        plain = [key for key in changing if world.seen[key] == "open" and not world.may_conceal(kinds[key])]
        self._plain = [world.column[key] for key in plain]
        self._guarded = [(key, world.column[key], world.pieces(kinds[key])) for key in changing if key not in plain]
        self._ordered = [world.column[key] for key in world.zones if world.seen[key] == "face_down"]
        self._others = sorted(set(world.in_game).difference(self._concealable))
        self.has_secret_fields = any(world.seen[key] != "open" for key in changing)

    def outlook(self, s: State, seat: int) -> Hashable:
        """The same for states that the seat cannot tell apart."""
        knowledge, design, zones, holders = self._knowledge, self._world.design, s[ZONE], s[HOLDER]
        pieces: list[tuple[int, int, int, int, str]] = []
        for piece in self._concealable:
            if knowledge.sees(s, seat, piece):
                pieces.append((zones[piece], holders[piece], self._index(s, piece), design[piece], ""))
            elif s[KNOWN][piece] and knowledge.notices(s, seat, piece):
                shown = [self._linker.unmodified(s, key, piece) for key in self._shown(s, seat, piece)]
                pieces.append((zones[piece], holders[piece], self._index(s, piece), 0, str(shown)))
        guarded = [
            (column, design[piece], s[column][piece])
            for key, column, owners in self._guarded
            for piece in owners
            if s[column][piece] != self._blank[column][piece] and knowledge.reads(s, seat, piece, key)
        ]
        places = [(zones[piece], holders[piece]) for piece in self._others if zones[piece]]
        return s[PHASE], *sorted(pieces), *guarded, *places, *[tuple(s[column]) for column in self._plain]

    def _index(self, s: State, piece: int) -> int:
        zone = s[ZONE][piece]
        return s[zone][s[HOLDER][piece]].index(piece) if zone in self._ordered else 0

    def _shown(self, s: State, seat: int, piece: int) -> list[str]:
        return [key for key in sorted(fields_among(s[KNOWN][piece])) if self._knowledge.reads(s, seat, piece, key)]

    def seen_only_by(self, s: State, seat: int, other: int) -> list[int]:
        """The pieces that one seat could tell another about."""
        sees = self._knowledge.sees
        return [each for each in self._concealable if sees(s, seat, each) and not sees(s, other, each)]

    def suspects(self, s: State, seat: int, piece: int, clues: Clues) -> dict[int, list[int]]:
        """The pieces that one which the seat does not see could be, for all that it knows, by their design."""
        world, value = self._world, self._linker.unmodified
        kind = world.kind_of[piece]
        found = [each for each in world.pieces(kind) if world.kind_of[each] == kind]
        found = [each for each in found if s[ZONE][each] in world.field_at and not self._knowledge.sees(s, seat, each)]
        for key in self._shown(s, seat, piece):
            own = value(s, key, piece)
            if key in world.column:
                found = [each for each in found if each == piece or clues.allow(each, key, own)]
            else:
                found = [each for each in found if value(s, key, each) == own]
        for _, fact in s[KNOWN][piece]:
            if isinstance(fact, RuledOut):
                found = [each for each in found if value(s, fact.field, each) != fact.value]
        designs: dict[int, list[int]] = {}
        for each in found:
            designs.setdefault(world.design[each], []).append(each)
        return designs

    def swapped(self, s: State, one: int, other: int) -> State:
        """Two pieces of one kind have changed places. What was revealed or written on them stays where it was."""
        s, pair = s[:], {one: other, other: one}
        for zone, holder in {(s[ZONE][each], s[HOLDER][each]) for each in pair}:
            write(s, zone, holder, tuple(pair.get(each, each) for each in s[zone][holder]))
        for column in (ZONE, HOLDER, KNOWN, NUMBER, *(column for _, column, owners in self._guarded if one in owners)):
            s[column] = cells = s[column][:]
            cells[one], cells[other] = cells[other], cells[one]
        return s

    @staticmethod
    def has_moved(before: State, after: State, piece: int) -> bool:
        return bool(before[ZONE][piece] != after[ZONE][piece] or before[HOLDER][piece] != after[HOLDER][piece])
