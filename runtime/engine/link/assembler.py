"""Turns the effects of a table into routines."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from ..state.columns import CHANCE, Value
from ..table.code import operands
from ..table.operations import STATEMENTS, Form
from ..table.types import Code, Json
from .linker import Linker
from .nodes import Formula, Node, Param, Scope, Slots, constant, local, numbered
from .picks import guessed_answer, link_bounds
from .routines import Ask, Call, Effect, If, Instruction, Jump, Let, Mark, Next, Return, Routine, Set, Stage, Wait
from .taint import Taint

Emitted = TypeVar("Emitted", bound=Instruction)


class Assembler:
    """Assembles one routine."""

    def __init__(self, linker: Linker, taint: Taint, name: str, params: list[Json]) -> None:
        self.linker, self.taint = linker, taint
        self.routine = Routine(name)
        self.scope = Scope.of(len(params))
        self.params = [local(slot) for slot in range(len(params))]
        self.live = numbered(param["type"] for param in params)
        self.site = name
        self._rule: Json | None = None
        self._stops: list[Jump] = []
        # The conditions of the enclosing `if`s. A local that is changed inside them can tell how they came out.
        self._conditions: list[tuple[Node, Code | None]] = []
        self._live_at_call: tuple[Param, ...] | None = None

    @property
    def slots(self) -> Slots:
        return self.scope.slots

    @property
    def here(self) -> int:
        return len(self.routine.code)

    def finish(self) -> Routine:
        self.emit(Return())
        self.routine.size = self.slots.count
        return self.routine

    def emit(self, instruction: Emitted) -> Emitted:
        self.routine.code.append(instruction)
        self.routine.sites.append(self.site)
        # A caller rests on the instruction after its call, with the locals that it had at the call.
        self.routine.live.append(tuple(self.live) if self._live_at_call is None else self._live_at_call)
        self._live_at_call = tuple(self.live) if isinstance(instruction, Call) else None
        return instruction

    def node(self, expression: Code) -> Node:
        return self.linker.link(expression, self.scope)

    def _mark(self, stage: Stage, statement: Code | None = None) -> None:
        mark = Mark(stage, self._rule, statement or [], self.scope, tuple(self.live))
        self.routine.marks.setdefault(self.here, []).append(mark)

    def _landing(self, jump: If | Jump | Next) -> int:
        """Here, as the target of a jump."""
        jump.marks_skipped = len(self.routine.marks.get(self.here, ()))
        return self.here

    # Whole routines

    def rounds(self, statements: list[Code]) -> None:
        """Effects that are repeated until the game ends."""
        again = Jump()
        again.target = self._landing(again)
        self.body(statements)
        self.emit(again)

    def payment(self, action: str) -> None:
        _, field, owner = purse = self.linker.table["flow"]["purse"]
        linker, payer = self.linker, Scope(self.slots, self.params[-1:])
        left = linker.make("-", [linker.link(purse, payer), linker.cost(action, self.params, self.slots)])
        self.emit(Set(linker.world.column[field], "number", linker.link(owner, payer), left))

    def happening(self, key: str, does: list[Code], is_logged: bool, ends_rules: bool) -> None:
        """An action or an event: `before` triggers, the log, its own effects, then `on` triggers."""
        self._triggers(key, "before")
        if is_logged:
            self.emit(Effect("log", (Node("list", self.params),), (key,)))
        if ends_rules:
            self.emit(Effect("expire", (Node("list", self.params),), (key,)))
        self.body(does)
        self._triggers(key, "on")

    def body(self, statements: list[Code]) -> None:
        """Effects that a `stop` leaves."""
        self._stops = []
        self._block(statements)
        for jump in self._stops:
            jump.target = self._landing(jump)

    def _block(self, statements: list[Code]) -> None:
        outer = len(self.live)
        for statement in statements:
            op, self.site, *given = statement
            self._mark(Stage.STATEMENT, statement)
            special: Callable[..., None] | None = getattr(self, f"_assemble_{op}", None)
            if special:
                special(*given)
            else:
                self._effect(op, given)
        del self.live[outer:]

    def _effect(self, op: str, given: list[Value]) -> None:
        operation = STATEMENTS[op]
        codes = [part for operand, part in operands(operation, given) if operand.form is Form.EXPRESSION]
        args = tuple(constant(None) if code is None else self.node(code) for code in codes)
        self.emit(Effect(op, args, tuple(self.linker.names(operation, given))))

    def _triggers(self, key: str, effect: str) -> None:
        own_scope = self.scope
        for rule in self.linker.rulebook.about(key, effect):
            self.site, slot = rule["id"], self.slots.fresh()
            instances, condition, self.scope = self.linker.rulebook.bind(rule, self.params, slot, self.slots)
            self._rule = rule
            if condition.is_constant and not condition.data:
                self._mark(Stage.NEVER)
            elif "entry" in rule and "self" not in rule:
                self._mark(Stage.COPIES)
                with self._loop(slot, rule["entry"].partition(".")[0], instances):
                    self._trigger(condition, rule["does"])
            else:
                self._trigger(condition, rule["does"])
        self.scope, self._rule = own_scope, None

    def _trigger(self, condition: Node, does: list[Code]) -> None:
        self._mark(Stage.TEST)
        with self._only_if(condition):
            self._mark(Stage.FIRED)
            self.body(does)

    # Control

    @contextmanager
    def _only_if(self, condition: Node) -> Iterator[None]:
        """Skips what is assembled inside unless the condition holds."""
        if condition.is_constant and condition.data:
            yield
            return
        test = self.emit(If(condition))
        yield
        test.otherwise = test.end = self._landing(test)

    @contextmanager
    def _loop(self, slot: int, type_: str, items: Node, code: Code | None = None) -> Iterator[None]:
        rest, site = self.slots.fresh(), self.site
        self._note(slot, items, code, Node("first", [items]))
        self._note(rest, items, code, Node("after", [local(slot), items]))
        self.emit(Let(rest, f"list of {type_}", items))
        step = self.emit(Next(slot, rest, self.here + 1))
        self.live += [Param(slot, type_), Param(rest, f"list of {type_}")]
        self._conditions.append((items, code))
        yield
        self._conditions.pop()
        self.site = site
        self.emit(step)
        step.end = self._landing(step)
        del self.live[-2:]

    def _assemble_if(self, condition: Code, then: list[Code], otherwise: list[Code]) -> None:
        node = self.node(condition)
        if node.is_constant:
            self._block(then if node.data else otherwise)
            return
        self._conditions.append((node, condition))
        test = self.emit(If(node))
        self._block(then)
        leave = self.emit(Jump()) if otherwise else Jump()
        test.otherwise = self._landing(test)
        self._block(otherwise)
        test.end = leave.target = self._landing(leave)
        self._conditions.pop()

    def _assemble_for(self, slot: int, type_: str, items: Code, statements: list[Code]) -> None:
        among = self.node(items)
        with self._loop(self.scope.bind(slot), type_, among, items):
            self._block(statements)

    def _assemble_until(self, condition: Code, statements: list[Code]) -> None:
        goes_on, again, site = self.linker.make("not", [self.node(condition)]), Jump(), self.site
        again.target = self._landing(again)
        self._conditions.append((goes_on, condition))
        test = self.emit(If(goes_on))
        self._block(statements)
        self.site = site
        self.emit(again)
        test.otherwise = test.end = self._landing(test)
        self._conditions.pop()

    def _assemble_stop(self) -> None:
        self._stops.append(self.emit(Jump()))

    def _assemble_cancel(self) -> None:
        self.emit(Return())

    def _assemble_run(self, key: str, args: list[Code]) -> None:
        nodes = tuple(map(self.node, args))
        for slot, (node, code) in enumerate(zip(nodes, args, strict=True)):
            self.taint.computed((key, slot), self.routine.name, node, code)
        self.emit(Call(key, nodes))

    # Locals and fields

    def _assemble_let(self, slot: int, type_: str, value: Code) -> None:
        node, own_slot = self.node(value), self.scope.bind(slot)
        self._note(own_slot, node, value, node)
        self.emit(Let(own_slot, type_, node))
        self.live.append(Param(own_slot, type_))

    def _assemble_set_local(self, slot: int, value: Code) -> None:
        node, own_slot = self.node(value), self.scope.bound[slot].slot
        for source, code in (*self._conditions, (node, value)):
            self._note(own_slot, source, code)
        self.emit(Let(own_slot, dict(self.live)[own_slot], node))

    def _assemble_set(self, key: str, piece: Code, value: Code) -> None:
        # A guess may make up a printed field, but one that is open in this game has no column, and is known.
        if column := self.linker.world.column.get(key):
            self.emit(Set(column, self.linker.table["fields"][key]["type"], self.node(piece), self.node(value)))

    def _note(self, slot: int, value: Node, code: Code | None, origin: Node | None = None) -> None:
        self.taint.computed((self.routine.name, slot), self.routine.name, value, code)
        if origin:
            self.routine.origins[slot] = origin

    # Players

    def _assemble_ask(self, slot: int, type_: str, seat: Code, options: Code, details: Json) -> None:
        name, among = self.routine.name, self.node(options)
        shown = [(key, kind, self.node(value)) for key, kind, value in details["args"]]
        asked, listed, own_slot = self.slots.fresh(), self.slots.fresh(), self.scope.bind(slot)
        # Who is asked is no secret, whatever it was computed from.
        self.emit(Let(asked, "seat", self.node(seat)))
        self.live.append(Param(asked, "seat"))
        self._note(listed, among, options)
        self.taint.chosen((name, own_slot))
        origin, told = Node("random", [among], reads=[CHANCE]), [among, *(value for _, _, value in shown)]
        if is_pick := "between" in details or "several" in details:
            bounds = link_bounds(self.linker, self.scope, details)
            self._note(listed, bounds, details.get("between") or details.get("count"))
            if "between" in details:
                origin, told = Node("random", [bounds], reads=[CHANCE]), [*told, *bounds.args]
            else:
                origin, type_ = guessed_answer(among, bounds, self.slots.fresh()), f"list of {type_}"
            among = self.linker.make("list", [among, bounds])
        self.routine.origins[own_slot] = origin
        question = self.routine.questions[self.here] = Ask(
            slot=own_slot,
            type=type_,
            seat=asked,
            options=Formula(among, self.live, self.site),
            listed=(name, listed),
            optional=details["optional"],
            text=details["text"],
            source=details["source"],
            shows=[(key, kind, Formula(value, self.live, self.site)) for key, kind, value in shown],
            tells=frozenset(node.slot for node in told if node.op == "local"),
            is_pick=is_pick,
            is_ordered=bool(details.get("ordered")),
        )
        self.emit(question)
        self.live.append(Param(own_slot, type_))

    def _assemble_offer(self, phase: str, seats: Code) -> None:
        self.emit(Effect("offer", (self.node(seats),), (phase,)))
        start = self.here
        if self.linker.rulebook.has_triggers("flow.waiting"):
            self.emit(Call("flow.waiting", ()))
            self.emit(Wait(again=start + 2, end=start + 3))
            self.emit(Jump(start))
        else:
            self.routine.waits.add(start)
            self.emit(Wait(again=start, end=start + 1))
