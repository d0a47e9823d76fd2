"""Where a game stands in its rules: the open phases, the suspended effects and the lasting rules.

A view holds what its seat may know of them, and a guess builds them again from that.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from . import chance
from .catalogue import item_type
from .machine import Routine
from .state import LASTING, NOTHING, OFFERS, STACK, Json, State

if TYPE_CHECKING:
    from .program import Program

# In place of a piece that the seat does not see.
UNSEEN = False
Decoder = Callable[[str, Any], Any]


def describe(program: "Program", s: State, seat: int) -> Json:
    def encoded(types: Sequence[str], values: Sequence[Any]) -> list[Any]:
        return [_encode(program, s, seat, type_, value) for type_, value in zip(types, values, strict=False)]

    return {
        "phases": [[phase, [program.seat_numbers[each] for each in seats]] for phase, seats in s[OFFERS]],
        "effects": list(_effects(program, s, seat))[::-1],
        "lasting": [
            [rule, encoded(program.lasting_rules[rule]["lasting"], kept), encoded(_param_types(program, until), args)]
            for rule, kept, until, args in s[LASTING]
        ],
    }


def _param_types(program: "Program", key: str) -> list[str]:
    return [param["type"] for param in program.params_of(key)]


def _encode(program: "Program", s: State, seat: int, type_: str, value: Any) -> Any:
    if item := item_type(type_):
        return [_encode(program, s, seat, item, each) for each in value]
    encoded = program.viewer.encode(s, seat, type_, value)
    return UNSEEN if encoded is None and value else encoded


def _effects(program: "Program", s: State, seat: int) -> Iterator[list[Any]]:
    """From the innermost outward, as a seat that knows a parameter also knows the local that was handed to it."""
    told: set[int] = set()
    for name, pc, e in reversed(s[STACK]):
        routine = program.routines[name]
        handed = {slot for param, slot in routine.handed.get(pc, {}).items() if param in told}
        told = handed | _told(program, s, seat, routine, pc, e)
        yield [name, pc, _known_locals(program, s, seat, routine, pc, e, told)]


def _known_locals(
    program: "Program", s: State, seat: int, routine: Routine, pc: int, e: Sequence[Any], told: set[int]
) -> Json:
    known = {}
    for slot, type_ in routine.live[pc]:
        if (routine.name, slot) not in program.secrecy.private:
            known[str(slot)] = _encode(program, s, seat, type_, e[slot])
        elif slot in told:
            # Only the pieces that the seat sees: the length of a list may be a secret.
            encode = program.viewer.encode if item_type(type_) else partial(_encode, program)
            known[str(slot)] = encode(s, seat, type_, e[slot])
    return known


def _told(program: "Program", s: State, seat: int, routine: Routine, pc: int, e: Sequence[Any]) -> set[int]:
    """The private locals that the seat knows all the same: from the log, its own move, or a question to it."""
    key, params = routine.name, len(program.params_of(routine.name))
    logged = program.words.exists(f"{key}.log") and program.teller.witnesses(s, seat, key, e)
    told = set(range(params) if logged or (key.startswith("actions.") and e[params - 1] == seat) else ())
    live = dict(routine.live[pc])
    for at, question in routine.questions.items():
        if question.seat in live and e[question.seat] == seat:
            told |= question.tells if at == pc else {question.slot}
    return told


def restore(program: "Program", s: State, described: Json, decode: Decoder) -> None:
    """Sets what `describe` told. A local that it left out is computed again, in the guessed state."""

    def decoded(types: Sequence[str], values: Sequence[Any]) -> tuple[Any, ...]:
        return tuple(map(decode, types, values))

    s[OFFERS] = tuple((phase, decode("list of seat", seats)) for phase, seats in described["phases"])
    for id_, kept, args in described["lasting"]:
        types, until = (program.lasting_rules[id_][key] for key in ("lasting", "until"))
        s[LASTING] += ((id_, decoded(types, kept), until, decoded(_param_types(program, until), args)),)
    for name, pc, known in described["effects"]:
        routine = program.routines[name]
        e = [NOTHING] * len(program.params_of(name)) + list(routine.spare)
        for slot, type_ in routine.live[pc]:
            if str(slot) in known:
                e[slot] = decode(type_, known[str(slot)])
            else:
                e[slot] = routine.origins[slot](s, e) if slot in routine.origins else _argument(program, s, slot, type_)
        s[STACK] += ((name, pc, tuple(e)),)


def _argument(program: "Program", s: State, slot: int, type_: str) -> Any:
    """A parameter of the routine that is being restored: what its caller gives, or any move's."""
    name, pc, e = s[STACK][-1]
    if given := program.routines[name].calls.get(pc):
        return given[slot](s, list(e))
    if type_ in program.catalogue.kinds:
        return chance.pick(s, program.world.pieces(type_))
    return chance.pick(s, program.catalogue.choices.get(type_, [NOTHING]))
