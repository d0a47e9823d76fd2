"""Holds a scenario to the interpreter or to the fast path, and keeps an account of its requests."""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from support.transcripts import is_fault, outcome, transcript
from vlastovka.runtime import Scenario
from vlastovka.runtime.engine.limits import MOST_STEPS
from vlastovka.runtime.engine.referee import Facts
from vlastovka.runtime.engine.state.columns import LOG


class Request(NamedTuple):
    """One that was made, and can be made again."""

    during: str
    work: Callable
    args: tuple
    steps: int


def guess(scenario, view, seed):
    return Facts(scenario).guess(view, seed)


class Held:
    """A scenario that runs one way only."""

    def __init__(self, table, scenario, variants, players, is_fast):
        self.scenario, self.players = Scenario(table, scenario, variants, players), players
        self.runner = runner = self.scenario._model.runner
        runner.steps_until_fast = inf
        if is_fast:
            runner.use_fast_path()
        self._request, runner.request = runner.request, self._noted
        self._made, self._is_busy = [], False
        self._probes = [runner.function(["value", key]) for key in table["values"] if "probe_" in key]

    def _noted(self, work, *args):
        if self._is_busy:
            return self._request(work, *args)
        self._is_busy = True
        try:
            return self._request(work, *args)
        finally:
            self._is_busy = False
            self._made.append((work, args, self.runner.most_steps - self.runner.meter.left))

    def _inside(self, game):
        """Its state, and the probes of random rules. The log holds every earlier state, so only a line is taken."""
        state = list(game._state)
        state[LOG] = state[LOG] and state[LOG][1:3]
        return state, [outcome(probe, game._state) for probe in self._probes]

    def play(self, seed, length):
        """What a random game shows, and the requests that it takes."""
        shown, requests = [], []
        self._made.clear()
        for asked, answer in transcript(self.scenario, self.players, seed, length, guess, self._inside):
            shown.append((asked, answer))
            requests += [Request(asked, *each) for each in self._made]
            self._made.clear()
        return shown, requests

    def fault_within(self, limit, request):
        """The fault, if any, of the same request under another limit on steps."""
        self.runner.most_steps = limit
        result = outcome(self.runner.request, request.work, *request.args)
        self.runner.most_steps = MOST_STEPS
        return result if is_fault(result) else None
