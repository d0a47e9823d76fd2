"""Bounds that turn a runaway rule into an error. All are counts, and lie far above what real games use."""

from collections.abc import Sized

from .errors import RuleFault
from .messages import say

# An operation takes one step. These say what else a list costs.
MOST_STEPS = 20_000_000
STEPS_TO_MAKE_AN_ITEM = 10
ITEMS_SCANNED_IN_A_STEP = 32

MOST_NESTED_EVENTS = 200
MOST_PIECES = 100_000
MOST_SEATS = 100
MOST_MOVES = 20_000
LARGEST_NUMBER = 10**12


class Meter:
    """Counts down the steps of one request, such as a move or a view."""

    __slots__ = ("left",)

    def __init__(self, steps: int = MOST_STEPS) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise RuleFault(
                say(
                    "The rules took too many steps without waiting for a player. The limit is {limit}.",
                    limit=f"{MOST_STEPS:,}",
                )
            )


def require_few(moves: Sized) -> None:
    if len(moves) > MOST_MOVES:
        raise RuleFault(say("More than {limit} moves are on offer.", limit=f"{MOST_MOVES:,}"))


def bounded(number: int) -> int:
    if not -LARGEST_NUMBER <= number <= LARGEST_NUMBER:
        raise RuleFault(say("A number grew beyond {limit}.", limit=f"{LARGEST_NUMBER:,}"))
    return number
