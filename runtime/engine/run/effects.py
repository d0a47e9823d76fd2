"""What the effects of the language do. The interpreter and the fast path both call these.

Each takes the tabletop and the state, the values of its expressions, and then the operands that are names.
An expression that the table leaves out is None. What an effect does for each item of a list, it pays for itself.
"""

from collections.abc import Callable
from typing import TypeVar

from ..state.columns import KNOWN, LASTING, LOG, NOTHING, OFFERS, PHASE, STACK, WINNERS, Items, State
from ..state.knowledge import EVERYONE, UNREVEALED, WHOLE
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


@effect("reveal")
def _reveal(tabletop: Tabletop, s: State, pieces: Pieces, knowers: Pieces | None, field: str | None) -> None:
    facts = [(knower, field or WHOLE) for knower in ((EVERYONE,) if knowers is None else knowers)]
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
        if revealed and (fields := {field for knower, field in revealed if knower in among}):
            tabletop.meter.spend(len(revealed) + len(among) * len(fields))
            told[piece] = revealed.union([(knower, field) for knower in among for field in fields])
    tabletop.make_known(s, told)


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
