"""How far the seats of a state are from the endings of their game."""

from collections.abc import Callable
from typing import NamedTuple

from ..errors import EngineFault, RuleFault
from ..goals.endings import SHIFT, Endings
from ..link.nodes import Formula
from ..run.runner import Runner
from ..state.columns import State, Value


class Distance(NamedTuple):
    """From a win. Both parts are 0 when nothing is lacking."""

    lasting: int  # what stays done once it is done
    places: int  # the way on a map, which can be lost again


class Goals:
    """An estimate ignores the order of the rules, so it may fail where they never do. It then gives None."""

    def __init__(self, runner: Runner) -> None:
        self._runner, self._endings = runner, runner.request(Endings, runner.program)
        self.can_end, self.can_be_won = self._endings.can_end, self._endings.can_be_won

    def rough(self, s: State, seat: int) -> Distance | None:
        """By the conditions of the endings alone."""
        found = self._evaluated(lambda: self._endings.rough, s, seat)
        return None if found is None else Distance(*divmod(found, SHIFT))

    def fine(self, s: State, seat: int) -> Distance | None:
        """With what the moves that would meet them require."""
        found = self._evaluated(lambda: self._endings.fine, s, seat)
        return None if found is None else Distance(*divmod(found, SHIFT))

    def dangers(self, s: State, seat: int) -> tuple[int, ...]:
        """How far each reason is for which nobody would win."""
        found: tuple[int, ...] = self._evaluated(lambda: self._endings.dangers, s, seat) or ()
        return found

    def _evaluated(self, formula: Callable[[], Formula], s: State, seat: int) -> Value:
        try:
            return self._runner.request(self._evaluate, formula, s, seat)
        except EngineFault:
            raise
        except RuleFault:
            return None

    def _evaluate(self, formula: Callable[[], Formula], s: State, seat: int) -> Value:
        linked = formula()
        try:
            return self._runner.evaluate(linked, s, seat)
        except IndexError:  # a field of a piece that lacks it, which a rule would have asked about first
            return None
