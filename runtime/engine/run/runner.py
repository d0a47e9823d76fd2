"""Runs the requests of one scenario: on the fast path where it can, and else in the interpreter.

The fast path never counts fewer steps than the interpreter would, and explains nothing. Whenever it fails, the request
is run again in the interpreter, whose outcome stands. So which of the two ran can never be told from a result.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from threading import RLock
from typing import Protocol, TypeVar

from ..errors import EngineFault, OptionError, RuleFault, located, note_site
from ..limits import MOST_STEPS, Meter
from ..link.linker import Linker
from ..link.nodes import Formula, Node
from ..link.program import Program
from ..link.routines import Routine
from ..messages import say
from ..state.columns import NOTHING, OFFERS, STACK, Items, State, Value
from ..state.knowledge import Knowledge
from ..state.world import World
from ..state.zones import Tabletop
from ..table.types import Code
from .effects import GameOver
from .interpreter import Interpreter
from .machine import NO_ANSWER, Machine, Questions, Waiting

# Generating code pays only after about this much work, so a short game or a `validate` never waits for it.
STEPS_BEFORE_THE_FAST_PATH = 150_000
FEWEST_STEPS_TO_FOLD = 1000
MOST_NESTED_TELLS = 10
Result = TypeVar("Result")


class Backend(Protocol):
    """One way to run a program."""

    @property
    def formulas(self) -> dict[Formula, Callable[..., Value]]:
        """Each takes the state and the arguments."""

    @property
    def entries(self) -> dict[tuple[str, int], Callable[..., Waiting]]:
        """By routine and instruction. Each takes the state, how many routines are below it, and its live locals."""


class Runner:
    """Links and runs one world. Whatever evaluates anything does so inside a `request`."""

    def __init__(self, world: World, fired: set[str] | None = None) -> None:
        self.world, self.meter = world, Meter()
        self.most_steps = MOST_STEPS
        self.knowledge = Knowledge(world, self._tells)
        self.tabletop = Tabletop(self.knowledge, self.meter, lambda: self.blank)
        # All that is folded while linking shares the steps of one request.
        self._folder = Interpreter(Tabletop(self.knowledge, Meter(), lambda: self.blank))
        self.linker = Linker(world, self._fold, fired)
        self.routines: dict[str, Routine] = {}
        self.questions = Questions(set(), lambda *_: NO_ANSWER)
        self.machine = Machine(Interpreter(self.tabletop), self.routines, self.questions)
        self.backend: Backend = self.machine
        self.fast: Backend | None = None
        self.steps_until_fast: float = STEPS_BEFORE_THE_FAST_PATH
        self.fallbacks = 0  # requests that only the interpreter finished
        self._tellers: dict[str, Formula] = {}
        self._telling, self._shares_results = 0, False
        self._too_costly, self._interprets_only = set[Callable[..., Value]](), False
        self._lock, self._is_busy = RLock(), False

    @cached_property
    def program(self) -> Program:
        program = Program(self.linker, self.routines)
        self.questions.concealed = program.taint.concealed
        return program

    @cached_property
    def blank(self) -> State:
        """The state before the setup. It must not be changed."""
        return self.linker.blank_state()

    # Requests

    def request(self, work: Callable[..., Result], *args: Value) -> Result:
        """Does some work within the limit on steps. It may be done twice, so it must not change what it is given."""
        with self._lock:
            if self._is_busy:
                return work(*args)
            self._is_busy = True
            try:
                if self.fast and not self._interprets_only:
                    self.backend, self.meter.left = self.fast, self.most_steps
                    try:
                        result = work(*args)
                        if self.meter.left >= 0:
                            return result
                    except Exception as problem:
                        return self._again(problem, work, args)
                    return self._again(None, work, args)
                return self._interpreted(work, args)
            finally:
                self._is_busy = False

    def _again(self, problem: Exception | None, work: Callable[..., Result], args: Items) -> Result:
        result = self._interpreted(work, args)
        self.fallbacks += 1
        if problem and not isinstance(problem, RuleFault):
            self.fast, self.steps_until_fast = None, float("inf")
        return result

    def _interpreted(self, work: Callable[..., Result], args: Items) -> Result:
        self.backend, self.meter.left = self.machine, self.most_steps
        if not self._shares_results:
            self.machine.interpreter.forget()
        try:
            result = work(*args)
        except OptionError:
            raise
        except RuleFault as fault:
            raise located(fault, self.linker.table.get("positions", {})) from None
        except Exception as problem:
            raise EngineFault(problem) from problem
        self.steps_until_fast -= self.most_steps - self.meter.left + 20
        if self.steps_until_fast < 0 and not self.fast:
            self.use_fast_path()
        return result

    def use_fast_path(self) -> None:
        from .fast import FastPath  # here, so that a short run does not even import it

        self.fast = FastPath(self.tabletop, self.routines, self.questions)

    # Expressions

    def evaluate(self, formula: Formula, s: State, *args: Value) -> Value:
        return self.backend.formulas[formula](s, *args)

    def function(self, expression: Code, types: Sequence[str] = (), site: str = "") -> Callable[..., Value]:
        """An expression of the table as a function of a state and its parameters. Each call is a request."""
        return partial(self.request, self.evaluate, self.request(self.linker.formula, expression, types, site))

    def before_the_game(self, function: Callable[..., Value], *args: Value) -> Value:
        """Calls a `function` on the blank state. Such calls come in a fixed order, so they may share what they find."""
        with self._lock:
            self._shares_results, fallbacks = True, self.fallbacks
            self._interprets_only = function in self._too_costly
            try:
                return function(self.blank, *args)
            finally:
                self._shares_results = self._interprets_only = False
                # The interpreter has kept a costly result, which the fast path would start on again and again.
                if self.fallbacks > fallbacks:
                    self._too_costly.add(function)

    def is_quick(self, formula: Formula, most_steps: int, s: State, *args: Value) -> bool:
        """Whether it gives a result within so many steps. The answer is the same with and without the fast path."""
        interpreter = Interpreter(Tabletop(self.knowledge, Meter(), lambda: self.blank))
        interpreter.meter.left = most_steps
        with suppress(RuleFault, IndexError):
            interpreter.result(formula, s, *args)
        return interpreter.meter.left > 0

    def _fold(self, node: Node, *args: Value) -> Value:
        meter = self._folder.meter
        meter.left = max(meter.left, FEWEST_STEPS_TO_FOLD)
        return self._folder.evaluate(node, [], [*args, *[NOTHING] * node.size])

    def _tells(self, s: State, piece: int) -> int:
        kind = self.world.kind_of[piece]
        if kind not in self._tellers:
            declared = self.world.catalogue.trait(kind, "tells") or {"tells": ["const", None]}
            self._tellers[kind] = self.linker.formula(declared["tells"], [kind], f"kinds.{kind}")
        self._telling += 1
        try:
            if self._telling > MOST_NESTED_TELLS:
                raise RuleFault(say("Whom a {kind} tells depends on whom it tells.", kind=kind))
            seat: int = self.request(self.evaluate, self._tellers[kind], s, piece)
            return seat
        finally:
            self._telling -= 1

    # Routines

    def run(self, s: State, name: str, pc: int, values: Items) -> None:
        """Runs a routine on top of the waiting ones, and then those, until something waits or the game ends."""
        entries = self.backend.entries
        try:
            while (waiting := entries[name, pc](s, len(s[STACK]), *values)) is None and (stack := s[STACK]):
                name, pc, values = stack[-1]
                if pc in self.routines[name].waits and s[OFFERS][-1][1]:
                    return
                s[STACK] = stack[:-1]
            if waiting:
                s[STACK] += waiting
        except GameOver:
            pass
        except RuleFault as fault:
            for name, pc, _ in reversed(s[STACK]):
                if self.routines[name].call_before(pc):
                    note_site(fault, self.routines[name].sites[pc - 1])
            raise

    def answer(self, s: State, choice: Value) -> None:
        """Goes on after the question that waits."""
        (name, pc, values), s[STACK] = s[STACK][-1], s[STACK][:-1]
        self.run(s, name, pc + 1, (*values, choice)[: len(self.routines[name].live[pc + 1])])
