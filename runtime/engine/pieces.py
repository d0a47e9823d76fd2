"""Moving pieces between zones, and numbering the copies that come into everyone's sight."""

from collections.abc import Iterable
from itertools import filterfalse

from . import chance
from .errors import RuleFault
from .knowledge import EVERYONE, Knowledge, forget
from .state import BOX, HOLDER, NUMBER, ZONE, State, write


class Mover:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.world = knowledge.world
        self.in_game = frozenset(self.world.in_game)
        world, catalogue = self.world, self.world.catalogue
        self._has_copies = any(world.has_twins)
        zones = world.zones if self._has_copies else ()
        self._zones_with_copies = {
            kind: [world.column[key] for key in catalogue.fields_of(kind) if key in zones] for kind in catalogue.kinds
        }

    def put(self, s: State, pieces: tuple[int, ...], zone: int, holder: int, position: int | None = None) -> None:
        """Lays the pieces, in their order, at the end of a zone or at a position counted from 1."""
        moving = pieces if len(pieces) == 1 and pieces[0] else tuple(dict.fromkeys(filter(None, pieces)))
        if not moving:
            return
        if not holder:
            raise RuleFault(f"Something was put in the {self.world.field_at[zone]} of nothing.")
        zones, holders = s[ZONE][:], s[HOLDER][:]
        outer = holder
        while outer:
            if outer in moving:
                raise RuleFault(f"{self.world.key_of[outer]} was put inside itself.")
            outer = holders[outer]
        for piece in moving:
            if piece not in self.in_game:
                raise RuleFault(f"{self.world.key_of[piece]} is not among the pieces of this scenario.")
            zones[piece], holders[piece] = zone, holder
        self._take_out(s, moving)
        s[zone] = cells = s[zone][:]
        if position is None:
            cells[holder] += moving
        else:
            index = max(0, position - 1)
            cells[holder] = cells[holder][:index] + moving + cells[holder][index:]
        s[ZONE], s[HOLDER] = zones, holders
        if self._has_copies:
            self.renumber(s, moving)

    def _take_out(self, s: State, moving: tuple[int, ...]) -> None:
        zones, holders = s[ZONE], s[HOLDER]
        if len(moving) == 1:
            if (zone := zones[piece := moving[0]]) != BOX:
                contents = s[zone][holders[piece]]
                index = contents.index(piece)
                write(s, zone, holders[piece], contents[:index] + contents[index + 1 :])
            return
        for zone, holder in {(zones[piece], holders[piece]) for piece in moving if zones[piece] != BOX}:
            write(s, zone, holder, tuple(filterfalse(set(moving).__contains__, s[zone][holder])))

    def shuffle(self, s: State, zone: int, holder: int) -> None:
        contents = chance.shuffled(s, s[zone][holder])
        write(s, zone, holder, contents)
        forget(s, contents)
        self.renumber(s, contents)

    def renumber(self, s: State, pieces: Iterable[int]) -> None:
        """A copy has a number only while everyone sees it, so a number can follow no card into hiding."""
        for piece in pieces if self._has_copies else ():
            for zone in self._zones_with_copies.get(self.world.kind_of[piece], ()):
                self.renumber(s, s[zone][piece])
            if self.world.has_twins[piece]:
                public = self.knowledge.sees(s, EVERYONE, piece)
                if public and not s[NUMBER][piece]:
                    taken = {s[NUMBER][twin] for twin in self.world.copies[self.world.design[piece]]}
                    write(s, NUMBER, piece, min(set(range(1, len(taken) + 1)) - taken))
                elif s[NUMBER][piece] and not public:
                    write(s, NUMBER, piece, 0)
