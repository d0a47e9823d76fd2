"""Turns the effects of a table into routines: flat lists of instructions, so that any can be suspended."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from . import instructions as do
from .knowledge import EVERYONE, WHOLE
from .machine import RETURN, Instruction, Question, Routine
from .nodes import Frame, Node, Slots, local
from .state import Evaluator, Json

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
        # Locals that were computed from something that not every player sees.
        self.secret_slots: set[int] = set()

    @property
    def slots(self) -> Slots:
        return self.frame.slots

    def finish(self) -> None:
        self.emit(do.jump(RETURN))
        self.routine.size = self.slots.count

    def emit(self, instruction: Instruction | None = None) -> int:
        """Adds an instruction, or keeps a place for one whose target is not yet known."""
        index = len(self.routine.code)
        self.routine.code.append(instruction or do.jump(RETURN))
        self.routine.sites.append(self.site)
        self.routine.live[index] = self.routine.live[index + 1] = list(self.live)
        return index

    @property
    def here(self) -> int:
        return len(self.routine.code)

    def node(self, expression: Any) -> Node:
        return self.linker.link(expression, self.frame)

    def closure(self, expression: Any) -> Evaluator:
        return self.linker.build(self.node(expression))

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
        if self.program.words.exists(f"{key}.log"):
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
    def _loop(self, slot: int, type_: str, items: Node) -> Iterator[None]:
        rest = self.slots.fresh()
        self._note_secrecy(slot, items)
        self.emit(do.set_local(rest, self.linker.build(items)))
        head = self.emit()
        self.live += [(slot, type_), (rest, f"list of {type_}")]
        yield
        del self.live[-2:]
        self.emit(do.jump(head))
        self.routine.code[head] = do.take_next(slot, rest, self.here)

    def _if(self, condition: Any, then: list[Any], otherwise: list[Any]) -> None:
        with self._unless(self.node(condition)):
            self.block(then)
            leave = self.emit() if otherwise else None
        if leave is not None:
            self.block(otherwise)
            self.routine.code[leave] = do.jump(self.here)

    def _for(self, slot: int, type_: str, items: Any, statements: list[Any]) -> None:
        among = self.node(items)
        with self._loop(self.frame.bind(slot), type_, among):
            self.block(statements)

    def _stop(self) -> None:
        self.stops.append(self.emit())

    def _cancel(self) -> None:
        self.emit(do.jump(RETURN))

    def _run(self, key: str, args: list[Any]) -> None:
        self.emit(do.call(self.program.routines[key], [self.closure(arg) for arg in args]))

    # Locals and fields

    def _let(self, slot: int, type_: str, value: Any) -> None:
        node, own_slot = self.node(value), self.frame.bind(slot)
        self._note_secrecy(own_slot, node)
        self.emit(do.set_local(own_slot, self.linker.build(node)))
        self.live.append((own_slot, type_))

    def _set_local(self, slot: int, value: Any) -> None:
        node, own_slot = self.node(value), self.frame.bound[slot].slot
        self._note_secrecy(own_slot, node)
        self.emit(do.set_local(own_slot, self.linker.build(node)))

    def _set(self, key: str, piece: Any, value: Any) -> None:
        self.emit(do.set_field(self.program.world.column[key], self.closure(piece), self.closure(value)))

    def _note_secrecy(self, slot: int, value: Node) -> None:
        if self._is_secret(value):
            self.secret_slots.add(slot)

    def _is_secret(self, value: Node) -> bool:
        return bool(value.reads & self.program.concealed_columns or value.free & self.secret_slots)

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
        self.emit(do.forget(self.program.mover, self.closure(pieces)))

    def _share(self, knowers: Any) -> None:
        self.emit(do.share(self.program.mover, self.closure(knowers)))

    # Players

    def _ask(self, slot: int, type_: str, seat: Any, options: Any, details: Json) -> None:
        among = self.node(options)
        args = [(name, kind, self.closure(value)) for name, kind, value in details["args"]]
        asked, own_slot = self.closure(seat), self.frame.bind(slot)
        question = Question(
            own_slot,
            type_,
            asked,
            self.linker.build(among),
            details["optional"],
            details["text"],
            details["source"],
            args,
        )
        self.routine.questions[self.emit(do.ask(self.program, question, self._is_secret(among)))] = question
        self.live.append((own_slot, type_))

    def _offer(self, phase: str, seats: Any) -> None:
        self.emit(do.open_phase(phase, self.closure(seats)))
        self.emit(do.wait_for_phase)

    def _end_turn(self, seat: Any) -> None:
        self.emit(do.end_turn(self.closure(seat)))

    def _end_phase(self) -> None:
        self.emit(do.end_phase)

    def _lasting(self, rule: str, captured: Any, event: str, args: Any) -> None:
        self.emit(do.add_lasting(rule, self.closure(captured), event, self.closure(args)))

    def _win(self, seats: Any) -> None:
        self.emit(do.finish(self.closure(seats)))
