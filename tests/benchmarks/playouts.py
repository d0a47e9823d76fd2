"""The work that `against_release.py` times, in the process of each side: this checkout, the release or OpenSpiel."""

import random
import time
from functools import cache

from sides import is_release, own_root

from vlastovka.compiler import compile_set
from vlastovka.runtime import Scenario

POSITIONS = 300


class Ours:
    """A scenario, on a table from this side's own compiler and content."""

    def __init__(self, folder, scenario):
        self.scenario, self.rng = Scenario(compile_set(own_root() / folder), scenario), random.Random(0)
        self.games = []
        while len(self.games) < POSITIONS:
            game = self.scenario.start(len(self.games))
            while game.winners is None:
                # A game keeps its moves once they are listed, so it is copied before that.
                self.games.append(game.copy())
                game.play(self.rng.choice(game.moves()))
        self.views = [game.copy().view(1) for game in self.games[:: len(self.games) // 30]]
        self._guesser = self._guessing()
        self.guessers = [self._guesser(view) for view in self.views]

    def _guessing(self):
        """A function that reads a view, and gives one that makes a guess for a seed."""
        if is_release():
            from vlastovka.runtime.engine.guess import Guesser

            return lambda view: Guesser(self.scenario._program, view).guess
        from vlastovka.runtime.engine.referee import Simulator

        return Simulator(self.scenario).determiniser

    # Each of these does some work, and says how many times.

    def steps(self):
        game, steps = self.scenario.start(seed=self.rng.getrandbits(32)), 0
        while game.winners is None:
            game.play(self.rng.choice(game.moves()))
            steps += 1
        return steps

    def copies(self):
        return len([game.copy() for game in self.games])

    def lists(self):
        for game in self.games:
            game.copy().moves()
        return len(self.games)

    def viewings(self):
        for game in self.games:
            game.view(1)
        return len(self.games)

    def first_guesses(self):
        for view in self.views:
            self._guesser(view)(self.rng.getrandbits(32))
        return len(self.views)

    def further_guesses(self):
        for guesser in self.guessers:
            guesser(self.rng.getrandbits(32))
        return len(self.guessers)


class OpenSpiels:
    """One of OpenSpiel's games in Python."""

    def __init__(self, name):
        import pyspiel
        from open_spiel.python import games  # noqa: F401 (registers them)

        self.game, self.rng = pyspiel.load_game(name), random.Random(0)

    def steps(self):
        state, steps = self.game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(self.rng.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(self.rng.choice(state.legal_actions()))
            steps += 1
        return steps


@cache
def _prepared(sort, args):
    return sort(*args)


def times_a_second(sort, args, work, seconds):
    do = getattr(_prepared(sort, args), work)
    done, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        done += do()
    return done / spent
