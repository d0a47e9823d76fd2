"""Runs routines in the plainest way. One that waits for a player is left as frames of plain data, to go on later."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from ..cache import Cache
from ..errors import RuleFault, note_site
from ..limits import ITEMS_SCANNED_IN_A_STEP, MOST_NESTED_EVENTS, bounded
from ..link.nodes import Formula
from ..link.routines import Ask, Call, Effect, If, Instruction, Jump, Let, Next, Return, Routine, Set, Wait
from ..messages import say
from ..state.columns import OFFERS, Frame, Items, State, Value, write
from .effects import EFFECTS, close_phase, steps_of_a_write, steps_of_an_effect
from .interpreter import Interpreter, Locals

# What a routine leaves: None if it has come to its end, or else the frames that wait, outermost first.
Waiting = tuple[Frame, ...] | None
# In place of an answer: the seat must be asked.
NO_ANSWER = object()
# Gives the answer to a question that need not be put, for the seat and the options, or else NO_ANSWER.
OnlyAnswer = Callable[[State, Ask, int, Items], Value]
RETURN, SUSPEND = -1, -2
# Besides those of its expressions and its effect.
STEPS_OF_AN_INSTRUCTION = 3
STEPS_OF_A_CALL = 10


@dataclass
class Questions:
    """Decides which questions are skipped."""

    concealed: set[tuple[str, int]]  # to skip one of these would tell the others what the player has
    only_answer: OnlyAnswer


@dataclass(slots=True)
class Activation:
    """A routine that is running."""

    routine: Routine
    pc: int
    locals: Locals

    @classmethod
    def of(cls, routine: Routine, pc: int, values: Items) -> "Activation":
        e: Locals = [0] * routine.size
        for (slot, _), value in zip(routine.live[pc], values, strict=True):
            e[slot] = value
        return cls(routine, pc, e)

    def frame(self) -> Frame:
        values = (self.locals[slot] for slot, _ in self.routine.live[self.pc])
        return self.routine.name, self.pc, tuple(tuple(each) if isinstance(each, Iterator) else each for each in values)


# Of an instruction: None to go on, another instruction, a routine to call, RETURN or SUSPEND.
Outcome = int | Activation | None


class Machine:
    """The interpreter of instructions."""

    def __init__(self, interpreter: Interpreter, routines: dict[str, Routine], questions: Questions) -> None:
        self.interpreter, self.routines, self.questions = interpreter, routines, questions
        self.tabletop, self.meter = interpreter.tabletop, interpreter.meter
        self._write_steps = steps_of_a_write(self.tabletop.world)
        self._effect_steps = steps_of_an_effect(self.tabletop.world)
        self._evaluate = interpreter.evaluate
        self._forms: dict[type, Callable[..., Outcome]] = {
            Let: self._let,
            Set: self._set,
            Effect: self._effect,
            If: self._if,
            Jump: lambda jump, running, s: jump.target,
            Next: self._next,
            Call: self._call,
            Ask: self._ask,
            Wait: self._wait,
            Return: lambda *_: RETURN,
        }
        # The same two as the fast path has.
        self.formulas: Cache[Formula, Callable[..., Value]] = Cache(lambda each: partial(interpreter.result, each))
        self.entries: Cache[tuple[str, int], Callable[..., Waiting]] = Cache(lambda at: partial(self.run, *at))

    def run(self, name: str, pc: int, s: State, depth: int, *values: Value) -> Waiting:
        """Runs a routine from an instruction on, above `depth` others."""
        stack = [Activation.of(self.routines[name], pc, values)]
        try:
            while stack:
                top = stack[-1]
                self.meter.spend(STEPS_OF_AN_INSTRUCTION)
                outcome = self.execute(top.routine.code[top.pc], top, s)
                if outcome is None:
                    top.pc += 1
                elif isinstance(outcome, Activation):
                    if depth + len(stack) - 1 > MOST_NESTED_EVENTS:
                        raise RuleFault(say("Triggers keep setting each other off, without end."))
                    top.pc += 1
                    stack.append(outcome)
                elif outcome == RETURN:
                    stack.pop()
                elif outcome == SUSPEND:
                    return tuple(each.frame() for each in stack)
                else:
                    top.pc = outcome
        except RuleFault as fault:
            note_site(fault, top.routine.sites[top.pc])
            for caller in reversed(stack[:-1]):
                note_site(fault, caller.routine.sites[caller.pc - 1])
            raise
        return None

    def execute(self, instruction: Instruction, running: Activation, s: State) -> Outcome:
        return self._forms[type(instruction)](instruction, running, s)

    def _let(self, let: Let, running: Activation, s: State) -> None:
        result = self._evaluate(let.value, s, running.locals)
        running.locals[let.slot] = bounded(result) if let.type == "number" else result

    def _set(self, set_: Set, running: Activation, s: State) -> None:
        piece, result = self._evaluate(set_.piece, s, running.locals), self._evaluate(set_.value, s, running.locals)
        scanned = len(result) // ITEMS_SCANNED_IN_A_STEP if isinstance(result, tuple) else 0
        self.meter.spend(self._write_steps + scanned)
        if piece and s[set_.column][piece] != result:
            write(s, set_.column, piece, bounded(result) if set_.type == "number" else result)

    def _effect(self, effect: Effect, running: Activation, s: State) -> None:
        values = [self._evaluate(arg, s, running.locals) for arg in effect.args]
        self.meter.spend(self._effect_steps)
        EFFECTS[effect.op](self.tabletop, s, *values, *effect.names)

    def _if(self, test: If, running: Activation, s: State) -> Outcome:
        return None if self._evaluate(test.condition, s, running.locals) else test.otherwise

    def _next(self, step: Next, running: Activation, s: State) -> int:
        e = running.locals
        e[step.rest] = iter(e[step.rest])
        for item in e[step.rest]:
            e[step.slot] = item
            return step.body
        return step.end

    def _call(self, call: Call, running: Activation, s: State) -> Activation:
        self.meter.spend(STEPS_OF_A_CALL)
        args = tuple([self._evaluate(arg, s, running.locals) for arg in call.args])
        return Activation.of(self.routines[call.routine], 0, args)

    def _ask(self, question: Ask, running: Activation, s: State) -> Outcome:
        e = running.locals
        self.meter.spend(STEPS_OF_A_CALL)
        if not e[question.seat]:
            raise RuleFault(say("A question was put to nobody."))
        if question.listed in self.questions.concealed:
            return SUSPEND
        options = self._evaluate(question.options.body, s, e)
        e[question.slot] = self.questions.only_answer(s, question, e[question.seat], options)
        return SUSPEND if e[question.slot] is NO_ANSWER else None

    def _wait(self, wait: Wait, running: Activation, s: State) -> int:
        if s[OFFERS][-1][1]:
            running.pc = wait.again
            return SUSPEND
        close_phase(s)
        return wait.end
