"""How far the seats of a state are from the endings of their game."""

from collections.abc import Callable
from functools import partial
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


Estimate = Callable[[State, int], Distance | None]


class Goals:
    """An estimate ignores the order of the rules, so it may fail where they never do. It then gives None."""

    def __init__(self, runner: Runner) -> None:
        self._runner, self._endings = runner, runner.request(Endings, runner.program)
        self.can_be_won = self._endings.can_be_won

    def estimate(self, samples: list[State], most_steps: int, is_fine: bool) -> Estimate:
        """The best that takes no more steps than these in some states. A fine one looks at what moves require, too."""
        for name in ("fine", "rough", "plain")[not is_fine :]:
            if formula := self._quick(name, samples, most_steps):
                return partial(self._distance, formula)
        return lambda s, seat: None

    def dangers(self, samples: list[State], most_steps: int) -> Callable[[State, int], tuple[int, ...]]:
        """How far each reason is for which nobody would win."""
        formula = self._quick("dangers", samples, most_steps)
        return lambda s, seat: (formula and self._safely(self._evaluate, formula, s, seat)) or ()

    def _quick(self, name: str, samples: list[State], most_steps: int) -> Formula | None:
        formula, seat = self._safely(getattr, self._endings, name), self._runner.world.seats[0]
        is_quick = formula and all(self._safely(self._runner.is_quick, formula, most_steps, s, seat) for s in samples)
        return formula if is_quick else None

    def _distance(self, formula: Formula, s: State, seat: int) -> Distance | None:
        found = self._safely(self._evaluate, formula, s, seat)
        return None if found is None else Distance(*divmod(found, SHIFT))

    def _safely(self, work: Callable[..., Value], *args: Value) -> Value:
        try:
            return self._runner.request(work, *args)
        except EngineFault:
            raise
        except RuleFault:
            return None

    def _evaluate(self, formula: Formula, s: State, seat: int) -> Value:
        try:
            return self._runner.evaluate(formula, s, seat)
        except IndexError:  # a field of a piece that lacks it, which a rule would have asked about first
            return None
