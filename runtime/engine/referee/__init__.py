"""All else that our own tools may ask of a scenario or a game. None of it is public.

Seats are their numbers here, entries their keys and actions their ids. Only the bots' `Simulator` hands out the
engine's own values, and they are opaque.
"""

from ..goals.estimates import STEP
from ..moves.spelling import NO_PICK, PICK
from ..run.functions import COMPARISONS
from ..run.supply import seat_counts, unsuited_variants
from ..seat.clues import Clues
from ..seat.menu import OTHERS, Choice, menu_rank
from .designs import Designs
from .expressions import Expression
from .facts import Facts
from .games import KEEPER, ONLOOKER, Referee, split_seat
from .goals import Distance, Estimate
from .offers import Offer, Offers
from .simulator import Generator, Move, Simulator, State

__all__ = [
    "COMPARISONS",
    "KEEPER",
    "NO_PICK",
    "ONLOOKER",
    "OTHERS",
    "PICK",
    "STEP",
    "Choice",
    "Clues",
    "Designs",
    "Distance",
    "Estimate",
    "Expression",
    "Facts",
    "Generator",
    "Move",
    "Offer",
    "Offers",
    "Referee",
    "Simulator",
    "State",
    "menu_rank",
    "seat_counts",
    "split_seat",
    "unsuited_variants",
]
