"""Where a game stands in its rules: the open phases, the waiting effects and the lasting rules.

A view holds what its seat may know of them, as `progress`, and a guess builds them again from that.
"""

from collections.abc import Callable, Iterator, Sequence

from ..link.nodes import Node
from ..link.program import Program
from ..link.routines import Effect, Routine
from ..run.effects import secret_turn
from ..run.runner import Runner
from ..state import chance
from ..state.columns import LASTING, NOTHING, OFFERS, PHASE, STACK, Items, State, Value, write
from ..table.types import Json, item_type
from .encoding import Encoder
from .log import Teller

# In place of a piece that the seat does not see.
UNSEEN = False
Decoder = Callable[[str, Value], Value]
Locals = dict[int, Value]


def describe(teller: Teller, s: State, seat: int) -> Json:
    program, numbers = teller.program, teller.model.seat_numbers

    def encoded(types: Sequence[str], values: Items) -> list[Value]:
        return [_encode(teller.encoder, s, seat, type_, value) for type_, value in zip(types, values, strict=False)]

    return {
        "phases": [[phase, [numbers[each] for each in seats]] for phase, seats in s[OFFERS]],
        "effects": list(_effects(teller, s, seat))[::-1],
        "lasting": [
            [rule, encoded(program.lasting_rules[rule]["lasting"], kept), encoded(_param_types(program, until), args)]
            for rule, kept, until, args in s[LASTING]
        ],
    }


def _param_types(program: Program, key: str) -> list[str]:
    return [param["type"] for param in program.params_of(key)]


def _encode(encoder: Encoder, s: State, seat: int, type_: str, value: Value) -> Value:
    if item := item_type(type_):
        return [_encode(encoder, s, seat, item, each) for each in value]
    encoded = encoder.encode(s, seat, type_, value)
    return UNSEEN if encoded is None and value else encoded


def _effects(teller: Teller, s: State, seat: int) -> Iterator[list[Value]]:
    """From the innermost outward, as a seat that knows a parameter also knows the local that was handed to it."""
    told: set[int] = set()
    for name, pc, values in reversed(s[STACK]):
        routine = teller.program.routines[name]
        e, call = routine.locals_of(pc, values), routine.call_before(pc)
        handed = {
            arg.slot for param, arg in enumerate(call.args if call else ()) if param in told and arg.op == "local"
        }
        told = handed | _told(teller, s, seat, routine, pc, e)
        known = {}
        for slot, type_ in routine.live[pc]:
            is_private = (name, slot) in teller.program.taint.private
            if is_private and slot in told and item_type(type_):
                # Only the pieces that the seat sees: the length of a list may be a secret.
                known[str(slot)] = teller.encoder.encode(s, seat, type_, e[slot])
            elif not is_private or slot in told:
                known[str(slot)] = _encode(teller.encoder, s, seat, type_, e[slot])
        yield [name, pc, known]


def _told(teller: Teller, s: State, seat: int, routine: Routine, pc: int, e: Locals) -> set[int]:
    """The private locals that the seat knows all the same: from the log, its own move, or a question to it."""
    key, params = routine.name, len(teller.program.params_of(routine.name))
    logged = teller.program.has_log(key) and teller.witnesses(s, seat, key, [e[slot] for slot in range(params)])
    told = set(range(params) if logged or (key.startswith("actions.") and e[params - 1] == seat) else ())
    for at, question in routine.questions.items():
        if e.get(question.seat, -1) == seat:
            told |= question.tells if at == pc else {question.slot}
    return told


def restore(runner: Runner, s: State, seat: int, described: Json, decode: Decoder) -> None:
    """Sets what `describe` told. A local that it left out is computed again, in the guessed state."""
    program = runner.program

    def decoded(types: Sequence[str], values: Sequence[Value]) -> Items:
        return tuple(map(decode, types, values))

    s[OFFERS] = tuple((phase, decode("list of seat", seats)) for phase, seats in described["phases"])
    s[PHASE] = s[OFFERS][-1][0] if s[OFFERS] else NOTHING
    for id_, kept, args in described["lasting"]:
        types, until = (program.lasting_rules[id_][key] for key in ("lasting", "until"))
        s[LASTING] += ((id_, decoded(types, kept), until, decoded(_param_types(program, until), args)),)
    for name, pc, known in described["effects"]:
        routine = program.routines[name]
        e: Locals = {}
        for slot, type_ in routine.live[pc]:
            if str(slot) in known:
                e[slot] = decode(type_, known[str(slot)])
            elif slot in routine.origins:
                e[slot] = _evaluate(runner, routine.origins[slot], s, e)
            else:
                e[slot] = _argument(runner, s, slot, type_)
        s[STACK] += ((name, pc, tuple(e.values())),)
        _restore_secret_turn(runner, s, seat, routine, pc, e)


def _restore_secret_turn(runner: Runner, s: State, seat: int, routine: Routine, pc: int, e: Locals) -> None:
    """Who else is meant is worked out in the guessed state. Each such turn stands between two `secret_turn`s."""
    marks = [each for each in routine.code[:pc] if isinstance(each, Effect) and each.op == "secret_turn"]
    if marks and (meant := _evaluate(runner, marks[-1].args[0], s, e)) is not None:
        (field,) = marks[-1].names
        own = s[column := runner.world.column[field]][seat]
        secret_turn(runner.tabletop, s, meant, field)
        write(s, column, seat, own)


def _evaluate(runner: Runner, node: Node, s: State, e: Locals) -> Value:
    return runner.machine.interpreter.evaluate(node, s, [e.get(slot, NOTHING) for slot in range(node.size)])


def _argument(runner: Runner, s: State, slot: int, type_: str) -> Value:
    """A parameter of the routine that is being restored: what its caller gives, or any move's."""
    name, pc, values = s[STACK][-1]
    caller, world = runner.routines[name], runner.world
    if (call := caller.call_before(pc)) and call.args:
        return _evaluate(runner, call.args[slot], s, caller.locals_of(pc, values))
    if item_type(type_):
        return ()
    if type_ in world.catalogue.kinds:
        return chance.pick(s, world.pieces(type_))
    return chance.pick(s, world.catalogue.choices.get(type_, [NOTHING]))
