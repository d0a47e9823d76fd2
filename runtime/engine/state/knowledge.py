"""Who knows what. Views, logs, move lists and refusals all ask here, and nowhere else."""

from collections.abc import Callable
from typing import NamedTuple

from .columns import BOX, HOLDER, KNOWN, NOTHING, ZONE, State, Value
from .world import UNMADE, World

EVERYONE = NOTHING  # as a knower, and as a viewer: what all seats know
WHOLE = ""  # in place of a field: the piece itself, with every field that is not secret


class RuledOut(NamedTuple):
    """In place of a field: a value that it does not have."""

    field: str
    value: Value


# Each is a knower, and what it was shown. A knower that was shown it secretly is negated, and only its seat can tell.
Facts = frozenset[tuple[int, str | RuledOut]]
UNREVEALED: Facts = frozenset()


def fields_among(facts: Facts) -> set[str]:
    """The fields that were revealed one by one, to anyone."""
    return {what for _, what in facts if what and isinstance(what, str)}


class Knowledge:
    """Answers who sees a piece or a field in a state."""

    def __init__(self, world: World, tells: Callable[[State, int], int]) -> None:
        """`tells` gives the seat that hears what a piece knows."""
        self.world = world
        self.tells = tells
        self.zone_seen = {BOX: "open", UNMADE: "secret"} | {world.column[key]: world.seen[key] for key in world.zones}
        # By column: how a zone is seen, or "" if it is open.
        columns = range(max(self.zone_seen) + 1)
        self._concealing = [self.zone_seen.get(column, "open").removeprefix("open") for column in columns]
        self._seats = frozenset(world.seats)

    def sees(self, s: State, viewer: int, piece: int) -> bool:
        """Whether the viewer knows which piece this is, and where."""
        zones = s[ZONE]
        while piece:
            if (seen := self._concealing[zones[piece]]) and not self._shown(s, viewer, piece, seen, WHOLE):
                return False
            piece = s[HOLDER][piece]
        return True

    def notices(self, s: State, viewer: int, piece: int) -> bool:
        """Whether the viewer knows at least that something lies there."""
        if not self.sees(s, viewer, s[HOLDER][piece]):
            return False
        return self.zone_seen[s[ZONE][piece]] != "secret" or any(
            self._shown(s, viewer, piece, "secret", field) for _, field in s[KNOWN][piece]
        )

    def reads(self, s: State, viewer: int, piece: int, field: str) -> bool:
        seen = self.world.seen[field]
        if self.sees(s, viewer, piece) and (seen == "open" or self._shown(s, viewer, piece, seen, field)):
            return True
        return self._shown(s, viewer, piece, "secret", field) and self.notices(s, viewer, piece)

    def _shown(self, s: State, viewer: int, piece: int, seen: str, field: str | RuledOut, openly: bool = False) -> bool:
        revealed = s[KNOWN][piece]
        if not revealed:
            if seen != "owner" or (viewer == EVERYONE and len(self._seats) > 1):
                return False
            if viewer != EVERYONE:
                return self.seat_holding(s, piece) == viewer
        if (EVERYONE, field) in revealed:
            return True
        if viewer == EVERYONE:
            # What each seat was shown in secret is still not known to be known.
            return all(self._shown(s, seat, piece, seen, field, openly=True) for seat in self.world.seats)
        if seen == "owner" and self.seat_holding(s, piece) == viewer:
            return True
        return any(
            field == what and (knower > 0 or not openly) and self.hears(s, viewer, abs(knower))
            for knower, what in revealed
        )

    def noticed_facts(self, s: State, viewer: int, piece: int) -> Facts:
        """What has been revealed of a piece, without what others were shown in secret."""
        return frozenset(fact for fact in s[KNOWN][piece] if fact[0] >= 0 or self._is_told(s, viewer, -fact[0]))

    def _is_told(self, s: State, viewer: int, knower: int) -> bool:
        return viewer != EVERYONE and self.hears(s, viewer, knower)

    def hears(self, s: State, viewer: int, knower: int) -> bool:
        return knower in (EVERYONE, viewer) or self.tells(s, knower) == viewer

    def seat_holding(self, s: State, piece: int) -> int:
        while piece and piece not in self._seats:
            piece = s[HOLDER][piece]
        return piece
