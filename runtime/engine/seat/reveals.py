"""Whether taking a move back leaves somebody knowing more than they should."""

from itertools import pairwise

from ..state.columns import CHANCE, KNOWN, State
from .log import Teller


def revealed_between(teller: Teller, before: State, after: State, seat: int) -> bool:
    """Judged only by what the seat saw happen, so that the answer is no leak of its own."""
    witnessed = list(teller.witnessed(after, seat, before))
    if any(teller.program.declaration(event).get("reveals") for event, _, _ in witnessed):
        return True
    # Where a zone is secret, so is whether chance was used.
    if before[CHANCE] != after[CHANCE] and all(
        teller.model.world.seen[key] != "secret" for key in teller.model.world.zones
    ):
        return True
    moments = [before, *(then for _, _, then in witnessed), after]
    return any(_anyone_learns(teller, earlier, later, seat) for earlier, later in pairwise(moments))


def _anyone_learns(teller: Teller, earlier: State, later: State, seat: int) -> bool:
    knowledge, seats = teller.knowledge, teller.model.world.seats
    for piece in teller.model.world.in_game:
        if not knowledge.notices(later, seat, piece):
            continue
        fields = {field for _, field in later[KNOWN][piece] if field}
        if not knowledge.notices(earlier, seat, piece):
            return True
        for each in seats:
            if knowledge.sees(later, each, piece) > knowledge.sees(earlier, each, piece) or any(
                knowledge.reads(later, each, piece, field) > knowledge.reads(earlier, each, piece, field)
                for field in fields
            ):
                return True
    return False
