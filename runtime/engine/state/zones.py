"""Moving, showing and hiding pieces, and numbering the copies that come into everyone's sight."""

from collections.abc import Callable, Iterable
from itertools import filterfalse

from ..errors import RuleFault
from ..limits import STEPS_TO_MAKE_AN_ITEM, Meter
from ..messages import say
from . import chance
from .columns import BOX, HOLDER, KNOWN, NOTHING, NUMBER, ZONE, State, write
from .knowledge import EVERYONE, UNREVEALED, Facts, Knowledge
from .world import UNMADE

Pieces = tuple[int, ...]


class Tabletop:
    """Changes where the pieces of a state lie and what is known of them, and keeps the columns in step."""

    def __init__(self, knowledge: Knowledge, meter: Meter, blank: Callable[[], State]) -> None:
        """`blank` gives the state before the setup."""
        self.knowledge, self.meter, self.blank = knowledge, meter, blank
        self.world = world = knowledge.world
        self._in_game = frozenset(world.in_game)
        self._has_made = bool(world.made)
        catalogue = world.catalogue
        with_copies = {kind for kind, has_twins in zip(world.kind_of, world.has_twins, strict=True) if has_twins}
        zones = {key for kind in with_copies for key in world.zones_around(kind)}
        own_zones = {
            kind: [world.column[key] for key in catalogue.fields_of(kind) if key in zones] if zones else []
            for kind in catalogue.kinds
        }
        self._zones_of = [own_zones.get(kind, []) for kind in world.kind_of]
        # Whether moving the piece can change a number: its own, or that of a copy inside it.
        self._is_numbered = [bool(twins or zones) for twins, zones in zip(world.has_twins, self._zones_of, strict=True)]

    def put(self, s: State, pieces: Pieces, holder: int, position: int | None, zone: int) -> None:
        """Lays the pieces, in their order, at the end of a zone or at a position counted from 1."""
        if len(pieces) == 1 and position is None:
            self.put_one(s, pieces[0], holder, zone)
            return
        self.meter.spend(STEPS_TO_MAKE_AN_ITEM * len(pieces))
        if self._has_made:
            pieces = tuple(piece for piece in pieces if s[ZONE][piece] != UNMADE)
            holder = NOTHING if s[ZONE][holder] == UNMADE else holder
        if not (pieces := tuple(dict.fromkeys(filter(None, pieces)))):
            return
        zones, holders, outer = s[ZONE][:], s[HOLDER][:], holder
        while outer and outer not in pieces:
            outer = holders[outer]
        if outer or not holder or not self._in_game.issuperset(pieces):
            raise self._misplaced(pieces, zone, holder, outer)
        self.take_out(s, pieces)
        others = s[zone][holder]
        index = len(others) if position is None else max(0, position - 1)
        write(s, zone, holder, others[:index] + pieces + others[index:])
        for piece in pieces:
            zones[piece], holders[piece] = zone, holder
        s[ZONE], s[HOLDER] = zones, holders
        self.renumber(s, pieces)

    def put_one(self, s: State, piece: int, holder: int, zone: int) -> None:
        """The same for one piece and the end of a zone, which is most of what games do."""
        if self._has_made:  # what has been removed counts as `nothing`
            piece, holder = (NOTHING if s[ZONE][each] == UNMADE else each for each in (piece, holder))
        holders, outer = s[HOLDER], holder
        while outer and outer != piece:
            outer = holders[outer]
        if outer or not holder or piece not in self._in_game:
            if piece:
                raise self._misplaced((piece,), zone, holder, outer)
            return
        old_zone, old_holder = s[ZONE][piece], holders[piece]
        s[zone] = cells = s[zone][:]
        left = cells
        # A column that stays the same object keeps all that was computed from it.
        if old_zone != zone:
            s[ZONE] = zones = s[ZONE][:]
            zones[piece] = zone
            if old_zone:
                s[old_zone] = left = s[old_zone][:]
        if old_holder != holder:
            s[HOLDER] = holders = holders[:]
            holders[piece] = holder
        if old_zone:
            contents = [*left[old_holder]]
            contents.remove(piece)
            left[old_holder] = tuple(contents)
        cells[holder] += (piece,)
        if self._is_numbered[piece]:
            self.renumber(s, (piece,))

    def _misplaced(self, pieces: Pieces, zone: int, holder: int, inside_itself: int) -> RuleFault:
        if not holder:
            return RuleFault(say("Something was put in the {zone} of nothing.", zone=self.world.field_at[zone]))
        if inside_itself:
            return RuleFault(say("{piece} was put inside itself.", piece=self.world.key_of[inside_itself]))
        stranger = next(piece for piece in pieces if piece not in self._in_game)
        return RuleFault(say("{piece} is not among the pieces of this scenario.", piece=self.world.key_of[stranger]))

    def take_out(self, s: State, pieces: Pieces) -> None:
        zones, holders, is_moving = s[ZONE], s[HOLDER], set(pieces).__contains__
        for zone, holder in {(zones[piece], holders[piece]) for piece in pieces if zones[piece] != BOX}:
            write(s, zone, holder, tuple(filterfalse(is_moving, s[zone][holder])))

    def shuffle(self, s: State, holder: int, zone: int) -> None:
        self.meter.spend(STEPS_TO_MAKE_AN_ITEM * len(s[zone][holder]))
        contents = chance.shuffled(s, s[zone][holder])
        write(s, zone, holder, contents)
        self.make_known(s, dict.fromkeys(contents, UNREVEALED))

    def make_known(self, s: State, facts: dict[int, Facts]) -> None:
        """Replaces all that has been revealed of each of these pieces."""
        known = before = s[KNOWN]
        for piece, own in facts.items():
            if piece and known[piece] != own and s[ZONE][piece] != UNMADE:
                if known is before:
                    s[KNOWN] = known = before[:]
                known[piece] = own
        self.renumber(s, facts)

    def renumber(self, s: State, pieces: Iterable[int]) -> None:
        """A copy has a number only while everyone sees it, so a number can follow no card into hiding."""
        for piece in filter(self._is_numbered.__getitem__, pieces):
            for zone in self._zones_of[piece]:
                if inside := s[zone][piece]:
                    self.meter.spend(len(inside))
                    self.renumber(s, inside)
            if self.world.has_twins[piece] and self.knowledge.sees(s, EVERYONE, piece) != bool(s[NUMBER][piece]):
                write(s, NUMBER, piece, 0 if s[NUMBER][piece] else self._free_number(s, piece))

    def _free_number(self, s: State, piece: int) -> int:
        twins, number = self.world.copies[self.world.design[piece]], 1
        self.meter.spend(len(twins) // 4 + self.world.size // 64)
        taken = set(map(s[NUMBER].__getitem__, twins))
        while number in taken:
            number += 1
        return number
