"""The interpreter of instructions, with places at which a subclass can look on."""

from dataclasses import replace

from ..link.nodes import Node, constant
from ..link.routines import Ask, Effect, If, Instruction, Jump, Mark, Next, Set
from ..run.effects import GameOver
from ..run.interpreter import Interpreter
from ..run.machine import RETURN, Activation, Machine, Outcome, Waiting
from ..run.runner import Runner
from ..state.columns import Items, State, Value
from .bindings import Bindings


class Watcher(Machine):
    """It gives the same results as a `Machine`, in the same steps."""

    def __init__(self, runner: Runner) -> None:
        super().__init__(Interpreter(runner.tabletop), runner.routines, runner.questions)
        self.program = runner.program
        self._marks_skipped = 0

    def starts(self, running: Activation, s: State, is_called: bool) -> None:
        """A routine begins, or goes on after it has waited."""

    def returns(self) -> None:
        """The innermost routine has come to its end."""

    def passes(self, mark: Mark, running: Activation, s: State) -> None:
        """The code of this mark comes next."""

    def changes(self, done: Set | Effect, values: Items, running: Activation, before: State, s: State) -> None:
        """An instruction has been carried out, with these values of its expressions."""

    def asks(self, question: Ask, running: Activation, s: State, is_skipped: bool) -> None:
        """A question has been put, or skipped."""

    def run(self, name: str, pc: int, s: State, depth: int, *values: Value) -> Waiting:
        self._marks_skipped = 0
        self.starts(Activation.of(self.routines[name], pc, values), s, is_called=False)
        return super().run(name, pc, s, depth, *values)

    def execute(self, instruction: Instruction, running: Activation, s: State) -> Outcome:
        for mark in running.routine.marks.get(running.pc, [])[self._marks_skipped :]:
            self.passes(mark, running, s)
        self._marks_skipped = 0
        if isinstance(instruction, Set | Effect):
            self._change(instruction, running, s)
            return None
        outcome = super().execute(instruction, running, s)
        if isinstance(outcome, Activation):
            self.starts(outcome, s, is_called=True)
        elif outcome == RETURN:
            self.returns()
        elif isinstance(instruction, Ask):
            self.asks(instruction, running, s, is_skipped=outcome is None)
        elif isinstance(instruction, Next):
            self._marks_skipped = instruction.marks_skipped if outcome == instruction.end else 0
        elif isinstance(instruction, If | Jump) and outcome is not None:
            self._marks_skipped = instruction.marks_skipped
        return outcome

    def _change(self, instruction: Set | Effect, running: Activation, s: State) -> None:
        """Its expressions are evaluated here, once, and it is carried out with their values."""
        if isinstance(instruction, Set):
            piece, value = nodes = self._evaluated((instruction.piece, instruction.value), running, s)
            instruction = replace(instruction, piece=piece, value=value)
        else:
            instruction = replace(instruction, args=(nodes := self._evaluated(instruction.args, running, s)))
        before, values = s[:], tuple(node.data for node in nodes)
        try:
            super().execute(instruction, running, s)
        except GameOver:
            self.changes(instruction, values, running, before, s)
            raise
        self.changes(instruction, values, running, before, s)

    def _evaluated(self, nodes: tuple[Node, ...], running: Activation, s: State) -> tuple[Node, ...]:
        constants = tuple(constant(self.interpreter.evaluate(node, s, running.locals)) for node in nodes)
        self.meter.left += len(constants)  # each will take a step again
        return constants

    def arguments(self, running: Activation) -> Items:
        return tuple(running.locals[: len(self.program.params_of(running.routine.name))])

    def bindings(self, mark: Mark, running: Activation) -> Bindings:
        """The locals at a mark, as the table numbers them."""
        names = [param["name"] for param in self.program.params_of(running.routine.name)]
        live = dict(mark.live)
        own = {slot: node.slot for slot, node in mark.scope.bound.items() if node.slot in live}
        return Bindings(
            (*names, "this") if mark.rule else tuple(names),
            {slot: live[own[slot]] for slot in own},
            {slot: running.locals[own[slot]] for slot in own},
        )

    def card(self, mark: Mark, running: Activation) -> int:
        """The copy whose trigger has its turn, if the trigger is a card's."""
        this: int = running.locals[mark.scope.bound[len(self.arguments(running))].slot]
        return this if mark.rule and "entry" in mark.rule else 0
