"""Runs routines. One that waits for a player is left in the state as plain data, to go on later."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from .errors import RuleFault
from .limits import MOST_NESTED_EVENTS, Meter
from .state import OFFERS, STACK, Evaluator, Locals, State

# An instruction returns None to go on, the index of another instruction, a (routine, locals) to call,
# or one of these.
RETURN = -1
HALT = -2
WAIT = -3  # and run this instruction again
PAUSE = -4  # and go on with the next
Instruction = Callable[[State, Locals], Any]


def wait_for_phase(s: State, e: Locals) -> int | None:
    if s[OFFERS][-1][1]:
        return WAIT
    s[OFFERS] = s[OFFERS][:-1]
    return None


@dataclass
class Question:
    """An `ask`, at which a routine may wait."""

    slot: int
    type: str
    seat: int  # the slot that holds the seat which is asked
    options: Evaluator
    optional: bool
    text: str  # the key of its text
    source: str  # the key of the card or action that asks
    args: list[tuple[str, str, Evaluator]]  # name, type and value of what the text may name
    tells: frozenset[int]  # the locals that the question itself shows to its seat


@dataclass
class Routine:
    name: str
    spare: tuple[int, ...] = ()  # the locals after its parameters
    code: list[Instruction] = field(default_factory=list)
    sites: list[str] = field(default_factory=list)
    questions: dict[int, Question] = field(default_factory=dict)
    # For each instruction that a frame can rest at: the slots and types of the locals in use.
    live: dict[int, list[tuple[int, str]]] = field(default_factory=dict)
    # For a guess, which must make up the locals that its seat does not know: how each was first computed,
    # and the arguments of the call that comes before each instruction.
    origins: dict[int, Evaluator] = field(default_factory=dict)
    calls: dict[int, list[Evaluator]] = field(default_factory=dict)
    # For those calls: the local that each parameter is handed as it is.
    handed: dict[int, dict[int, int]] = field(default_factory=dict)


class Machine:
    def __init__(self, routines: dict[str, Routine], meter: Meter) -> None:
        self.routines = routines
        self.meter = meter

    def run(self, s: State, routine: Routine, e: Locals, pc: int = 0) -> None:
        """Runs a routine on top of the suspended ones, until something waits or the game ends."""
        meter, code = self.meter, routine.code
        callers: list[tuple[Routine, int, Locals]] = []
        try:
            while True:
                result = code[pc](s, e)
                while result is None:
                    pc += 1
                    result = code[pc](s, e)
                meter.left -= 1
                if meter.left < 0:
                    meter.refill()
                if result.__class__ is tuple:
                    if len(callers) + len(s[STACK]) > MOST_NESTED_EVENTS:
                        raise RuleFault("Triggers keep setting each other off, without end.")
                    callers.append((routine, pc + 1, e))
                    (routine, e), pc = result, 0
                elif result >= 0:
                    pc = result
                    continue
                elif result == RETURN and callers:
                    routine, pc, e = callers.pop()
                elif result == RETURN and (stack := s[STACK]):
                    name, pc, values = stack[-1]
                    routine = self.routines[name]
                    if routine.code[pc] is wait_for_phase and s[OFFERS][-1][1]:
                        return
                    e, s[STACK] = list(values), stack[:-1]
                else:
                    if result < HALT:
                        for caller, at, kept in callers:
                            s[STACK] += ((caller.name, at, tuple(kept)),)
                        s[STACK] += ((routine.name, pc + (result == PAUSE), tuple(e)),)
                    return
                code = routine.code
        except RuleFault as fault:
            waiting = [(self.routines[name], at) for name, at, _ in s[STACK]] + [each[:2] for each in callers]
            trail = tuple(caller.sites[at - 1] for caller, at in reversed(waiting) if at in caller.calls)
            raise RuleFault(fault.problem, fault.site or routine.sites[pc], trail) from None

    def question(self, s: State) -> tuple[Question, Locals] | None:
        """The question that waits for an answer, with the locals of the routine that asks it."""
        if s[STACK]:
            name, pc, values = s[STACK][-1]
            if question := self.routines[name].questions.get(pc):
                return question, list(values)
        return None

    def answer(self, s: State, choice: Any) -> None:
        name, pc, values = s[STACK][-1]
        routine, e, s[STACK] = self.routines[name], list(values), s[STACK][:-1]
        e[routine.questions[pc].slot] = choice
        self.run(s, routine, e, pc + 1)
