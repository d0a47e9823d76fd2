"""What the effects of the language do. The interpreter and the fast path both call these.

Each takes the tabletop and the state, the values of its expressions, and then the operands that are names.
An expression that the table leaves out is None. What an effect does for each item of a list, it pays for itself.
"""

from collections.abc import Callable
from typing import TypeVar

from ..state import making
from ..state.columns import KNOWN, LASTING, LOG, NOTHING, OFFERS, PHASE, STACK, WINNERS, Items, State, Value
from ..state.knowledge import EVERYONE, UNREVEALED, WHOLE, RuledOut
from ..state.world import World
from ..state.zones import Pieces, Tabletop

Run = TypeVar("Run", bound=Callable[..., None])
EFFECTS: dict[str, Callable[..., None]] = {}


class GameOver(Exception):
    """Leaves all the routines that are running."""


def effect(name: str) -> Callable[[Run], Run]:
    def register(run: Run) -> Run:
        EFFECTS[name] = run
        return run

    return register


def steps_of_a_write(world: World) -> int:
    """A write copies a column."""
    return 1 + world.size // 32


def steps_of_an_effect(world: World) -> int:
    return 20 + 2 * steps_of_a_write(world) + len(world.column) // 2


# Pieces and knowledge


effect("put")(Tabletop.put)
effect("shuffle")(Tabletop.shuffle)
effect("make")(making.make)
effect("remove")(making.remove)


@effect("reveal")
def _reveal(tabletop: Tabletop, s: State, pieces: Pieces, knowers: Pieces | None, field: str | None) -> None:
    _add_facts(tabletop, s, pieces, (EVERYONE,) if knowers is None else knowers, field or WHOLE)


@effect("reveal_secretly")
def _reveal_secretly(tabletop: Tabletop, s: State, pieces: Pieces, knowers: Pieces, field: str | None) -> None:
    _add_facts(tabletop, s, pieces, tuple(-knower for knower in knowers if knower), field or WHOLE)


@effect("rule_out")
def _rule_out(tabletop: Tabletop, s: State, pieces: Pieces, value: Value, field: str) -> None:
    _add_facts(tabletop, s, pieces, (EVERYONE,), RuledOut(field, value))


def _add_facts(tabletop: Tabletop, s: State, pieces: Pieces, knowers: Pieces, what: str | RuledOut) -> None:
    facts = [(knower, what) for knower in knowers]
    tabletop.meter.spend((len(pieces) + 1) * len(facts))
    tabletop.make_known(s, {piece: s[KNOWN][piece].union(facts) for piece in pieces})


@effect("forget")
def _forget(tabletop: Tabletop, s: State, pieces: Pieces) -> None:
    tabletop.meter.spend(len(pieces))
    tabletop.make_known(s, dict.fromkeys(pieces, UNREVEALED))


@effect("hide")
def _hide(tabletop: Tabletop, s: State, pieces: Pieces) -> None:
    tabletop.meter.spend(len(pieces))
    tabletop.make_known(s, {piece: frozenset(fact for fact in s[KNOWN][piece] if fact[1] != WHOLE) for piece in pieces})


@effect("share")
def _share(tabletop: Tabletop, s: State, knowers: Pieces) -> None:
    tabletop.meter.spend(len(s[KNOWN]) + len(knowers))
    among, told = set(knowers), {}
    for piece, revealed in enumerate(s[KNOWN]):
        # What one of them was shown in secret is handed on in secret.
        if revealed and (fields := {(_sign(knower), field) for knower, field in revealed if abs(knower) in among}):
            tabletop.meter.spend(len(revealed) + len(among) * len(fields))
            told[piece] = revealed.union(
                [(sign * knower, field) for knower in among for sign, field in fields if knower or sign > 0]
            )
    tabletop.make_known(s, told)


def _sign(knower: int) -> int:
    return -1 if knower < 0 else 1


# Players


def _in_order(tabletop: Tabletop, seats: Pieces) -> Pieces:
    if len(seats) == 1 and seats[0]:
        return seats
    tabletop.meter.spend(len(seats))
    return tuple(sorted(set(seats) - {NOTHING}))


@effect("offer")
def _offer(tabletop: Tabletop, s: State, seats: Pieces, phase: str) -> None:
    s[OFFERS] += ((phase, _in_order(tabletop, seats)),)
    s[PHASE] = phase


@effect("secret_turn")
def secret_turn(tabletop: Tabletop, s: State, meant: Pieces | None, field: str) -> None:
    """Marks all the other seats as those that only pass. With None the turn is over, and no seat is marked."""
    seats, column = tabletop.world.seats, tabletop.world.column[field]
    tabletop.meter.spend(len(seats) + len(meant or ()))
    acting = set(seats if meant is None else meant)
    s[column] = passes = s[column][:]
    for seat in seats:
        passes[seat] = seat not in acting


def close_phase(s: State) -> None:
    s[OFFERS] = outer = s[OFFERS][:-1]
    s[PHASE] = outer[-1][0] if outer else NOTHING


@effect("end_turn")
def _end_turn(tabletop: Tabletop, s: State, seat: int) -> None:
    """The outer phases stay the very same objects, by which a bot tells that its turn goes on."""
    if offers := s[OFFERS]:
        phase, seats = offers[-1]
        others = () if seats == (seat,) else tuple(each for each in seats if each != seat)
        s[OFFERS] = offers[:-1] + ((phase, others),)  # noqa: RUF005 (unpacking is slower)


@effect("end_phase")
def _end_phase(tabletop: Tabletop, s: State) -> None:
    if offers := s[OFFERS]:
        s[OFFERS] = (*offers[:-1], (offers[-1][0], ()))


@effect("win")
def _win(tabletop: Tabletop, s: State, seats: Pieces) -> None:
    s[WINNERS] = _in_order(tabletop, seats)
    s[STACK], s[OFFERS], s[PHASE] = (), (), NOTHING
    raise GameOver


# Events


@effect("log")
def _log(tabletop: Tabletop, s: State, args: Items, event: str) -> None:
    # The state is kept with the line, so that each seat's log tells what that seat knew then.
    s[LOG] = (s[LOG], event, args, s[:])


@effect("lasting")
def _lasting(tabletop: Tabletop, s: State, kept: Items, args: Items, rule: str, until: str) -> None:
    tabletop.meter.spend(len(s[LASTING]) // 16)
    s[LASTING] += ((rule, kept, until, args),)


@effect("expire")
def _expire(tabletop: Tabletop, s: State, args: Items, event: str) -> None:
    if s[LASTING]:
        tabletop.meter.spend(len(s[LASTING]))
        kept = tuple(each for each in s[LASTING] if each[2] != event or each[3] != args[: len(each[3])])
        if len(kept) < len(s[LASTING]):
            s[LASTING] = kept
