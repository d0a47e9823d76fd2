"""Writes a routine as Python, from any of its instructions on. Its jumps become `if` and `for` again."""

from collections import Counter
from collections.abc import Callable
from typing import Protocol

from ...limits import MOST_NESTED_EVENTS
from ...link.nodes import Node
from ...link.routines import Ask, Call, Effect, If, Jump, Let, Next, Return, Routine, Set, Wait
from ...state.columns import LOG, OFFERS
from ..effects import EFFECTS, close_phase, steps_of_a_write, steps_of_an_effect
from ..functions import SCANS
from ..machine import NO_ANSWER, STEPS_OF_A_CALL, STEPS_OF_AN_INSTRUCTION, Questions, Waiting
from . import operators, python
from .expressions import Terms
from .python import Expr
from .searches import Searches
from .shared import Shared
from .terms import Term


class SharedByRoutines(Shared, Protocol):
    """What the routines of one scenario have in common."""

    questions: Questions

    @property
    def entries(self) -> dict[tuple[str, int], Callable[..., Waiting]]: ...
    @property
    def starts(self) -> dict[str, Callable[..., Waiting]]: ...
    def may_wait(self, routine: str) -> bool: ...


class Entry:
    """Writes the function that goes on with a routine at one instruction."""

    def __init__(self, shared: SharedByRoutines, routine: Routine) -> None:
        self.shared, self.routine, self.code = shared, routine, routine.code
        self.expressions = Searches(shared, is_of_one_state=False)
        self.draft, self.term = self.expressions.draft, self.expressions.term
        self.depth = self.draft.variable()
        self.env: Terms = {}
        # A local that is given a value only once can stand for that value.
        lets = Counter(each.slot for each in self.code if isinstance(each, Let))
        lets.update(slot for slot, _ in routine.live[0])
        self._changing = {slot for slot, times in lets.items() if times > 1}

    def function(self, pc: int) -> Callable[..., Waiting]:
        draft, live = self.draft, self.routine.live[pc]
        self.env = {slot: Term(draft.variable(), self.shared.longest_in(type_)) for slot, type_ in live}
        params = [self.depth, *(term.expr for term in self.env.values())]
        with draft.aside() as body:
            self._block(pc, len(self.code), follows=None)
        draft.pay(python.integer(draft.steps))
        if any(isinstance(each, Call) for each in self.code):
            with draft.inside("if depth > most:", depth=self.depth, most=python.integer(MOST_NESTED_EVENTS)):
                draft.give_up()
        draft.block += body
        return draft.function(params)

    def _block(self, pc: int, end: int, follows: int | None) -> None:
        """Writes the instructions up to `end`. What Python does after them is the instruction `follows`."""
        outer = self.env.copy()
        while pc < end:
            self.draft.steps += STEPS_OF_AN_INSTRUCTION
            self.draft.computed = {}  # the last instruction may have changed anything
            instruction = self.code[pc]
            if isinstance(instruction, Jump) and not (follows is None and instruction.target > pc):
                if instruction.target != follows:
                    self._go_to(instruction.target)
                break
            if isinstance(instruction, Return):
                self.draft.write("return")
                break
            write: Callable[..., int | None] = getattr(self, f"_{type(instruction).__name__.lower()}")
            pc = write(instruction, pc) or pc + 1
        self.env = outer

    def _go_to(self, pc: int) -> None:
        draft = self.draft
        if isinstance(self.code[pc], Return):
            draft.steps += STEPS_OF_AN_INSTRUCTION
            draft.write("return")
            return
        holes = {"entries": draft.constant(self.shared.entries), "key": draft.constant((self.routine.name, pc))}
        args = [python.expression("s"), self.depth, *self._live(pc)]
        draft.write("return rest", rest=python.call(python.expression("entries[key]", **holes), args))

    def _live(self, pc: int) -> list[Expr]:
        return [self.env.get(slot, self.draft.known(0)).expr for slot, _ in self.routine.live[pc]]

    def _frames(self, pc: int) -> Expr:
        frame = [self.draft.constant(self.routine.name), python.integer(pc), python.tuple_of(self._live(pc))]
        return python.tuple_of([python.tuple_of(frame)])

    # Each of these gives the instruction to go on with, if that is not the next.

    def _jump(self, jump: Jump, pc: int) -> int:
        return jump.target

    def _let(self, let: Let, pc: int) -> None:
        draft, value = self.draft, self.term(let.value, self.env)
        value = operators.bounded(draft, value) if let.type == "number" else value
        if let.slot not in self._changing:
            # Another local may be behind it, and change.
            self.env[let.slot] = value if value.is_known else draft.copy(value)
        elif let.slot in self.env:
            draft.write("local = value", local=self.env[let.slot].expr, value=value.expr)
        else:
            self.env[let.slot] = Term(draft.copy(value).expr, self.shared.longest_in(let.type))

    def _set(self, set_: Set, pc: int) -> None:
        draft, piece = self.draft, self.draft.kept(self.term(set_.piece, self.env))
        value = draft.kept(self.term(set_.value, self.env))
        draft.steps += steps_of_a_write(self.shared.tabletop.world)
        draft.paid_for(value, SCANS)
        holes = {"column": python.integer(set_.column), "piece": piece.expr, "value": value.expr}
        with draft.inside("if piece and s[column][piece] != value:", **holes):
            if set_.type == "number":
                operators.bounded(draft, value)
            draft.write("s[column] = cells = s[column][:]; cells[piece] = value", cells=draft.variable(), **holes)

    def _effect(self, effect: Effect, pc: int) -> None:
        draft, tabletop = self.draft, self.shared.tabletop
        draft.steps += steps_of_an_effect(tabletop.world)
        if effect.op == "put" and self._put_one(effect.args[0], effect.args[1], effect.args[2], effect.names[0]):
            return
        args = [*(self.term(arg, self.env).expr for arg in effect.args), *map(draft.constant, effect.names)]
        if effect.op == "log":
            draft.write("s[log] = s[log], event, args, s[:]", log=python.integer(LOG), args=args[0], event=args[1])
        else:
            given = [draft.constant(tabletop), python.expression("s"), *args]
            draft.write("effect", effect=python.call(draft.constant(EFFECTS[effect.op]), given))

    def _put_one(self, pieces: Node, holder: Node, position: Node, zone: int) -> bool:
        if pieces.op != "list" or len(pieces.args) != 1 or not position.is_constant or position.data is not None:
            return False
        draft, args = self.draft, [self.term(each, self.env).expr for each in (*pieces.args, holder)]
        draft.steps += 2
        put = draft.constant(self.shared.tabletop.put_one)
        draft.write("effect", effect=python.call(put, [python.expression("s"), *args, python.integer(zone)]))
        return True

    def _if(self, test: If, pc: int) -> int:
        if isinstance(last := self.code[test.end - 1], Jump) and last.target == pc:
            return self._while(test, pc)
        if test.otherwise == test.end:
            for _ in self.expressions.when(test.condition, self.env):
                self._block(pc + 1, test.otherwise, follows=test.end)
            return test.end
        with self.draft.inside("if condition:", condition=self.term(test.condition, self.env).expr):
            self._block(pc + 1, test.otherwise, follows=test.end)
        with self.draft.otherwise():
            self._block(test.otherwise, test.end, follows=test.end)
        return test.end

    def _while(self, test: If, pc: int) -> int:
        draft = self.draft
        outer, draft.steps = draft.steps, STEPS_OF_AN_INSTRUCTION
        draft.loops.append(None)
        with draft.aside() as turn:
            with draft.inside("if not goes_on:", goes_on=self.term(test.condition, self.env).expr):
                draft.write("break")
            self._block(pc + 1, test.end, follows=pc)
        draft.loops.pop()
        with draft.inside("while True:"):
            draft.pay(python.integer(draft.steps))
            draft.block += turn
        draft.steps = outer
        return test.end

    def _next(self, step: Next, pc: int) -> int:
        draft, last, outer = self.draft, step.end - 1, self.env.copy()
        item, iterator = draft.variable(), draft.variable() if self._may_leave(step) else None
        with draft.loop(self.env[step.rest], item, iterator):
            draft.steps += STEPS_OF_AN_INSTRUCTION
            self.env[step.slot] = Term(item)
            if iterator:
                self.env[step.rest] = Term(python.expression("tuple(iterator)", iterator=iterator), None)
            self._block(step.body, last, follows=last)
        self.env = outer
        return step.end

    def _may_leave(self, step: Next) -> bool:
        """Whether something in the loop may need the items that are yet to come."""
        return any(
            isinstance(each, Ask | Wait | Jump) or (isinstance(each, Call) and self.shared.may_wait(each.routine))
            for each in self.code[step.body : step.end]
        )

    def _call(self, call: Call, pc: int) -> None:
        draft = self.draft
        draft.steps += STEPS_OF_A_CALL
        holes = {"starts": draft.constant(self.shared.starts), "name": draft.constant(call.routine)}
        args = [python.expression("s"), python.expression("depth + 1", depth=self.depth)]
        args += [self.term(arg, self.env).expr for arg in call.args]
        called = python.call(python.expression("starts[name]", **holes), args)
        draft.write("waiting = called", waiting=(waiting := draft.variable()), called=called)
        if self.shared.may_wait(call.routine):
            with draft.inside("if waiting:", waiting=waiting):
                draft.write("return own + waiting", own=self._frames(pc + 1), waiting=waiting)

    def _ask(self, question: Ask, pc: int) -> None:
        draft, questions, seat = self.draft, self.shared.questions, self.env[question.seat].expr
        draft.steps += STEPS_OF_A_CALL
        with draft.inside("if not seat:", seat=seat):
            draft.give_up()
        holes = {"listed": draft.constant(question.listed), "concealed": draft.constant(questions.concealed)}
        with draft.inside("if listed in concealed:", **holes):
            draft.write("return frames", frames=self._frames(pc))
        args = [python.expression("s"), draft.constant(question), seat, self.term(question.options.body, self.env).expr]
        answer = draft.copy(Term(python.call(draft.constant(questions.only_answer), args)))
        with draft.inside("if answer is none:", answer=answer.expr, none=draft.constant(NO_ANSWER)):
            draft.write("return frames", frames=self._frames(pc))
        self.env[question.slot] = answer

    def _wait(self, wait: Wait, pc: int) -> int:
        draft = self.draft
        with draft.inside("if s[offers][-1][1]:", offers=python.integer(OFFERS)):
            draft.write("return frames", frames=self._frames(wait.again))
        draft.write("close_phase(s)", close_phase=draft.constant(close_phase))
        return wait.end
