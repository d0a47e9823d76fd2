"""Turns the effects of a table into routines: flat lists of instructions, so that any can be suspended."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import dropwhile
from typing import TYPE_CHECKING, Any

from . import chance
from . import instructions as do
from .knowledge import EVERYONE, WHOLE, forget, hide
from .machine import RETURN, Instruction, Question, Routine, wait_for_phase
from .nodes import Frame, Node, Slots, local
from .state import NOTHING, Evaluator, Json

if TYPE_CHECKING:
    from .program import Program


class Assembler:
    """Assembles one routine."""

    def __init__(self, program: "Program", routine: Routine, params: list[Json]) -> None:
        self.program = program
        self.linker = program.linker
        self.routine = routine
        self.frame = Frame.of(len(params))
        self.params = [local(slot) for slot in range(len(params))]
        self.live = [(slot, param["type"]) for slot, param in enumerate(params)]
        self.site = routine.name
        self.stops: list[int] = []
        # The conditions of the enclosing `if`s. A local that is changed inside them can tell how they came out.
        self.conditions: list[tuple[Node, Any]] = []

    @property
    def slots(self) -> Slots:
        return self.frame.slots

    def finish(self) -> None:
        self.emit(do.jump(RETURN))
        self.routine.spare = (NOTHING,) * (self.slots.count - len(self.params))

    def emit(self, instruction: Instruction | None = None) -> int:
        """Adds an instruction, or keeps a place for one whose target is not yet known."""
        index = len(self.routine.code)
        self.routine.code.append(instruction or do.jump(RETURN))
        self.routine.sites.append(self.site)
        # A caller rests on the instruction after its call, with the locals that it had at the call.
        for resting in (index + 1,) if index in self.routine.calls else (index, index + 1):
            self.routine.live[resting] = list(self.live)
        return index

    @property
    def here(self) -> int:
        return len(self.routine.code)

    def node(self, expression: Any) -> Node:
        return self.linker.link(expression, self.frame)

    def closure(self, expression: Any) -> Evaluator:
        return self.linker.build(self.node(expression))

    def whole(self, declared: Json) -> None:
        """The routine of the flow, a procedure, an event or an action."""
        key = self.routine.name
        if key == "flow":
            self.happening("flow.setup", self.program.table["flow"]["setup"])
            start_of_round = self.here
            self.body(self.program.table["flow"]["round"])
            self.emit(do.jump(start_of_round))
        elif key.startswith("procedures."):
            self.body(declared["does"])
        else:
            for param in self.params[:-1] if key.startswith("actions.") else ():
                self.program.secrecy.chosen((key, param.slot))
            if declared.get("costs"):
                self.pay(key)
            self.happening(key, declared["does"])

    def body(self, statements: list[Any]) -> None:
        """Effects that a `stop` leaves."""
        self.stops = []
        self.block(statements)
        for index in self.stops:
            self.routine.code[index] = do.jump(self.here)

    def block(self, statements: list[Any]) -> None:
        outer = len(self.live)
        for op, self.site, *rest in statements:
            method: Callable[..., None] = getattr(self, f"_{op}")
            method(*rest)
        del self.live[outer:]

    def pay(self, action: str) -> None:
        _, field, owner = purse = self.program.table["flow"]["purse"]
        payer = Frame(self.slots, self.params[-1:])
        left = self.linker.make(
            "-", [self.linker.link(purse, payer), self.linker.cost(action, self.params, self.slots)]
        )
        piece, value = self.linker.build(self.linker.link(owner, payer)), self.linker.build(left)
        self.emit(do.set_field(self.program.world.column[field], piece, value))

    def happening(self, key: str, does: list[Any]) -> None:
        """An action or an event: `before` triggers, the log, its own effects, then `on` triggers."""
        self._triggers(key, "before")
        if self.program.words.exists(f"{key}.log") or self.program.declaration(key).get("reveals"):
            self.emit(do.log(key, len(self.params)))
        if key in self.program.closing_events:
            self.emit(do.expire(key))
        self.body(does)
        self._triggers(key, "on")

    def _triggers(self, key: str, effect: str) -> None:
        own_frame = self.frame
        for rule in self.linker.rulebook.about(key, effect):
            self.site, slot = rule["id"], self.slots.fresh()
            holders, condition, self.frame = self.linker.rulebook.bind(rule, self.params, slot, self.slots)
            if condition.is_constant and not condition.data:
                continue
            if "entry" in rule and "self" not in rule:
                with self._loop(slot, rule["entry"].partition(".")[0], holders), self._unless(condition):
                    self.body(rule["does"])
            else:
                with self._unless(condition):
                    self.body(rule["does"])
        self.frame = own_frame

    # Control

    @contextmanager
    def _unless(self, condition: Node) -> Iterator[None]:
        """Skips what is assembled inside unless the condition holds."""
        if condition.is_constant and condition.data:
            yield
            return
        test = self.emit()
        yield
        self.routine.code[test] = do.jump_unless(self.linker.build(condition), self.here)

    @contextmanager
    def _loop(self, slot: int, type_: str, items: Node, code: Any = None) -> Iterator[None]:
        rest, among = self.slots.fresh(), self.linker.build(items)
        self._note(slot, items, code, lambda s, e: next(iter(among(s, e)), NOTHING))
        self._note(rest, items, code, lambda s, e: tuple(dropwhile(e[slot].__ne__, among(s, e)))[1:])
        self.emit(do.set_local(rest, among))
        head = self.emit()
        self.live += [(slot, type_), (rest, f"list of {type_}")]
        self.conditions.append((items, code))
        yield
        self.conditions.pop()
        del self.live[-2:]
        self.emit(do.take_next(slot, rest, head + 1, None))
        self.routine.code[head] = do.take_next(slot, rest, None, self.here)

    def _if(self, condition: Any, then: list[Any], otherwise: list[Any]) -> None:
        test = self.node(condition)
        if test.is_constant:
            self.block(then if test.data else otherwise)
            return
        self.conditions.append((test, condition))
        with self._unless(test):
            self.block(then)
            leave = self.emit() if otherwise else None
        if leave is not None:
            self.block(otherwise)
            self.routine.code[leave] = do.jump(self.here)
        self.conditions.pop()

    def _for(self, slot: int, type_: str, items: Any, statements: list[Any]) -> None:
        among = self.node(items)
        with self._loop(self.frame.bind(slot), type_, among, items):
            self.block(statements)

    def _stop(self) -> None:
        self.stops.append(self.emit())

    def _cancel(self) -> None:
        self.emit(do.jump(RETURN))

    def _run(self, key: str, args: list[Any]) -> None:
        nodes = [self.node(arg) for arg in args]
        for slot, (node, code) in enumerate(zip(nodes, args, strict=True)):
            self.program.secrecy.computed((key, slot), self.routine.name, node, code)
        given = [self.linker.build(node) for node in nodes]
        self.emit(do.call(self.program.routine(key), given))
        self.routine.calls[self.here] = given
        self.routine.handed[self.here] = {slot: node.slot for slot, node in enumerate(nodes) if node.op == "local"}

    # Locals and fields

    def _let(self, slot: int, type_: str, value: Any) -> None:
        node, own_slot = self.node(value), self.frame.bind(slot)
        self._keep(own_slot, type_, node, value)

    def _keep(self, slot: int, type_: str, value: Node, code: Any) -> None:
        compute = self.linker.build(value)
        self._note(slot, value, code, compute)
        self.emit(do.set_local(slot, compute))
        self.live.append((slot, type_))

    def _set_local(self, slot: int, value: Any) -> None:
        node, own_slot = self.node(value), self.frame.bound[slot].slot
        for source, code in (*self.conditions, (node, value)):
            self._note(own_slot, source, code)
        self.emit(do.set_local(own_slot, self.linker.build(node)))

    def _set(self, key: str, piece: Any, value: Any) -> None:
        # A guess may make up a printed field, but one that is open in this game has no column, and is known.
        if column := self.program.world.column.get(key):
            self.emit(do.set_field(column, self.closure(piece), self.closure(value)))

    def _note(self, slot: int, value: Node, code: Any, origin: Evaluator | None = None) -> None:
        self.program.secrecy.computed((self.routine.name, slot), self.routine.name, value, code)
        if origin:
            self.routine.origins[slot] = origin

    # Pieces and knowledge

    def _put(self, pieces: Any, zone: str, holder: Any, position: Any) -> None:
        column, at = self.program.world.column[zone], self.closure(position) if position else None
        self.emit(do.put(self.program.mover, self.closure(pieces), column, self.closure(holder), at))

    def _shuffle(self, zone: str, holder: Any) -> None:
        self.emit(do.shuffle(self.program.mover, self.program.world.column[zone], self.closure(holder)))

    def _reveal(self, pieces: Any, field: str | None, knowers: Any) -> None:
        to = self.closure(knowers or ["const", [EVERYONE]])
        self.emit(do.reveal(self.program.mover, self.closure(pieces), field or WHOLE, to))

    def _forget(self, pieces: Any) -> None:
        self.emit(do.take_back(self.program.mover, self.closure(pieces), forget))

    def _hide(self, pieces: Any) -> None:
        self.emit(do.take_back(self.program.mover, self.closure(pieces), hide))

    def _share(self, knowers: Any) -> None:
        self.emit(do.share(self.program.mover, self.closure(knowers)))

    # Players

    def _ask(self, slot: int, type_: str, seat: Any, options: Any, details: Json) -> None:
        name, secrecy, among = self.routine.name, self.program.secrecy, self.node(options)
        shown = [(key, kind, self.node(value)) for key, kind, value in details["args"]]
        asked, listed, own_slot = self.slots.fresh(), self.slots.fresh(), self.frame.bind(slot)
        question = Question(
            slot=own_slot,
            type=type_,
            seat=asked,
            options=self.linker.build(among),
            optional=details["optional"],
            text=details["text"],
            source=details["source"],
            args=[(key, kind, self.linker.build(value)) for key, kind, value in shown],
            tells=frozenset(node.slot for node in (among, *(value for _, _, value in shown)) if node.op == "local"),
        )
        # Who is asked is no secret, whatever it was computed from.
        self.emit(do.set_local(asked, self.closure(seat)))
        self.live.append((asked, "seat"))
        self._note(listed, among, options)
        secrecy.chosen((name, own_slot))
        self.routine.origins[own_slot] = lambda s, e: chance.pick(s, question.options(s, e))
        waits = self.emit(do.ask(self.program, question, lambda: (name, listed) in secrecy.concealed))
        self.routine.questions[waits] = question
        self.live.append((own_slot, type_))

    def _offer(self, phase: str, seats: Any) -> None:
        waits = not self.linker.rulebook.has_triggers("flow.waiting")
        self.emit(do.open_phase(phase, self.closure(seats), waits))
        if waits:
            self.emit(wait_for_phase)
            return
        again = self.here
        self._run("flow.waiting", [])
        self.emit(do.wait_unless_closed(self.here + 2))
        self.emit(do.jump(again))

    def _end_turn(self, seat: Any) -> None:
        self.emit(do.end_turn(self.closure(seat)))

    def _end_phase(self) -> None:
        self.emit(do.end_phase)

    def _lasting(self, rule: str, captured: Any, event: str, args: Any) -> None:
        self.emit(do.add_lasting(rule, self.closure(captured), event, self.closure(args)))

    def _win(self, seats: Any) -> None:
        self.emit(do.finish(self.closure(seats)))
