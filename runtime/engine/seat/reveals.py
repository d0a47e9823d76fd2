"""Whether taking a move back leaves somebody knowing more than they should."""

from itertools import pairwise

from ..state.columns import CHANCE, KNOWN, State
from ..state.knowledge import RuledOut, fields_among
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
    noticed = (_as_noticed(teller, moment, seat) for moment in moments)
    return any(_anyone_learns(teller, earlier, later, seat) for earlier, later in pairwise(noticed))


def _as_noticed(teller: Teller, s: State, seat: int) -> State:
    """Without what others were shown in secret."""
    noticed, facts_of = s[:], teller.knowledge.noticed_facts
    noticed[KNOWN] = [facts and facts_of(s, seat, piece) for piece, facts in enumerate(s[KNOWN])]
    return noticed


def _anyone_learns(teller: Teller, earlier: State, later: State, seat: int) -> bool:
    knowledge, seats = teller.knowledge, teller.model.world.seats
    for piece in teller.model.world.in_game:
        if not knowledge.notices(later, seat, piece):
            continue
        fields = fields_among(later[KNOWN][piece])
        if not knowledge.notices(earlier, seat, piece):
            return True
        is_narrowed = any(isinstance(what, RuledOut) for _, what in later[KNOWN][piece] - earlier[KNOWN][piece])
        for each in seats:
            if is_narrowed and not knowledge.sees(later, each, piece):
                return True
            if knowledge.sees(later, each, piece) > knowledge.sees(earlier, each, piece) or any(
                knowledge.reads(later, each, piece, field) > knowledge.reads(earlier, each, piece, field)
                for field in fields
            ):
                return True
    return False
