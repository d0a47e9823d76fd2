"""The state of a game: a flat list with one column for each field, indexed by piece.

A column is never changed in place. A write replaces it, so a state is copied by one short slice,
and whether a column has changed can be told from its identity.
"""

from collections.abc import Callable
from typing import Any

Json = dict[str, Any]
State = list[Any]
Locals = list[Any]
Evaluator = Callable[[State, Locals], Any]

# Pieces are numbers from 1, options are their ids, lists are tuples.
NOTHING = 0
# The zone of a piece that the rules have put nowhere.
BOX = 0

ZONE = 0  # for each piece, the column of its zone
HOLDER = 1  # for each piece, the piece that this zone belongs to
KNOWN = 2  # for each piece, a frozenset of (knower, field) that has been revealed
NUMBER = 3  # for each piece, its public number among the copies of its design, or 0
LASTING = 4  # rules added by effects: (rule, captured values, closing event, its arguments)
OFFERS = 5  # the open phases, innermost last: (phase, seats that may still act)
STACK = 6  # the suspended effects, innermost last: (routine, next instruction, locals)
CHANCE = 7  # the position of the generator
WINNERS = 8  # None, or the seats that won
LOG = 9  # None, or (earlier log, event, arguments, state at that moment)
FIRST_FIELD = 10


def write(s: State, column: int, piece: int, value: Any) -> None:
    cells = s[column][:]
    cells[piece] = value
    s[column] = cells
