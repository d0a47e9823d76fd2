"""The instructions that routines are made of. Each function here returns one."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from . import knowledge
from .errors import RuleFault
from .limits import bounded
from .machine import HALT, PAUSE, WAIT, Instruction, Question, Routine, wait_for_phase
from .memory import Precomputed
from .pieces import Mover
from .state import LASTING, LOG, NOTHING, OFFERS, STACK, WINNERS, Evaluator, Locals, State

if TYPE_CHECKING:
    from .program import Program

# Control


def jump(target: int) -> Instruction:
    return lambda s, e: target


def jump_unless(condition: Evaluator, target: int) -> Instruction:
    return lambda s, e: None if condition(s, e) else target


def take_next(slot: int, rest: int, body: int | None, when_done: int | None) -> Instruction:
    """A loop has one at its head, which goes on into the body, and one at its end, which goes back there."""

    def instruction(s: State, e: Locals) -> int | None:
        items = e[rest]
        if not items:
            return when_done
        e[slot], e[rest] = items[0], items[1:]
        return body

    return instruction


def call(routine: Routine, args: list[Evaluator]) -> Instruction:
    def instruction(s: State, e: Locals) -> tuple[Routine, Locals]:
        given = []
        for arg in args:
            given.append(arg(s, e))
        given += routine.spare
        return routine, given

    return instruction


# Locals and fields


def set_local(slot: int, value: Evaluator) -> Instruction:
    def instruction(s: State, e: Locals) -> None:
        result = value(s, e)
        e[slot] = bounded(result) if result.__class__ is int else result

    return instruction


def set_field(column: int, piece: Evaluator, value: Evaluator) -> Instruction:
    def instruction(s: State, e: Locals) -> None:
        owner, result = piece(s, e), value(s, e)
        if owner and s[column][owner] != result:
            s[column] = cells = s[column][:]
            cells[owner] = bounded(result) if result.__class__ is int else result

    return instruction


# Pieces and knowledge


def put(mover: Mover, pieces: Evaluator, zone: int, holder: Evaluator, position: Evaluator | None) -> Instruction:
    return lambda s, e: mover.put(s, pieces(s, e), zone, holder(s, e), position(s, e) if position else None)


def shuffle(mover: Mover, zone: int, holder: Evaluator) -> Instruction:
    return lambda s, e: mover.shuffle(s, zone, holder(s, e))


def reveal(mover: Mover, pieces: Evaluator, field: str, knowers: Evaluator) -> Instruction:
    def instruction(s: State, e: Locals) -> None:
        shown, facts = pieces(s, e), [(knower, field) for knower in knowers(s, e)]
        for piece in shown:
            knowledge.learn(s, piece, facts)
        mover.renumber(s, shown)

    return instruction


def take_back(mover: Mover, pieces: Evaluator, forget: Callable[[State, Iterable[int]], None]) -> Instruction:
    def instruction(s: State, e: Locals) -> None:
        hidden = pieces(s, e)
        forget(s, hidden)
        mover.renumber(s, hidden)

    return instruction


def share(mover: Mover, knowers: Evaluator) -> Instruction:
    return lambda s, e: mover.renumber(s, knowledge.share(s, knowers(s, e)))


# Events


def log(event: str, params: int) -> Instruction:
    def instruction(s: State, e: Locals) -> None:
        # The state is kept with the line, so that each seat's log tells what that seat knew then.
        s[LOG] = (s[LOG], event, e[:params], s[:])

    return instruction


def add_lasting(rule: str, captured: Evaluator, event: str, args: Evaluator) -> Instruction:
    def instruction(s: State, e: Locals) -> None:
        s[LASTING] += ((rule, captured(s, e), event, args(s, e)),)

    return instruction


def expire(event: str) -> Instruction:
    def closed(lasting: tuple[Any, ...], e: Locals) -> bool:
        _, _, until, args = lasting
        return bool(until == event and list(args) == e[: len(args)])

    def instruction(s: State, e: Locals) -> None:
        if s[LASTING]:
            s[LASTING] = tuple(lasting for lasting in s[LASTING] if not closed(lasting, e))

    return instruction


# Players


def ask(program: "Program", question: Question, is_secret: Callable[[], bool]) -> Instruction:
    def instruction(s: State, e: Locals) -> int | None:
        if not e[question.seat]:
            raise RuleFault("A question was put to nobody.")
        # To skip a question for want of a choice would tell the others what the player has.
        if is_secret():
            return WAIT
        options = question.options(s, e)
        pieces = options if question.type in program.catalogue.kinds else ()
        if not all(program.knowledge.sees(s, knowledge.EVERYONE, each) for each in pieces):
            return WAIT
        if len({program.world.design[piece] for piece in pieces if piece}) + question.optional > 1:
            return WAIT
        if len(answers := program.naming.answers(s, question, e, options)) > 1:
            return WAIT
        e[question.slot] = next(iter(answers.values()), NOTHING)
        return None

    return instruction


def _in_order(seats: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted(set(seats) - {NOTHING}))


def open_phase(phase: str, seats: Evaluator, waits: bool) -> Instruction:
    """If it `waits`, the next instruction is `wait_for_phase`, and need not run to learn that."""
    offers = Precomputed(lambda offered: (phase, _in_order(offered)))

    def instruction(s: State, e: Locals) -> int | None:
        s[OFFERS] += (offer := offers[seats(s, e)],)
        return PAUSE if waits and offer[1] else None

    return instruction


def wait_unless_closed(when_closed: int) -> Instruction:
    """Like `wait_for_phase`, but once a move has been made, the routine goes on with the next instruction."""
    return lambda s, e: PAUSE if wait_for_phase(s, e) else when_closed


def end_turn(seat: Evaluator) -> Instruction:
    """The outer phases stay the very same objects, by which a bot tells that its turn goes on."""

    def instruction(s: State, e: Locals) -> None:
        (phase, seats), done = s[OFFERS][-1], seat(s, e)
        others = () if seats == (done,) else tuple(each for each in seats if each != done)
        s[OFFERS] = s[OFFERS][:-1] + ((phase, others),)  # noqa: RUF005 (unpacking is slower)

    return instruction


def end_phase(s: State, e: Locals) -> None:
    if s[OFFERS]:
        s[OFFERS] = (*s[OFFERS][:-1], (s[OFFERS][-1][0], ()))


def finish(winners: Evaluator) -> Instruction:
    def instruction(s: State, e: Locals) -> int:
        s[WINNERS] = _in_order(winners(s, e))
        s[STACK] = s[OFFERS] = ()
        return HALT

    return instruction
