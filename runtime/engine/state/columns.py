"""The state of a game: a flat list with one column for each field, indexed by piece.

A column is never changed in place. A write replaces it, so a state is copied by one short slice,
and whether a column has changed can be told from its identity.
"""

from typing import Any

# A value of the language. Its type stands in the table, where it is checked on loading, so Python cannot know it.
# Pieces are numbers from 1, options are their ids, and lists are tuples.
Value = Any
Items = tuple[Value, ...]
State = list[Value]
# An effect that waits: its routine, its next instruction, and the locals that are in use there.
Frame = tuple[str, int, Items]

NOTHING = 0
# The zone of a piece that the rules have put nowhere.
BOX = 0

ZONE = 0  # for each piece, the column of its zone
HOLDER = 1  # for each piece, the piece that this zone belongs to
KNOWN = 2  # for each piece, a frozenset of (knower, field) that has been revealed
NUMBER = 3  # for each piece, its public number among the copies of its design, or 0
LASTING = 4  # rules added by effects: (rule, captured values, closing event, its arguments)
OFFERS = 5  # the open phases, innermost last: (phase, seats that may still act)
PHASE = 6  # the innermost of them alone, which changes less often than its seats do
STACK = 7  # the frames, innermost last
CHANCE = 8  # the position of the generator
WINNERS = 9  # None, or the seats that won
LOG = 10  # None, or (earlier log, event, arguments, state at that moment)
FIRST_FIELD = 11


def write(s: State, column: int, piece: int, value: Value) -> None:
    cells = s[column][:]
    cells[piece] = value
    s[column] = cells
